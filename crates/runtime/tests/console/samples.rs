//! Files written by release 1.0. They are never to be regenerated: every later release must open them.

use std::path::PathBuf;

use pocketcade_console::MemoryStorage;
use pocketcade_testing::{entries, launch_round, play, round_entries};
use serde_json::json;

use crate::{live, open_with, replay};

fn samples(kind: &str) -> impl Iterator<Item = (String, Vec<u8>)> {
    let folder: PathBuf = [env!("CARGO_MANIFEST_DIR"), "tests", "samples", kind].iter().collect();
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    entries.map(|entry| {
        (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap())
    })
}

#[test]
fn the_saves_of_format_1_open_whole() {
    let storage = MemoryStorage::default();
    samples("saves-1").for_each(|(name, bytes)| storage.put(&name, &bytes));
    let mut console = live(&storage);
    let rounds: Vec<_> = round_entries(&console)
        .iter()
        .map(|&it| console.words().text(&entries(&console)[it].detail))
        .collect();
    assert_eq!(
        rounds,
        [
            "Puzzle 1 of 2, 7 to fill, 0:02",
            "Level 2, 8 to fill, 0:05",
            "Hard, fair computer, 0 of 12 pairs"
        ]
    );
    assert_eq!((console.settings().is_on("sound"), console.take_notices().len()), (false, 0));

    launch_round(&mut console, 0);
    let state = play(&mut console, "select r");
    assert_eq!((&state["cells"], &state["notes"][1]), (&json!("1.34.4.221.34.2."), &json!("23")));
    assert_eq!(play(&mut console, "u u u h*99 wait:30 right")["cells"], "1.342.1..14.43.1");
    assert_eq!(open_with(&storage, "matching-pairs").state()["best"], 750);
    assert_eq!(play(&mut open_with(&storage, "handheld"), "select")["screen"], "paused");
}

#[test]
fn the_replays_of_format_1_play_to_their_hashes() {
    let frames =
        samples("replays-1").map(|(name, bytes)| match replay(str::from_utf8(&bytes).unwrap()) {
            Ok(state) => state["frame"].clone(),
            Err(error) => panic!("{name}: {error}"),
        });
    assert_eq!(frames.collect::<Vec<_>>(), [700; 6]);
}
