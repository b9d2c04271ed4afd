//! A line of HoDoKu's library: `:technique:candidates:cells:` and more.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Message;

use crate::cells::{self, is_number};
use crate::error::not_a_cell;

/// The givens of `line`, if it is from the library. A `+` marks a digit that was placed later.
pub(crate) fn find(line: &str) -> Result<Option<Grid>, Message> {
    let Some(rest) = line.trim_start().trim_start_matches('"').strip_prefix(':') else {
        return Ok(None);
    };
    let mut fields = rest.split(':');
    let is_technique = fields.next().and_then(|code| code.get(..4)).is_some_and(is_number);
    let (true, Some(written)) = (is_technique, fields.nth(1)) else { return Ok(None) };
    let mut parts = written.split('+');
    let mut givens = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_digit = part.strip_prefix(|digit: char| digit.is_ascii_digit());
        givens.extend([".", after_digit.ok_or_else(|| not_a_cell('+'))?]);
    }
    cells::strict_grid(&givens).map(Some)
}
