//! `pocketcade sudoku` with other rules and sizes, and its pictures.

use std::fs;

use serde_json::Value;

use super::{SMALL, answers, objects, outcome};
use crate::Desk;

#[test]
fn each_kind_is_generated_as_the_game_deals_it_and_travels_through_every_command() {
    for (kind, start) in [
        ("--rules x --grade easy --seed 1", "3x3x:"),
        ("--rules jigsaw,killer --size 6 --grade easy --seed 1", "6jk:"),
        ("--rules windoku --daily 2027-03-01 --grade easy", "{"),
        ("--size 12 --grade easy --seed 1", ""),
    ] {
        let line = answers(&format!("generate {kind}"), "");
        assert!(line.starts_with(start) && line.lines().count() == 1, "{line}");
        assert_eq!(answers("convert", &answers("convert --to fpuzzles", &line)), line);
        assert!(answers("grade", &line).starts_with("easy "), "{line}");

        let state = Desk::new().state(&format!("pocketcade run shape-sudoku {kind}"));
        let mut cells = state["givens"].as_str().unwrap().as_bytes().to_vec();
        let size = cells.len().isqrt();
        let hints = objects(&answers("hint --all --json", &line)).remove(0);
        let steps = hints["steps"].as_array().unwrap();
        for place in steps.iter().flat_map(|step| step["place"].as_array().unwrap()) {
            let place = Value::clone(place);
            let [row, column, shape]: [usize; 3] = serde_json::from_value(place).unwrap();
            cells[size * row + column] = b".123456789ABCDEFG"[shape];
        }
        assert_eq!(cells, answers("solve", &line).trim().as_bytes());
    }
}

#[test]
fn a_count_of_dailies_goes_on_with_the_next_days() {
    let daily = |rest: &str| answers(&format!("generate --grade easy --daily {rest}"), "");
    assert_eq!(daily("2027-02-28 --count 2"), daily("2027-02-28") + &daily("2027-03-01"));
}

#[test]
fn convert_refuses_to_lose_a_rule() {
    let list = format!("{SMALL}\n2x2x:a3n\n");
    let (status, out, errors) = outcome(&["convert", "--to", "cells"], &list);
    assert_eq!((status, out.trim()), (1, SMALL));
    assert!(
        errors.contains("line 2: bare cells would lose the rules of this x puzzle"),
        "{errors}"
    );
    let one_diagonal =
        answers("convert --to fpuzzles", "2x2x:a3n").replacen("+\":true", "+\":false", 1);
    assert!(outcome(&["convert", "--to", "solo"], &one_diagonal).2.contains("would lose a rule"));
}

#[test]
fn a_picture_is_what_its_name_says_and_each_puzzle_has_one() {
    let folder = tempfile::tempdir().unwrap();
    let print = |name: &str, more: &[&str], list: &str| {
        let path = folder.path().join(name);
        let call = [&["print", "--out", path.to_str().unwrap()], more].concat();
        assert_eq!(outcome(&call, list), (0, String::new(), String::new()));
    };
    print("book.svg", &["--title", "<b> & co"], SMALL);
    print("day.PNG", &["--first-number", "9", "--solutions"], &[SMALL; 2].join("\n"));
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let svg = String::from_utf8(read("book.svg")).unwrap();
    assert!(svg.starts_with("<svg ") && svg.contains(">&lt;b&gt; &amp; co<"), "{svg}");
    for name in ["day-09.PNG", "day-09-solution.PNG", "day-10.PNG", "day-10-solution.PNG"] {
        assert!(read(name).starts_with(b"\x89PNG"));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
fn a_printed_png_reads_back_as_its_puzzle() {
    let outcome = Desk::new().sh("pocketcade sudoku generate --grade easy --seed 1 | tee list \
        | pocketcade sudoku print --digits --out p.png; pocketcade sudoku convert p.png; cat list");
    assert!(matches!(Vec::from_iter(outcome.out.lines())[..], [read, made] if read == made));
}

#[test]
fn print_warns_of_puzzles_with_the_same_solution() {
    let made = |grade, seed| answers(&format!("generate --grade {grade} --seed {seed}"), "");
    let first = made("easy", 1);
    let list = [first.clone(), made("easy", 2), answers("solve", &first)].concat();
    let (status, out, errors) = outcome(&["print", "--out", "-", "--paper", "a5"], &list);
    assert!(status == 0 && out.contains("/MediaBox [0 0 419.53 595.28]"));
    assert!(errors.contains("puzzles 1 and 3 have the same solution"), "{errors}");
}
