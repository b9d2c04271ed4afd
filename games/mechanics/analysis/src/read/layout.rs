//! Where the numbers start, under any titles and headings.

use super::cell::Cell;
use super::headings::{self, Headings};
use super::rows::{Row, Separator};
use crate::Error;

pub(super) struct Layout {
    pub(super) separator: Separator,
    /// The line of the first row of numbers.
    pub(super) first_line: u32,
    /// The indices of the columns that mostly hold numbers.
    pub(super) numeric: Vec<usize>,
    /// How many cells that row has.
    pub(super) width: usize,
    pub(super) headings: Headings,
}

impl Layout {
    pub(super) fn of(rows: &[Row], separator: Separator) -> Result<Layout, Error> {
        // A title may hold a number too, so the table is the stretch of rows with the most.
        let stretches = rows.split(|row| row.numbers() == 0).rev();
        let weight = |stretch: &&[Row]| stretch.iter().map(Row::numbers).sum::<usize>();
        let stretch = stretches.max_by_key(weight).unwrap_or_default();
        let numeric = numeric_columns(stretch);
        if numeric.is_empty() {
            return Err(Error::NoNumbers);
        }
        let is_data = |row: &Row| {
            let is_text = |&index: &usize| Cell::of(row.cell(index)) == Cell::Text;
            row.numbers() > 0 && !numeric.iter().any(is_text)
        };
        let top = rows.partition_point(|row| row.line < stretch[0].line);
        let earlier = rows[..top].iter().position(|row| row.numbers() > 1 && is_data(row));
        // Right under headings, a row with a slip of the pen is no title.
        let is_headed = rows[..top].last().is_some_and(|row| headings::covers(row, &numeric))
            && separator != Separator::Spaces;
        let clean = stretch.iter().position(is_data).filter(|_| !is_headed).unwrap_or(0);
        let mut first = earlier.unwrap_or(top + clean);
        let is_slip =
            |row: &Row| row.cells.len() == stretch[clean].cells.len() && has_fraction(row);
        while first > top && is_slip(&rows[first - 1]) {
            first -= 1;
        }
        let (first_line, width) = (rows[first].line, rows[first].cells.len());
        let headings = match separator {
            Separator::Spaces => Headings::among_words(&rows[..first], &numeric, width),
            _ => Headings::of(&rows[..first], &numeric),
        };
        Ok(Layout { separator, first_line, numeric, width, headings })
    }
}

/// Whether it starts with a number that is not whole, as no title or heading does.
fn has_fraction(row: &Row) -> bool {
    matches!(row.kinds().next(), Some(Cell::Number(..))) && row.cell(0).contains(['.', ','])
}

fn numeric_columns(rows: &[Row]) -> Vec<usize> {
    let mut balances = vec![0; rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for row in rows {
        for (balance, kind) in balances.iter_mut().zip(row.kinds()) {
            *balance += i32::from(kind.is_number()) - i32::from(kind == Cell::Text);
        }
    }
    (0..balances.len()).filter(|&index| balances[index] > 0).collect()
}

/// The columns as rows, if the table runs across the page as in a school book: with its headings
/// on the left and none on top.
pub(super) fn turned(rows: &[Row]) -> Option<Vec<Row>> {
    let (titles, rows) = rows.split_at(rows.iter().position(|row| row.numbers() > 0)?);
    let width = rows[0].cells.len();
    let is_series = |row: &Row| {
        let mut kinds = row.kinds();
        row.cells.len() == width
            && kinds.next() == Some(Cell::Text)
            && kinds.all(|it| it != Cell::Text)
    };
    let is_turned = (2..width).contains(&rows.len())
        && rows.iter().all(is_series)
        && titles.iter().all(|row| row.cells.len() + 1 < width);
    let column = |index: usize| Row {
        line: index as u32 + 1,
        cells: rows.iter().map(|row| row.cells[index].clone()).collect(),
    };
    is_turned.then(|| (0..width).map(column).collect())
}
