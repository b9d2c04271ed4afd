//! The two kinds of groups of cells: houses and cages.

use crate::sets::{Cells, Digits};

/// What sort of house it is. Techniques look at houses in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
    /// One of the rectangles that tile the grid.
    Box,
    /// One of the irregular regions of a jigsaw.
    Region,
    /// A region on top of those, such as a window of a windoku.
    Extra,
    /// A row.
    Row,
    /// A column.
    Column,
    /// One of the two long diagonals.
    Diagonal,
}

impl HouseKind {
    pub(crate) fn is_line(self) -> bool {
        self >= Self::Row
    }
}

/// A long diagonal, by its slope from left to right. Its number is the index of its house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

impl Diagonal {
    /// Both of them.
    pub const BOTH: [Self; 2] = [Self::Falling, Self::Rising];
}

/// Cells that hold each shape once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    /// What sort of house it is.
    pub kind: HouseKind,
    /// Among the houses of its kind, in the reading order of their first cells, from 0.
    pub index: u8,
    pub(crate) cells: Cells,
    members: Members,
}

impl House {
    pub(super) fn new(kind: HouseKind, index: u8, cells: Cells) -> Self {
        Self { kind, index, cells, members: Members::of(cells) }
    }

    /// Its cells, in ascending order.
    pub fn cells(&self) -> &[u8] {
        self.members.as_slice()
    }

    /// Whether `cell` is in it.
    pub fn has(&self, cell: u8) -> bool {
        self.cells.has(cell)
    }

    /// The cells in reading order, each after its position.
    pub(crate) fn members(&self) -> impl Iterator<Item = (u8, u8)> {
        (0..).zip(self.cells().iter().copied())
    }

    pub(crate) fn cells_at(&self, positions: Digits) -> Cells {
        positions.iter().map(|position| self.cells()[usize::from(position)]).collect()
    }
}

/// Cells whose digits do not repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    /// What they add up to, if that is told.
    pub sum: Option<u8>,
    pub(crate) cells: Cells,
    members: Members,
}

impl Cage {
    pub(super) fn new(cells: Cells, sum: Option<u8>) -> Self {
        Self { sum, cells, members: Members::of(cells) }
    }

    /// Its cells, in ascending order.
    pub fn cells(&self) -> &[u8] {
        self.members.as_slice()
    }

    /// Whether `cell` is in it.
    pub fn has(&self, cell: u8) -> bool {
        self.cells.has(cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Members {
    cells: [u8; 16],
    count: u8,
}

impl Members {
    fn of(set: Cells) -> Self {
        let mut cells = [0; 16];
        cells.iter_mut().zip(set.iter()).for_each(|(member, cell)| *member = cell);
        Self { cells, count: set.len() as u8 }
    }

    fn as_slice(&self) -> &[u8] {
        &self.cells[..self.count.into()]
    }
}
