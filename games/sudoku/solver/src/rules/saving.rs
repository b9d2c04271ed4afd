//! Rules in a saved game.
//!
//! They are the size and the rows of a box. If the latter has the bit [`MORE`], there follow a flag
//! and labels for the regions, a flag for each diagonal, the extra regions and the cages.

use pocketcade_kernel::Tape;

use super::{Diagonal, HouseKind, Rules, RulesError, SIZES, SharedRules};

const MORE: u8 = 0x80;

/// Some cells, and their sum or 0.
type Group = (Vec<u8>, u8);

impl SharedRules {
    pub(crate) fn transfer(&mut self, tape: &mut impl Tape) {
        let (mut size, mut shape) = (self.size, self.box_rows);
        shape |= if self.is_plain() { 0 } else { MORE };
        tape.byte(&mut size);
        tape.byte(&mut shape);
        let rows = shape & !MORE;
        let tiles = rows == 0 || (2..size).contains(&rows) && size.is_multiple_of(rows);
        if !SIZES.contains(&size) || !tiles {
            return tape.reject();
        }
        let plain = Self::plain(size, rows);
        if shape & MORE == 0 {
            *self = plain;
            return;
        }
        let mut parts = Parts::of(self);
        parts.transfer(tape, plain.cells.len());
        match parts.add_to(Rules::clone(&plain)) {
            Ok(rules) if rules.box_rows == rows && !rules.is_plain() => *self = rules.into(),
            _ => tape.reject(),
        }
    }
}

struct Parts {
    labels: Vec<u8>,
    diagonals: [bool; 2],
    extras: Vec<Group>,
    cages: Vec<Group>,
}

impl Parts {
    fn of(rules: &Rules) -> Self {
        let regions = rules.houses_of(HouseKind::Region);
        let label = |cell| Some(regions.iter().find(|region| region.has(cell))?.index);
        let extras = rules.houses_of(HouseKind::Extra).iter();
        let cages = rules.cages.iter();
        Self {
            labels: rules.cells.iter().filter_map(label).collect(),
            diagonals: Diagonal::BOTH.map(|diagonal| rules.has_diagonal(diagonal)),
            extras: extras.map(|extra| (extra.cells().to_vec(), 0)).collect(),
            cages: cages.map(|cage| (cage.cells().to_vec(), cage.sum.unwrap_or(0))).collect(),
        }
    }

    fn transfer(&mut self, tape: &mut impl Tape, area: usize) {
        let mut has_regions = !self.labels.is_empty();
        tape.flag(&mut has_regions);
        self.labels.resize(if has_regions { area } else { 0 }, 0);
        tape.bytes(&mut self.labels);
        self.diagonals.iter_mut().for_each(|has| tape.flag(has));
        for (groups, has_sums) in [(&mut self.extras, false), (&mut self.cages, true)] {
            let mut count = groups.len() as u16;
            tape.word(&mut count);
            tape.require(usize::from(count) <= area);
            groups.resize(area.min(count.into()), Group::default());
            for (cells, sum) in groups {
                let mut count = cells.len() as u8;
                tape.up_to(&mut count, *SIZES.end());
                cells.resize(count.into(), 0);
                tape.bytes(cells);
                if has_sums {
                    tape.byte(sum);
                }
            }
        }
    }

    fn add_to(&self, mut rules: Rules) -> Result<Rules, RulesError> {
        if !self.labels.is_empty() {
            rules = rules.with_regions(&self.labels)?;
        }
        for diagonal in Diagonal::BOTH.into_iter().filter(|&it| self.diagonals[it as usize]) {
            rules = rules.with_diagonal(diagonal);
        }
        for (cells, _) in &self.extras {
            rules = rules.with_extra(cells)?;
        }
        for &(ref cells, sum) in &self.cages {
            rules = rules.with_cage(cells, (sum != 0).then_some(sum.into()))?;
        }
        Ok(rules)
    }
}
