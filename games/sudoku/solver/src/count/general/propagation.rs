//! Drawing the consequences of a guess. Sets of digits have bit 0 for 1.

use super::constraints::{Constraint, Constraints};
use crate::{Candidates, Grid};

pub(super) type Options = [u16; Grid::MOST_CELLS];

/// A cell or a constraint has no way left.
pub(super) struct Failure;

pub(super) struct Propagator<'a> {
    constraints: &'a Constraints,
    pub(super) options: Options,
    /// Cells that are down to one digit, which their peers may still have.
    singles: Vec<u8>,
    /// The constraints whose cells have changed, as in `Constraints::watchers`.
    stale: u128,
}

/// The digits that some cells can take once or more, twice or more, and as a cell's only one.
pub(super) struct Places {
    pub(super) once: u16,
    pub(super) twice: u16,
    pub(super) fixed: u16,
}

impl<'a> Propagator<'a> {
    /// `board` with all that follows from it, unless that is a contradiction.
    pub(super) fn settled(constraints: &'a Constraints, board: &Candidates) -> Option<Self> {
        let mut options = [0; Grid::MOST_CELLS];
        for (cell, &shape) in board.grid.indices().zip(board.grid.cells()) {
            options[usize::from(cell)] = if shape == 0 { board.of(cell) } else { 1 << (shape - 1) };
        }
        let singles = board.empty().iter().filter(|&cell| is_single(board.of(cell))).collect();
        let mut propagator = Self { constraints, options, singles, stale: u128::MAX };
        propagator.settle().ok().map(|()| propagator)
    }

    /// Keeps only `digits` in `cell`. A failure gives the cells of the constraint at fault, if any.
    pub(super) fn assume(&mut self, cell: u8, digits: u16) -> Result<(), &'a [u8]> {
        self.singles.clear();
        self.stale = 0;
        self.keep(cell, digits).map_err(|Failure| &[][..])?;
        self.settle()
    }

    /// The constraints take turns, so that the early ones do not get all the blame.
    fn settle(&mut self) -> Result<(), &'a [u8]> {
        let (Constraints { all, peers, .. }, mut turn) = (self.constraints, 0);
        loop {
            while let Some(cell) = self.singles.pop() {
                let others = !self.of(cell);
                self.keep_all(&peers[usize::from(cell)], others).map_err(|Failure| &[][..])?;
            }
            if self.stale == 0 {
                return Ok(());
            }
            turn = (turn + self.stale.rotate_right(turn).trailing_zeros()) % 128;
            self.stale &= !(1 << turn);
            let mut index = turn as usize;
            while let Some(constraint) = all.get(index) {
                self.enforce(constraint).map_err(|Failure| constraint.cells())?;
                index += 128;
            }
            turn += 1;
        }
    }

    /// Whether no cell is down to a digit that one of its peers still has.
    pub(super) fn has_told_peers(&self) -> bool {
        self.singles.is_empty()
    }

    pub(super) fn of(&self, cell: u8) -> u16 {
        self.options[usize::from(cell)]
    }

    pub(super) fn union<const N: usize>(&self, chunks: &[[u8; N]]) -> u16 {
        let add = |union, cells: &[u8; N]| cells.iter().fold(union, |all, &it| all | self.of(it));
        chunks.iter().fold(0, add)
    }

    #[inline]
    pub(super) fn keep(&mut self, cell: u8, digits: u16) -> Result<(), Failure> {
        let left = self.of(cell) & digits;
        if left == 0 {
            return Err(Failure);
        }
        if left != self.of(cell) {
            self.options[usize::from(cell)] = left;
            self.stale |= self.constraints.watchers[usize::from(cell)];
            if is_single(left) {
                self.singles.push(cell);
            }
        }
        Ok(())
    }

    /// Few cells change, and no processor can foresee which, so they are found without a branch.
    pub(super) fn keep_all(&mut self, cells: &[u8], digits: u16) -> Result<(), Failure> {
        for cells in cells.chunks(64) {
            let loses = |&cell: &u8| u64::from(self.of(cell) & !digits != 0);
            let mut losers = cells.iter().rev().fold(0, |losers, cell| losers << 1 | loses(cell));
            while losers != 0 {
                self.keep(cells[losers.trailing_zeros() as usize], digits)?;
                losers &= losers - 1;
            }
        }
        Ok(())
    }

    fn enforce(&mut self, constraint: &Constraint) -> Result<(), Failure> {
        match constraint {
            Constraint::House { cells, shapes } => {
                let Places { once, twice, fixed } = self.places(cells);
                if shapes & !once != 0 {
                    return Err(Failure);
                }
                self.place_hidden(cells, shapes & !twice & !fixed)
            }
            Constraint::Cage(cage) => self.cage(cage),
            Constraint::Leftovers { cells } => {
                let (inner, outer) = cells.split_at(cells.len() / 2);
                self.copy(inner, outer)?;
                self.copy(outer, inner)
            }
            Constraint::Balance { cells, split, sum } => self.balance(cells, *split, *sum),
        }
    }

    pub(super) fn places(&self, cells: &[u8]) -> Places {
        let (mut once, mut twice, mut fixed) = (0, 0, 0);
        for &cell in cells {
            let digits = self.of(cell);
            twice |= once & digits;
            once |= digits;
            fixed |= digits & all_if(is_single(digits));
        }
        Places { once, twice, fixed }
    }

    /// Each of `digits` is needed, and has one place among `cells`.
    pub(super) fn place_hidden(&mut self, cells: &[u8], digits: u16) -> Result<(), Failure> {
        if digits == 0 {
            return Ok(());
        }
        cells.iter().try_for_each(|&cell| match self.of(cell) & digits {
            0 => Ok(()),
            digit if is_single(digit) => self.keep(cell, digit),
            _ => Err(Failure),
        })
    }

    /// The `cells` hold the same shapes as the `model`.
    fn copy(&mut self, model: &[u8], cells: &[u8]) -> Result<(), Failure> {
        let (model, own) = (self.places(model), self.places(cells));
        self.keep_all(cells, model.once)?;
        self.place_hidden(cells, model.fixed & !own.twice & !own.fixed)
    }
}

pub(super) fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

pub(super) fn all_if(holds: bool) -> u16 {
    if holds { u16::MAX } else { 0 }
}
