//! The best scores and the settings.

use egui::accesskit::Role;
use egui::{Align2, Painter, Rect, RichText, ScrollArea, StrokeKind, Ui, vec2};
use pocketcade_console::Event;
use pocketcade_console::screen::Scores;
use pocketcade_kernel::{Button as Pad, Key};
use pocketcade_ui::theme::{GAP, RADIUS, TARGET, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, follow_choice, follow_page_keys, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

const COLUMN: f32 = 440.0;
/// In a narrower column, a switch is under its name.
const NARROW: f32 = 260.0;
const MARGIN: f32 = 14.0;

/// The console's cursor knows only its switches, and the way to the other settings is above them.
#[derive(Default)]
pub(crate) struct Cursor {
    pub(crate) is_above_switches: bool,
}

impl Cursor {
    /// Moves by `intent`, and returns what is left of that for the console.
    pub(crate) fn steer(&mut self, scores: &Scores, intent: Intent) -> Option<Intent> {
        let button = match intent {
            Intent::Event(Event::Press(key) | Event::Repeat(key)) => key.button(),
            Intent::Event(Event::Button(button, true)) => Some(button),
            // A click has chosen a switch.
            Intent::Input(_) => Some(Pad::Menu),
            _ => None,
        };
        match (self.is_above_switches, button) {
            (false, Some(Pad::Up)) if scores.chosen == 0 => self.is_above_switches = true,
            (false, _) | (_, None) => return Some(intent),
            (true, Some(Pad::Down)) => self.is_above_switches = false,
            (true, Some(Pad::Up | Pad::Menu)) => {
                self.is_above_switches = false;
                return Some(intent);
            }
            (true, Some(_)) => return Some(Intent::Settings),
        }
        None
    }
}

pub(crate) fn show(ui: &mut Ui, scores: &Scores, cursor: &Cursor, intents: &mut Intents) {
    let room = ui.max_rect();
    let is_wide = room.width() >= 640.0;
    let width = if is_wide { 2.0 * COLUMN } else { COLUMN };
    let middle = egui::UiBuilder::new().max_rect(room.at_most(vec2(width, room.height())));
    ScrollArea::vertical().show(&mut ui.new_child(middle), |ui| {
        follow_page_keys(ui);
        if is_wide {
            ui.spacing_mut().item_spacing.x = 4.0 * GAP;
            ui.columns_const(|[left, right]| {
                settings(left, scores, cursor, intents);
                records(right, scores);
                transfer(right, intents);
            });
        } else {
            settings(ui, scores, cursor, intents);
            records(ui, scores);
            transfer(ui, intents);
        }
    });
}

fn heading(ui: &mut Ui, words: &str) {
    let rect = row(ui, TARGET).shrink2(vec2(GAP, 0.0));
    Text::new(words, 18.0).colour(palette().accent).bold().line(ui, rect, Align2::LEFT_BOTTOM);
}

fn settings(ui: &mut Ui, scores: &Scores, cursor: &Cursor, intents: &mut Intents) {
    heading(ui, &say!("window-settings"));
    let is_narrow = ui.available_width() < NARROW;
    let height = if is_narrow { 2.0 * TARGET } else { TARGET + GAP };
    let rect = row(ui, height);
    let more = Button::new("more", say!("window-more-settings")).blank().fill(palette().panel);
    if more.pressed(ui, rect) {
        intents.push(Intent::Settings);
    }
    let mut inside = rect.shrink2(vec2(MARGIN, 0.0));
    Icon::Gear.paint(ui.painter(), inside.cut_right(24.0), palette().text);
    Text::new(say!("window-more-settings"), 17.0).inscribe_lines(
        ui.painter(),
        inside,
        Align2::LEFT_CENTER,
    );
    let mut chosen = (0, rect);
    for (index, (setting, is_on)) in scores.switches.iter().enumerate() {
        let (label, is_on) = (text(&setting.label), *is_on);
        let rect = row(ui, height);
        let button = Button::new(setting.key, &label).role(Role::Switch).on(is_on);
        let state = say!("window-switch-state", on = is_on);
        if button.value(&state).blank().fill(palette().panel).pressed(ui, rect) {
            intents.walk(scores.chosen, index);
            intents.input(Key::Enter);
        }
        if index == scores.chosen && !cursor.is_above_switches {
            chosen = (index + 1, rect);
        }
        let painter = ui.painter();
        let mut inside = rect.shrink2(vec2(MARGIN, 0.0));
        let mut end =
            if is_narrow { inside.cut_bottom(36.0) } else { inside.cut_right(76.0 + GAP) };
        switch(painter, end.cut_right(48.0).at_most(vec2(48.0, 26.0)), is_on);
        Text::new(state, 15.0).dim().inscribe_centred(painter, end.cut_right(28.0));
        Text::new(label, 17.0).inscribe_lines(painter, inside, Align2::LEFT_CENTER);
    }
    ui.painter().rect_stroke(chosen.1, RADIUS, (2.0, palette().accent), StrokeKind::Inside);
    follow_choice(ui, chosen.0, chosen.1);
}

/// egui's checkbox is a small box with a tick, which does not read across a room.
fn switch(painter: &Painter, track: Rect, is_on: bool) {
    let radius = track.height() / 2.0;
    painter.rect_filled(track, radius, if is_on { palette().teal } else { palette().grey });
    let knob_offset = (track.width() / 2.0 - radius) * if is_on { 1.0 } else { -1.0 };
    painter.circle_filled(track.center() + vec2(knob_offset, 0.0), radius - 3.0, palette().panel);
}

fn transfer(ui: &mut Ui, intents: &mut Intents) {
    heading(ui, &say!("window-transfer"));
    ui.label(RichText::new(say!("window-transfer-about")).size(15.0).color(palette().dim_text));
    let room = row(ui, TARGET);
    if Button::new("export", say!("window-export"))
        .icon(Icon::Download)
        .pressed(ui, room.piece(2, 1, 0))
    {
        intents.push(Intent::Export);
    }
    if Button::new("import", say!("window-import")).pressed(ui, room.piece(2, 1, 1)) {
        intents.push(Intent::ChooseFile);
    }
}

fn records(ui: &mut Ui, scores: &Scores) {
    heading(ui, &say!("window-records"));
    let records = &scores.records;
    if records.is_empty() {
        let text = Text::new(say!("window-no-records"), 15.0).dim();
        let height = text.galley(ui.painter(), ui.available_width() - 2.0 * MARGIN).size().y;
        let rect = row(ui, height + 2.0 * MARGIN);
        ui.painter().rect_filled(rect, RADIUS, palette().panel);
        text.wrapped(ui, rect.shrink(MARGIN), Align2::LEFT_CENTER);
    }
    for (name, best) in records {
        let rect = row(ui, 36.0);
        ui.painter().rect_filled(rect, RADIUS, palette().panel);
        let mut inside = rect.shrink2(vec2(MARGIN, 0.0));
        let value = inside.cut_right(64.0);
        Text::new(text(name), 16.0).line(ui, inside, Align2::LEFT_CENTER);
        Text::new(best, 17.0).bold().line(ui, value, Align2::RIGHT_CENTER);
    }
}
