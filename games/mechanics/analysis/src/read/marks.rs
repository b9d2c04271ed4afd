//! Whether `1,234` is a little more than one or more than a thousand, as the rest of its file shows.

use super::cell::{Mark, Marks};
use super::rows::Separator;
use crate::Error;

/// What the numbers of a column, or of a file, have shown. Each array is by [`Mark`].
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    is_decimal: [bool; 2],
    is_grouping: [bool; 2],
    /// Whole hundreds, beside which `1.200` looks like the next in the series.
    has_hundreds: bool,
}

impl Evidence {
    pub(super) fn add(&mut self, value: f64, marks: Marks) {
        match marks {
            Marks::None => self.has_hundreds |= (100.0..1000.0).contains(&value.abs()),
            Marks::Decimal(mark) => self.is_decimal[mark as usize] = true,
            Marks::Grouping(mark) => {
                self.is_grouping[mark as usize] = true;
                self.is_decimal[mark.other() as usize] = true;
            }
            Marks::Either(_) => {}
        }
    }

    /// Whether `mark` is decimal, if this settles it.
    fn verdict(&self, mark: Mark) -> Option<bool> {
        let is_decimal = self.is_decimal[mark as usize];
        (is_decimal != self.is_grouping[mark as usize]).then_some(is_decimal)
    }
}

/// The numbers of a column that have this mark before their last three digits.
pub(super) struct Doubt {
    pub(super) mark: Mark,
    pub(super) rows: Vec<u32>,
    /// It names the first of them.
    pub(super) error: Error,
}

impl Doubt {
    /// Corrects the `values` of the column, if the mark groups thousands.
    pub(super) fn settle(
        self,
        values: &mut [f64],
        [column, file]: [&Evidence; 2],
        separator: Separator,
    ) -> Result<(), Error> {
        let is_usual = match self.mark {
            Mark::Point => true,
            Mark::Comma => separator == Separator::Sign(b';'),
        };
        // Nobody groups thousands with points where commas separate the cells.
        let is_certain = self.mark == Mark::Point && separator == Separator::Sign(b',');
        let is_likely =
            is_usual && !column.has_hundreds && !file.is_decimal[self.mark.other() as usize];
        let verdict = column.verdict(self.mark).or(file.verdict(self.mark));
        if !verdict.or((is_certain || is_likely).then_some(true)).ok_or(self.error)? {
            for row in self.rows {
                values[row as usize] = libm::round(values[row as usize] * 1000.0);
            }
        }
        Ok(())
    }
}
