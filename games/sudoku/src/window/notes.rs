//! Where the notes and the corner marks of a cell stand.

use egui::{Rect, vec2};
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
            // On a phone, a hint's frame reaches further in than a share of the cell would.
            false => cell.shrink(2f32.clamp(0.04 * cell.width(), 0.055 * cell.width())),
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

    /// In a cell with corner marks, the notes huddle in the centre.
    pub(super) fn centred(self, cell: Rect, set: u16) -> impl Iterator<Item = (u8, Rect)> {
        let (inside, count, rows) = (self.inside(cell), set.count_ones() as u8, rows_of(set));
        let (across, height) = (count.div_ceil(rows), inside.height() / f32::from(rows + 2));
        let step = vec2((0.75 * height).min(inside.width() / f32::from(across.max(1))), height);
        shapes_in(set).zip(0u8..).map(move |(shape, index)| {
            let in_row = across.min(count - index / across * across);
            let place = vec2(f32::from(index % across), f32::from(index / across));
            let middle = vec2(f32::from(in_row - 1), f32::from(rows - 1)) / 2.0;
            let centre = inside.center() + (place - middle) * step;
            (shape, Rect::from_center_size(centre, step.x * vec2(1.0, 1.33)))
        })
    }

    /// Corner marks fill the top and the bottom edge, clear of the `notes` and of a cage's sum.
    pub(super) fn cornered(
        self,
        cell: Rect,
        set: u16,
        notes: u16,
    ) -> impl Iterator<Item = (u8, Rect)> {
        let (inside, count) = (self.inside(cell), set.count_ones() as u8);
        let (above, start) = match self.has_cages {
            true => ((count / 3).max(1), 0.5),
            false => (count.div_ceil(2).max(2), 0.0),
        };
        let below = count.saturating_sub(above).max(2);
        let share = ((1.0 - start) / f32::from(above)).min(1.0 / f32::from(below));
        let height = inside.height() / f32::from(rows_of(notes) + 2);
        let size = (0.75 * height).min(share * inside.width()) * vec2(1.0, 1.33);
        let centres = inside.shrink2(size / 2.0);
        shapes_in(set).zip(0u8..).map(move |(shape, index)| {
            let place = match index.checked_sub(above) {
                Some(index) => [f32::from(index) / f32::from(below - 1), 1.0],
                None => {
                    let from_right = f32::from(above - 1 - index) / f32::from(above.max(2) - 1);
                    let span = (1.0 - start) * inside.width() - size.x;
                    [1.0 - from_right * span / centres.width(), 0.0]
                }
            };
            (shape, Rect::from_center_size(centres.lerp_inside(place), size))
        })
    }
}

/// How many rows huddled notes take.
fn rows_of(notes: u16) -> u8 {
    if notes.count_ones() > 5 { 2 } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_mark_covers_another_or_a_sum() {
        let cell = Rect::from_min_size(egui::Pos2::ZERO, vec2(36.0, 36.0));
        let sets = || (1..=16).map(|count| u16::MAX >> (16 - count));
        for (corners, notes) in sets().flat_map(|set| sets().map(move |other| (set, other))) {
            for has_cages in [false, true] {
                let spots = Spots { count: 16, has_cages };
                let marks = spots.cornered(cell, corners, notes).chain(spots.centred(cell, notes));
                let mut taken =
                    Vec::from_iter(has_cages.then(|| cell.with_max_x(16.0).with_max_y(12.0)));
                for (_, spot) in marks {
                    let is_free = !taken.iter().any(|it| it.intersects(spot.shrink(0.01)));
                    assert!(is_free && cell.contains_rect(spot), "{corners:b} {notes:b}");
                    taken.push(spot);
                }
            }
        }
    }
}
