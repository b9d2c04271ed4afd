//! What to tell a player who is stuck.

use pocketcade_kernel::Cursor;
use pocketcade_sudoku_solver::{Step, Technique};
use pocketcade_words::{Message, message};

use super::{LargeSudoku, WHOLE_HINT};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    /// The entry here is wrong, and applying the hint clears it.
    Mistake(Cursor),
    /// The complete notes here lack the right shape, and applying the hint puts it back.
    LostNote(Cursor, u8),
    /// The easiest deduction.
    Step(Step),
    /// No technique that hints know goes on from here.
    Beyond,
}

impl Hint {
    /// The name of the technique, or of what the hint is instead.
    pub(crate) fn heading(&self) -> Message {
        match self {
            Self::Mistake(_) | Self::LostNote(..) => message!("technique-mistake"),
            Self::Step(step) => step.rating.technique.heading(),
            Self::Beyond => Technique::BeyondHints.heading(),
        }
    }

    /// What it says, with a mark for each shape.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Mistake(at) => message!("step-mistake", row = at.row + 1, column = at.column + 1),
            Self::LostNote(at, _) => {
                message!("step-lost-note", row = at.row + 1, column = at.column + 1)
            }
            Self::Step(step) => step.message.clone(),
            Self::Beyond => message!("step-beyond"),
        }
    }
}

impl LargeSudoku {
    /// The hint on show, if all of it is.
    pub(crate) fn hint(&self) -> Option<&Hint> {
        (self.nudge() == WHOLE_HINT).then(|| self.next_hint())
    }

    pub(super) fn show_hint(&mut self, stage: u8) {
        self.hints_taken = self.hints_taken.saturating_add((self.nudge() == 0).into());
        // With no step to find, there is nowhere to look.
        self.round.nudge = if *self.next_hint() == Hint::Beyond { WHOLE_HINT } else { stage };
        self.was_helped = true;
    }

    /// It still counts as help.
    pub(crate) fn hide_hint(&mut self) {
        self.round.nudge = 0;
    }

    /// A mistake comes first, since nothing deduced from it can be trusted.
    pub(super) fn next_hint(&self) -> &Hint {
        let easiest = || self.solution().and_then(|_| self.candidates().next_step());
        let step = || self.practised_step().or_else(easiest).map(Hint::Step);
        self.round.hint.get_or_init(|| self.first_mistake().or_else(step).unwrap_or(Hint::Beyond))
    }

    /// In practice a hint keeps to the exercise, though its first removal may uncover a single.
    fn practised_step(&self) -> Option<Step> {
        let mut step = self.rest_of_step().filter(|_| !self.follows_format(3))?;
        if let Some(count) = self.removals_left() {
            let more = message!("sudoku-practice-more", count = count);
            step.message = Message::sentences([more, step.message]);
        }
        Some(step)
    }

    /// The first wrong entry, or else the first empty cell whose complete notes lack its shape.
    pub(crate) fn first_mistake(&self) -> Option<Hint> {
        let (solution, cells, left) = (self.solution()?, self.board().cells(), self.candidates());
        let is_wrong = |&cell: &u8| ![0, solution.get(cell)].contains(&cells.get(cell));
        let has_lost = |&cell: &u8| cells.get(cell) == 0 && !left.has(cell, solution.get(cell));
        let at = |cell| Cursor::of(cell, cells.size());
        let lost_note = |cell| Hint::LostNote(at(cell), solution.get(cell));
        let wrong = cells.indices().find(is_wrong).map(at).map(Hint::Mistake);
        wrong.or_else(|| cells.indices().find(has_lost).map(lost_note))
    }
}
