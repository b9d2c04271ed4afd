//! What holds for any input.

use pocketcade_sudoku_files::{Boxes, read};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{grid, outcome, puzzle, spaced};

fn samples() -> Vec<String> {
    let mut samples = vec!["2x2:1a3_4_2a1b1_4a4_3a1\n3x3:zzz7b".to_owned()];
    samples.extend([
        "4jxk:a3n,b__b__bc___c_,abbba____________,5a5a5a5a5a5a5a5a".into(),
        "AAAB\nCABB\nCCDB\nCDDD\n.3..............".into(),
        ("0 16 0 11 ".repeat(4) + "\n").repeat(16),
        r#"{"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{"region":3}]],"killercage":[{"cells":["R1C1"],"value":"2"}]}"#.into(),
        r#"{"kind":["http://ipuz.org/sudoku"],"puzzle":[[0,3,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"zones":[{"rect":[2,2,3,3]}]}"#.into(),
    ]);
    for puzzle in [4, 6, 9].map(|size| puzzle(size, 0)) {
        samples.extend([
            format!("Title\n1. {puzzle} 2.6\n{}", spaced(&puzzle, ",", "")),
            format!("[Puzzle]\n{0}[State]\n{0}", grid(&puzzle, |_, row| row.into())),
            format!(
                ",1,2,3,4\n{}",
                grid(&puzzle, |n, row| format!("{n},{}", spaced(row, ",", "")))
            ),
            grid(&puzzle, |_, row| spaced(row, "\t", "")).repeat(6),
            grid(&puzzle, |n, row| format!("r{n} | {} |", spaced(row, " ", "-"))),
            format!("<opensudoku><game data='{puzzle}'/></opensudoku>"),
        ]);
    }
    samples
}

fn assert_ends_properly(file: &[u8]) {
    let items: Vec<_> = read(file, Boxes::Usual).collect();
    let (_, before_last) = items.split_last().expect("there is a puzzle or an error");
    assert!(before_last.iter().all(Result::is_ok));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_end_in_puzzles_or_one_error(file: Vec<u8>) {
        assert_ends_properly(&file);
    }

    #[test]
    fn rows_of_arbitrary_cells_end_in_puzzles_or_one_error(file in "([0-4.,\t |_r-]{0,12}\n){0,14}") {
        assert_ends_properly(file.as_bytes());
    }

    #[test]
    fn mutated_files_end_in_puzzles_or_one_error(
        file in select(samples()),
        changes in prop::collection::vec((any::<Index>(), 0..12_usize, "[\n\t -~é…]{0,3}"), 1..5),
    ) {
        let mut file = file.into_bytes();
        for (place, length, text) in changes {
            let start = place.index(file.len() + 1);
            file.splice(start..file.len().min(start + length), text.bytes());
        }
        assert_ends_properly(&file);
    }

    #[test]
    fn losing_one_cell_is_always_an_error(
        size in 4..=9_usize,
        between in select(&["", " ", ",", "\t"][..]),
        as_grid: bool,
        lost: Index,
    ) {
        let puzzle = puzzle(size, 0);
        let lost = lost.index(puzzle.len());
        let write = |cells: &str| spaced(&cells.replace('?', ""), between, ".");
        let damaged = format!("{}?{}", &puzzle[..lost], &puzzle[lost + 1..]);
        let [good, bad] = [&puzzle, &damaged]
            .map(|puzzle| if as_grid { grid(puzzle, |_, row| write(row)) } else { write(puzzle) });
        let file = format!("{good}\n{bad}\n{good}");
        prop_assert!(outcome(&file).is_err(), "{file}");
    }
}
