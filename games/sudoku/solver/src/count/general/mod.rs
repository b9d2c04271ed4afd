//! The search for any houses and cages.
//!
//! Each guess keeps the lower or the upper half of a cell's digits, which suits sums. It is made
//! where constraints have often failed, and the search restarts now and then to guess there first.

mod constraints;
mod propagation;
mod sums;

use self::constraints::Constraints;
use self::propagation::{Options, Propagator};
use super::{Stop, Tally};
use crate::{Candidates, Grid};

const FIRST_GUESSES: u64 = 1000;
/// Weights are halved after so many guesses, as the search has moved on by then.
const HALF_LIFE: u64 = 1 << 14;
const FIRST_WEIGHT: u64 = 60;

/// Takes its guesses from `budget`, and gives up once that is spent.
pub(super) fn search(puzzle: &Grid, tally: &mut Tally, budget: &mut u64) -> Result<(), Stop> {
    let board = Candidates::new(puzzle);
    if board.is_broken() || puzzle.has_clash() {
        return Ok(());
    }
    let constraints = Constraints::new(&board);
    let Some(propagator) = Propagator::settled(&constraints, &board) else { return Ok(()) };
    let (start, weights) = (propagator.options, vec![FIRST_WEIGHT; puzzle.area()]);
    let mut search = Search { puzzle, tally, propagator, weights, guesses_left: 0 };
    // Without cages, a long search is mostly a bad start in a sparse grid. With them it is mostly a
    // proof, which takes one whole run.
    let growth_in_halves = if puzzle.rules().cages().is_empty() { 3 } else { 40 };
    let mut guesses = FIRST_GUESSES;
    loop {
        guesses = guesses.min(*budget);
        (search.guesses_left, search.propagator.options) = (guesses, start);
        let outcome = search.explore();
        *budget -= guesses - search.guesses_left;
        match outcome {
            Err(Stop::OutOfGuesses) if *budget > 0 => {
                guesses = guesses.saturating_mul(growth_in_halves) / 2
            }
            outcome => return outcome,
        }
    }
}

struct Search<'a> {
    puzzle: &'a Grid,
    tally: &'a mut Tally,
    propagator: Propagator<'a>,
    /// For each cell, how much it has had to do with failures.
    weights: Vec<u64>,
    guesses_left: u64,
}

impl Search<'_> {
    fn explore(&mut self) -> Result<(), Stop> {
        while let Some(cell) = self.most_pressing() {
            if self.guesses_left.is_multiple_of(HALF_LIFE) {
                self.weights.iter_mut().for_each(|weight| *weight = *weight / 2 + 1);
            }
            self.guesses_left = self.guesses_left.checked_sub(1).ok_or(Stop::OutOfGuesses)?;
            let before = self.propagator.options;
            let digits = before[usize::from(cell)];
            let upper = (0..digits.count_ones() / 2).fold(digits, |left, _| left & (left - 1));
            if self.guess(cell, !upper, &before) {
                self.explore()?;
            }
            self.propagator.options = before;
            if !self.guess(cell, upper, &before) {
                return Ok(());
            }
        }
        let mut solution = self.puzzle.clone();
        for (cell, digit) in self.puzzle.indices().zip(self.propagator.options) {
            solution.set(cell, digit.trailing_zeros() as u8 + 1);
        }
        self.tally.add(solution)
    }

    /// Keeps only `digits` in `cell`, and tells whether all still holds.
    fn guess(&mut self, cell: u8, digits: u16, before: &Options) -> bool {
        let Err(culprits) = self.propagator.assume(cell, digits) else { return true };
        // A failure counts for more while much is open, and most against cells with few digits.
        let counts = before[..self.weights.len()].iter().map(|digits| digits.count_ones() - 1);
        let blame = u64::from(counts.sum::<u32>()).pow(3) / 100_000 + 1;
        for &culprit in culprits {
            let count = u64::from(before[usize::from(culprit)].count_ones());
            self.weights[usize::from(culprit)] += if count > 1 { 3 * blame / count } else { 0 };
        }
        self.weights[usize::from(cell)] += blame;
        false
    }

    /// The open cell with the most weight for the square of its number of digits.
    fn most_pressing(&self) -> Option<u8> {
        let (mut best, mut best_square, mut best_weight) = (None, 1, 0);
        let cells = self.propagator.options.iter().zip(&self.weights);
        for (cell, (digits, &weight)) in self.puzzle.indices().zip(cells) {
            let square = u64::from(digits.count_ones().pow(2));
            if square > 1 && square * best_weight < best_square * weight {
                (best, best_square, best_weight) = (Some(cell), square, weight);
            }
        }
        best
    }
}
