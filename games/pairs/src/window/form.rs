//! The parts of a page that runs down the screen, at any width.

use egui::accesskit::Role;
use egui::{Rect, Response, RichText, TextBuffer, TextEdit, TextStyle, Ui, Vec2, vec2};
use pocketcade_ui::theme::{GAP, TARGET, palette};
use pocketcade_ui::widgets::{Button, follow_choice, group, lay_out, places, row};
use pocketcade_ui::words::say;

use super::script::masked;

const BOX_MARGIN: Vec2 = vec2(GAP, 13.0);

/// The next rows of buttons. Returns what goes with the one that was pressed.
pub(super) fn buttons<T>(ui: &mut Ui, least: f32, buttons: Vec<(Button, T)>) -> Option<T> {
    let mut places = places(ui, buttons.len(), least);
    // A short last row fills the width too.
    let end = places.iter().map(Rect::right).fold(0.0, f32::max);
    places.last_mut().into_iter().for_each(|last| last.max.x = end);
    let shown = buttons.into_iter().zip(places);
    shown.fold(None, |pressed, ((button, it), place)| {
        button.pressed(ui, place).then_some(it).or(pressed)
    })
}

/// The part of a long page that is laid out. It reaches past the screen, so that Tab finds the next row.
pub(super) fn near(ui: &Ui) -> Rect {
    ui.clip_rect().expand(8.0 * TARGET)
}

/// A setting that fills a row. Tells whether it was pressed.
pub(super) fn switch(ui: &mut Ui, id: &str, label: String, is_on: bool) -> bool {
    let place = row(ui, TARGET);
    quiet_switch(id, label, is_on).pressed(ui, place)
}

/// It is lit more quietly than what should be pressed next.
pub(super) fn quiet_switch(id: &str, label: String, is_on: bool) -> Button {
    Button::new(id, label).on(is_on).fill(if is_on { palette().teal } else { palette().button })
}

/// A button that names the chosen one of `options`, and unfolds them all. Returns a new choice.
pub(super) fn picker(ui: &mut Ui, name: &str, options: &[String], chosen: usize) -> Option<usize> {
    let (id, value) = (ui.scope_id().with(name), options.get(chosen).cloned().unwrap_or_default());
    let mut is_open = ui.data(|data| data.get_temp(id).unwrap_or(false));
    is_open ^= switch(
        ui,
        name,
        say!("pairs-own-setting", name = name, value = masked(ui.ctx(), &value)),
        is_open,
    );
    let is_unfolding = is_open && ui.data(|data| data.get_temp(id) != Some(true));
    let mut picked = None;
    if is_open {
        let places = places(ui, options.len(), 100.0);
        let all = places.iter().fold(Rect::NOTHING, |all, place| all.union(*place));
        if is_unfolding {
            ui.scroll_to_rect(all.with_max_y(all.max.y.min(all.min.y + 4.0 * TARGET)), None);
        }
        let ui = &mut group(ui, (name, "options"), all, Role::RadioGroup, name);
        for (index, (option, place)) in options.iter().zip(places).enumerate() {
            let button = Button::new(index, masked(ui.ctx(), option)).role(Role::RadioButton);
            picked = button.on(index == chosen).pressed(ui, place).then_some(index).or(picked);
        }
    }
    ui.data_mut(|data| data.insert_temp(id, is_open && picked.is_none()));
    picked
}

/// The height of a [`line_box`] of this `width` that shows all of `text`.
pub(super) fn box_height(ui: &Ui, text: &str, width: f32) -> f32 {
    let lines = layout(ui, &text, width - 2.0 * BOX_MARGIN.x);
    (lines.size().y + 2.0 * BOX_MARGIN.y).max(TARGET)
}

/// A box for one line of at most `limit` characters, which screen readers call `name`. The line is
/// wrapped in `place`.
pub(super) fn line_box(
    ui: &mut Ui,
    place: Rect,
    name: &str,
    text: &mut String,
    limit: usize,
) -> Response {
    let width = place.width() - 2.0 * BOX_MARGIN.x;
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| layout(ui, text, width);
    let edit = TextEdit::singleline(text).id_salt(name).char_limit(limit).hint_text(name);
    let response = ui.place(place, styled(edit).margin(BOX_MARGIN).layouter(&mut layouter));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

pub(super) fn lines_box(ui: &mut Ui, text: &mut String, hint: String) -> Response {
    let (mut layouter, was_empty) = (layout, text.is_empty());
    let edit = styled(TextEdit::multiline(text)).hint_text(hint).desired_rows(5).margin(GAP);
    let response = ui.add(edit.layouter(&mut layouter));
    // egui lays out what comes into an empty box a frame too late to scroll to its end.
    let edge = if response.has_focus() { response.rect.bottom() } else { response.rect.top() };
    follow_choice(ui, was_empty.into(), response.rect.with_min_y(edge).with_max_y(edge));
    response
}

pub(super) fn fault(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(masked(ui.ctx(), text)).color(palette().red));
}

fn styled(text_box: TextEdit<'_>) -> TextEdit<'_> {
    text_box.background_color(palette().panel.gamma_multiply(0.5)).desired_width(f32::INFINITY)
}

fn layout(ui: &Ui, text: &dyn TextBuffer, width: f32) -> std::sync::Arc<egui::Galley> {
    let (text, font) = (masked(ui.ctx(), text.as_str()), TextStyle::Body.resolve(ui.style()));
    lay_out(ui.ctx(), &text, font, palette().text, width)
}
