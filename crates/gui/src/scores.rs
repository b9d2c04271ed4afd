//! The best scores and the settings.

use egui::accesskit::Role;
use egui::{Align2, Painter, Rect, ScrollArea, StrokeKind, Ui, Vec2, vec2};
use pocketcade_console::Event;
use pocketcade_console::screen::Scores;
use pocketcade_kernel::{Button as Pad, Key};
use pocketcade_ui::theme::{GAP, NARROW, RADIUS, least_target, palette};
use pocketcade_ui::widgets::{
    Button, Cut, Icon, Text, follow_choice, follow_page_keys, note, places, row,
};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

const COLUMN: f32 = 440.0;
const TEXT_SIZE: f32 = 16.0;
const SWITCH: Vec2 = vec2(44.0, 24.0);

/// The console's cursor knows only its switches, and the way to the other settings is above them.
#[derive(Default)]
pub(crate) struct Cursor {
    pub(crate) is_above_switches: bool,
    /// Differs for each visit, so that none is scrolled as the last one or the launcher was.
    visit: u64,
}

impl Cursor {
    pub(crate) fn leave(&mut self) {
        *self = Self { is_above_switches: false, visit: self.visit + 1 };
    }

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
    let ui = &mut ui.new_child(middle.id_salt(("scores", cursor.visit)));
    ScrollArea::vertical().show(ui, |ui| {
        follow_page_keys(ui);
        if is_wide {
            ui.spacing_mut().item_spacing.x = 4.0 * GAP;
            ui.columns_const(|[left, right]| {
                settings(left, scores, cursor, intents);
                records(right, scores);
                transfer(right, intents);
            });
        } else {
            records(ui, scores);
            settings(ui, scores, cursor, intents);
            transfer(ui, intents);
        }
    });
}

fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(2.0 * GAP);
    Text::new(words, 18.0).colour(palette().accent).bold().paragraph(ui, Align2::LEFT_TOP);
}

/// A row of the page, as high as its name needs.
struct Line {
    whole: Rect,
    name: Rect,
    /// For a switch or a value.
    end: Rect,
}

impl Line {
    fn new(ui: &mut Ui, name: &Text, end_width: f32, least_height: f32) -> Self {
        let margin = if ui.available_width() < NARROW { GAP } else { 2.0 * GAP };
        let width = ui.available_width() - 2.0 * margin - end_width - GAP;
        let height = name.height(ui.painter(), width) + 2.0 * GAP;
        let whole = row(ui, height.max(least_height));
        let mut name = whole.shrink2(Vec2::X * margin);
        let end = name.cut_right(end_width);
        Self { whole, name, end }
    }

    /// One that is a button. Tells whether it was pressed.
    fn button(ui: &mut Ui, button: Button, name: &str, end_width: f32) -> (Self, bool) {
        let name = Text::new(name, TEXT_SIZE);
        let line = Self::new(ui, &name, end_width, least_target(ui.ctx()) + GAP);
        let is_pressed = button.blank().fill(palette().panel).pressed(ui, line.whole);
        name.inscribe_lines(ui.painter(), line.name, Align2::LEFT_CENTER);
        (line, is_pressed)
    }
}

fn settings(ui: &mut Ui, scores: &Scores, cursor: &Cursor, intents: &mut Intents) {
    heading(ui, &say!("window-settings"));
    let name = say!("window-more-settings");
    let (line, is_pressed) = Line::button(ui, Button::new("more", &name), &name, 24.0);
    if is_pressed {
        intents.push(Intent::Settings);
    }
    Icon::Gear.paint(ui.painter(), line.end, palette().text);
    let mut chosen = (0, line.whole);
    // In a narrow column, the switch alone shows how it stands.
    let state_width = if ui.available_width() < NARROW { 0.0 } else { 34.0 };
    for (index, &(ref setting, is_on)) in scores.switches.iter().enumerate() {
        let (name, state) = (text(&setting.label), say!("window-switch-state", on = is_on));
        let button = Button::new(setting.key, &name).role(Role::Switch).on(is_on).value(&state);
        let (mut line, is_pressed) = Line::button(ui, button, &name, state_width + SWITCH.x);
        if is_pressed {
            intents.walk(scores.chosen, index);
            intents.input(Key::Enter);
        }
        if index == scores.chosen && !cursor.is_above_switches {
            chosen = (index + 1, line.whole);
        }
        switch(ui.painter(), line.end.cut_right(SWITCH.x).at_most(SWITCH), is_on);
        if state_width > 0.0 {
            Text::new(state, 15.0).dim().inscribe_centred(ui.painter(), line.end);
        }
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
    note(ui, say!("window-transfer-about"));
    let export = Button::new("export", say!("window-export")).icon(Icon::Download);
    let width = export.width(ui.painter());
    let places = places(ui, 2, width);
    if export.pressed(ui, places[0]) {
        intents.push(Intent::Export);
    }
    if Button::new("import", say!("window-import")).pressed(ui, places[1]) {
        intents.push(Intent::ChooseFile);
    }
}

fn records(ui: &mut Ui, scores: &Scores) {
    heading(ui, &say!("window-records"));
    if scores.records.is_empty() {
        note(ui, say!("window-no-records"));
    }
    for (name, best) in &scores.records {
        let (name, best) = (Text::new(text(name), TEXT_SIZE), Text::new(best, TEXT_SIZE).bold());
        let width = best.width(ui.painter()).ceil();
        let line = Line::new(ui, &name, width, 36.0);
        ui.painter().rect_filled(line.whole, RADIUS, palette().panel);
        name.wrapped(ui, line.name, Align2::LEFT_CENTER);
        best.line(ui, line.end, Align2::RIGHT_CENTER);
    }
}
