//! Other rules and larger grids, through the console.

use pocketcade_console::{Console, MemoryStorage, Request, Storage};
use pocketcade_sudoku_solver::Grid;
use pocketcade_testing::play;
use serde_json::json;

use super::console::{open, open_on, refusal, replayed, request, solve_after};
use super::games;
use crate::program::Sudoku;

#[test]
fn each_kind_is_dealt_shared_saved_and_finished() {
    for (options, size, rules) in [
        ("rules=killer", 9, json!(["killer"])),
        ("rules=killer,jigsaw size=6 grade=medium", 6, json!(["jigsaw", "killer"])),
        ("rules=windoku,x daily=2027-01-01", 9, json!(["x", "windoku"])),
        ("rules=x size=12", 12, json!(["x"])),
    ] {
        let storage = MemoryStorage::default();
        let mut console = open_on(String::new, &storage, options);
        let first = console.state();
        assert_eq!([&first["size"], &first["rules"]], [&json!(size), &rules], "{options}");
        let mut other = Console::headless(games());
        other.follow_link(&console.output().share().unwrap().link(&[])).unwrap();
        assert_eq!(other.state(), first, "{options}");

        let before = play(&mut console, &format!("h h a at:0,0 also:{0},{0} corner:1", size - 1));
        console.close().unwrap();
        let mut console = open_on(String::new, &storage, options);
        assert_eq!(play(&mut console, "select"), before, "{options}");
        if size > 9 {
            solve_after(&mut console, 1);
        }
        assert_eq!(play(&mut console, "h*400")["screen"], "done", "{options}");
        let next = play(&mut console, "wait:30 right");
        assert!(next["rules"] == rules && next["size"] == size && next["screen"] == "playing");
    }
}

#[test]
fn what_is_not_dealt_is_refused_with_the_reason() {
    for (options, reason) in [
        ("rules=killer,thermo", "windoku"),
        ("rules=killer size=16", "killer"),
        ("rules=x size=12 grade=hard", "12×12 is easy or medium"),
        ("rules=x level=2", "only one of"),
        ("rules=x practice=x-wing", "only one of"),
        ("rules=killer enter", "cannot be typed in"),
    ] {
        assert!(refusal(&request(options)).contains(reason), "{options}");
    }
}

#[test]
fn values_above_nine_are_typed_as_capitals() {
    let state = play(&mut open("enter size=16"), "G right A right b right H");
    assert!(state["cells"].as_str().unwrap().starts_with("GA..."));
    let mut console = open("size=12");
    let cell = console.state()["givens"].as_str().unwrap().find('.').unwrap();
    let state = play(&mut console, &format!("at:{},{} m C D 9 note:10", cell / 12, cell % 12));
    assert_eq!(state["notes"][cell], "9AC");
}

#[test]
fn a_typed_x_keeps_its_diagonals_in_its_link() {
    let mut console = open("enter rules=x");
    let state = play(&mut console, "1 at:8,8 1");
    assert_eq!(state["solutions"], "none");
    let mut other = Console::headless(games());
    other.open(&console.output().share().unwrap()).unwrap();
    assert_eq!(
        [&other.state()["rules"], &other.state()["cells"]],
        [&json!(["x"]), &state["cells"]]
    );
}

#[test]
fn times_are_kept_by_kind_though_two_killers_may_have_the_same_givens() {
    let storage = MemoryStorage::default();
    let mut console = open_on(String::new, &storage, "rules=killer size=6");
    for seconds in [70, 50] {
        solve_after(&mut console, seconds);
        play(&mut console, "wait:30 right");
    }
    let summary = console.playing::<Sudoku>().unwrap().history().summary();
    let (line, times) = summary.last().unwrap();
    assert_eq!(console.words().text(line), "Killer 6×6 easy: 2 solved. Best 0:50, median 1:00.");
    assert_eq!(times, &[70, 50]);
    console.close().unwrap();
    let profile =
        String::from_utf8(storage.clone().read("profile.save").unwrap().unwrap()).unwrap();
    assert!(profile.contains(r#""shape-sudoku/6-killer-easy":50"#), "{profile}");
}

#[test]
fn the_frozen_saves_and_replays_of_version_4_open_whole() {
    let resumed = |options, save: &str| {
        let storage = MemoryStorage::default();
        storage.put("shape-sudoku.1.save", save.as_bytes());
        open_on(String::new, &storage, options)
    };
    let save = include_str!("../../tests/samples/sudoku/killer-4.save");
    let mut console = resumed("rules=jigsaw,killer,x size=6 grade=medium", save);
    let state = play(&mut console, "select r");
    assert_eq!(state["regions"], "112333122433112434152444552666555666");
    assert_eq!(state["cages"][0], json!({"sum": 10, "cells": [[0, 0], [1, 0], [1, 1], [2, 0]]}));
    assert_eq!(
        state["colours"],
        json!([[0, 1, 0, 5], [0, 1, 3, 4], [0, 2, 0, 5], [0, 2, 3, 4], [5, 5, 0, 1]])
    );
    assert_eq!([&state["corners"][1], &play(&mut console, "at:0,3 0")["corners"][1]], ["1", "12"]);

    let save = include_str!("../../tests/samples/sudoku/daily-16-4.save");
    let state = resumed("daily=2027-01-01 size=16", save).state();
    assert_eq!(state["selected"], json!([[0, 0], [15, 14], [15, 15]]));
    assert_eq!(state["corners"][254], "G");
    let replay = include_str!("../../tests/samples/sudoku/practice-4.replay");
    assert_eq!(replayed(replay)["screen"], "done");
    let state = replayed(include_str!("../../tests/samples/sudoku/killer-4.replay"));
    assert_eq!([&state["rules"], &state["frame"]], [&json!(["killer"]), &json!(660)]);
}

#[test]
fn a_killer_that_takes_too_long_to_check_is_refused() {
    let digit = |&cell: &u8| u16::from(cell / 16 % 4 * 4 + cell / 64 + cell % 16) * 7 % 16 + 1;
    let cells = Vec::from_iter(0..=255);
    let cages = cells.chunks(16).flat_map(|row| row.chunks(3));
    let rules = cages.fold(Grid::boxed(16).unwrap().rules().clone(), |rules, cage| {
        rules.with_cage(cage, Some(cage.iter().map(digit).sum())).unwrap()
    });
    let puzzle = crate::puzzle_list::write(&[Grid::from(rules)]);
    let cause = refusal(&Request::new(crate::NAME).with("puzzle", &puzzle));
    assert!(cause.contains("too long") && cause.contains("pocketcade sudoku solve"), "{cause}");
}
