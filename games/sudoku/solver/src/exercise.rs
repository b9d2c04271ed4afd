//! Positions in which to practise one technique.

use crate::{Candidates, Grid, Step, Technique, techniques};

/// A position whose easiest deduction is a certain technique, which fits it in only one way.
///
/// ```
/// # use pocketcade_sudoku_solver::{Dealer, Exercise, Technique::XWing};
/// let puzzle = Dealer::practising(XWing, 7).finish();
/// let exercise = Exercise::find(&puzzle, XWing).unwrap();
/// assert_eq!(exercise.step.rating.technique, XWing);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The cells that are filled.
    pub grid: Grid,
    /// The notes.
    pub candidates: Candidates,
    /// The step to make.
    pub step: Step,
}

impl Exercise {
    /// The first such position that hints come to in `puzzle`, with no harder step on the way.
    pub fn find(puzzle: &Grid, technique: Technique) -> Option<Self> {
        let mut candidates = Candidates::new(puzzle);
        loop {
            if technique != Technique::LastInCage {
                techniques::fill_hidden_singles(&mut candidates);
            }
            let step = techniques::easiest(&candidates, technique.tenths())?;
            let before = candidates.clone();
            candidates.apply(&step);
            // With a second way, a player could be right and not be told so.
            if step.rating.technique == technique && !techniques::fits(&candidates, technique) {
                return Some(Self { grid: before.grid.clone(), candidates: before, step });
            }
        }
    }
}
