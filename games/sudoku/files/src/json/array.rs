//! What the items of an array add up to.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::cells::{self, size_of};
use crate::error::{AtLine, not_a_cell, not_square};
use crate::large::{self, Symbol};
use crate::layout::SIZES;

/// More cells than a 36×36 has, whose size is still told.
const MOST_KEPT: usize = 1400;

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
    /// Its items as the cells of a large grid.
    pub(super) symbols: Vec<Symbol>,
    /// Why it is no small puzzle, which matters unless it is a row of a large one.
    pub(super) fault: Option<Message>,
    /// The first item that is no cell, and its line.
    pub(super) odd: Option<(u64, String)>,
}

#[derive(Default)]
pub(super) struct Array {
    own: Row,
    odd_count: usize,
    rows: Vec<Row>,
    large_rows: Vec<Row>,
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
        !self.rows.is_empty() || !self.large_rows.is_empty()
    }

    pub(super) fn push(&mut self, part: Part, line: u64) {
        match part {
            _ if self.own.cells.len() + self.rows.len() + self.large_rows.len() >= MOST_KEPT => {}
            Part::Cell(cell) => {
                self.own.cells.push(cell);
                self.own.symbols.push(Symbol::of(cell).unwrap_or(Symbol::Blank));
            }
            Part::Odd(text) => {
                self.own.symbols.extend(Symbol::parse(&text));
                self.own.cells.push(b'.');
                self.own.odd.get_or_insert((line, text));
                self.odd_count += 1;
            }
            Part::Row(row) if row.symbols.len() >= large::SMALLEST => self.large_rows.push(row),
            Part::Row(row) if row.cells.len() >= 3 => self.rows.push(row),
            Part::Placed { cell, given } => self.placed.get_or_insert(vec![b'.'; 81])[cell] = given,
            Part::Row(_) | Part::Other => {}
        }
    }

    /// An array that `is_inner` may be a row of the one around it.
    pub(super) fn sum(mut self, is_inner: bool) -> Result<Sum, Message> {
        let (line, count) = (self.own.line, self.own.cells.len());
        let grid = |cells: &[u8]| Ok(Sum::Grid(line, cells::grid(cells).map_err(|c| c.at(line))?));
        if let Some(cells) = &self.placed {
            return grid(cells);
        }
        if let Some(symbols) = self.large_cells()? {
            return Ok(Sum::Grid(line, large::grid(&symbols).map_err(|cause| cause.at(line))?.0));
        }
        if let Some(fault) = self.large_rows.iter_mut().find_map(|row| row.fault.take()) {
            return Err(fault);
        }
        self.rows.extend(self.large_rows.into_iter().filter(|row| row.cells.len() > 2));
        if self.rows.iter().filter(|row| SIZES.contains(&row.cells.len())).count() >= 3 {
            self.rows.sort_by_key(|row| row.line);
            return grid(&square(&self.rows, line)?);
        }
        let is_near_a_puzzle = (count.saturating_sub(1)..=count + 1).any(|n| size_of(n).is_some());
        let small = match &self.own.odd {
            _ if self.odd_count > 2 || !is_near_a_puzzle => None,
            Some((line, text)) => Some(Err(not_a_cell(text).at(*line))),
            None => Some(grid(&self.own.cells)),
        };
        if is_inner && self.own.symbols.len() == count && is_large_row(&self.own.symbols) {
            self.own.fault = small.and_then(Result::err);
            return Ok(Sum::Part(Part::Row(self.own)));
        }
        let part = if self.odd_count > 2 { Part::Other } else { Part::Row(self.own) };
        small.unwrap_or(Ok(Sum::Part(part)))
    }

    /// The cells of the large grid that its items or its rows are.
    fn large_cells(&self) -> Result<Option<Vec<Symbol>>, Message> {
        let (own, rows) = (&self.own, &self.large_rows);
        if own.symbols.len() == own.cells.len() && large::is_whole(&own.symbols) {
            let is_usual = matches!(own.symbols.len(), 144 | 256 | 625);
            return Ok((is_usual || large::grid(&own.symbols).is_ok()).then(|| own.symbols.clone()));
        }
        let is_high = |row: &&Row| row.symbols.iter().any(|symbol| symbol.value() > 9);
        let is_near = |row: &Row| row.symbols.len().abs_diff(rows.len()) <= 2;
        if !rows.iter().all(is_near) || rows.iter().filter(is_high).count() < 2 {
            return Ok(None);
        }
        match rows.iter().find(|row| row.symbols.len() != rows.len()) {
            Some(row) => Err(not_square(rows.len(), row.symbols.len()).at(row.line)),
            None => Ok(Some(rows.iter().flat_map(|row| &row.symbols).copied().collect())),
        }
    }
}

/// Whether these cells are no small puzzle, and may be a row of a large one.
pub(super) fn is_large_row(cells: &[Symbol]) -> bool {
    (large::SMALLEST..=36).contains(&cells.len()) && !large::is_small_puzzle(cells)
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
