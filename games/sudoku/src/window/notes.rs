//! Where the notes and the corner marks of a cell stand.

use egui::{Rect, Vec2, vec2};
use pocketcade_sudoku_solver::Grid;

use crate::state::shapes_in;

#[derive(Clone, Copy)]
pub(super) struct Spots {
    count: u8,
    /// Cages take the edges of a cell, and their sums its top.
    has_cages: bool,
}

impl Spots {
    pub(super) fn new(grid: &Grid) -> Self {
        Self { count: grid.size(), has_cages: !grid.rules().cages().is_empty() }
    }

    fn inside(self, cell: Rect) -> Rect {
        match self.has_cages {
            true => {
                Rect::from_min_max(cell.lerp_inside([0.12, 0.22]), cell.lerp_inside([0.9, 0.92]))
            }
            false => cell.scale_from_center(0.92),
        }
    }

    /// Where the one shape of a filled cell stands.
    pub(super) fn whole(self, cell: Rect) -> Rect {
        if self.has_cages { self.inside(cell) } else { cell.scale_from_center(0.86) }
    }

    /// Each note has a place of its own, as on a keypad.
    pub(super) fn fixed(self, cell: Rect, shape: u8) -> Rect {
        let columns = match self.count {
            ..=4 => 2,
            5..=9 => 3,
            _ => 4,
        };
        let inside = self.inside(cell);
        let step = inside.size() / vec2(columns.into(), self.count.div_ceil(columns).into());
        let place = vec2(((shape - 1) % columns).into(), ((shape - 1) / columns).into());
        let spot = Rect::from_min_size(inside.min + step * place, step);
        spot.scale_from_center(if columns == 2 { 0.75 } else { 1.0 })
    }

    /// Beside corner marks, the notes huddle in the centre.
    pub(super) fn centred(self, cell: Rect, set: u16) -> impl Iterator<Item = (u8, Rect)> {
        let (inside, count) = (self.inside(cell), set.count_ones() as u8);
        let rows = if count > 5 { 2 } else { 1 };
        let (across, height) = (count.div_ceil(rows), inside.height() / f32::from(rows + 2));
        let step = vec2((0.75 * height).min(inside.width() / f32::from(across.max(1))), height);
        shapes_in(set).zip(0u8..).map(move |(shape, index)| {
            let in_row = across.min(count - index / across * across);
            let place = vec2(f32::from(index % across), f32::from(index / across));
            let middle = vec2(f32::from(in_row - 1), f32::from(rows - 1)) / 2.0;
            (
                shape,
                Rect::from_center_size(
                    inside.center() + (place - middle) * step,
                    Vec2::splat(1.33 * step.x),
                ),
            )
        })
    }

    /// Corner marks fill the top and the bottom edge, from the corners.
    pub(super) fn cornered(self, cell: Rect, set: u16) -> impl Iterator<Item = (u8, Rect)> {
        let (inside, across) = (self.inside(cell), (set.count_ones() as u8).div_ceil(2).max(2));
        let size =
            Vec2::splat((inside.height() / 3.2).min(1.33 * inside.width() / f32::from(across)));
        let centres = inside.shrink2(size * vec2(0.4, 0.45));
        shapes_in(set).zip(0u8..).map(move |(shape, index)| {
            let place =
                [f32::from(index % across) / f32::from(across - 1), f32::from(index / across)];
            (shape, Rect::from_center_size(centres.lerp_inside(place), size))
        })
    }
}
