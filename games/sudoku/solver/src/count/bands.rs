//! The fast search for the 9×9 grid.
//!
//! Counting is `THOROUGH`: it reasons along stacks as it does along bands, and guesses first at
//! cells where guesses have failed at once before. Finding any solution does neither, since the
//! puzzle of every seed is made from the solution that the plain search finds first.

use super::board::{Board, Promise};
use super::{Stop, Tally};
use crate::Grid;

/// Far more than a hard puzzle takes, and yet only milliseconds.
const GUESSES: u32 = 4000;

pub(super) fn search(puzzle: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    let is_counting = tally.wants_second;
    let mut search = Search { puzzle, tally, guesses_left: GUESSES, promise: [[0; 32]; 3] };
    let board = &mut Board::new(puzzle);
    if is_counting { search.explore::<true>(board) } else { search.explore::<false>(board) }
        .map(drop)
}

struct Search<'a> {
    puzzle: &'a Grid,
    tally: &'a mut Tally,
    guesses_left: u32,
    promise: Promise,
}

impl Search<'_> {
    /// Returns whether `board` failed without a guess.
    fn explore<const THOROUGH: bool>(&mut self, board: &mut Board) -> Result<bool, Stop> {
        let Some(pairs) = board.settle::<THOROUGH>() else { return Ok(true) };
        let Some((band, cell)) = board.best_guess(pairs, &self.promise) else {
            return self.tally.add(board.to_grid(self.puzzle)).map(|()| false);
        };
        self.guesses_left = self.guesses_left.checked_sub(1).ok_or(Stop::OutOfGuesses)?;
        let shape = board.first_shape(band, cell);
        let mut guess = board.clone();
        guess.confine(band, shape, cell);
        let mut failures = u8::from(self.explore::<THOROUGH>(&mut guess)?);
        board.remove(band, shape, 1 << cell);
        failures += u8::from(self.explore::<THOROUGH>(board)?);
        if THOROUGH {
            // A running mean, in which one failure is worth four open peers.
            let promise = &mut self.promise[band][cell as usize];
            *promise = *promise / 2 + 32 * failures;
        }
        Ok(false)
    }
}
