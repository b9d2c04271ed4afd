//! How far the player has got with an exercise.

use pocketcade_sudoku_solver::{Exercise, Step};

use super::LargeSudoku;

impl LargeSudoku {
    /// The exercise in play. If a damaged save has lost it, the position is played as a puzzle.
    pub(super) fn exercise(&self) -> Option<&Exercise> {
        let find = || Exercise::find(&self.exercise_origin, self.practised()?);
        self.analysis
            .exercise
            .get_or_init(find)
            .as_ref()
            .filter(|it| it.grid == *self.board.givens())
    }

    /// Whether the exercise is to remove notes, and not to place a shape.
    pub(crate) fn is_to_remove_notes(&self) -> bool {
        self.exercise().is_some_and(|exercise| exercise.step.place.is_none())
    }

    /// How many notes are still to be removed, once the first has been.
    pub(crate) fn removals_left(&self) -> Option<usize> {
        let left = self.rest_of_step()?.remove.len();
        (left < self.exercise()?.step.remove.len()).then_some(left)
    }

    /// What is still to be done of the exercise's step, if anything is.
    pub(super) fn rest_of_step(&self) -> Option<Step> {
        let (mut step, left) = (self.exercise()?.step.clone(), self.candidates());
        step.place.take_if(|placed| self.board.cells().get(placed.cell) == placed.shape);
        step.remove.retain(|gone| left.has(gone.cell, gone.shape));
        (step.place.is_some() || !step.remove.is_empty()).then_some(step)
    }

    pub(super) fn has_made_step(&self) -> bool {
        self.exercise().is_some() && self.rest_of_step().is_none() && self.first_mistake().is_none()
    }
}
