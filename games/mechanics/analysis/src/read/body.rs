//! The rows under the headings, gathered into columns.

use super::cell::{Cell, Marks, split_unit};
use super::check_size;
use super::layout::Layout;
use super::marks::{Doubt, Evidence};
use super::rows::{Separator, is_comment};
use crate::{Column, Error, Table};

/// A row with one of these words sums the others up, and is no measurement.
const SUMMARIES: [&str; 11] = [
    "total", "totals", "sum", "mean", "average", "avg", "median", "stdev", "suma", "media", "medie",
];

pub(super) struct Body {
    layout: Layout,
    /// The size of the file.
    bytes: usize,
    columns: Vec<Gathered>,
    rows: usize,
    evidence: Evidence,
    /// The line of the first row of mere text. It is a closing note unless numbers follow.
    note: Option<u32>,
    /// The line on which the headings have just been repeated.
    repeat: Option<u32>,
    /// The first number of the row before.
    lead: f64,
}

#[derive(Default)]
struct Gathered {
    /// It ends with its last number.
    values: Vec<f64>,
    /// That of its heading, or else of its first number.
    unit: String,
    numbers: usize,
    texts: usize,
    first_text: Option<Error>,
    evidence: Evidence,
    doubts: Vec<Doubt>,
}

impl Body {
    pub(super) fn new(layout: Layout, bytes: usize) -> Body {
        let columns = layout
            .headings
            .columns
            .iter()
            .map(|it| Gathered { unit: it.unit.clone(), ..Gathered::default() })
            .collect();
        Body {
            layout,
            bytes,
            columns,
            rows: 0,
            evidence: Evidence::default(),
            note: None,
            repeat: None,
            lead: 0.0,
        }
    }

    pub(super) fn add(&mut self, line: u32, cells: &[&str]) -> Result<(), Error> {
        let Layout { first_line, numeric, headings, .. } = &self.layout;
        if line < *first_line || is_comment(cells[0]) {
            return Ok(());
        }
        let kinds = Vec::from_iter(cells.iter().map(|it| Cell::of(it)));
        let texts = || cells.iter().zip(&kinds).filter(|it| *it.1 == Cell::Text).map(|it| *it.0);
        if let Some(cell) = texts().find(|it| self.swallows_rows(it)) {
            return Err(Error::NotNumber(line, excerpt(cell)));
        }
        if texts().next().is_some_and(is_summary) {
            return Ok(());
        }
        if headings.rows.iter().any(|it| it == cells) {
            self.repeat.get_or_insert(line);
            return Ok(());
        }
        let Some(&Cell::Number(lead, _)) = kinds.iter().find(|it| it.is_number()) else {
            if numeric.iter().any(|&index| kinds.get(index) == Some(&Cell::Text)) {
                self.note.get_or_insert(line);
            }
            return Ok(());
        };
        // Under repeated headings a table goes on, unless its numbers start again.
        let restart = self.repeat.take().filter(|_| lead <= self.lead);
        if let Some(line) = self.note.or(restart) {
            return Err(Error::SecondTable(line));
        }
        self.lead = lead;
        if self.is_ragged(&kinds) {
            return Err(Error::Ragged(line));
        }
        self.columns.resize_with(self.columns.len().max(cells.len()), Gathered::default);
        check_size(self.rows + 1, self.columns.len(), self.bytes)?;
        for ((column, cell), kind) in self.columns.iter_mut().zip(cells).zip(kinds) {
            column.add(self.rows, line, cell, kind)?;
            if let Cell::Number(value, marks) = kind {
                self.evidence.add(value, marks);
            }
        }
        self.rows += 1;
        Ok(())
    }

    /// Whether a quote that is never closed has taken in the lines after it.
    fn swallows_rows(&self, cell: &str) -> bool {
        let Separator::Sign(sign) = self.layout.separator else { return false };
        let has_number =
            |line: &str| line.split(char::from(sign)).any(|it| Cell::of(it).is_number());
        cell.lines().skip(1).any(has_number)
    }

    /// Whether its numbers may have slid into other columns.
    fn is_ragged(&self, kinds: &[Cell]) -> bool {
        let Layout { separator, width, headings, .. } = &self.layout;
        let has_numbers_after = |count: usize| kinds.iter().skip(count).any(|it| it.is_number());
        match separator {
            Separator::Sign(b',') if !headings.columns.is_empty() => {
                has_numbers_after(headings.columns.len())
            }
            Separator::Sign(b',') => has_numbers_after(*width),
            Separator::Sign(_) => false,
            Separator::Tabs | Separator::Spaces => {
                let last = self.layout.numeric.last().map_or(0, |it| it + 1);
                kinds.len() < last || has_numbers_after(*width)
            }
        }
    }

    pub(super) fn finish(self) -> Result<Table, Error> {
        let mut headings = self.layout.headings.columns.into_iter();
        let mut table = Table::default();
        for mut gathered in self.columns {
            let mut column = headings.next().unwrap_or_default();
            if gathered.numbers > gathered.texts {
                gathered.first_text.map_or(Ok(()), Err)?;
                for doubt in gathered.doubts {
                    let evidence = [&gathered.evidence, &self.evidence];
                    doubt.settle(&mut gathered.values, evidence, self.layout.separator)?;
                }
                (column.values, column.unit) = (gathered.values, gathered.unit);
            } else if gathered.texts == 0 && column == Column::default() {
                continue;
            }
            if column.name.is_empty() {
                column.name = format!("c{}", table.columns.len() + 1);
            }
            column.values.resize(self.rows, f64::NAN);
            table.columns.push(column);
        }
        if self.rows == 0 { Err(Error::NoNumbers) } else { Ok(table) }
    }
}

impl Gathered {
    fn add(&mut self, row: usize, line: u32, cell: &str, kind: Cell) -> Result<(), Error> {
        match kind {
            Cell::Empty => {}
            Cell::Text => {
                self.texts += 1;
                self.first_text.get_or_insert_with(|| Error::NotNumber(line, excerpt(cell)));
            }
            Cell::Number(value, marks) => {
                match split_unit(cell).map(|it| it.1) {
                    Some(unit) if self.numbers == 0 && self.unit.is_empty() => {
                        self.unit = unit.into()
                    }
                    Some(unit) if unit != self.unit => {
                        return Err(Error::OtherUnit(line, excerpt(cell)));
                    }
                    _ => {}
                }
                self.numbers += 1;
                self.values.resize(row, f64::NAN);
                self.values.push(value);
                self.evidence.add(value, marks);
                let Marks::Either(mark) = marks else { return Ok(()) };
                match self.doubts.iter_mut().find(|it| it.mark == mark) {
                    Some(doubt) => doubt.rows.push(row as u32),
                    None => {
                        let error = Error::UnclearMark(line, excerpt(cell));
                        self.doubts.push(Doubt { mark, rows: vec![row as u32], error });
                    }
                }
            }
        }
        Ok(())
    }
}

fn is_summary(label: &str) -> bool {
    SUMMARIES.iter().any(|it| it.eq_ignore_ascii_case(label.trim_end_matches(':')))
}

fn excerpt(cell: &str) -> String {
    cell.chars().take(60).collect()
}
