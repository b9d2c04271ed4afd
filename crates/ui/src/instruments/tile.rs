//! A button with a heading over a caption.

use egui::{AsIdSalt, Rect, Response, Ui, vec2};

use crate::theme::{INK, palette};
use crate::widgets::{Button, Cut, Text};
use crate::words::say;

/// `is_on` makes it a switch. Screen readers hear the heading and the caption.
pub fn tile(
    ui: &mut Ui,
    id: impl AsIdSalt,
    rect: Rect,
    [heading, caption]: [String; 2],
    is_on: Option<bool>,
) -> Response {
    let label = say!("instrument-tile", heading = &*heading, caption = &*caption);
    let button = Button::new(id, label.trim_end()).blank();
    let response = if let Some(is_on) = is_on { button.on(is_on) } else { button }.at(ui, rect);

    let (strong, weak) =
        if is_on == Some(true) { (INK, INK) } else { (palette().text, palette().dim_text) };
    let mut face = rect.at_most(vec2(rect.width() - 2.0, 36.0));
    if !caption.is_empty() {
        Text::new(caption, 12.0).colour(weak).inscribe_centred(ui.painter(), face.cut_bottom(14.0));
    }
    Text::new(heading, 16.0).colour(strong).bold().inscribe_centred(ui.painter(), face);
    response
}
