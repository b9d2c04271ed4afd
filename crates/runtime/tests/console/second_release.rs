//! Replays of format 2, and an export of every kind of save. They are never to be regenerated:
//! every later release must open them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use pocketcade_console::screen::{EntryKind, Screen};
use pocketcade_console::{Console, MemoryStorage, Replay};
use pocketcade_runtime::Catalog;
use pocketcade_testing::launch_round;

pub(crate) fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

#[test]
fn the_replays_of_format_2_play_to_their_hashes() {
    let paths = fs::read_dir(sample("replays-2")).unwrap().map(|entry| entry.unwrap().path());
    let frames = paths.map(|path| {
        let mut console = Console::headless(Catalog::default());
        let replay = Replay::check(File::open(&path).unwrap(), console.catalog()).unwrap();
        console.watch(replay).unwrap();
        while console.playback().and_then(|playback| playback.outcome()).is_none() {
            console.tick();
            console.reach_replay_tick();
        }
        assert_eq!(
            console.playback().and_then(|playback| playback.outcome()),
            Some(&Ok(())),
            "{}",
            path.display()
        );
        console.frame()
    });
    assert_eq!(frames.collect::<Vec<_>>(), [90; 6]);
}

#[test]
fn the_export_of_format_1_brings_a_round_of_every_game() {
    let mut console = Console::live(Catalog::default(), || 0);
    console.keep_saves(MemoryStorage::default());
    console.import(File::open(sample("export-1.json")).unwrap()).unwrap();
    let Screen::Launcher(launcher) = console.screen() else { panic!("no launcher") };
    let rounds = launcher.entries.iter().filter_map(|entry| match entry.kind {
        EntryKind::SavedRound(game) => Some(game),
        _ => None,
    });
    assert_eq!(
        rounds.collect::<Vec<_>>(),
        ["soft-square", "shape-sudoku", "matching-pairs", "mechanics"]
    );
    assert_eq!(console.shelf().journal("shape-sudoku").lines().count(), 1);
    assert_eq!(console.take_notices(), [""; 0]);
}

#[test]
fn replays_of_format_2_keep_the_rules_that_have_changed_since() {
    for (name, frames) in [
        ("sudoku-typed", 125),
        ("pairs-relaxed-computer", 1030),
        ("pairs-odd-list", 90),
        ("mechanics-edited", 90),
    ] {
        let text = fs::read_to_string(sample(&format!("replays-2-rules/{name}.replay"))).unwrap();
        assert_eq!(
            crate::replay(&text).map(|state| state["frame"].clone()),
            Ok(frames.into()),
            "{name}"
        );
    }
}

#[test]
fn what_was_being_made_opens_as_it_was_left() {
    let states = [0, 1, 2].map(|number| {
        let mut console = crate::live(&pocketcade_testing::stored(&sample("saves-1-made")));
        launch_round(&mut console, number);
        assert_eq!(console.take_notices(), [""; 0]);
        console.state()
    });
    let state = |game: &str| states.iter().find(|state| state["game"] == game).unwrap();
    assert_eq!(state("shape-sudoku")["cells"], format!("{:.<81}", "53..7"));
    let cards = state("matching-pairs")["cards"].as_array().unwrap();
    for label in ["1. One", "English", "a;b", "horse - cal", "May", "may"] {
        assert!(cards.iter().any(|card| card["shows"] == label), "{label}");
    }
    assert_eq!(state("mechanics")["bodies"][0]["x"], 5.0);
}
