//! A whole puzzle on one line, perhaps with other columns beside it.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::cells::{self, all_cells, is_cell, is_given, is_number, size_of, stray, words};
use crate::error::not_a_cell;

/// A shorter word is not taken for a damaged puzzle.
const SHORTEST_ATTEMPT: usize = 15;

/// The puzzle of a line that is 81 digits and dots and nothing else, as most lines of long lists are.
pub(crate) fn bare(line: &[u8]) -> Option<Grid> {
    // With no early way out, many bytes are checked at once.
    let is_cell = |all, byte: &u8| all & matches!(byte, b'.' | b'0'..=b'9');
    let is_bare = line.len() == 81 && line.iter().fold(true, is_cell);
    is_bare.then(|| cells::grid(line).ok())?
}

/// The puzzle that is written as one word of `line`.
///
/// The longest such word wins, so that a 16-digit ID does not. A full grid yields to an unfinished
/// one, whose solution it is.
pub(crate) fn unbroken(line: &str) -> Result<Option<Grid>, Message> {
    let mut puzzle: Option<Grid> = None;
    let mut damaged: Option<(usize, Message)> = None;
    for word in words(line) {
        let Some((length, attempt)) = attempt(word, line) else { continue };
        match (attempt, &puzzle) {
            (Ok(grid), Some(best)) if grid.size() == best.size() && !best.is_full() => {
                if !grid.is_full() && !grid.extends(best) {
                    return Err(message!("puzzles-two-puzzles"));
                }
            }
            (Ok(grid), Some(best)) if grid.size() < best.size() => {}
            (Ok(grid), _) => puzzle = Some(grid),
            (Err(cause), _) if damaged.as_ref().is_none_or(|(longest, _)| length > *longest) => {
                damaged = Some((length, cause));
            }
            (Err(_), _) => {}
        }
    }
    let Some((length, cause)) = damaged else { return Ok(puzzle) };
    // Neither its solution nor its ID may stand in for a damaged puzzle.
    let is_the_puzzle = |grid: &Grid| {
        let area = grid.area();
        if grid.is_full() { 2 * length < area } else { length <= area + 2 }
    };
    puzzle.filter(is_the_puzzle).map(Some).ok_or(cause)
}

/// If `word` is meant as a puzzle: about how many cells it has, and the puzzle or its fault.
fn attempt(word: &str, line: &str) -> Option<(usize, Result<Grid, Message>)> {
    if let Some(digits) = rounded(word) {
        return Some((digits, Err(message!("puzzles-rounded", number = cells::excerpt(word)))));
    }
    if word.len() < SHORTEST_ATTEMPT {
        return None;
    }
    let has_givens = word.bytes().any(is_given);
    let Some(stray) = stray(word) else {
        let is_empty_grid = word.bytes().all(|byte| matches!(byte, b'.' | b'0'))
            && (size_of(word.len()).is_some() || word == line.trim());
        return (has_givens || is_empty_grid).then(|| (word.len(), cells::grid(word.as_bytes())));
    };
    let length = word.chars().count();
    let cells = word.bytes().filter(|&byte| is_cell(byte)).count();
    let letters = word.chars().filter(|letter| letter.is_alphabetic() && *letter != 'x').count();
    let is_hash = letters > 2 && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    let is_close =
        letters <= 2 || length >= 60 && word.bytes().filter(|&b| is_given(b)).count() > 9;
    (has_givens && cells >= 4 && is_close && !is_hash).then_some((length, Err(not_a_cell(stray))))
}

/// How many digits a number such as `4.30021E+78` once had, if they could have been a puzzle.
fn rounded(word: &str) -> Option<usize> {
    let (mantissa, exponent) = word.split_once('+')?;
    let mantissa = mantissa.strip_suffix(['E', 'e'])?;
    let exponent: usize = exponent.parse().ok()?;
    (all_cells(mantissa) && (11..=80).contains(&exponent)).then(|| exponent + 1)
}

/// The puzzle that is written in groups of equal length, such as a word for each row or cell.
pub(crate) fn grouped(line: &str) -> Result<Option<Grid>, Message> {
    let groups: Vec<&str> = words(line)
        .skip_while(|word| !all_cells(word))
        .take_while(|word| all_cells(word))
        .collect();
    let count = |groups: &[&str]| groups.iter().map(|group| group.len()).sum::<usize>();
    let is_numbered = matches!(groups[..], [first, second, ..]
        if first.len() != second.len() && is_number(first.trim_end_matches('.')));
    let groups = &groups[usize::from(is_numbered)..];
    let equal = groups.chunk_by(|a, b| a.len() == b.len()).next().unwrap_or_default();
    let has_cells = equal.iter().any(|group| group.bytes().any(|byte| byte.is_ascii_digit()))
        || equal.iter().all(|group| group.bytes().all(|byte| byte == b'.'));
    let parts_rows = size_of(count(equal)).map(usize::from).is_some_and(|size| {
        size.is_multiple_of(equal[0].len()) || equal[0].len().is_multiple_of(size)
    });
    // One more word may be a rating.
    if has_cells && parts_rows && groups.len() - equal.len() <= 1 {
        let all: usize = words(line).filter(|word| all_cells(word)).map(str::len).sum();
        if all >= 2 * count(equal) && count(equal) > 16 {
            return Err(message!("puzzles-two-puzzles"));
        }
        return cells::grid(equal.concat().as_bytes()).map(Some);
    }
    Ok(None)
}
