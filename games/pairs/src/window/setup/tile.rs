//! Buttons with a picture on them.

use egui::accesskit::Role;
use egui::{Painter, Rect, Response, Ui, Vec2, vec2};
use pocketcade_ui::theme::{INK, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};

use crate::window::script::masked;

/// Shows `button` with `caption` on it, and lets `paint` draw above that.
pub(super) fn tile(
    ui: &mut Ui,
    rect: Rect,
    button: Button,
    is_lit: bool,
    caption: &str,
    paint: impl FnOnce(&Painter, Rect),
) -> Response {
    let response = button.blank().lit(is_lit).at(ui, rect);
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(if response.enabled() { 1.0 } else { 0.3 });
    let mut inside = rect.shrink2(vec2(3.0, 5.0));
    let size = (rect.size().min_elem() / 5.5).clamp(13.0, 20.0);
    let words = inside.cut_bottom(size - 2.0);
    paint(&painter, inside.shrink2(Vec2::X * 3.0));
    Text::new(masked(ui.ctx(), caption), size)
        .colour(if is_lit { INK } else { palette().text })
        .inscribe_centred(&painter, words);
    response
}

/// One of several, of which one is on. Tells whether it was pressed.
pub(super) fn option(
    ui: &mut Ui,
    rect: Rect,
    id: (&str, usize),
    name: String,
    is_on: bool,
    paint: impl FnOnce(&Painter, Rect),
) -> bool {
    let button = Button::new(id, &name).role(Role::RadioButton).on(is_on);
    tile(ui, rect, button, is_on, &name, paint).clicked()
}

/// One that leads to more choices. Tells whether it was pressed.
pub(super) fn plus(ui: &mut Ui, rect: Rect, id: &str, name: &str) -> bool {
    let paint = |painter: &Painter, room: Rect| {
        Icon::Plus.paint(painter, room.at_most(Vec2::splat(30.0)), palette().teal);
    };
    tile(ui, rect, Button::new(id, name), false, name, paint).clicked()
}
