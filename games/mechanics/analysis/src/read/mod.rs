//! Tables in files, as programs write them and as people save them.
//!
//! The first lines show what separates the cells and where the numbers start. The rest is then
//! read in one pass.

mod archive;
mod body;
mod cell;
mod headings;
mod layout;
mod marks;
mod rows;

use pocketcade_text::TextError;

use self::body::Body;
use self::layout::Layout;
use self::rows::{Row, Separator};
use crate::{Error, LARGEST_MIB, Table};

const LARGEST: usize = (LARGEST_MIB as usize) << 20;
const MOST_COLUMNS: usize = 1000;
/// How many bytes are looked at to tell the layout.
const SAMPLE: usize = 1 << 15;

/// The table in a CSV, TSV or text file, or in phyphox's ZIP.
///
/// A column of text keeps its place, with empty cells. One with no heading is called `c1`, `c2`
/// and so on.
pub fn read(file: &[u8]) -> Result<Table, Error> {
    match file {
        _ if file.len() > LARGEST => Err(Error::TooLarge),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => archive::read(file),
        // Excel before 2007, which phyphox offers first.
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Err(Error::Workbook),
        _ => read_text(file),
    }
}

fn read_text(file: &[u8]) -> Result<Table, Error> {
    let text = pocketcade_text::read(file, LARGEST_MIB).map_err(|error| match error {
        TextError::TooLarge(_) => Error::TooLarge,
        _ => Error::NotPlain,
    })?;
    let line_end = text.bytes().skip(SAMPLE).position(|it| it == b'\n');
    let end = line_end.map_or(text.len(), |at| SAMPLE + at);
    let start = &text[..text.floor_char_boundary(end.min(4 * SAMPLE))];
    let separator = Separator::of(start);
    let sample = separator.sample(start);
    if let Some(turned) = layout::turned(&sample).filter(|_| start.len() == text.len()) {
        let mut body = Body::new(Layout::of(&turned, separator)?, text.len());
        turned.iter().try_for_each(|Row { line, cells }| {
            body.add(*line, &Vec::from_iter(cells.iter().map(String::as_str)))
        })?;
        return body.finish();
    }
    let mut body = Body::new(Layout::of(&sample, separator)?, text.len());
    separator.each_row(&text, &mut |line, cells| body.add(line, cells))?;
    body.finish()
}

/// Refuses a table whose empty cells would make it far larger than its file.
fn check_size(rows: usize, columns: usize, bytes: usize) -> Result<(), Error> {
    let fits = columns <= MOST_COLUMNS && rows.saturating_mul(columns) <= bytes + (1 << 16);
    if fits { Ok(()) } else { Err(Error::TooWide(MOST_COLUMNS as u32)) }
}
