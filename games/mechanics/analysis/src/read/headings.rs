//! The names and units of the columns, from the rows above the numbers.

use super::cell::{Cell, is_unit};
use super::rows::Row;
use crate::Column;

#[derive(Default)]
pub(super) struct Headings {
    /// With no values yet. A name may be empty.
    pub(super) columns: Vec<Column>,
    /// The rows that they were read from, which a long file may repeat.
    pub(super) rows: Vec<Vec<String>>,
}

impl Headings {
    /// From the last of `rows` that has text over the `numeric` columns.
    pub(super) fn of(rows: &[Row], numeric: &[usize]) -> Headings {
        let Some(mut at) = rows.iter().rposition(|row| covers(row, numeric)) else {
            return Headings::default();
        };
        let is_full = |row: &Row| numeric.iter().all(|&it| !row.cell(it).is_empty());
        if at > 0 && is_units(&rows[at]) && is_full(&rows[at - 1]) {
            at -= 1;
        }
        let mut columns = Vec::from_iter(rows[at].cells.iter().map(|it| column(it)));
        if let Some(units) = rows.get(at + 1).filter(|row| is_units(row)) {
            for (column, unit) in columns.iter_mut().zip(&units.cells) {
                if column.unit.is_empty() && Cell::of(unit) == Cell::Text {
                    column.unit = inside_brackets(unit).unwrap_or(unit).into();
                }
            }
        }
        if let Some(tracks) = rows[..at].last().filter(|row| row.cell(0).is_empty()) {
            name_tracks(&mut columns, tracks);
        }
        Headings { columns, rows: rows[at..].iter().map(|row| row.cells.clone()).collect() }
    }

    /// Where spaces separate the cells, headings are told from a title by being as many as the
    /// columns.
    pub(super) fn among_words(rows: &[Row], numeric: &[usize], width: usize) -> Headings {
        let joined = rows.iter().map(|row| Row { line: row.line, cells: join_units(row, width) });
        let fitting = Vec::from_iter(joined.filter(|row| row.cells.len() == width));
        let rows = rows.iter().map(|row| row.cells.clone()).collect();
        Headings { rows, ..Headings::of(&fitting, numeric) }
    }
}

/// Whether it has text over enough of the `numeric` columns to be more than a title.
pub(super) fn covers(row: &Row, numeric: &[usize]) -> bool {
    let named = numeric.iter().filter(|&&it| Cell::of(row.cell(it)) != Cell::Empty).count();
    named >= numeric.len().min(2)
}

/// Reads `L (m)`, `L [m]` and `L / m`.
fn column(heading: &str) -> Column {
    // As East Asian keyboards type them.
    let heading = heading.replace('（', "(").replace('）', ")");
    let words = heading.split(|it: char| it.is_whitespace() || it.is_control());
    let heading = Vec::from_iter(words.filter(|it| !it.is_empty())).join(" ");
    let heading = heading.strip_prefix("# ").unwrap_or(&heading);
    // The apostrophe kept a spreadsheet from taking it for a formula.
    let guarded = heading.strip_prefix('\'').filter(|it| it.starts_with(['=', '+', '-', '@']));
    let heading = guarded.unwrap_or(heading);
    let bracketed = heading.match_indices(['(', '[']).take(8).find_map(|(at, _)| {
        let (name, unit) = (&heading[..at], inside_brackets(&heading[at..])?);
        // `sin(a)` and `x(t)` are names.
        (name.ends_with(' ') || is_unit(unit) && !name.is_empty()).then_some((name, unit))
    });
    let stroked = || heading.split_once(" / ").filter(|it| is_unit(it.1));
    let (name, unit) = bracketed.or_else(stroked).unwrap_or((heading, ""));
    Column { name: name.trim().into(), unit: unit.trim().into(), values: Vec::new() }
}

/// What is inside, if one pair of brackets holds all of `text`.
fn inside_brackets(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['(', '['])?.strip_suffix([')', ']'])?;
    let opens_first = inside.find(')').is_none_or(|end| inside[..end].contains('('));
    opens_first.then_some(inside)
}

fn is_units(row: &Row) -> bool {
    let mut texts = row.cells.iter().filter(|it| Cell::of(it) != Cell::Empty);
    texts.all(|it| inside_brackets(it).is_some() || is_unit(it))
}

/// Tracker writes the name of each track above its first column, and then `x` and `y` for each.
fn name_tracks(columns: &mut [Column], tracks: &Row) {
    let names = Vec::from_iter(columns.iter().map(|it| it.name.clone()));
    let mut track = "";
    for (index, column) in columns.iter_mut().enumerate() {
        track = Some(tracks.cell(index)).filter(|it| !it.is_empty()).unwrap_or(track);
        let is_shared = names.iter().filter(|it| **it == column.name).count() > 1;
        if is_shared && !track.is_empty() && !column.name.is_empty() {
            column.name = format!("{} {}", self::column(track).heading(), column.name);
        }
    }
}

/// Makes `L`, `(m)`, `T`, `(s)` two cells, and as well `Swing`, `time`, `(s)` one.
fn join_units(row: &Row, width: usize) -> Vec<String> {
    let words = &row.cells[usize::from(row.cell(0) == "#" && row.cells.len() != width)..];
    let is_bracketed = |word: &String| inside_brackets(word).is_some();
    let by_unit = Vec::from_iter(words.split_inclusive(is_bracketed));
    let cells = if by_unit.len() == width {
        by_unit
    } else {
        words.chunk_by(|_, next| is_bracketed(next)).collect()
    };
    cells.into_iter().map(|words| words.join(" ")).collect()
}
