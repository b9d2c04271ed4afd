//! Grids of more than nine shapes, as numbers or as one character a cell.

mod rows;
mod symbols;

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

pub(crate) use self::rows::{Gathered, Rows};
pub(crate) use self::symbols::{Symbol, grid, split};
use crate::Guess;
use crate::cells::words;
use crate::error::not_a_cell;
use crate::region_map::is_map;

pub(crate) const SMALLEST: usize = 10;

/// The puzzle that is all of `line` or one word of it. A full grid yields to an unfinished one.
pub(crate) fn find(line: &str) -> Result<Option<(Grid, Option<Guess>)>, Message> {
    if line.len() < SMALLEST * SMALLEST {
        return Ok(None);
    }
    let mut puzzle: Option<(Grid, _)> = None;
    for word in words(line).filter(|word| is_meant(word)) {
        let symbol = |it: char| u8::try_from(it).ok().and_then(Symbol::of).ok_or(not_a_cell(it));
        let symbols: Vec<_> = word.chars().map(symbol).collect::<Result<_, _>>()?;
        if !is_square(symbols.len()) {
            return Err(message!("puzzles-cells", count = symbols.len()));
        }
        match (grid(&symbols)?, &puzzle) {
            ((next, _), Some((first, _))) if next.extends(first) => {}
            ((next, _), Some((first, _))) if !first.extends(&next) => {
                return Err(message!("puzzles-two-puzzles"));
            }
            (next, _) => puzzle = Some(next),
        }
    }
    if puzzle.is_some() || words(line).any(|word| word.len() > 36) {
        return Ok(puzzle);
    }
    split(line).filter(|symbols| is_whole(symbols)).map(|symbols| grid(&symbols)).transpose()
}

/// Whether there are as many `symbols` as a large grid has, and some are too high for a small one.
pub(crate) fn is_whole(symbols: &[Symbol]) -> bool {
    let is_high = |symbol: &Symbol| symbol.value() > 9;
    let is_heading = counts(symbols.iter().copied());
    is_square(symbols.len()) && symbols.iter().any(is_high) && !is_heading
}

/// Whether `cells` are a whole puzzle or its map, as 16 of them with nothing above 4 are.
pub(crate) fn is_small_puzzle(cells: &[Symbol]) -> bool {
    let (size, highest) = (cells.len().isqrt(), cells.iter().map(|cell| cell.value()).max());
    size * size == cells.len() && highest.is_some_and(|it| (1..=size).contains(&it.into()))
        || is_map(&Vec::from_iter(cells.iter().map(|cell| cell.value())))
}

fn is_square(count: usize) -> bool {
    count.isqrt() >= SMALLEST && count.isqrt().pow(2) == count
}

/// Whether `word` is a large grid or a damaged one, and no hash or other code.
fn is_meant(word: &str) -> bool {
    if word.len() < SMALLEST * SMALLEST {
        return false;
    }
    let symbols = || word.bytes().filter_map(Symbol::of);
    let is_usual = matches!(word.len(), 144 | 256 | 625);
    let has_gaps = 5 * symbols().filter(|it| it.value() == 0).count() >= word.len();
    let is_full = || {
        let rows = || word.as_bytes().chunks(word.len().isqrt());
        let differs = |row: &[u8]| (1..row.len()).all(|at| !row[..at].contains(&row[at]));
        let has_dots = word.contains('.') && symbols().count() == word.len();
        is_square(word.len()) && (has_dots || rows().filter(|row| differs(row)).count() > 2)
    };
    let letters = symbols().filter(|it| it.is_letter()).count();
    10 * symbols().count() > 9 * word.len()
        && (is_usual || letters > 2 || letters > 0 && is_square(word.len()))
        && (has_gaps || is_full())
}

/// Whether `symbols` count up from 0, 1 or A, as the names of rows or columns do.
fn counts(symbols: impl Iterator<Item = Symbol> + Clone) -> bool {
    let from =
        |start: usize| symbols.clone().zip(start..).all(|(it, at)| at == usize::from(it.value()));
    [0, 1, 10].into_iter().any(from)
}
