//! The characters that stand for cells, and those that stand between them.

use std::borrow::Cow;

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::error::not_a_cell;

/// Stands for a spreadsheet's field with nothing in it.
pub(crate) const VACANT: u8 = b' ';

pub(crate) fn is_given(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub(crate) fn is_cell(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'*' | b'x' | b'X' | b'-')
}

pub(crate) fn all_cells(word: &str) -> bool {
    word.bytes().all(is_cell)
}

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The first character of `text` that is no cell.
pub(crate) fn stray(text: &str) -> Option<char> {
    text.chars().find(|&letter| !u8::try_from(letter).is_ok_and(is_cell))
}

/// The start of `word`, for an error: enough for the reader to find it in the file.
pub(crate) fn excerpt(word: &str) -> String {
    word.chars().take(20).collect()
}

/// What lies between white space, punctuation and a grid's upright rules.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(separates).filter(|word| !word.is_empty())
}

fn separates(letter: char) -> bool {
    let is_bracket = matches!(letter, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>');
    let is_quote = matches!(letter, '"' | '\'' | '`');
    letter <= ' '
        || is_bracket
        || is_quote
        || matches!(letter, ',' | ';' | ':' | '|' | '!' | '/' | '=' | '&')
}

/// The size of a puzzle with this many cells.
pub(crate) fn size_of(cells: usize) -> Option<u8> {
    (4..=9).find(|&size| usize::from(size * size) == cells)
}

/// A grid in which all but the digits 1 to 9 is empty. Only a 9×9 has boxes.
pub(crate) fn grid(cells: &[u8]) -> Result<Grid, Message> {
    let mut grid = size_of(cells.len())
        .and_then(|size| if size == 9 { Some(Grid::classic()) } else { Grid::new(size) })
        .ok_or_else(|| message!("puzzles-cells", count = cells.len()))?;
    let shapes = || cells.iter().map(|&byte| if is_given(byte) { byte - b'0' } else { 0 });
    let size = grid.size();
    if size < 9
        && let Some(shape) = shapes().find(|&shape| shape > size)
    {
        return Err(message!("puzzles-shape", shape = shape, size = size));
    }
    grid.fill(shapes());
    Ok(grid)
}

/// The same for `text` that may hold nothing but cells.
pub(crate) fn strict_grid(text: &str) -> Result<Grid, Message> {
    stray(text).map_or_else(|| grid(text.as_bytes()), |stray| Err(not_a_cell(stray)))
}

/// `line` with the look-alikes of word processors and web pages turned into ASCII. Dashes and
/// `…` stay, since each may stand for several cells.
pub(crate) fn plain(line: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(line)
        && text.is_ascii()
    {
        return text.into();
    }
    // What is not UTF-8 is most likely Latin-1.
    let letters = line.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().chain(chunk.invalid().iter().map(|&byte| char::from(byte)))
    });
    let mut text = String::with_capacity(line.len());
    let mut is_in_string = false;
    for letter in letters {
        is_in_string ^= letter == '"' && !text.ends_with('\\');
        match letter {
            '‘' | '’' | '“' | '”' if is_in_string => text.push('\''),
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => {}
            '·' | '•' | '□' => text.push('.'),
            '−' => text.push('-'),
            '‘' | '’' | '“' | '”' => text.push('"'),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => text.push('|'),
            '─'..='╿' => text.push('+'),
            '！'..='～' => text.extend(char::from_u32(u32::from(letter) - 0xFEE0)),
            '\u{80}'.. if letter.is_whitespace() => text.push(' '),
            _ => text.push(letter),
        }
    }
    text.into()
}
