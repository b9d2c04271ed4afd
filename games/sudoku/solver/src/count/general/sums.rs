//! What follows from cages, and from innies and outies.

use super::constraints::{Distinct, LANES};
use super::propagation::{Failure, Places, Propagator, all_if, is_single};

impl Propagator<'_> {
    pub(super) fn cage(&mut self, cage: &Distinct) -> Result<(), Failure> {
        let Places { once, twice, fixed } = self.places(&cage.cells);
        if once == fixed {
            return if cage.ways.as_flattened().contains(&fixed) { Ok(()) } else { Err(Failure) };
        }
        let claims = cage.overlaps.iter().map(|house| house.shapes & !self.union(&house.others));
        let (possible, needed) = self.ways(cage, once, claims.fold(fixed, |all, it| all | it));
        if possible != once {
            self.keep_all(&cage.cells, possible)?;
        }
        if self.has_told_peers() {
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
    pub(super) fn balance(&mut self, cells: &[u8], split: usize, sum: i32) -> Result<(), Failure> {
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
