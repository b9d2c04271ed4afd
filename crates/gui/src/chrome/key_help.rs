//! The keys of the current screen, along the bottom. They are seen once a key has been pressed.

use egui::accesskit::Role;
use egui::{Align2, Painter, Rect, ScrollArea, Ui, Vec2, pos2, vec2};
use pocketcade_console::Console;
use pocketcade_console::screen::key_lines;
use pocketcade_ui::theme::{GAP, palette};
use pocketcade_ui::widgets::{Cut, Text, describe, follow_page_keys, group, row};
use pocketcade_ui::words::say;
use pocketcade_ui::{Platform, has_had_key, keyed_hand};

use super::Toolbar;
use crate::keyboard::{Keyboard, buttons_key, name_of};

/// A smaller window has no height to spare for keys that may never be pressed.
const ROOMY: Vec2 = vec2(600.0, 440.0);
/// With less height there is one line, which scrolls.
const LOW: f32 = 360.0;
const LINE: f32 = 20.0;
const SIZE: f32 = 13.0;
const BETWEEN: f32 = 12.0;

struct KeyHelp<'a> {
    keys: &'a str,
    action: &'a str,
}

impl KeyHelp<'_> {
    fn in_words(&self) -> String {
        say!("window-key-help", keys = self.keys, action = self.action)
    }
}

pub(crate) fn key_help(
    ui: &mut Ui,
    room: &mut Rect,
    game_keys: String,
    console: &Console,
    toolbar: &Toolbar,
    keyboard: &Keyboard,
    platform: &dyn Platform,
) {
    // Where a keyboard is likely, its place is kept, so that the first key does not move the view.
    let is_roomy = room.width() >= ROOMY.x && room.height() >= ROOMY.y;
    if !has_had_key(ui.ctx()) && (!is_roomy || platform.is_worked_by_touch()) {
        return;
    }
    let in_browser = platform.is_browser();
    let is_on_widgets = keyboard.is_on_widgets();
    let own = match is_on_widgets {
        true if keyed_hand::is_out(ui.ctx()) => say!("access-hand-keys"),
        true => say!("window-keys-widgets"),
        false => game_keys,
    };
    let to_buttons = (buttons_key(console), say!("window-focus-key"));
    let tools = toolbar.keys().chain([to_buttons]).filter(|_| !is_on_widgets);
    let tools: Vec<_> = tools.map(|(key, action)| (name_of(key, in_browser), action)).collect();
    let mut all = Vec::from_iter(key_lines(&own).map(|(keys, action)| KeyHelp { keys, action }));
    let of_screen = all.len();
    all.extend(tools.iter().map(|(keys, action)| KeyHelp { keys, action }));

    // As many lines whatever they hold, so that the view above them keeps still.
    let count: u8 = match room.size() {
        size if size.y < LOW => 1,
        size if size.x < ROOMY.x => 3,
        _ => 2,
    };
    // The console's keys start a line of their own, if there is one to spare.
    let wrap = |keys| wrap(ui.painter(), keys, room.width());
    let apart = [wrap(&all[..of_screen]), wrap(&all[of_screen..])].concat();
    let lines = if apart.len() <= count.into() { apart } else { wrap(&all) };
    let strip = room.cut_bottom(f32::from(count) * (LINE + GAP) - GAP);
    let ui = &mut group(ui, "keys", strip, Role::Group, &say!("access-keys"));
    if !has_had_key(ui.ctx()) {
        // A screen reader may keep all keys to itself, and still finds the help.
        ui.set_opacity(0.0);
    }
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        follow_page_keys(ui);
        for line in lines {
            match line {
                [help] if total_width(ui.painter(), line) > ui.available_width() => {
                    Text::new(help.in_words(), SIZE).dim().paragraph(ui, Align2::CENTER_TOP);
                }
                _ => show_line(ui, line),
            }
        }
    });
}

fn widths(painter: &Painter, help: &KeyHelp<'_>) -> [f32; 2] {
    let width = |text| Text::new(text, SIZE).width(painter).ceil();
    [width(help.keys) + 2.0 * GAP, width(help.action)]
}

fn total_width(painter: &Painter, line: &[KeyHelp<'_>]) -> f32 {
    let each = line.iter().map(|help| widths(painter, help).iter().sum::<f32>() + GAP + BETWEEN);
    each.sum::<f32>() - BETWEEN
}

fn wrap<'a>(painter: &Painter, mut keys: &'a [KeyHelp<'a>], width: f32) -> Vec<&'a [KeyHelp<'a>]> {
    let mut lines = Vec::new();
    while !keys.is_empty() {
        let fits = |&count: &usize| total_width(painter, &keys[..count]) <= width;
        let (line, rest) = keys.split_at((1..=keys.len()).rfind(fits).unwrap_or(1));
        lines.push(line);
        keys = rest;
    }
    lines
}

fn show_line(ui: &mut Ui, line: &[KeyHelp<'_>]) {
    let (room, painter) = (row(ui, LINE), &ui.painter().clone());
    let left = room.center().x - total_width(painter, line) / 2.0;
    let mut rest = Rect::from_min_max(pos2(left, room.min.y), room.max);
    for help in line {
        let [cap, action] = widths(painter, help).map(|width| rest.cut_left(width));
        painter.rect_filled(cap, 4.0, palette().button);
        Text::new(help.keys, SIZE).inscribe_centred(painter, cap);
        Text::new(help.action, SIZE).dim().inscribe_centred(painter, action);
        describe(ui, cap.union(action), Role::Label, &help.in_words(), "");
        rest.min.x += BETWEEN - GAP;
    }
}
