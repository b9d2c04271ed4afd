//! Enlarges a grid whose cells are too small for a finger, and moves it about.

use egui::{Rect, Ui, Vec2};
use pocketcade_kernel::Cursor;
use pocketcade_ui::theme::{TARGET, least_target};

/// The side of an enlarged cell, in which sixteen notes can be read.
const SIDE: f32 = 56.0;

#[derive(Default)]
pub(super) struct Zoom {
    pub(super) is_on: bool,
    /// Whether the grid that was shown last has any use for it.
    pub(super) is_offered: bool,
    /// How far the board reaches past the top left of its window.
    offset: Vec2,
    /// The cell that was last brought into view.
    followed: Option<Cursor>,
    /// The cell that a press began on. It counts once it ends as a tap, and not as a drag.
    pub(super) pressed: Option<Cursor>,
}

impl Zoom {
    pub(super) fn is_active(&self) -> bool {
        self.is_on && self.is_offered
    }

    /// Where the whole board lies, of which `window` is seen. A drag or the wheel moves it, and it
    /// keeps the cursor in view.
    pub(super) fn board(
        &mut self,
        ui: &Ui,
        window: Rect,
        size: u8,
        cursor: Cursor,
        is_dense: bool,
    ) -> Rect {
        let target = least_target(ui.ctx());
        self.is_offered = is_dense && window.width() < target * f32::from(size);
        if !self.is_active() {
            (self.followed, self.pressed) = (None, None);
            return window;
        }
        let side = (SIDE * target / TARGET).round();
        let corner = Vec2::new(cursor.column.into(), cursor.row.into()) * side;
        let slack = (window.size() - Vec2::splat(side)).max(Vec2::ZERO);
        match self.followed.replace(cursor) {
            None => self.offset = corner - slack / 2.0,
            Some(before) if before != cursor => {
                self.offset = self.offset.clamp(corner - slack, corner)
            }
            Some(_) => {}
        }
        let is_over = ui.rect_contains_pointer(window);
        self.offset -= ui.input(|input| match input.pointer.is_decidedly_dragging() {
            true if self.pressed.is_some() && !input.pointer.any_pressed() => input.pointer.delta(),
            _ if is_over => input.smooth_scroll_delta,
            _ => Vec2::ZERO,
        });
        let whole = Vec2::splat(side * f32::from(size));
        self.offset = self.offset.clamp(Vec2::ZERO, whole - window.size());
        Rect::from_min_size(window.min - self.offset.round(), whole)
    }

    /// The cell that has just been tapped.
    pub(super) fn take_tap(&mut self, ui: &Ui) -> Option<Cursor> {
        let (is_down, is_tap) =
            ui.input(|it| (it.pointer.primary_down(), it.pointer.primary_clicked()));
        self.pressed.take_if(|_| !is_down).filter(|_| is_tap)
    }
}
