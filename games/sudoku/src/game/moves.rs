//! What keys and pointers do to the board.

use pocketcade_kernel::Cursor;
use pocketcade_sudoku_levels::Screen;

use super::sheet::Sheet;
use super::{Board, LargeSudoku, WHOLE_HINT};

impl LargeSudoku {
    /// Puts the cursor on a cell, as a mouse or a finger does.
    pub(crate) fn point(&mut self, at: Cursor) {
        if self.is_on_grid(at) {
            (self.board.cursor, self.round.has_pointed) = (at, true);
            self.round.selection.clear();
            self.check_board();
        }
    }

    /// Moves the cursor to a cell, and keeps the cells that were selected.
    pub(crate) fn select_also(&mut self, at: Cursor) {
        if self.is_on_grid(at) {
            let before = self.selected();
            self.point(at);
            if before != [self.board.current()] {
                self.round.selection.extend(before.into_iter().chain([self.board.current()]));
            }
        }
    }

    /// Whether `cell` is under the cursor, or selected along with that one.
    pub(crate) fn is_selected(&self, cell: u8) -> bool {
        cell == self.board.current() || self.round.selection.contains(&cell)
    }

    /// Whether several cells are selected, so that digits write notes.
    pub(crate) fn has_selection(&self) -> bool {
        !self.round.selection.is_empty()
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
        let (selected, is_tidy) = (self.selected(), self.is_tidy);
        match (key, self.shape_of(key)) {
            (_, Some(shape)) if self.is_typing() => self.type_given(shape),
            ('g', _) if self.is_typing() => self.play_typed(),
            ('g', _) => self.type_on(),
            ('u' | 'r', _) => {
                self.round.selection.clear();
                self.edit(if key == 'u' { Sheet::undo } else { Sheet::redo });
            }
            _ if self.is_typing() => {}
            (_, Some(shape @ 1..)) if self.writes_notes() => self.note(shape),
            (_, Some(_)) if self.has_selection() => {
                self.edit(|sheet, board| sheet.clear_notes(board, &selected));
            }
            (_, Some(shape)) => self.put(shape),
            ('m', _) => self.round.is_noting ^= true,
            ('a', _) => self.edit(Sheet::fill_notes),
            ('h', _) => match self.hint().cloned() {
                Some(hint) => {
                    self.round.selection.clear();
                    self.edit(|sheet, board| sheet.apply(board, &hint, is_tidy));
                }
                None => self.show_hint(WHOLE_HINT),
            },
            ('?', _) => self.show_hint(WHOLE_HINT.min(self.nudge() + 1)),
            _ => {}
        }
    }

    /// The shape that `key` types, which is a digit or a capital, or 0 for the key that clears.
    pub(crate) fn shape_of(&self, key: char) -> Option<u8> {
        let shape = key.to_digit(u32::from(self.board.cells().size()) + 1)?;
        (!key.is_ascii_lowercase()).then_some(shape as u8)
    }

    /// Writes or removes the note `shape` in the selected cells, whatever digits do.
    pub(crate) fn note(&mut self, shape: u8) {
        self.mark(shape, |sheet, board, cells| sheet.toggle_note(board, cells, shape));
    }

    /// The same for a corner mark. 0 removes them all.
    pub(crate) fn corner(&mut self, shape: u8) {
        self.mark(shape, |sheet, board, cells| sheet.toggle_corner(board, cells, shape));
    }

    /// The same for a colour, on the note `shape` or for 0 on the cells themselves.
    pub(crate) fn colour(&mut self, colour: u8, shape: u8) {
        self.mark(shape, |sheet, board, cells| sheet.toggle_colour(board, cells, colour, shape));
    }

    fn mark(&mut self, shape: u8, edit: impl FnOnce(&mut Sheet, &mut Board, &[u8])) {
        let (selected, fits) = (self.selected(), shape <= self.board.cells().size());
        if self.screen() == Screen::Playing && fits && !self.is_typing() {
            self.edit(|sheet, board| edit(sheet, board, &selected));
        }
    }

    pub(super) fn put(&mut self, shape: u8) {
        let is_tidy = self.is_tidy;
        self.edit(|sheet, board| sheet.put(board, board.current(), shape, is_tidy));
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Sheet, &mut Board)) {
        edit(&mut self.round.sheet, &mut self.board);
        (self.round.hint, self.round.nudge, self.round.was_play_refused) = Default::default();
        self.round.typed = Default::default();
        if self.is_typing() && self.board().is_solved() {
            // That would leave nothing to play.
            self.round.sheet.take_back(&mut self.board);
        }
        self.check_board();
        if self.has_made_step() {
            self.base.finish();
        }
    }

    /// The cell under the cursor and those selected along with it, in reading order.
    pub(crate) fn selected(&self) -> Vec<u8> {
        self.board.cells().indices().filter(|&cell| self.is_selected(cell)).collect()
    }

    fn is_on_grid(&self, at: Cursor) -> bool {
        self.screen() == Screen::Playing && at.row.max(at.column) < self.board().cells().size()
    }
}
