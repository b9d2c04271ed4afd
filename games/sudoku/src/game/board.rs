//! A puzzle as the player has filled it so far. The chip's board knows no rule but its lines.

use pocketcade_kernel::{Cursor, Tape, after};
use pocketcade_sudoku_solver::Grid;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board {
    givens: Grid,
    cells: Grid,
    pub(super) cursor: Cursor,
    /// Whether a move has been made.
    pub(super) is_touched: bool,
}

impl Board {
    pub(super) fn new(givens: Grid) -> Self {
        Self { cells: givens.clone(), givens, cursor: Cursor::HOME, is_touched: false }
    }

    pub(crate) fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the player's entries.
    pub(crate) fn cells(&self) -> &Grid {
        &self.cells
    }

    pub(crate) fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The number of the cell under the cursor.
    pub(crate) fn current(&self) -> u8 {
        self.cursor.index(self.cells.size())
    }

    /// Whether the player filled `cell`.
    pub(crate) fn is_entry(&self, cell: u8) -> bool {
        self.cells.get(cell) != self.givens.get(cell)
    }

    pub(crate) fn is_full_but_wrong(&self) -> bool {
        self.cells.is_full() && self.cells.has_clash()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.cells.is_full() && !self.cells.has_clash()
    }

    /// Puts `shape` in `cell`, unless that holds a given. 0 clears it.
    pub(super) fn put(&mut self, cell: u8, shape: u8) {
        if self.givens.get(cell) == 0 {
            self.cells.set(cell, shape);
        }
        self.is_touched = true;
    }

    /// What `Select` turns the current cell into.
    pub(super) fn next_shape(&self) -> u8 {
        after(self.cells.get(self.current()), self.cells.size() + 1)
    }

    pub(super) fn transfer(&mut self, tape: &mut impl Tape) {
        self.givens.transfer(tape);
        self.cells.transfer(tape);
        tape.require(self.cells.rules() == self.givens.rules() && self.cells.extends(&self.givens));
        self.cursor.transfer(tape, self.cells.size(), self.cells.size());
        tape.flag(&mut self.is_touched);
    }
}
