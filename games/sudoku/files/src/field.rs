//! A puzzle that has a field to itself: a column of a list, a string, or a piece of a link.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::cells::{self, is_cell, is_given, size_of};
use crate::{large, one_line, sheet, solo};

/// Shorter text that is no puzzle may well be an ID or a date.
const SURELY_MEANT: usize = 30;

/// The grid that `text` is. What is not even close to one is `None`.
pub(crate) fn grid(text: &str) -> Result<Option<Grid>, Message> {
    if let Some(grid) = solo::find(text)? {
        return Ok(Some(grid));
    }
    if let Some((grid, _)) = large::find(text)? {
        return Ok(Some(grid));
    }
    if has_spaces_for_empty(text) {
        return cells::grid(text.as_bytes()).map(Some);
    }
    let is_small_puzzle = || text.bytes().all(|byte| is_cell(byte) && !matches!(byte, b'7'..=b'9'));
    match one_line::unbroken(text) {
        Err(_) if text.len() < SURELY_MEANT && !is_small_puzzle() => Ok(None),
        Ok(None) => match (one_line::grouped(text)?, count_cells(text)) {
            (None, Some(count @ 79..=83)) => Err(message!("puzzles-cells", count = count)),
            (grid, _) => Ok(grid),
        },
        outcome => outcome,
    }
}

/// The puzzle in a field of `line` that is written in groups or with spaces for empty cells.
///
/// `solution` is the full grid that the line holds in one word, if any. It never stands in for a
/// puzzle beside it that cannot be read.
pub(crate) fn puzzle_among(line: &str, solution: Option<&Grid>) -> Result<Option<Grid>, Message> {
    // Building a CSV parser is slow, and rows of single cells hold no such field.
    let mut pieces = line.split([',', ';', '\t']);
    if solution.is_none()
        && (pieces.all(|piece| piece.len() < 16) && !line.contains('"')
            || !line.contains([',', ';', '\t', '"']))
    {
        return Ok(None);
    }
    let fields = sheet::columns(line);
    let mut grids: Vec<Grid> = Vec::new();
    for text in &fields {
        let is_alone = fields.len() == 1 && !line.contains('"');
        grids.extend(grid(text).ok().flatten().filter(|_| !is_alone));
    }
    let largest = grids.iter().chain(solution).map(Grid::size).max();
    let mut puzzles = grids.into_iter().filter(|grid| Some(grid.size()) == largest);
    if let Some(puzzle) = puzzles.find(|grid| !grid.is_full()) {
        let is_another = |grid: Grid| !grid.is_full() && !grid.extends(&puzzle);
        let refusal = puzzles.any(is_another).then_some(message!("puzzles-two-puzzles"));
        return refusal.map_or(Ok(Some(puzzle)), Err);
    }
    let Some(solution) = solution else { return Ok(None) };
    let area = solution.area();
    let rest = line.replacen(&solution.to_string(), "", 1);
    let in_columns: Vec<u8> =
        fields.iter().filter(|text| text.len() < 2).map(|text| one_cell(text)).collect();
    let in_words: Vec<u8> =
        cells::words(&rest).filter(|word| cells::all_cells(word)).flat_map(str::bytes).collect();
    let windows = in_columns.windows(area).take(area).chain(in_words.windows(area).take(area));
    // A space after the delimiter is no cell.
    let padded = fields
        .iter()
        .filter_map(|text| text.strip_prefix(' '))
        .map(|text| text.trim_matches('"').as_bytes());
    let windows = windows.chain(padded.filter(|cells| cells.len() == area));
    let mut grids = windows.filter_map(|cells| cells::grid(cells).ok());
    match grids.find(|grid| grid.count_filled() > 0 && solution.extends(grid)) {
        None if area == 81 && rest.bytes().filter(|&byte| is_given(byte)).count() >= 17 => {
            let damaged = fields.iter().find(|text| text.len() != area && is_long_run(text));
            let Some(text) = damaged.map(|text| cells::excerpt(text)) else { return Ok(None) };
            Err(message!("puzzles-beside-solution", text = format!("{text:?}")))
        }
        puzzle => Ok(puzzle),
    }
}

fn one_cell(text: &str) -> u8 {
    text.bytes().next().unwrap_or(b'.')
}

fn is_long_run(text: &str) -> bool {
    text.len() > SURELY_MEANT && count_cells(text).is_some() && text.contains(' ')
}

/// How many cells `text` has, if it has nothing else.
fn count_cells(text: &str) -> Option<usize> {
    let has_givens = text.bytes().any(is_given);
    let count = cells::words(text).map(|word| cells::all_cells(word).then_some(word.len())).sum();
    if has_givens { count } else { None }
}

fn has_spaces_for_empty(text: &str) -> bool {
    size_of(text.len()).is_some()
        && text.contains("  ")
        && text.bytes().any(is_given)
        && text.bytes().all(|byte| byte == b' ' || is_given(byte))
}
