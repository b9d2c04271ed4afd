//! Stacks rows until it is clear which of them make a grid.
//!
//! A grid is judged with the rows after it in view. Otherwise a missing row would quietly be made
//! up from the next grid.

use pocketcade_words::{Message, message};

use crate::cells::{self, VACANT};
use crate::error::{AtLine, not_square};
use crate::layout::{Ambiguous, Entry, Run, SIZES, Square, counts};
use crate::row::Row;
use crate::{Puzzle, fault};

/// Rows enough for a grid with its header and spacers, and for the next grid.
const LOOKAHEAD: usize = 40;

#[derive(Default)]
pub(crate) struct Stack {
    rows: Vec<Row>,
    after_gap: bool,
    follows_grid: bool,
    /// The last grid had the next one directly below it.
    is_packed: bool,
    /// The last line that was passed over as a title, for a word that may be a mistyped cell.
    doubtful: Option<(u64, String)>,
}

impl Stack {
    pub(crate) fn push(&mut self, row: Row) {
        self.rows.push(Row { after_gap: std::mem::take(&mut self.after_gap), ..row });
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Notes a blank line or a rule.
    pub(crate) fn gap(&mut self) {
        self.after_gap = true;
    }

    /// Notes that `line` would have been a row but for `word`.
    pub(crate) fn doubt(&mut self, line: u64, word: String) {
        self.doubtful = Some((line, word));
    }

    /// The width of the row directly above.
    pub(crate) fn width(&self) -> Option<usize> {
        self.rows.last().filter(|row| !self.after_gap && !row.labelled).map(|row| row.cells.len())
    }

    /// The next grid that is certain. While the stack `is_open`, more rows may come.
    pub(crate) fn take(&mut self, is_open: bool) -> Result<Option<Puzzle>, Message> {
        while self.rows.len() > if is_open { LOOKAHEAD } else { 0 } {
            let first = self.rows.iter().take_while(|row| row.filler().is_some()).count();
            if first == self.rows.len() || first > *SIZES.end() {
                self.rows.remove(0);
            } else if self.is_title(first) {
                let title = self.rows.drain(..=first).next_back();
                if let Some(Row { line, aside: Some(word), .. }) = title {
                    self.doubt(line, word);
                }
                (self.follows_grid, self.is_packed) = (false, false);
            } else {
                let square = self.square(first, is_open)?;
                let line = self.rows[*square.rows.start()].line;
                self.rows.drain(..=*square.rows.end());
                self.follows_grid = true;
                let grid = cells::grid(&square.cells).map_err(|cause| cause.at(line))?;
                return Ok(Some(Puzzle::new(grid, line)));
            }
        }
        if !is_open {
            (self.follows_grid, self.is_packed) = (false, false);
        }
        Ok(None)
    }

    /// `1000` and `Puzzle 1000` are rows only among more of their kind.
    fn is_title(&self, first: usize) -> bool {
        let (row, run) = (&self.rows[first], self.run(0, false));
        let alike = run.entries.iter().filter(|entry| !entry.is_filler).count();
        let is_alone = if row.labelled { alike < 3 } else { row.is_number && alike == 1 };
        let below = self.run(first + 1, false);
        let is_missed =
            below.entries.len() + 1 == below.width && row.cells.len() + 2 >= below.width;
        is_alone && run.entries.len() < run.width && (row.labelled || !is_missed)
    }

    fn square(&mut self, first: usize, is_open: bool) -> Result<Square, Message> {
        let run = self.run(0, is_open);
        let unclear = |Ambiguous| message!("puzzles-empty-rows").at(self.rows[first].line);
        let packed = || run.packed().map(|square| (square, true));
        let delimited =
            SIZES.rev().find_map(|size| run.delimited(size, self.follows_grid).transpose());
        let plain = match (self.is_packed.then(packed).flatten(), delimited) {
            (Some(square), _) => Ok(Some(square)),
            (None, Some(square)) => square.map(|square| Some((square, false))).map_err(unclear),
            (None, None) => Ok(packed()),
        };
        // A first row of 1 to 9 is a header if the grid is whole without it, unless the last row
        // of that grid may as well be the spacer above the next.
        let has_next = |square: &Square| {
            self.rows[square.rows.end() + 1..].iter().any(|row| row.filler().is_none())
        };
        let (square, is_packed) = match (self.below_header(first, is_open), plain) {
            (Some(headed), Ok(Some(plain))) if plain.0.rivals(&headed) && has_next(&headed) => {
                plain
            }
            (Some(headed), _) => (headed, false),
            (None, plain) => {
                plain?.ok_or_else(|| fault::explain(&self.rows, &run, self.doubtful.as_ref()))?
            }
        };
        if self.rows[first].delimiter.is_some() && square.begins_with_row_numbers() {
            let size = square.cells.len().isqrt();
            return Err(not_square(size, size - 1).at(self.rows[first].line));
        }
        self.is_packed = is_packed;
        Ok(square)
    }

    /// The square below row `header`, if that row numbers its columns.
    fn below_header(&self, header: usize, is_open: bool) -> Option<Square> {
        let numbers = self.rows[header].cells.iter().copied().filter(|&cell| cell != VACANT);
        let size = numbers.clone().count();
        (SIZES.contains(&size) && counts(numbers))
            .then(|| self.run(header + 1, is_open).delimited(size, false).ok())??
    }

    /// The rows from `start` on that are written like the first one with something in it.
    fn run(&self, start: usize, is_open: bool) -> Run<'_> {
        let rows = &self.rows[start..];
        let written = || rows.iter().filter(|row| row.filler().is_none());
        let mut run = Run { entries: Vec::new(), width: 0, is_open };
        let Some(model) = written().next() else { return run };
        let is_trimmed = written().any(|row| row.leaves_empty_with(VACANT))
            && written()
                .all(|row| row.delimiter == Some(b'\t') && row.cells.last() != Some(&VACANT))
            // An error value at the end of a row may be a cell as well as a note.
            && !written().any(|row| row.aside.as_ref().is_some_and(|note| note.starts_with('#')));
        let is_like = |row: &Row| {
            (row.delimiter.is_some(), row.labelled) == (model.delimiter.is_some(), model.labelled)
                && (is_trimmed || row.cells.len() == model.cells.len())
        };
        let mut after_gap = false;
        for (index, row) in (start..).zip(rows) {
            after_gap |= row.after_gap;
            let is_spacer =
                |mark| !is_like(row) || !written().any(|row| row.leaves_empty_with(mark));
            if row.filler().is_some_and(is_spacer) {
                after_gap = true;
            } else if is_like(row) {
                let (cells, is_filler) = (&row.cells[..], row.filler().is_some());
                run.entries.push(Entry { index, cells, is_filler, after_gap });
                run.width = run.width.max(cells.len());
                after_gap = false;
            } else {
                run.is_open = false;
                break;
            }
        }
        run
    }
}
