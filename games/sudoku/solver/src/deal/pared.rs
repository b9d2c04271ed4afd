//! Making puzzles of any variant, by paring a solved grid down for as long as hints can finish it.

use pocketcade_kernel::Chance;

use super::sketch::{Cut, Sketch};
use crate::count::is_plainly_ambiguous;
use crate::grading::{Progress, Trial};
use crate::{Exercise, Grade, Grid, Rating, Technique, Variant, solve};

/// The work of one slice, in the units that `advance` reports. It takes about a millisecond.
const SLICE: usize = 1000;
const SETTING_UP: usize = 20;
const SEARCHING: usize = 150;

/// What a puzzle must be.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Grade(Grade),
    /// The technique is its hardest step.
    Needing(Technique),
}

impl Goal {
    fn ceiling(self) -> u8 {
        match self {
            Self::Grade(grade) => grade.dealt_ceiling(),
            Self::Needing(technique) => technique.tenths(),
        }
    }

    fn is_met_by(self, rating: Rating) -> bool {
        match self {
            Self::Grade(grade) => rating.grade() == grade,
            Self::Needing(technique) => rating.technique == technique,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Pared {
    variant: Variant,
    goal: Goal,
    /// The technique in which each puzzle must have an exercise.
    practised: Option<Technique>,
    chance: Chance,
    draft: Option<Draft>,
}

#[derive(Clone, Debug)]
struct Draft {
    /// What hints are known to finish.
    sketch: Sketch,
    is_hard_enough: bool,
    /// Those still to be tried, the next one last.
    cuts: Vec<Cut>,
    /// How many cuts are tried at once. Most of the early ones hold, so it starts high, and is
    /// halved at each failure.
    stride: usize,
    attempt: Option<Attempt>,
}

/// A sketch with further cuts, which is being rated.
#[derive(Clone, Debug)]
struct Attempt {
    sketch: Sketch,
    puzzle: Grid,
    cuts_left: usize,
    trial: Trial,
}

impl Pared {
    pub(super) fn new(variant: Variant, goal: Goal, seed: u32) -> Self {
        Self { variant, goal, practised: None, chance: Chance::new(seed), draft: None }
    }

    pub(super) fn practising(technique: Technique, seed: u32) -> Self {
        // One that needs notes comes down to a single way mostly where it is about to run out.
        let needs_notes = technique.tenths() >= Technique::CageCombinations.tenths();
        let goal = if needs_notes { Goal::Grade(Grade::Hard) } else { Goal::Needing(technique) };
        Self { practised: Some(technique), ..Self::new(technique.variant(), goal, seed) }
    }

    pub(super) fn work(&mut self) -> Option<Grid> {
        let (goal, mut spent) = (self.goal, 0);
        while spent < SLICE {
            let Some(draft) = &mut self.draft else {
                let sketch = Sketch::new(self.variant, Grade::of(goal.ceiling()), &mut self.chance);
                self.draft = sketch.map(|(sketch, cuts)| Draft::new(sketch, cuts));
                spent += usize::from(self.variant.size()).pow(3) / 2;
                continue;
            };
            if !draft.is_finished() {
                spent += draft.advance(goal);
                continue;
            }
            let puzzle = self.draft.take().filter(|draft| draft.is_hard_enough)?.sketch.puzzle();
            let has_exercise = |puzzle: &Grid| {
                self.practised.is_none_or(|it| Exercise::find(puzzle, it).is_some())
            };
            return puzzle.filter(has_exercise);
        }
        None
    }
}

impl Draft {
    fn new(sketch: Sketch, cuts: Vec<Cut>) -> Self {
        Self { stride: sketch.first_stride(), sketch, is_hard_enough: false, cuts, attempt: None }
    }

    /// Cages are joined only until the puzzle is hard enough.
    fn is_finished(&self) -> bool {
        self.cuts.last().is_none_or(|cut| matches!(cut, Cut::Join(..)) && self.is_hard_enough)
    }

    /// Does a little work, and returns roughly how many microseconds that takes.
    fn advance(&mut self, goal: Goal) -> usize {
        let Some(attempt) = &mut self.attempt else { return self.begin_attempt(goal) };
        let progress = attempt.trial.advance(goal.ceiling());
        let cost = attempt.trial.cost(&progress, goal.ceiling());
        match progress {
            Progress::Going => {}
            Progress::Solved(rating)
                if (goal.is_met_by(rating) || !self.is_hard_enough)
                    && attempt.holds(rating, goal) =>
            {
                self.cuts.truncate(attempt.cuts_left);
                (self.sketch, self.is_hard_enough) =
                    (attempt.sketch.clone(), goal.is_met_by(rating));
                self.attempt = None;
            }
            _ => {
                let cuts_left = attempt.cuts_left;
                self.give_up(cuts_left);
            }
        }
        cost
    }

    fn begin_attempt(&mut self, goal: Goal) -> usize {
        let (mut sketch, mut cuts_left, mut made) = (self.sketch.clone(), self.cuts.len(), 0);
        while made < self.stride && cuts_left > 0 {
            cuts_left -= 1;
            made += usize::from(sketch.make(self.cuts[cuts_left]));
        }
        let Some(puzzle) = sketch.puzzle().filter(|_| made > 0) else {
            self.cuts.clear();
            return 0;
        };
        // A search is quicker than trying all the harder techniques in vain.
        let searches = Grade::of(goal.ceiling()) >= Grade::Hard;
        if searches && is_plainly_ambiguous(&puzzle) {
            self.give_up(cuts_left);
        } else {
            let trial = Trial::new(&puzzle);
            self.attempt = Some(Attempt { sketch, puzzle, cuts_left, trial });
        }
        if searches { SEARCHING } else { SETTING_UP }
    }

    fn give_up(&mut self, cuts_left: usize) {
        if self.stride == 1 {
            self.cuts.truncate(cuts_left);
        }
        (self.stride, self.attempt) = (self.stride.div_ceil(2), None);
    }
}

impl Attempt {
    fn holds(&self, rating: Rating, goal: Goal) -> bool {
        // What the easier techniques finish has one solution, since none of them assumes it.
        let is_proved = rating.tenths < Technique::UniqueRectangle.tenths();
        rating.tenths <= goal.ceiling() && (is_proved || solve(&self.puzzle).unique().is_some())
    }
}
