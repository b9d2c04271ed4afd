//! Drawing the consequences of a guess. Sets of digits have bit 0 for 1.

use super::constraints::{Constraint, Constraints, Distinct, LANES};
use crate::Grid;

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
    mode: u64,
}

fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

fn mask(holds: bool) -> u16 {
    if holds { u16::MAX } else { 0 }
}

impl<'a> Propagator<'a> {
    pub(super) fn new(constraints: &'a Constraints, options: Options) -> Self {
        Self { constraints, options, singles: Vec::new(), stale: 0, mode: super::knob("P", 7) }
    }

    pub(super) fn settle_all(&mut self) -> Result<(), &'a [u8]> {
        let cells = (0..self.constraints.peers.len()).map(|cell| cell as u8);
        self.singles = cells.filter(|&cell| is_single(self.of(cell))).collect();
        self.stale = u128::MAX;
        self.settle()
    }

    /// Keeps only `digits` in `cell`. A failure gives the cells of the constraint that failed.
    pub(super) fn assume(&mut self, cell: u8, digits: u16) -> Result<(), &'a [u8]> {
        self.singles.clear();
        self.stale = 0;
        self.keep(cell, digits).map_err(|Failure| &[][..])?;
        self.settle()
    }

    fn settle(&mut self) -> Result<(), &'a [u8]> {
        let Constraints { all, peers, .. } = self.constraints;
        let mut at = 0;
        loop {
            while let Some(cell) = self.singles.pop() {
                let others = !self.of(cell);
                self.keep_all(&peers[usize::from(cell)], others).map_err(|Failure| &[][..])?;
            }
            if self.stale == 0 {
                return Ok(());
            }
            let ahead = if self.mode & 8 != 0 { self.stale >> at << at } else { 0 };
            let mut index = (if ahead != 0 { ahead } else { self.stale }).trailing_zeros() as usize;
            let bit = 1 << index;
            at = (index + 1) % 128;
            self.stale &= !bit;
            while let Some(constraint) = all.get(index) {
                self.enforce(constraint).map_err(|Failure| constraint.cells())?;
                index += 128;
            }
            if self.mode & 16 != 0 && self.singles.is_empty() { self.stale &= !bit; }
        }
    }

    fn of(&self, cell: u8) -> u16 {
        self.options[usize::from(cell)]
    }

    fn union(&self, cells: &[u8]) -> u16 {
        cells.iter().fold(0, |union, &cell| union | self.of(cell))
    }

    #[inline]
    fn keep(&mut self, cell: u8, digits: u16) -> Result<(), Failure> {
        let left = self.of(cell) & digits;
        if left != self.of(cell) {
            self.options[usize::from(cell)] = left;
            self.stale |= self.constraints.watchers[usize::from(cell)];
            if left == 0 {
                return Err(Failure);
            }
            if is_single(left) {
                self.singles.push(cell);
            }
        }
        Ok(())
    }

    fn keep_all(&mut self, cells: &[u8], digits: u16) -> Result<(), Failure> {
        let mut changed = [0; 64];
        for chunk in cells.chunks(63) {
        let mut count = 0;
        for &cell in chunk {
            changed[count % 64] = cell;
            count += usize::from(self.of(cell) & !digits != 0);
        }
        changed[..count].iter().try_for_each(|&cell| self.keep(cell, digits))?;
        }
        Ok(())
    }

    fn enforce(&mut self, constraint: &Constraint) -> Result<(), Failure> {
        match constraint {
            Constraint::House { cells, shapes } => {
                let places = self.places(cells);
                if shapes & !places.once != 0 {
                    return Err(Failure);
                }
                self.place_hidden(cells, shapes & !places.twice & !places.fixed)
            }
            Constraint::Cage(cage) => self.cage(cage),
            Constraint::Balance { cells, split, sum } => self.balance(cells, *split, *sum),
        }
    }

    fn last_two(&self, cells: &[u8]) -> Option<[u8; 2]> {
        let mut open = cells.iter().copied().filter(|&cell| !is_single(self.of(cell)));
        let two = [open.next()?, open.next()?];
        open.next().is_none().then_some(two)
    }

    fn places(&self, cells: &[u8]) -> Places {
        let (mut once, mut twice, mut fixed) = (0, 0, 0);
        for &cell in cells {
            let digits = self.of(cell);
            twice |= once & digits;
            once |= digits;
            fixed |= if is_single(digits) { digits } else { 0 };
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
        let mut claimed = fixed;
        if self.mode & 1 != 0 && once != fixed {
            for overlap in &cage.overlaps {
                claimed |= overlap.shapes & !self.union(&overlap.others);
            }
        }
        let (mut possible, mut needed) = ([0; LANES], [u16::MAX; LANES]);
        for ways in &cage.ways {
            let mut dead = ways.map(|way| mask(way & !once | claimed & !way != 0));
            for &cell in &cage.cells {
                let digits = self.of(cell);
                (0..LANES).for_each(|lane| dead[lane] |= mask(ways[lane] & digits == 0));
            }
            for lane in 0..LANES {
                possible[lane] |= ways[lane] & !dead[lane];
                needed[lane] &= ways[lane] | dead[lane];
            }
        }
        let possible = possible.into_iter().fold(0, |a, b| a | b);
        let mut needed = needed.into_iter().fold(u16::MAX, |a, b| a & b);
        if possible != once {
            self.keep_all(&cage.cells, possible)?;
        }
        if self.mode & 4 != 0 && self.singles.is_empty() && let Some([a, b]) = self.last_two(&cage.cells) {
            let rest = cage.sum - (0..16).filter(|d| fixed >> d & 1 != 0).map(|d| d + 1).sum::<i32>();
            if (3..32).contains(&rest) {
            let mirror = |d: u16| (u32::from(d).reverse_bits() >> (33 - rest)) as u16;
            self.keep(a, mirror(self.of(b)))?;
            self.keep(b, mirror(self.of(a)))?;
            }
        }
        needed &= !fixed;
        if needed == 0 {
            return Ok(());
        }
        self.place_hidden(&cage.cells, needed & !twice)?;
        if self.mode & 2 != 0 {
        for overlap in &cage.overlaps {
            let locked = needed & !self.union(&overlap.apart);
            if locked != 0 {
                self.keep_all(&overlap.others, !locked)?;
            }
        }
        }
        Ok(())
    }

    /// No cell may stray further from its least or its greatest digit than the others allow.
    fn balance(&mut self, cells: &[u8], split: usize, sum: i32) -> Result<(), Failure> {
        let bounds = |digits: u16| (digits.trailing_zeros() as i32, digits.ilog2() as i32);
        let (mut above, mut below) = (sum, -sum);
        let mut widest = 0;
        for (position, &cell) in cells.iter().enumerate() {
            let (least, most) = bounds(self.of(cell));
            let (least, most) =
                if position < split { (least + 1, most + 1) } else { (-most - 1, -least - 1) };
            widest = widest.max(most - least);
            (above, below) = (above - least, below + most);
        }
        if above < 0 || below < 0 {
            return Err(Failure);
        }
        if above.min(below) >= widest { return Ok(()); }
        for (position, &cell) in cells.iter().enumerate() {
            let (least, most) = bounds(self.of(cell));
            let (up, down) = if position < split { (above, below) } else { (below, above) };
            let allowed = (2u32 << (least + up).min(15)) - (1 << (most - down).max(0));
            self.keep(cell, allowed as u16)?;
        }
        Ok(())
    }
}

/// The digits that some cells can take once or more, twice or more, and as a cell's only one.
struct Places {
    once: u16,
    twice: u16,
    fixed: u16,
}
