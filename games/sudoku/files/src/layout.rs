//! Finds a square of cells among rows that may have a header, labels, margins and spacers.

use std::ops::RangeInclusive;

use crate::cells::{self, VACANT};

pub(crate) const SIZES: RangeInclusive<usize> = 4..=9;

/// A row among others that are written alike.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    /// Its place in the stack.
    pub(crate) index: usize,
    pub(crate) cells: &'a [u8],
    /// It may be an empty row, or only a spacer.
    pub(crate) is_filler: bool,
    pub(crate) after_gap: bool,
}

impl Entry<'_> {
    fn cell(&self, column: usize) -> u8 {
        self.cells.get(column).copied().unwrap_or(VACANT)
    }
}

/// A square of cells, and the places of its first and last rows in the stack.
pub(crate) struct Square {
    pub(crate) cells: Vec<u8>,
    pub(crate) rows: RangeInclusive<usize>,
}

impl Square {
    /// Whether this square, which keeps a supposed header, is as good as `headed`, which does not.
    pub(crate) fn rivals(&self, headed: &Self) -> bool {
        let is_above = self.rows.end() < headed.rows.end();
        is_above && self.cells.len() == headed.cells.len() && !self.clashes()
    }

    /// Whether the first column only numbers the rows, so that a column is missing.
    pub(crate) fn begins_with_row_numbers(&self) -> bool {
        let column = self.cells.iter().copied().step_by(self.cells.len().isqrt());
        counts(column) && self.clashes()
    }

    fn clashes(&self) -> bool {
        cells::grid(&self.cells).map_or(true, |grid| grid.without_boxes().has_clash())
    }
}

/// Consecutive rows that are written alike.
pub(crate) struct Run<'a> {
    pub(crate) entries: Vec<Entry<'a>>,
    pub(crate) width: usize,
    /// More rows may follow that have not been read yet.
    pub(crate) is_open: bool,
}

/// More than one square fits.
pub(crate) struct Ambiguous;

impl Run<'_> {
    /// The first square of this `size` that visibly ends where it should.
    pub(crate) fn delimited(
        &self,
        size: usize,
        follows_grid: bool,
    ) -> Result<Option<Square>, Ambiguous> {
        let fillers = self.entries.iter().take_while(|entry| entry.is_filler).count();
        let mut fitting: Vec<(usize, Square)> = (fillers.saturating_sub(size - 1)..=fillers)
            .filter(|start| self.ends_before(start + size))
            .filter_map(|start| Some((start, self.square(self.entries.get(start..start + size)?)?)))
            .collect();
        let is_unbroken = |start: usize| {
            !self.entries[start + 1..start + size].iter().any(|entry| entry.after_gap)
        };
        if fitting.iter().any(|&(start, _)| is_unbroken(start)) {
            fitting.retain(|&(start, _)| is_unbroken(start));
        }
        if follows_grid && fitting.len() > 1 {
            // One filler parts this grid from the last.
            fitting.retain(|&(start, _)| start > 0);
        }
        if fitting.len() > 1 {
            return Err(Ambiguous);
        }
        Ok(fitting.pop().map(|(_, square)| square).or_else(|| self.without_fillers(size)))
    }

    /// The first of several squares that follow each other with nothing between them.
    pub(crate) fn packed(&self) -> Option<Square> {
        let size = self.width;
        let rows = self.entries.get(..size).filter(|_| SIZES.contains(&size))?;
        let is_whole = self.is_open || self.entries.len().is_multiple_of(size);
        (is_whole && self.odd_gap().is_none()).then(|| self.square(rows))?
    }

    /// The first row below a gap that parts neither two squares nor two bands of boxes.
    pub(crate) fn odd_gap(&self) -> Option<usize> {
        let parts_bands = |row: usize| {
            (2..=self.width).any(|band| self.width.is_multiple_of(band) && row.is_multiple_of(band))
        };
        (1..self.entries.len()).find(|&row| self.entries[row].after_gap && !parts_bands(row))
    }

    fn without_fillers(&self, size: usize) -> Option<Square> {
        let written = (0..self.entries.len()).filter(|&row| !self.entries[row].is_filler);
        let last = written.clone().nth(size - 1).filter(|last| self.ends_before(last + 1))?;
        let rows: Vec<Entry> =
            written.take_while(|&row| row <= last).map(|row| self.entries[row]).collect();
        self.square(&rows)
    }

    fn ends_before(&self, row: usize) -> bool {
        self.entries.get(row).is_none_or(|entry| entry.is_filler || entry.after_gap)
    }

    fn square(&self, rows: &[Entry]) -> Option<Square> {
        let columns = self.columns(rows)?;
        let cells = rows.iter().flat_map(|row| columns.iter().map(|&column| row.cell(column)));
        Some(Square { cells: cells.collect(), rows: rows.first()?.index..=rows.last()?.index })
    }

    /// As many columns as there are `rows`, if the rest are margins, spacers or row numbers.
    fn columns(&self, rows: &[Entry]) -> Option<Vec<usize>> {
        let size = rows.len();
        let is_used = |&column: &usize| rows.iter().any(|row| row.cell(column) != VACANT);
        let mut used: Vec<usize> = (0..self.width).filter(is_used).collect();
        let mut span = 0..self.width;
        let first = *used.first()?;
        // The first column may be row numbers before an empty last column, or it may be givens in
        // rows that end with a delimiter.
        let is_whole = |row: &Entry| (first..first + size).all(|column| row.cell(column) != VACANT);
        let has_room =
            self.width - first > size && (used.len() > size || !rows.iter().all(is_whole));
        if has_room && counts(rows.iter().map(|row| row.cell(first))) {
            span.start = used.remove(0) + 1;
        }
        let (first, last) = (*used.first()?, *used.last()?);
        if span.len() == size {
            Some(span.collect())
        } else if used.len() == size {
            Some(used)
        } else if span.len() < size || last - first >= size {
            None
        } else if first == span.start || last - first + 1 == size {
            Some((first..first + size).collect())
        } else {
            (last + 1 == span.end).then(|| (span.end - size..span.end).collect())
        }
    }
}

/// Whether `cells` count up from 0 or 1, as the numbers of rows or columns do.
pub(crate) fn counts(cells: impl Iterator<Item = u8> + Clone) -> bool {
    [b'0', b'1'].into_iter().any(|start| cells.clone().zip(start..=u8::MAX).all(|(a, b)| a == b))
}
