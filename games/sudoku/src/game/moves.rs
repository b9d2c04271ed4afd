//! What keys and pointers do to the board.

use pocketcade_kernel::Cursor;
use pocketcade_sudoku_levels::{Board, LARGE, Screen};

use super::sheet::Sheet;
use super::{LargeSudoku, WHOLE_HINT};

impl LargeSudoku {
    /// Puts the cursor on a cell, as a mouse or a finger does.
    pub(crate) fn point(&mut self, at: Cursor) {
        if self.is_on_grid(at) {
            (self.base.board.cursor, self.round.selection) = (at, 0);
            self.base.check_board();
        }
    }

    /// Moves the cursor to a cell, and keeps the cells that were selected.
    pub(crate) fn select_also(&mut self, at: Cursor) {
        if self.is_on_grid(at) {
            let selection = self.selected() | 1 << at.index(self.board().cells().size());
            self.point(at);
            self.round.selection = if selection.is_power_of_two() { 0 } else { selection };
        }
    }

    /// Whether `cell` is under the cursor, or selected along with that one.
    pub(crate) fn is_selected(&self, cell: u8) -> bool {
        self.selected().checked_shr(cell.into()).is_some_and(|bits| bits & 1 != 0)
    }

    /// Whether several cells are selected, so that digits write notes.
    pub(crate) fn has_selection(&self) -> bool {
        self.round.selection != 0
    }

    /// Whether a digit would write a note.
    pub(crate) fn writes_notes(&self) -> bool {
        self.is_noting() || self.has_selection()
    }

    /// Takes a digit, `m` (notes), `a` (all notes), `u` (undo), `r` (redo), `h` (hint), `?` (a hint
    /// by stages) or `g` (between typing givens and playing them), and ignores other keys.
    pub(crate) fn key(&mut self, key: char) {
        if self.screen() != Screen::Playing {
            return;
        }
        let shape = key.to_digit(10).map(|digit| digit as u8);
        let (selected, is_tidy) = (self.selected(), self.is_tidy);
        match (key, shape.filter(|&shape| shape <= self.board().cells().size())) {
            (_, Some(shape)) if self.is_typing() => self.type_given(shape),
            ('g', _) if self.is_typing() => self.play_typed(),
            ('g', _) => self.type_on(),
            ('u' | 'r', _) => {
                self.round.selection = 0;
                self.edit(if key == 'u' { Sheet::undo } else { Sheet::redo });
            }
            _ if self.is_typing() => {}
            (_, Some(shape @ 1..)) if self.writes_notes() => self.note(shape),
            (_, Some(_)) if self.has_selection() => {
                self.edit(|sheet, board| sheet.clear_notes(board, selected));
            }
            (_, Some(shape)) => self.put(shape),
            ('m', _) => self.round.is_noting ^= true,
            ('a', _) => self.edit(Sheet::fill_notes),
            ('h', _) => match self.hint().cloned() {
                Some(hint) => {
                    self.round.selection = 0;
                    self.edit(|sheet, board| sheet.apply(board, &hint, is_tidy));
                }
                None => self.show_hint(WHOLE_HINT),
            },
            ('?', _) => self.show_hint(WHOLE_HINT.min(self.nudge() + 1)),
            _ => {}
        }
    }

    /// Writes or removes the note `shape` in the selected cells, whatever digits do.
    pub(crate) fn note(&mut self, shape: u8) {
        let (selected, shapes) = (self.selected(), 1..=self.board().cells().size());
        if self.screen() == Screen::Playing && shapes.contains(&shape) && !self.is_typing() {
            self.edit(|sheet, board| sheet.toggle_note(board, selected, shape));
        }
    }

    pub(super) fn put(&mut self, shape: u8) {
        let is_tidy = self.is_tidy;
        self.edit(|sheet, board| sheet.put(board, board.current(), shape, is_tidy));
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Sheet, &mut Board<LARGE>)) {
        edit(&mut self.round.sheet, &mut self.base.board);
        (self.round.hint, self.round.nudge, self.round.was_play_refused) = Default::default();
        if self.is_typing() && self.board().is_solved() {
            // That would leave nothing to play.
            self.round.sheet.take_back(&mut self.base.board);
        }
        self.base.check_board();
        if self.has_made_step() {
            self.base.finish();
        }
    }

    fn has_made_step(&self) -> bool {
        let Some(exercise) = self.exercise() else { return false };
        let (step, cells, left) = (&exercise.step, self.board().cells(), self.candidates());
        step.place.iter().all(|placed| cells.get(placed.cell) == placed.shape)
            && step.remove.iter().all(|gone| !left.has(gone.cell, gone.shape))
            && self.first_mistake().is_none()
    }

    fn selected(&self) -> u128 {
        self.round.selection | 1 << self.board().current()
    }

    fn is_on_grid(&self, at: Cursor) -> bool {
        self.screen() == Screen::Playing && at.row.max(at.column) < self.board().cells().size()
    }
}
