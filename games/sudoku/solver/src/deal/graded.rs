//! Making 9×9 puzzles of a given grade.

use pocketcade_kernel::Chance;

use super::draft;
use crate::grading::{Progress, Trial};
use crate::{Grade, Grid};

/// Drafts from the caller's seed, far more than even the rarest grade is likely to need.
const DRAFTS: u16 = 300;
/// The seed that takes over after those. It is known to reach every grade soon.
const SURE_SEED: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Graded {
    grade: Grade,
    chance: Chance,
    rejected: u16,
    /// The draft that is being rated.
    draft: Option<(Grid, Trial)>,
}

impl Graded {
    pub(super) fn new(grade: Grade, seed: u32) -> Self {
        Self { grade, chance: Chance::new(seed), rejected: 0, draft: None }
    }

    pub(super) fn work(&mut self) -> Option<Grid> {
        let Some((puzzle, trial)) = &mut self.draft else {
            let givens = match self.grade {
                Grade::Easy => 34,
                Grade::Medium => 30,
                Grade::Hard | Grade::Expert => 0,
            };
            let puzzle = draft::puzzle(givens, &mut self.chance);
            let trial = Trial::new(&puzzle);
            self.draft = Some((puzzle, trial));
            return None;
        };
        match trial.advance(self.grade.dealt_ceiling()) {
            Progress::Going => None,
            Progress::Solved(rating) if rating.grade() == self.grade => {
                let puzzle = puzzle.clone();
                (self.draft, self.rejected) = (None, 0);
                Some(puzzle)
            }
            Progress::Solved(_) | Progress::Stuck => {
                (self.draft, self.rejected) = (None, self.rejected + 1);
                if self.rejected == DRAFTS {
                    self.chance = Chance::new(SURE_SEED);
                }
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dealer_that_runs_out_of_drafts_finishes_soon() {
        for grade in Grade::ALL {
            let mut dealer = Graded { rejected: DRAFTS, ..Graded::new(grade, SURE_SEED) };
            assert!((0..500).any(|_| dealer.work().is_some()), "{grade}");
        }
    }
}
