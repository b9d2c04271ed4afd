//! The search that fills grids for the dealers, and backs up the classic one. It knows no sums.
//!
//! A sparse grid can hide a contradiction in a few cells, and a plain search then refutes it anew
//! under each of millions of guesses elsewhere. This one counts how often each need fails, guesses
//! where failures are frequent, and restarts now and then so that those guesses come first.
//!
//! The puzzle of every seed is made from the solution that it finds first, so its order is fixed.

use pocketcade_kernel::Chance;

use super::{Stop, Tally};
use crate::candidates::Need;
use crate::{Candidates, Grid};

const FIRST_GUESSES: u64 = 100;

pub(super) fn search(
    puzzle: &Grid,
    tally: &mut Tally,
    chance: Option<&mut Chance>,
) -> Result<(), Stop> {
    if puzzle.has_clash() {
        return Ok(());
    }
    let weights = vec![1; index(Need::Place(puzzle.rules().houses().len() as u8, 1))];
    let mut search = Search { tally, chance, weights, guesses_left: 0 };
    let mut guesses = FIRST_GUESSES;
    loop {
        search.guesses_left = guesses;
        match search.explore(Candidates::new(puzzle)) {
            Err(Stop::OutOfGuesses) => guesses += guesses / 2,
            outcome => return outcome,
        }
    }
}

struct Search<'a> {
    tally: &'a mut Tally,
    /// Without it, the first way is always tried first.
    chance: Option<&'a mut Chance>,
    /// One more than the failures of each need.
    weights: Vec<u64>,
    guesses_left: u64,
}

impl Search<'_> {
    fn explore(&mut self, mut board: Candidates) -> Result<(), Stop> {
        while let Some(need) = self.most_pressing(&board) {
            let count = board.count_ways(need);
            let choice = self.chance.as_mut().map_or(0, |chance| chance.below(count));
            let Some(way) = board.ways(need).nth(choice.into()) else {
                self.weights[index(need)] += 1;
                return Ok(());
            };
            if count == 1 {
                board.place(way);
                continue;
            }
            self.guesses_left = self.guesses_left.checked_sub(1).ok_or(Stop::OutOfGuesses)?;
            let mut guess = board.clone();
            guess.place(way);
            self.explore(guess)?;
            board.remove(way.cell, way.shape);
        }
        self.tally.add(board.grid)
    }

    /// A need that leaves no choice, or else the one with the fewest ways for its weight.
    fn most_pressing(&self, board: &Candidates) -> Option<Need> {
        let (mut best, mut best_ways, mut best_weight) = (None, 1, 0);
        for need in board.needs() {
            let (ways, weight) = (u64::from(board.count_ways(need)), self.weights[index(need)]);
            if ways <= 1 {
                return Some(need);
            }
            if ways * best_weight < best_ways * weight {
                (best, best_ways, best_weight) = (Some(need), ways, weight);
            }
        }
        best
    }
}

fn index(need: Need) -> usize {
    match need {
        Need::Shape(cell) => cell.into(),
        Need::Place(house, shape) => {
            Grid::MOST_CELLS + usize::from(house) * 16 + usize::from(shape - 1)
        }
    }
}
