//! The changes to a 9×9 puzzle that leave its logic as it is.

use std::array;

use crate::Grid;
use pocketcade_kernel::Chance;

/// `puzzle` with its shapes renamed and its lines reordered, and perhaps transposed.
pub(super) fn shuffled(puzzle: &Grid, chance: &mut Chance) -> Grid {
    let (rows, columns) = (lines(chance), lines(chance));
    let mut names: [u8; 10] = array::from_fn(|shape| shape as u8);
    chance.shuffle(&mut names[1..]);
    let is_transposed = chance.below(2) == 1;
    let mut grid = puzzle.clone();
    for cell in 0..81 {
        let (row, column) = (rows[usize::from(cell / 9)], columns[usize::from(cell % 9)]);
        let from = if is_transposed { 9 * column + row } else { 9 * row + column };
        grid.set(cell, names[usize::from(puzzle.get(from))]);
    }
    grid
}

/// An order of nine lines that keeps each three together.
fn lines(chance: &mut Chance) -> [u8; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    chance.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| chance.shuffle(band));
    array::from_fn(|line| bands[line / 3][line % 3])
}
