//! Corner marks and colours. They are the player's own, and hints ignore them.

use pocketcade_kernel::Tape;

use super::Board;
use super::sheet::{Sheet, bit, empty};
use super::undo::{Contents, transfer_shapes};

/// Colours count from 1 to this, and 0 is none.
pub(crate) const COLOURS: u8 = 6;

/// The marks of one cell. Sets of shapes have shape 1 in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) corners: u16,
    /// The corner marks that tidying has hidden.
    pub(super) hidden_corners: u16,
    /// The colour of the cell, and then that of each shape's note.
    colours: [u8; 17],
}

impl Marks {
    /// The colour of the note `shape`, or for 0 that of the cell.
    pub(crate) fn colour(&self, shape: u8) -> u8 {
        self.colours[usize::from(shape)]
    }

    pub(super) fn without_corners(self) -> Self {
        Self { corners: 0, hidden_corners: 0, ..self }
    }

    /// Most cells have none, and take one byte.
    pub(super) fn transfer(&mut self, tape: &mut impl Tape, size: u8) {
        let mut has_any = *self != Self::default();
        tape.flag(&mut has_any);
        if has_any {
            transfer_shapes(tape, &mut self.corners, size);
            transfer_shapes(tape, &mut self.hidden_corners, size);
            self.colours[..=usize::from(size)].iter_mut().for_each(|it| tape.up_to(it, COLOURS));
        }
    }
}

impl Sheet {
    /// Gives the empty ones of `cells` the corner mark `shape`, or takes it away if they all have
    /// it. 0 takes all away.
    pub(super) fn toggle_corner(&mut self, board: &mut Board, cells: &[u8], shape: u8) {
        let cells = Vec::from_iter(empty(board.cells(), cells));
        let removes = cells.iter().all(|&cell| self.marks(cell).corners & bit(shape) != 0);
        self.rewrite(board, &cells, |Contents { marks, .. }| {
            if shape == 0 {
                *marks = marks.without_corners();
            }
            marks.hidden_corners &= !bit(shape);
            marks.corners = marks.corners & !bit(shape) | if removes { 0 } else { bit(shape) };
        });
    }

    /// Gives `cells` a colour, or takes it away if they all have it. With a `shape` other than 0
    /// it is for that note, in the cells that have it.
    pub(super) fn toggle_colour(&mut self, board: &mut Board, cells: &[u8], colour: u8, shape: u8) {
        let has_it = |&cell: &u8| {
            shape == 0 || (self.notes(cell) | self.marks(cell).corners) & bit(shape) != 0
        };
        let cells = Vec::from_iter(cells.iter().copied().filter(has_it));
        let removes = cells.iter().all(|&cell| self.marks(cell).colour(shape) == colour);
        self.rewrite(board, &cells, |contents| {
            contents.marks.colours[usize::from(shape)] = if removes { 0 } else { colour };
        });
    }
}
