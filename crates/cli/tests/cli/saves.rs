//! Saves on a real disk.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::Duration;

use pocketcade_kernel::Chance;
use serde_json::Value;

use crate::{Desk, PROGRAM};

const RUN: &str = "pocketcade run shape-sudoku --puzzle ..34.4.221.34.2. --data-dir data";
const NOBODY: u32 = 65534;

fn first_cell(state: &Value) -> char {
    state["cells"].as_str().unwrap().chars().next().unwrap()
}

#[test]
fn run_stores_nothing_unless_told_where() {
    let desk = Desk::new();
    desk.state("pocketcade run shape-sudoku --keys 'select select'");
    assert_eq!(desk.names("."), [""; 0]);
}

/// The recording says which moves were made, and the next start says which was kept.
#[test]
fn after_each_of_1000_kills_the_last_move_or_the_one_before_is_there() {
    let (desk, mut chance, mut behind) = (Desk::new(), Chance::new(0), [0; 2]);
    desk.state(&format!("{RUN} --keys 4"));
    for kill in 0..1000 {
        let keys = "select 4 ".to_owned() + &"1 2 3 0 4 ".repeat(100);
        let mut command = desk.command(&format!("exec {RUN} --keys '{keys}' --record /dev/stdout"));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut moves = lines.filter(|line| line.len() == 1).map(|digit| digit.replace('0', "."));
        let mut made: String = moves.by_ref().take(2 + usize::from(chance.below(3))).collect();
        std::thread::sleep(Duration::from_micros(8 * u64::from(chance.below(255))));
        child.kill().unwrap();
        made.extend(moves);
        child.wait().unwrap();

        let kept = first_cell(&desk.state(&format!("exec {RUN}")));
        let lag = made.chars().rev().take(2).position(|shape| shape == kept);
        behind[lag.unwrap_or_else(|| panic!("kill {kill}: made {made}, kept {kept}"))] += 1;
    }
    assert!(behind[1] > 0, "no kill came during a save: {behind:?}");
}

#[test]
fn a_damaged_save_is_reported_on_stderr_and_set_aside() {
    let desk = Desk::new();
    desk.state(&format!("{RUN} --keys '1 2'"));
    let outcome =
        desk.sh(&format!("echo junk > data/shape-sudoku.1.save; {RUN} --keys 'select right 2'"));
    assert!(outcome.status == 0 && outcome.out.contains("\"cells\":\"1234"), "{}", outcome.out);
    assert!(outcome.errors.starts_with("warning: The save shape-sudoku.1.save is damaged"));
    assert_eq!(desk.read("data/shape-sudoku.1.save.damaged-1"), b"junk\n");
}

#[track_caller]
fn warns_once_and_plays_on(desk: &Desk, mut command: std::process::Command, cause: &str) {
    let before = desk.read("data/shape-sudoku.1.save");
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() && errors.lines().count() == 1 && errors.contains(cause),
        "{errors}"
    );
    assert_eq!(first_cell(&serde_json::from_slice(&output.stdout).unwrap()), '3');
    assert_eq!(desk.read("data/shape-sudoku.1.save"), before);
}

#[test]
fn a_full_disk_warns_once_and_keeps_the_old_save() {
    let desk = Desk::new();
    desk.state(&format!("{RUN} --keys 1"));
    warns_once_and_plays_on(
        &desk,
        desk.command(&format!("ulimit -f 0; {RUN} --keys 'select 2 3'")),
        "too large",
    );
}

#[test]
fn a_read_only_folder_warns_once_and_keeps_the_old_save() {
    let desk = Desk::new();
    desk.state(&format!("{RUN} --keys 1"));
    // The copy is for a user who cannot reach the build folder.
    desk.sh(&format!("cp '{PROGRAM}' .; chmod -R a+rX .; chmod -R a-w data"));
    let mut command = desk.command(&format!("./{RUN} --keys 'select 2 3'"));
    if desk.path("data").metadata().unwrap().uid() == 0 {
        command.uid(NOBODY).gid(NOBODY);
    }
    warns_once_and_plays_on(&desk, command, "Permission denied");
    desk.sh("chmod u+w data");
}

#[test]
fn two_copies_at_once_corrupt_nothing() {
    let desk = Desk::new();
    desk.state(&format!("{RUN} --keys 4"));
    let copy = |keys: &str| format!("{RUN} --keys 'select {}' &", keys.repeat(60));
    let outcome = desk.sh(&format!("{} {} wait", copy("0 1 "), copy("3 2 ")));
    assert!(
        outcome.errors.lines().all(|it| it.ends_with("Both versions are kept.")),
        "{}",
        outcome.errors
    );
    assert_eq!(outcome.out.lines().count(), 2);
    assert!("12".contains(first_cell(&desk.state(RUN))));
    assert!(
        desk.names("data")
            .iter()
            .all(|name| name.ends_with(".save") || name.ends_with(".save.bak"))
    );
}

#[test]
fn copies_that_start_rounds_together_each_keep_theirs() {
    for _ in 0..10 {
        let desk = Desk::new();
        desk.sh("for seed in 1 2 3; do pocketcade run shape-sudoku --level 2 --seed $seed --data-dir data & done; wait");
        assert_eq!(desk.names("data").iter().filter(|name| name.ends_with(".save")).count(), 3);
    }
}
