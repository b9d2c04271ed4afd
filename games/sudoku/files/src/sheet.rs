//! Lines that were saved or pasted from a spreadsheet, with a field for each cell.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Message;

use crate::cells::{self, VACANT, is_cell, size_of};
use crate::row::Row;

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// A row has nine cells at most, but there may be margins, spacers and a number.
const WIDEST_ROW: usize = 15;

/// What a line of fields holds.
pub(crate) enum Record {
    Row(Row),
    Puzzle(Grid),
}

#[derive(PartialEq)]
enum Field {
    Cell(u8),
    /// Several cells, as in `530`: the line is plain text after all, unless this numbers it.
    Group,
    Text(String),
}

/// A CSV parser for each delimiter, made when first needed.
#[derive(Default)]
pub(crate) struct Sheet([Option<Reader>; DELIMITERS.len()]);

impl Sheet {
    /// What `line` holds, if it has a field for each cell.
    pub(crate) fn record(&mut self, line: &str) -> Result<Option<Record>, Message> {
        let Some((delimiter, fields)) = self.split(line) else { return Ok(None) };
        let Some(row) = row(delimiter, &fields) else { return Ok(None) };
        // An editor may have trimmed the tabs from the end of a row.
        let may_be_trimmed = delimiter == b'\t' && row.aside.is_none() && row.filler().is_none();
        Ok(match row.cells.len() {
            ..4 if !may_be_trimmed => None,
            ..=WIDEST_ROW => Some(Record::Row(row)),
            _ if row.filler().is_some() => None,
            _ => Some(Record::Puzzle(whole_puzzle(&row.cells)?)),
        })
    }

    /// The delimiter of `line`, and the fields that it parts.
    fn split(&mut self, line: &str) -> Option<(u8, Vec<Field>)> {
        let count = |delimiter| memchr::memchr_iter(delimiter, line.as_bytes()).count();
        let parsers = DELIMITERS.into_iter().zip(&mut self.0);
        // Among other delimiters, commas are decimal points or prose.
        let rank = |delimiter| (delimiter != b',' && count(delimiter) >= 3, count(delimiter));
        let (delimiter, parser) = parsers.max_by_key(|&(delimiter, _)| rank(delimiter))?;
        let line = match (delimiter, count(delimiter)) {
            // Fewer than three bars separate a row's boxes, and not its cells.
            (_, 0) | (b'|', ..3) => return None,
            (b'|', _) => unframed(line.trim()),
            _ => line,
        };
        let build = || ReaderBuilder::new().delimiter(delimiter).build();
        Some((delimiter, fields(parser.get_or_insert_with(build), line, field)))
    }
}

/// The row that `fields` make without a label before them or notes after them.
fn row(delimiter: u8, fields: &[Field]) -> Option<Row> {
    let mut row = Row { delimiter: Some(delimiter), ..Row::default() };
    let mut fields = fields;
    if let Some(first) = fields.iter().position(|field| *field != Field::Cell(VACANT)) {
        match &fields[first] {
            Field::Text(label) => (row.labelled, row.aside) = (true, Some(label.clone())),
            Field::Group => row.labelled = fields.len() > WIDEST_ROW,
            Field::Cell(_) => {}
        }
        fields = &fields[if row.labelled { first + 1 } else { 0 }..];
    }
    while let [rest @ .., Field::Text(note)] = fields {
        (fields, row.aside) = (rest, Some(note.clone()));
    }
    let cell = |field: &Field| if let Field::Cell(cell) = *field { Some(cell) } else { None };
    row.cells = fields.iter().map(cell).collect::<Option<_>>()?;
    Some(row)
}

fn unframed(line: &str) -> &str {
    line.strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line)
}

/// The fields of a line of a list, as they are written.
pub(crate) fn columns(line: &str) -> Vec<String> {
    let delimiter = DELIMITERS.into_iter().find(|delimiter| line.as_bytes().contains(delimiter));
    let mut parser = ReaderBuilder::new().delimiter(delimiter.unwrap_or(b',')).build();
    fields(&mut parser, line, str::to_owned)
}

fn fields<T>(parser: &mut Reader, line: &str, field: fn(&str) -> T) -> Vec<T> {
    parser.reset();
    let (mut input, mut fields) = (line.as_bytes(), Vec::new());
    let (mut text, mut length) = (vec![0; line.len() + 1], 0);
    loop {
        let (result, read, written) = parser.read_field(input, &mut text[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(field(&String::from_utf8_lossy(&text[..length])));
                length = 0;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}

fn field(text: &str) -> Field {
    match cell(text) {
        Some(cell) => Field::Cell(cell),
        None if cells::words(text).all(cells::all_cells) => Field::Group,
        None => Field::Text(cells::excerpt(text.trim().trim_matches(['"', '\'']))),
    }
}

/// The one cell that a field holds.
pub(crate) fn cell(text: &str) -> Option<u8> {
    let text = text.trim().trim_matches(['"', '\'']);
    match *text.as_bytes() {
        [] | [b'N', b'A'] | [b'N', b'a', b'N'] => Some(VACANT),
        [cell] if is_cell(cell) => Some(cell),
        // A column with gaps in it is often stored as decimals.
        [cell @ b'0'..=b'9', ..] if adds_nothing(&text[1..]) => Some(cell),
        _ => None,
    }
}

/// Whether `rest`, such as `.00` or `E+00`, leaves the digit before it as it is.
fn adds_nothing(rest: &str) -> bool {
    let fraction = rest.strip_prefix(['.', ',']).filter(|digits| digits.starts_with('0'));
    matches!(fraction.map_or(rest, |digits| digits.trim_start_matches('0')), "" | "E+00" | "e+00")
}

/// Whether `line` is a header that numbers more columns than a row of nine has.
pub(crate) fn is_column_numbers(line: &str) -> bool {
    let numbers = || cells::words(line).filter_map(|word| word.parse::<usize>().ok());
    let count = numbers().count();
    count > 10 && numbers().eq(0..count) || count >= 10 && numbers().eq(1..=count)
}

/// A puzzle with a column for each cell, perhaps before a last delimiter.
fn whole_puzzle(cells: &[u8]) -> Result<Grid, Message> {
    match cells {
        [rest @ .., VACANT] if size_of(rest.len()).is_some() && !rest.contains(&VACANT) => {
            cells::grid(rest)
        }
        _ => cells::grid(cells),
    }
}
