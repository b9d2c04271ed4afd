//! Any file gives puzzles or one last error, and what it gives reads back the same.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pocketcade_sudoku_files::{Boxes, Puzzle, line_of, read};
use pocketcade_words::{Message, Words};

thread_local! {
    static WORDS: Words = Words::new("en")
        .with(include_str!("../../../games/sudoku/locales/en/puzzle-files.ftl"))
        .with(include_str!("../../../games/sudoku/locales/en/hints.ftl"));
}

fn puzzles(file: &[u8]) -> Vec<Result<Puzzle, Message>> {
    read(file, Boxes::Usual).collect()
}

fuzz_target!(|file: &[u8]| {
    let items = puzzles(file);
    let (last, others) = items.split_last().expect("there is a puzzle or an error");
    assert!(others.iter().all(Result::is_ok));
    if let Err(error) = last {
        assert!(!WORDS.with(|words| words.text(error)).contains(char::is_control), "{error:?}");
    }
    assert!(items.iter().flatten().is_sorted_by_key(|puzzle| puzzle.line));
    // Givens that clash all over may be taken for a map of regions.
    for Puzzle { grid, .. } in items.iter().flatten().filter(|puzzle| !puzzle.grid.has_clash()) {
        let again = puzzles(line_of(grid).as_bytes());
        assert!(matches!(&again[..], [Ok(puzzle)] if puzzle.grid == *grid), "{grid}: {again:?}");
    }
});
