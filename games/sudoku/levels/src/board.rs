//! The rules of one puzzle.

use pocketcade_kernel::{Button, Cursor, Tape, after};

use crate::{Grid, SMALL};

/// A puzzle as the player has filled it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<const CAPACITY: usize = SMALL> {
    /// The puzzle as it was dealt. A change takes effect when the round restarts.
    pub givens: Grid<CAPACITY>,
    cells: Grid<CAPACITY>,
    /// Where the cursor is.
    pub cursor: Cursor,
    pub(crate) touched: bool,
}

impl<const CAPACITY: usize> Board<CAPACITY> {
    pub(crate) const fn new() -> Self {
        Self { givens: Grid::EMPTY, cells: Grid::EMPTY, cursor: Cursor::HOME, touched: false }
    }

    /// The puzzle as it was dealt.
    pub fn givens(&self) -> &Grid<CAPACITY> {
        &self.givens
    }

    /// The givens and the player's entries.
    pub fn cells(&self) -> &Grid<CAPACITY> {
        &self.cells
    }

    /// Where the cursor is.
    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The number of the cell under the cursor.
    pub fn current(&self) -> u8 {
        self.cursor.index(self.cells.size())
    }

    /// Whether the player filled `cell`.
    pub fn is_entry(&self, cell: u8) -> bool {
        self.cells.get(cell) != self.givens.get(cell)
    }

    /// Two cells that clash, once the grid is full and wrong.
    pub fn final_clash(&self) -> Option<[u8; 2]> {
        if !self.cells.is_full() {
            return None;
        }
        (0..self.cells.area()).find_map(|cell| Some([cell, self.cells.clash(cell)?]))
    }

    /// Whether the grid is full and right.
    pub fn is_solved(&self) -> bool {
        self.cells.is_full() && self.final_clash().is_none()
    }

    pub(crate) fn reset(&mut self) {
        self.cells.clone_from(&self.givens);
        self.cursor = Cursor::HOME;
        self.touched = false;
    }

    /// Puts `shape` in `cell`, unless that holds a given. 0 clears it.
    pub fn put(&mut self, cell: u8, shape: u8) {
        if self.givens.get(cell) == 0 {
            self.cells.set(cell, shape);
            self.touched = true;
        }
    }

    /// What `Select` turns the current cell into.
    pub fn next_shape(&self) -> u8 {
        after(self.cells.get(self.current()), self.cells.size() + 1)
    }

    pub(crate) fn press(&mut self, button: Button) {
        if button == Button::Select {
            self.put(self.current(), self.next_shape());
        }
        self.cursor.step(button, self.cells.size(), self.cells.size());
    }

    /// Saves or loads it.
    pub fn transfer(&mut self, tape: &mut impl Tape) {
        self.givens.transfer(tape);
        self.cells.transfer(tape);
        let size = self.givens.size();
        tape.require(self.cells.size() == size && self.cells.boxes() == self.givens.boxes());
        for cell in 0..self.givens.area() {
            tape.require(self.givens.get(cell) == 0 || !self.is_entry(cell));
        }
        self.cursor.transfer(tape, size, size);
        tape.flag(&mut self.touched);
    }
}
