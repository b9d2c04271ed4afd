//! Files of every kind, written here from made-up puzzles, and what the reader makes of them.

mod blocks;
mod encodings;
mod faults;
mod grids;
mod json;
mod large;
mod limits;
mod links;
mod lists;
mod programs;
mod properties;
mod region_maps;
mod rules;
mod shared;
mod sheets;
mod solutions;
mod typed;

use pocketcade_sudoku_files::{Boxes, line_of, read};
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, Words};

fn words(language: &str) -> Words {
    Words::new(language).with_locales(&[
        ("en", include_str!("../../../locales/en/puzzle-files.ftl")),
        ("ro", include_str!("../../../locales/ro/puzzle-files.ftl")),
    ])
}

fn english(message: &Message) -> String {
    thread_local! {
        static ENGLISH: Words = words("en");
    }
    ENGLISH.with(|words| words.text(message))
}

/// A puzzle of `size` in one line: a cyclic square, shifted and thinned out by `variety`.
fn puzzle(size: usize, variety: usize) -> String {
    let is_given = |cell: usize| (cell * cell + cell / size + variety) % 5 < 3;
    let cells = solution(size, variety).into_bytes().into_iter().enumerate();
    cells.map(|(cell, shape)| if is_given(cell) { char::from(shape) } else { '.' }).collect()
}

fn solution(size: usize, variety: usize) -> String {
    let shape = |cell: usize| (cell % size + (size - 1) * (cell / size) + variety + 1) % size;
    (0..size * size).map(|cell| char::from(b'1' + shape(cell) as u8)).collect()
}

fn rows(puzzle: &str) -> Vec<&str> {
    let size = puzzle.len().isqrt();
    (0..size).map(|row| &puzzle[row * size..][..size]).collect()
}

/// `puzzle` as a grid, with each row written by `write` from its number and its cells.
fn grid(puzzle: &str, write: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(rows(puzzle)).map(|(number, row)| write(number, row) + "\n").collect()
}

/// The cells of `row` with `between` between them and `empty` for each dot.
fn spaced(row: &str, between: &str, empty: &str) -> String {
    row.chars().map(|cell| cell.to_string().replace('.', empty)).collect::<Vec<_>>().join(between)
}

fn with_empty_row(puzzle: &str, row: usize) -> String {
    let mut rows = rows(puzzle);
    let empty = ".".repeat(rows.len());
    rows[row] = &empty;
    rows.concat()
}

fn outcome(file: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let puzzles = read(file.as_ref(), Boxes::default());
    puzzles.map(|item| Ok(item.map_err(|error| english(&error))?.grid.to_string())).collect()
}

#[track_caller]
fn assert_reads(file: &str, puzzles: &[&str]) {
    let expected = puzzles.iter().map(|puzzle| puzzle.to_string()).collect();
    assert_eq!(outcome(file), Ok(expected), "in\n{file}");
}

/// The puzzle of a `file` that has one.
#[track_caller]
fn only(file: &str) -> Result<Grid, String> {
    let puzzles: Result<Vec<_>, _> = read(file.as_bytes(), Boxes::Usual).collect();
    let mut puzzles = puzzles.map_err(|error| english(&error))?;
    assert_eq!(puzzles.len(), 1, "in\n{file}");
    Ok(puzzles.remove(0).grid)
}

#[track_caller]
fn assert_rules(file: &str, expected: &Grid) {
    assert_eq!(only(file).as_ref().map(line_of), Ok(line_of(expected)), "in\n{file}");
}

#[track_caller]
fn assert_refuses(file: &str, start: &str) {
    let outcome = outcome(file);
    assert!(
        outcome.as_ref().is_err_and(|error| error.starts_with(start)),
        "{outcome:?} in\n{file}"
    );
}
