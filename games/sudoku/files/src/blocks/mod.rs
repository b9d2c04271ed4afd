//! Grids whose rows make sense only together, and the window of lines in which they are sought.

pub(crate) mod autocorrect;
mod bold;
mod pencil;
mod ragged;
mod side_by_side;

use std::collections::VecDeque;

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Message;

use crate::error::AtLine;
use crate::marks::Marks;

/// Lines enough for a grid with a rule around every row, and for what follows it.
const LOOKAHEAD: usize = 24;

pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
}

impl Line {
    fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    fn is_rule(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
            && (self.text.contains(['+', '=']) || self.text.contains("---"))
    }

    /// Whether it is blank or a rule, and no row of a sheet.
    pub(crate) fn is_drawn(&self) -> bool {
        self.is_gap() && !self.text.contains('\t')
    }

    fn is_gap(&self) -> bool {
        self.text.trim().is_empty() || self.is_rule()
    }
}

pub(crate) enum Block {
    /// Grids that belong together, such as those that stand side by side.
    Grids(Vec<Grid>),
    Marks(Marks),
}

/// What comes first in the window.
pub(crate) enum Taken {
    /// A line to be read by itself.
    Line(Line),
    /// A block, and the line on which it starts.
    Block(u64, Block),
}

/// A block at the top of some lines, and how many of them it takes.
type Match = Result<Option<(Block, usize)>, Message>;

#[derive(Default)]
pub(crate) struct Window(VecDeque<Line>);

impl Window {
    /// Whether a line waits that may be part of a grid.
    pub(crate) fn has_rows(&self) -> bool {
        self.0.iter().any(|line| !line.is_gap())
    }

    pub(crate) fn push(&mut self, line: Line) {
        self.0.push_back(line);
    }

    /// The next line or block, once later lines can no longer change how it is read. While the
    /// window `is_open`, more lines may come. No block starts directly below a row.
    pub(crate) fn take(
        &mut self,
        is_open: bool,
        below_row: bool,
    ) -> Result<Option<Taken>, Message> {
        if self.0.len() <= if is_open { LOOKAHEAD } else { 0 } {
            return Ok(None);
        }
        let lines = self.0.make_contiguous();
        autocorrect::undo_in_rows(lines);
        bold::keep_givens(lines);
        let number = lines[0].number;
        if !below_row && !lines[0].is_blank() && !lines[0].is_rule() {
            for find in [pencil::find, side_by_side::find, ragged::find] {
                if let Some((block, length)) = find(lines).map_err(|cause| cause.at(number))? {
                    self.0.drain(..length);
                    return Ok(Some(Taken::Block(number, block)));
                }
            }
        }
        Ok(self.0.pop_front().map(Taken::Line))
    }
}

/// What `read` makes of the first `size` lines that are no gap, and how many lines they span, if
/// no further row follows directly.
fn rows<'a, T>(
    lines: &'a [Line],
    size: usize,
    read: impl Fn(&'a str) -> Option<T>,
) -> Option<(Vec<T>, usize)> {
    let written = (1..).zip(lines).filter(|(_, line)| !line.is_gap()).take(size);
    let (mut rows, mut length) = (Vec::new(), 0);
    for (count, line) in written {
        rows.push(read(&line.text)?);
        length = count;
    }
    let goes_on =
        lines.get(length).is_some_and(|next| !next.is_gap() && read(&next.text).is_some());
    (rows.len() == size && !goes_on).then_some((rows, length))
}
