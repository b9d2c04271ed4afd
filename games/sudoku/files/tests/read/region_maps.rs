//! Jigsaws whose regions stand beside their givens as a grid of labels.

use pocketcade_sudoku_files::{Boxes, read};
use pocketcade_sudoku_solver::Rule;

use crate::rules::{REGIONS, begun, lines};
use crate::{assert_refuses, assert_rules, grid, rows, spaced};

const GIVENS: &str = ".3..............";

fn map(first: u8) -> String {
    REGIONS.iter().map(|&region| char::from(first + region)).collect()
}

#[test]
fn a_map_before_or_after_the_givens_makes_a_jigsaw_whatever_its_labels() {
    let jigsaw = begun(lines(4).with_regions(&REGIONS).unwrap());
    let in_rows = |cells: &str, between| grid(cells, |_, row| spaced(row, between, "0"));
    for map in [b'0', b'1', b'A', b'a'].map(map) {
        for [first, second] in [[GIVENS, &map], [&map, GIVENS]] {
            for file in [
                format!("{first}\n{second}\n"),
                format!("7,{first},{second}"),
                format!("{}\n{}", in_rows(first, " "), in_rows(second, " ")),
                format!("One\n{}Two\n{}", in_rows(first, ","), in_rows(second, ",")),
                in_rows(first, "") + &in_rows(second, ""),
            ] {
                assert_rules(&file, &jigsaw);
            }
        }
        assert_rules(&format!(r#"{{"regions": "{map}", "grid": "{GIVENS}"}}"#), &jigsaw);
        assert_rules(&format!(r#"{{"type": "jigsaw", "a": "{GIVENS}", "b": "{map}"}}"#), &jigsaw);
        assert_rules(&format!("grid = ['{GIVENS}']\nregions = {:?}", rows(&map)), &jigsaw);
        let list = format!("{GIVENS}\n{map}\n").repeat(3000);
        let puzzles = read(list.as_bytes(), Boxes::None).map(|puzzle| puzzle.unwrap().grid);
        assert_eq!(puzzles.filter(|grid| *grid == jigsaw).count(), 3000);
    }
}

#[test]
fn a_map_that_is_damaged_or_alone_is_refused() {
    for first in [b'1', b'A'] {
        let mut damaged = map(first).into_bytes();
        damaged[5] = first + 1;
        let damaged = grid(&String::from_utf8(damaged).unwrap(), |_, row| row.into());
        assert_refuses(&format!("{GIVENS}\n{damaged}"), "line 2: this looks like a map");
        assert_refuses(&map(first), "line 1: this is a map of regions, and no givens");
    }
}

#[test]
fn a_solution_between_the_givens_and_their_map_shares_the_map() {
    let file = format!("{GIVENS}\n1324241331424231\n{}", map(b'1'));
    let rules = read(file.as_bytes(), Boxes::Usual).map(|it| it.unwrap().grid.rules().names());
    assert_eq!(Vec::from_iter(rules), [[Rule::Jigsaw]; 2]);
}
