//! Drawing the consequences of a guess. Sets of digits have bit 0 for 1.

use super::constraints::{Constraint, Constraints, Distinct, LANES};
use crate::{Candidates, Grid};

pub(super) type Options = [u16; Grid::MOST_CELLS];

/// A cell or a constraint has no way left.
struct Failure;

pub(super) struct Propagator<'a> {
    constraints: &'a Constraints,
    pub(super) options: Options,
    /// Cells that are down to one digit, which their peers may still have.
    singles: Vec<u8>,
    /// The constraints whose cells have changed, as in `Constraints::watchers`.
    stale: u128,
}

/// The digits that some cells can take once or more, twice or more, and as a cell's only one.
struct Places {
    once: u16,
    twice: u16,
    fixed: u16,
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

    fn of(&self, cell: u8) -> u16 {
        self.options[usize::from(cell)]
    }

    fn union<const N: usize>(&self, chunks: &[[u8; N]]) -> u16 {
        let add = |union, cells: &[u8; N]| cells.iter().fold(union, |all, &it| all | self.of(it));
        chunks.iter().fold(0, add)
    }

    #[inline]
    fn keep(&mut self, cell: u8, digits: u16) -> Result<(), Failure> {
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
    fn keep_all(&mut self, cells: &[u8], digits: u16) -> Result<(), Failure> {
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
            Constraint::Balance { cells, split, sum } => self.balance(cells, *split, *sum),
        }
    }

    fn places(&self, cells: &[u8]) -> Places {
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
    fn place_hidden(&mut self, cells: &[u8], digits: u16) -> Result<(), Failure> {
        if digits == 0 {
            return Ok(());
        }
        cells.iter().try_for_each(|&cell| match self.of(cell) & digits {
            0 => Ok(()),
            digit if is_single(digit) => self.keep(cell, digit),
            _ => Err(Failure),
        })
    }

    fn cage(&mut self, cage: &Distinct) -> Result<(), Failure> {
        let Places { once, twice, fixed } = self.places(&cage.cells);
        if once == fixed {
            return if cage.ways.as_flattened().contains(&fixed) { Ok(()) } else { Err(Failure) };
        }
        let claims = cage.overlaps.iter().map(|house| house.shapes & !self.union(&house.others));
        let (possible, needed) = self.ways(cage, once, claims.fold(fixed, |all, it| all | it));
        if possible != once {
            self.keep_all(&cage.cells, possible)?;
        }
        if self.singles.is_empty() {
            self.last_pair(cage, fixed)?;
        }
        let needed = needed & !fixed;
        self.place_hidden(&cage.cells, needed & !twice)?;
        for house in cage.overlaps.iter().take_while(|_| needed != 0) {
            let locked = needed & !self.union(&house.apart);
            if locked & self.union(&house.others) != 0 {
                self.keep_all(house.others.as_flattened(), !locked)?;
            }
        }
        Ok(())
    }

    /// The digits in any and in all of the ways that lie within `offered`, have all that is
    /// `claimed`, and have something for each cell.
    fn ways(&self, cage: &Distinct, offered: u16, claimed: u16) -> (u16, u16) {
        let (mut any, mut all) = ([0; LANES], [u16::MAX; LANES]);
        for ways in &cage.ways {
            let mut dead = ways.map(|way| all_if(way & !offered | claimed & !way != 0));
            for &cell in &cage.cells {
                let digits = self.of(cell);
                (0..LANES).for_each(|lane| dead[lane] |= all_if(ways[lane] & digits == 0));
            }
            for lane in 0..LANES {
                any[lane] |= ways[lane] & !dead[lane];
                all[lane] &= ways[lane] | dead[lane];
            }
        }
        (any.into_iter().fold(0, |a, b| a | b), all.into_iter().fold(u16::MAX, |a, b| a & b))
    }

    /// With two cells open, the digits of each are those of the other, taken from what is left.
    fn last_pair(&mut self, cage: &Distinct, fixed: u16) -> Result<(), Failure> {
        let mut open = cage.cells.iter().copied().filter(|&cell| !is_single(self.of(cell)));
        let (Some(a), Some(b), None) = (open.next(), open.next(), open.next()) else {
            return Ok(());
        };
        let left = cage.sum - (1..=16).filter(|digit| fixed >> (digit - 1) & 1 != 0).sum::<i32>();
        if !(3..32).contains(&left) {
            return Err(Failure);
        }
        let mirrored = |digits: u16| (u32::from(digits).reverse_bits() >> (33 - left)) as u16;
        self.keep(a, mirrored(self.of(b)))?;
        self.keep(b, mirrored(self.of(a)))
    }

    /// No cell may stray further from its least or its greatest digit than the others allow.
    fn balance(&mut self, cells: &[u8], split: usize, sum: i32) -> Result<(), Failure> {
        let bits = |digits: u16| (digits.trailing_zeros() as i32, digits.ilog2() as i32);
        let (mut above, mut below, mut widest) = (sum, -sum, 0);
        for (position, &cell) in cells.iter().enumerate() {
            let (low, high) = bits(self.of(cell));
            let (least, most) =
                if position < split { (low + 1, high + 1) } else { (-high - 1, -low - 1) };
            (above, below, widest) = (above - least, below + most, widest.max(high - low));
        }
        match above.min(below) {
            ..0 => return Err(Failure),
            slack if slack >= widest => return Ok(()),
            _ => {}
        }
        for (position, &cell) in cells.iter().enumerate() {
            let (low, high) = bits(self.of(cell));
            let (up, down) = if position < split { (above, below) } else { (below, above) };
            let allowed = u16::MAX >> (15 - low - up).max(0) & u16::MAX << (high - down).max(0);
            self.keep(cell, allowed)?;
        }
        Ok(())
    }
}

fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

fn all_if(holds: bool) -> u16 {
    if holds { u16::MAX } else { 0 }
}
