//! A row of tabs.

use std::fmt::Debug;
use std::hash::Hash;

use egui::accesskit::Role;
use egui::{Rect, Ui, vec2};

use crate::theme::{TARGET, palette};
use crate::widgets::{Button, Cut, group};

/// Shows each tab with its label, in two rows if `room` is high enough, and returns the one that
/// was pressed.
pub fn tabs<T: Copy + Debug + Hash + PartialEq>(
    ui: &mut Ui,
    room: Rect,
    name: &str,
    tabs: &[(T, String)],
    open: T,
    text_size: f32,
) -> Option<T> {
    let (ui, mut pressed) = (&mut group(ui, "tabs", room, Role::TabList, name), None);
    let rows = 1 + usize::from(room.height() > 2.0 * TARGET);
    for (index, (tab, label)) in tabs.iter().enumerate() {
        let (rect, is_open) = (room.piece(tabs.len().div_ceil(rows), rows, index), *tab == open);
        let button = Button::new(tab, label).role(Role::Tab).on(is_open).text_size(text_size);
        let fill = if is_open { palette().button } else { palette().panel };
        if button.fill(fill).pressed(ui, rect) {
            pressed = Some(*tab);
        }
        if is_open {
            let underline = rect.with_min_y(rect.max.y - 4.0).shrink2(vec2(8.0, 0.0));
            ui.painter().rect_filled(underline, 2.0, palette().teal);
        }
    }
    pressed
}
