//! Other rules and larger grids, through the console.

use pocketcade_console::{Console, MemoryStorage, Storage};
use pocketcade_testing::play;
use serde_json::json;

use super::console::{open, open_on, refusal, request, solve_after};
use super::games;
use crate::program::Sudoku;

#[test]
fn each_kind_is_dealt_shared_saved_and_finished_by_hints() {
    for (options, size, rules) in [
        ("rules=killer", 9, json!(["killer"])),
        ("rules=killer,jigsaw size=6 grade=medium", 6, json!(["jigsaw", "killer"])),
        ("rules=windoku,x daily=2027-01-01", 9, json!(["x", "windoku"])),
        ("rules=jigsaw size=12", 12, json!(["jigsaw"])),
        ("size=16", 16, json!([])),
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
        assert_eq!(play(&mut console, "h*900")["screen"], "done", "{options}");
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
