//! Cutting up rectangles.

use egui::{Rect, Ui, Vec2, vec2};

use crate::theme::{GAP, TARGET};

/// Each `cut` takes a strip from one side, and a gap after it.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Piece `index` of equal ones that go row by row, with gaps between them.
    fn piece(self, columns: usize, rows: usize, index: usize) -> Rect;
    /// The middle, of at most `size`.
    fn at_most(self, size: Vec2) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y(self.min.y + height);
        self.min.y += height + GAP;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y(self.max.y - height);
        self.max.y -= height + GAP;
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x(self.min.x + width);
        self.min.x += width + GAP;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x(self.max.x - width);
        self.max.x -= width + GAP;
        strip
    }

    fn piece(self, columns: usize, rows: usize, index: usize) -> Rect {
        let step = (self.size() + Vec2::splat(GAP)) / vec2(columns as f32, rows as f32);
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(self.min + step * place, (step - Vec2::splat(GAP)).max(Vec2::ZERO))
    }

    fn at_most(self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(size).max(Vec2::ZERO))
    }
}

/// The next strip of a page that runs down `ui`.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// The largest rectangle of the proportions of `shape` in the middle of `room`.
pub fn fit(shape: Vec2, room: Rect) -> Rect {
    Rect::from_center_size(room.center(), shape * (room.size() / shape).min_elem().max(0.0))
}

/// How many things of this `size` fit `length` with gaps between them, and at least one.
pub fn fitting(length: f32, size: f32) -> usize {
    (((length + GAP) / (size + GAP)) as usize).max(1)
}

/// The next `count` places for buttons, in as many rows as it takes to make each `least` wide.
pub fn places(ui: &mut Ui, count: usize, least: f32) -> Vec<Rect> {
    let rows = count.div_ceil(fitting(ui.available_width(), least)).max(1);
    let room = row(ui, rows as f32 * (TARGET + GAP) - GAP);
    (0..count).map(|index| room.piece(count.div_ceil(rows), rows, index)).collect()
}
