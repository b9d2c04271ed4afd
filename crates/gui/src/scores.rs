//! The best scores and the settings.

use egui::accesskit::Role;
use egui::{Align2, Painter, Rect, RichText, ScrollArea, Stroke, StrokeKind, Ui, vec2};
use pocketcade_kernel::Key;
use pocketcade_runtime::screen::Scores;

use crate::intent::{Intent, Intents};
use crate::theme::{GAP, RADIUS, TARGET, palette};
use crate::widgets::{Button, Cut, Icon, Text};
use crate::words::{say, text};

const COLUMN: f32 = 440.0;
const MARGIN: f32 = 14.0;

pub(crate) fn show(ui: &mut Ui, scores: &Scores, intents: &mut Intents) {
    let room = ui.max_rect();
    let is_wide = room.width() >= 640.0;
    let width = if is_wide { 2.0 * COLUMN } else { COLUMN };
    let middle = egui::UiBuilder::new().max_rect(room.at_most(vec2(width, room.height())));
    ScrollArea::vertical().show(&mut ui.new_child(middle), |ui| {
        if is_wide {
            ui.spacing_mut().item_spacing.x = 4.0 * GAP;
            ui.columns_const(|[left, right]| {
                settings(left, scores, intents);
                records(right, scores);
                transfer(right, intents);
            });
        } else {
            settings(ui, scores, intents);
            records(ui, scores);
            transfer(ui, intents);
        }
    });
}

fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

fn heading(ui: &mut Ui, words: &str) {
    let rect = row(ui, TARGET).shrink2(vec2(GAP, 0.0));
    Text::new(words, 18.0).colour(palette().accent).bold().line(ui, rect, Align2::LEFT_BOTTOM);
}

fn settings(ui: &mut Ui, scores: &Scores, intents: &mut Intents) {
    heading(ui, &say!("window-settings"));
    let id = ui.scope_id().with("scrolled to");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0), scores.chosen));
    for (index, (setting, is_on)) in scores.switches.iter().enumerate() {
        let (label, is_on) = (text(&setting.label), *is_on);
        let rect = row(ui, TARGET + GAP);
        let button = Button::new(setting.key, &label).role(Role::Switch).on(is_on);
        let state = say!("window-switch-state", on = is_on);
        if button.value(&state).blank().fill(palette().panel).at(ui, rect).clicked() {
            intents.walk(scores.chosen, index);
            intents.input(Key::Enter);
        }
        if index == scores.chosen && index != before {
            ui.scroll_to_rect(rect, None);
        }
        let painter = ui.painter();
        if index == scores.chosen {
            painter.rect_stroke(
                rect,
                RADIUS,
                Stroke::new(2.0, palette().accent),
                StrokeKind::Inside,
            );
        }
        let mut inside = rect.shrink2(vec2(MARGIN, 0.0));
        switch(painter, inside.cut_right(48.0).at_most(vec2(48.0, 26.0)), is_on);
        Text::new(state, 15.0)
            .colour(palette().dim_text)
            .inscribe_centred(painter, inside.cut_right(28.0));
        Text::new(label, 17.0).inscribe(painter, inside, Align2::LEFT_CENTER);
    }
}

/// egui's checkbox is a small box with a tick, which does not read across a room.
fn switch(painter: &Painter, track: Rect, is_on: bool) {
    let radius = track.height() / 2.0;
    painter.rect_filled(track, radius, if is_on { palette().teal } else { palette().grey });
    let travel = (track.width() / 2.0 - radius) * if is_on { 1.0 } else { -1.0 };
    painter.circle_filled(track.center() + vec2(travel, 0.0), radius - 3.0, palette().panel);
}

fn transfer(ui: &mut Ui, intents: &mut Intents) {
    heading(ui, &say!("window-transfer"));
    ui.label(RichText::new(say!("window-transfer-about")).size(15.0).color(palette().dim_text));
    let room = row(ui, TARGET);
    if Button::new("export", say!("window-export"))
        .icon(Icon::Download)
        .at(ui, room.piece(2, 1, 0))
        .clicked()
    {
        intents.push(Intent::Export);
    }
    if Button::new("import", say!("window-import")).at(ui, room.piece(2, 1, 1)).clicked() {
        intents.push(Intent::ChooseFile);
    }
}

fn records(ui: &mut Ui, scores: &Scores) {
    heading(ui, &say!("window-records"));
    let records = &scores.records;
    if records.is_empty() {
        let rect = row(ui, 2.0 * TARGET);
        ui.painter().rect_filled(rect, RADIUS, palette().panel);
        let text = Text::new(say!("window-no-records"), 15.0).colour(palette().dim_text);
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
