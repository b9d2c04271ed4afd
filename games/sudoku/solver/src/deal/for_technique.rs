//! Making 9×9 puzzles that call for one technique.

use pocketcade_kernel::Chance;

use super::{bank, draft, symmetry};
use crate::grading::rate_up_to;
use crate::{Exercise, Grid, Technique};

/// New drafts to try before the bank. A player waits for an exercise, so it gets fewer.
const DRAFTS_FOR_EXERCISE: u16 = 300;
const DRAFTS_FOR_PUZZLE: u16 = 2000;
/// Shuffling changes which of two equal steps comes first, so a shuffled puzzle may not serve.
const SHUFFLES: u16 = 100;
/// A host does only a few slices a frame, and even the last resort must come within a second.
const TRIES_IN_A_SLICE: u8 = 8;

#[derive(Clone, Debug)]
pub(super) struct ForTechnique {
    technique: Technique,
    /// If not, the technique is to be the hardest step.
    is_for_exercise: bool,
    chance: Chance,
    rejected: u16,
}

impl ForTechnique {
    pub(super) fn new(technique: Technique, is_for_exercise: bool, seed: u32) -> Self {
        Self { technique, is_for_exercise, chance: Chance::new(seed), rejected: 0 }
    }

    /// The highest rating that the technique's longer forms have.
    fn ceiling(&self) -> u8 {
        self.technique.tenths() + if self.technique.tenths() < 65 { 5 } else { 18 }
    }

    pub(super) fn work(&mut self) -> Option<Grid> {
        (0..TRIES_IN_A_SLICE).find_map(|_| self.try_one())
    }

    fn try_one(&mut self) -> Option<Grid> {
        let banked = bank::puzzles(self.technique).count();
        let drafts = if self.is_for_exercise { DRAFTS_FOR_EXERCISE } else { DRAFTS_FOR_PUZZLE };
        // The bank has several puzzles only of a technique that drafts hardly ever need.
        let drafts = if banked > 1 { 0 } else { drafts };
        let puzzle = if self.rejected < drafts {
            draft::puzzle(0, &mut self.chance)
        } else {
            let puzzle =
                bank::puzzles(self.technique).nth(self.chance.below(banked as u8).into())?;
            let is_last_resort = self.rejected == drafts + SHUFFLES;
            if is_last_resort { puzzle } else { symmetry::shuffled(&puzzle, &mut self.chance) }
        };
        let serves = if self.is_for_exercise {
            Exercise::find(&puzzle, self.technique).is_some()
        } else {
            rate_up_to(&puzzle, self.ceiling()).is_some_and(|it| it.technique == self.technique)
        };
        self.rejected = if serves { 0 } else { self.rejected + 1 };
        serves.then_some(puzzle)
    }
}
