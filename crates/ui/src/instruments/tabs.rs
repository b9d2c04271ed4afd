//! Tabs, in one row or several.

use std::fmt::Debug;
use std::hash::Hash;

use egui::accesskit::Role;
use egui::{Rect, Ui, vec2};

use crate::theme::{GAP, TARGET, palette};
use crate::widgets::{Button, Cut, fitting, group};

/// The height in which `count` tabs are each at least `least` wide.
pub fn tabs_height(count: usize, least: f32, width: f32) -> f32 {
    count.div_ceil(fitting(width, least)) as f32 * (TARGET + GAP) - GAP
}

/// Shows each tab with its label, in as many rows as `room` has height for, and returns the one
/// that was pressed.
pub fn tabs<T: Copy + Debug + Hash + PartialEq>(
    ui: &mut Ui,
    room: Rect,
    name: &str,
    tabs: &[(T, String)],
    open: T,
    text_size: f32,
) -> Option<T> {
    let (ui, mut pressed) = (&mut group(ui, "tabs", room, Role::TabList, name), None);
    let rows = (((room.height() + 2.0 * GAP) / (TARGET + GAP)) as usize).max(1);
    let columns = tabs.len().div_ceil(rows);
    for (index, (tab, label)) in tabs.iter().enumerate() {
        let (row, is_open) = (index / columns, *tab == open);
        let in_row = columns.min(tabs.len() - row * columns);
        let rect = room.piece(1, rows, row).piece(in_row, 1, index % columns);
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
