//! Cutting text into rows of cells.

use super::MOST_COLUMNS;
use super::cell::Cell;
use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Sign(u8),
    /// Any number of tabs, typed to line the columns up.
    Tabs,
    /// Any number of spaces and tabs.
    Spaces,
}

/// A row that is not empty, without its last empty cells.
pub(super) struct Row {
    pub(super) line: u32,
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// What its cells hold. All of a comment is text.
    pub(super) fn kinds(&self) -> impl Iterator<Item = Cell> {
        let is_comment = is_comment(self.cell(0));
        let kind = move |it: &String| match Cell::of(it) {
            Cell::Number(..) if is_comment => Cell::Text,
            kind => kind,
        };
        self.cells.iter().map(kind)
    }

    pub(super) fn numbers(&self) -> usize {
        self.kinds().filter(|it| it.is_number()).count()
    }
}

/// `#3` is a label, and `#N/A` an empty cell.
pub(super) fn is_comment(first: &str) -> bool {
    let is_remark = |rest: &str| !rest.starts_with(|it: char| it.is_ascii_digit());
    first.strip_prefix('#').is_some_and(is_remark) && Cell::of(first) == Cell::Text
}

/// Takes the number of a line and its cells.
type Visitor<'a> = &'a mut dyn FnMut(u32, &[&str]) -> Result<(), Error>;

impl Separator {
    /// The one that finds the most digits in numbers. Spaces and commas are also found inside
    /// cells, so they must do far better than the others.
    pub(super) fn of(start: &str) -> Separator {
        let score = |separator: Separator| {
            let rows = separator.sample(start).into_iter().filter(|row| row.cells.len() > 1);
            let numbers = rows.flat_map(|row| row.cells).filter(|it| Cell::of(it).is_number());
            let digits: usize =
                numbers.map(|it| it.bytes().filter(u8::is_ascii_digit).count()).sum();
            if matches!(separator, Self::Spaces | Self::Sign(b',')) { digits } else { 2 * digits }
        };
        // The last of equals wins.
        let all =
            [Self::Spaces, Self::Sign(b','), Self::Sign(b'|'), Self::Sign(b';'), Self::Sign(b'\t')];
        match all.into_iter().max_by_key(|&it| score(it)).unwrap_or(Self::Spaces) {
            tab @ Self::Sign(b'\t') if is_lined_up(&tab.sample(start)) => Self::Tabs,
            best => best,
        }
    }

    pub(super) fn sample(self, start: &str) -> Vec<Row> {
        let mut rows = Vec::new();
        let read = self.each_row(start, &mut |line, cells| {
            rows.push(Row { line, cells: cells.iter().map(|&it| it.into()).collect() });
            Ok(())
        });
        read.map_or(Vec::new(), |()| rows)
    }

    pub(super) fn each_row(self, text: &str, visit: Visitor<'_>) -> Result<(), Error> {
        let mut give = |line: usize, cells: &mut dyn Iterator<Item = &str>| {
            let mut cells = cells.map(|it| it.trim().trim_matches('"').trim());
            let mut kept = Vec::from_iter(cells.by_ref().take(MOST_COLUMNS));
            // One more is enough to have the row refused.
            kept.extend(cells.find(|it| !it.is_empty()));
            let last = kept.iter().rposition(|it| !it.is_empty());
            last.map_or(Ok(()), |last| visit(line as u32, &kept[..=last]))
        };
        let Self::Sign(sign) = self else {
            return text.lines().zip(1..).try_for_each(|(row, line)| match self {
                Self::Tabs => give(line, &mut row.split('\t').filter(|it| !it.trim().is_empty())),
                _ => give(line, &mut words(row)),
            });
        };
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(sign).has_headers(false).flexible(true);
        let (mut reader, mut record) =
            (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
        loop {
            let from = reader.position().clone();
            if !reader.read_record(&mut record).map_err(|_| Error::NotPlain)? {
                return Ok(());
            }
            let blank_lines = text.bytes().skip(from.byte() as usize).take_while(|&it| it == b'\n');
            give(from.line() as usize + blank_lines.count(), &mut record.iter())?;
        }
    }
}

/// Whether the rows have equally many cells, but after different numbers of tabs.
fn is_lined_up(rows: &[Row]) -> bool {
    let filled = |row: &Row| row.cells.iter().filter(|it| !it.is_empty()).count();
    let rows = Vec::from_iter(rows.iter().filter(|row| row.numbers() > 0 || filled(row) > 1));
    rows.windows(2).all(|pair| filled(pair[0]) == filled(pair[1]))
        && rows.windows(2).any(|pair| pair[0].cells.len() != pair[1].cells.len())
}

/// What stands between spaces, or in quotes.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends = move |letter: char| {
        is_quoted ^= letter == '"';
        !is_quoted && (letter == ' ' || letter == '\t')
    };
    line.split(ends).filter(|it| !it.is_empty())
}
