//! A saved round's picture in the launcher: which cells were given, and which have been filled.

use std::any::Any;

use pocketcade_ui::Thumbnail;
use pocketcade_ui::theme::{INK, PAPER, shade};
use pocketcade_ui::widgets::Sketch;

use super::shapes::PEN;
use crate::program::Sudoku;

pub(crate) const THUMBNAIL: Thumbnail = Thumbnail(paint);

fn paint(sketch: Sketch<'_>, round: &dyn Any) {
    let Some(sudoku) = round.downcast_ref::<Sudoku>() else { return };
    let (givens, cells) = (sudoku.game().board().givens(), sudoku.game().board().cells());
    let (size, step) = (cells.size(), 1.8 / f32::from(cells.size()));
    sketch.block([-1.0, -1.0], [1.0, 1.0], 0.14, PAPER);
    for cell in cells.indices() {
        let colour = match (givens.get(cell), cells.get(cell)) {
            (_, 0) => shade(PAPER, -0.1),
            (0, _) => shade(PEN, 0.25),
            _ => shade(INK, 0.15),
        };
        let corner = [cell % size, cell / size].map(|line| (f32::from(line) + 0.1) * step - 0.9);
        sketch.block(corner, corner.map(|it| it + 0.8 * step), 0.0, colour);
    }
}
