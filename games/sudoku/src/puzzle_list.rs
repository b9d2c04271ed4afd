//! The `puzzle` option of Shape Sudoku.

use std::io::Read;

use pocketcade_console::program::{FileKind, Message, message};
use pocketcade_sudoku_files::{Boxes, Puzzle, line_of};
use pocketcade_sudoku_solver::{Grid, Solutions, likely_typos, solve_within};

/// Free play takes this many puzzles from a file, since every save carries them.
const LONGEST_LIST: usize = 1000;
/// The game gives up on a puzzle after so many guesses, since it draws nothing meanwhile.
const MOST_GUESSES: u64 = 50_000;
/// The last line of a value whose file went on. It is a comment.
const MORE: &str = "\n# and more";

pub(crate) const FILES: FileKind = FileKind {
    read_path: None,
    read: |file| {
        #[cfg(not(target_arch = "wasm32"))]
        let file = crate::picture::as_text(file)?;
        let (puzzles, goes_on) = read(file, Boxes::Usual, fault_with_any_boxes)?;
        Ok(write(&puzzles) + if goes_on { MORE } else { "" })
    },
    claims: |text| is_mostly_cells(text) || is_stated(text),
    is_inline: |text| {
        let could_be_path = text.contains(['/', '\\']);
        let is_link = text.contains("://") || text.starts_with("www.");
        is_link
            || is_stated(text)
            || text.starts_with('#')
            || text.starts_with(['[', '{']) && text.contains(',')
            || text.contains(['\n', '|'])
            || !could_be_path && (is_mostly_cells(text) || text.contains(':'))
    },
};

/// Whether `text` has the marks of a format that states its rules.
fn is_stated(text: &str) -> bool {
    let marks = ["fpuzzlesN4", "fpuzN4", "?load=N4", "ipuz.org/sudoku", "<ksudoku", "\"grid\":[[{"];
    let packed: String = text.split_whitespace().collect();
    marks.iter().any(|mark| packed.contains(mark))
}

/// A slip of the finger or two still leaves it a puzzle, with an error that says where.
fn is_mostly_cells(text: &str) -> bool {
    let is_large = text.len() >= 100 && (text.contains(['.', '0']) || !text.contains(' '));
    let is_cell = |letter: char| {
        "0123456789._*xX-+|,; \t\n".contains(letter) || is_large && ('A'..='P').contains(&letter)
    };
    text.matches(|letter| !is_cell(letter)).count() * 10 <= text.len()
}

/// The puzzles of the option's `text`, and a note if some were left out.
pub(crate) fn playable(text: &str, boxes: Boxes) -> Result<(Vec<Grid>, Option<Message>), Message> {
    let (puzzles, goes_on) = read(text.as_bytes(), boxes, fault)?;
    Ok((puzzles, (goes_on || text.ends_with(MORE)).then(|| message!("sudoku-list-cut"))))
}

/// A file is read before its `boxes` option is known, so any boxes may make a puzzle playable.
fn fault_with_any_boxes(grid: &Grid) -> Option<&'static str> {
    let found = fault(grid)?;
    let boxed = (2..=4).filter_map(|rows| grid.clone().with_boxes(rows, grid.size() / rows));
    let mut ways = [grid.without_boxes()].into_iter().chain(boxed);
    let is_mended =
        grid.size() <= 9 && grid.rules().is_plain() && ways.any(|way| fault(&way).is_none());
    (!is_mended).then_some(found)
}

/// Why `grid` cannot be played, as `sudoku-refused-puzzle` names it.
fn fault(grid: &Grid) -> Option<&'static str> {
    match solutions(grid) {
        Some(Solutions::One(_)) => grid.is_full().then_some("full"),
        Some(others) => Some(others.into()),
        None => Some("undecided"),
    }
}

/// `None` if finding out would keep the player waiting too long.
pub(crate) fn solutions(grid: &Grid) -> Option<Solutions> {
    solve_within(grid, &mut { MOST_GUESSES })
}

/// The first puzzles, and whether there are more.
fn read(
    file: impl Read,
    boxes: Boxes,
    fault_of: fn(&Grid) -> Option<&'static str>,
) -> Result<(Vec<Grid>, bool), Message> {
    let mut puzzles = pocketcade_sudoku_files::read(file, boxes);
    let accepted = puzzles.by_ref().take(LONGEST_LIST).enumerate().map(|(index, puzzle)| {
        let puzzle = puzzle?;
        match fault_of(&puzzle.grid) {
            None => Ok(puzzle.grid),
            Some(fault) => Err(refusal(&puzzle, fault, index == 0)),
        }
    });
    Ok((accepted.collect::<Result<_, _>>()?, puzzles.next().is_some()))
}

fn refusal(Puzzle { grid, line, .. }: &Puzzle, fault: &'static str, is_first: bool) -> Message {
    let cells = if fault == "none" { likely_typos(grid) } else { Vec::new() };
    if cells.is_empty() {
        return message!("sudoku-refused-puzzle", line = *line, fault = fault);
    }
    let places = places(cells, grid.size());
    // The line on which the only puzzle starts would point away from its typo.
    message!("sudoku-refused-typo", first = is_first, line = *line, places = places)
}

/// "row 1, column 2 or row 3, column 4".
pub(crate) fn places(cells: Vec<u8>, size: u8) -> Message {
    Message::one_of(cells.into_iter().map(|cell| place(cell, size)))
}

pub(crate) fn place(cell: u8, size: u8) -> Message {
    message!("sudoku-place", row = cell / size + 1, column = cell % size + 1)
}

/// One puzzle a line.
pub(crate) fn write(puzzles: &[Grid]) -> String {
    puzzles.iter().map(line_of).collect::<Vec<_>>().join("\n")
}
