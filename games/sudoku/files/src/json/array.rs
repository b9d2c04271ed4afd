//! What the items of an array add up to.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::cells::{self, size_of};
use crate::error::{AtLine, not_a_cell, not_square};
use crate::layout::SIZES;

/// No grid has more cells or rows, so further ones are only counted.
const MOST_KEPT: usize = 100;

/// An item that may be a part of a grid.
pub(super) enum Part {
    Cell(u8),
    /// A plain value that is no cell.
    Odd(String),
    Row(Row),
    /// One of GNOME Sudoku's cells, with `.` unless it is fixed.
    Placed {
        cell: usize,
        given: u8,
    },
    Other,
}

#[derive(Default)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) cells: Vec<u8>,
    /// The first item that is no cell, and its line.
    pub(super) odd: Option<(u64, String)>,
}

#[derive(Default)]
pub(super) struct Array {
    own: Row,
    odd_count: usize,
    rows: Vec<Row>,
    placed: Option<Vec<u8>>,
}

pub(super) enum Sum {
    Grid(u64, Grid),
    Part(Part),
}

impl Array {
    pub(super) fn new(line: u64) -> Self {
        Self { own: Row { line, ..Row::default() }, ..Self::default() }
    }

    pub(super) fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub(super) fn push(&mut self, part: Part, line: u64) {
        match part {
            _ if self.own.cells.len() + self.rows.len() >= MOST_KEPT => {}
            Part::Cell(cell) => self.own.cells.push(cell),
            Part::Odd(text) => {
                self.own.cells.push(b'.');
                self.own.odd.get_or_insert((line, text));
                self.odd_count += 1;
            }
            Part::Row(row) if row.cells.len() >= 3 => self.rows.push(row),
            Part::Placed { cell, given } => self.placed.get_or_insert(vec![b'.'; 81])[cell] = given,
            Part::Row(_) | Part::Other => {}
        }
    }

    pub(super) fn sum(self) -> Result<Sum, Message> {
        let (line, count) = (self.own.line, self.own.cells.len());
        let grid = |cells: &[u8]| Ok(Sum::Grid(line, cells::grid(cells).map_err(|c| c.at(line))?));
        if let Some(cells) = &self.placed {
            return grid(cells);
        }
        if self.rows.iter().filter(|row| SIZES.contains(&row.cells.len())).count() >= 3 {
            return grid(&square(&self.rows, line)?);
        }
        let is_near_a_puzzle = (count.saturating_sub(1)..=count + 1).any(|n| size_of(n).is_some());
        match self.own.odd {
            _ if self.odd_count > 2 => Ok(Sum::Part(Part::Other)),
            Some((line, text)) if is_near_a_puzzle => Err(not_a_cell(text).at(line)),
            None if is_near_a_puzzle => grid(&self.own.cells),
            _ => Ok(Sum::Part(Part::Row(self.own))),
        }
    }
}

/// The cells of `rows`, which start on `line`.
fn square(rows: &[Row], line: u64) -> Result<Vec<u8>, Message> {
    let alike =
        |row: &&Row| rows.iter().filter(|other| other.cells.len() == row.cells.len()).count();
    let Some(model) = rows.iter().rev().max_by_key(alike) else { return Ok(Vec::new()) };
    let expected = model.cells.len();
    for (number, row) in (1..).zip(rows) {
        if let Some((line, text)) = &row.odd {
            return Err(not_a_cell(text).at(*line));
        }
        let found = row.cells.len();
        if found != expected {
            let cause = message!(
                "puzzles-row-of-array",
                number = number,
                found = found,
                expected = expected
            );
            return Err(cause.at(row.line));
        }
    }
    if rows.len() != expected {
        return Err(not_square(rows.len(), expected).at(line));
    }
    Ok(rows.iter().flat_map(|row| &row.cells).copied().collect())
}
