//! A table of trials is saved, shared and recorded like all else that people make.

use egui::vec2;
use pocketcade_console::{Console, MemoryStorage};
use pocketcade_testing::{Rig, live, play, record, replay, request};
use serde_json::{Value, json};

use crate::games;

const SWEEP: &str = "scatter:on sweep:L=1:2:0.5 wait:20";

fn opened(storage: &MemoryStorage, scene: &str) -> Console {
    let mut console = live(games(), storage);
    console.open(&request(&format!("mechanics scene={scene}"))).unwrap();
    console
}

fn table(console: &mut Console, script: &str) -> Value {
    play(console, script)["table"].take()
}

fn rows(table: &Value) -> usize {
    table["rows"].as_array().unwrap().len()
}

#[test]
fn a_row_is_saved_in_the_tick_that_adds_it() {
    let storage = MemoryStorage::default();
    let mut console = opened(&storage, "pendulum");
    let (made, bookmark) = (table(&mut console, "g wait:200"), console.output().bookmark());
    let mut reloaded = live(games(), &storage);
    assert!(reloaded.reopen(&bookmark.unwrap()));
    assert_eq!((rows(&made), table(&mut reloaded, "")), (1, made));
}

#[test]
fn a_link_opens_the_table_elsewhere_and_the_same_round_at_home() {
    let storage = MemoryStorage::default();
    let mut console = opened(&storage, "pendulum");
    let made = table(&mut console, SWEEP);
    let link = console.output().share().unwrap().link(&[]);
    let elsewhere = MemoryStorage::default();
    play(&mut opened(&elsewhere, "pendulum"), "g wait:200");
    for (storage, rounds) in [(&storage, 1), (&elsewhere, 2)] {
        let mut other = live(games(), storage);
        other.follow_link(&link).unwrap();
        assert_eq!((table(&mut other, ""), other.saved_rounds().len()), (made.clone(), rounds));
    }
}

#[test]
fn a_scene_finds_its_saved_table_again_and_a_replay_holds_that() {
    let storage = MemoryStorage::default();
    let made = table(&mut opened(&storage, "pendulum"), &format!("set:a=5 {SWEEP}"));
    let mut console = live(games(), &storage);
    let recording = record(&mut console);
    console.open(&request("mechanics scene=spring")).unwrap();
    assert_eq!(table(&mut console, "]"), made);
    let state = play(&mut console, "g wait:200 ] [");
    assert_eq!((rows(&state["table"]), console.saved_rounds().len()), (4, 1));
    console.close().unwrap();
    assert_eq!(replay(games(), &recording.text()), Ok(state));
}

#[test]
fn rows_that_two_tabs_measure_are_all_kept() {
    let storage = MemoryStorage::default();
    let mut first = opened(&storage, "pendulum");
    play(&mut first, "table:ruler=1 n g");
    let mut second = opened(&storage, "pendulum");
    play(&mut second, "table:ruler=2");
    assert_eq!(rows(&table(&mut first, "wait:200")), 2);
    assert_eq!(first.saved_rounds().len(), 2);
}

#[test]
fn a_ready_scenes_tile_goes_on_with_its_table() {
    let storage = MemoryStorage::default();
    let made = table(&mut opened(&storage, "free-fall"), "g wait:60");
    let mut rig = Rig::new(opened(&storage, "spring"), vec2(1000.0, 800.0));
    rig.press(&["Scenes", "Free fall"]);
    assert_eq!((rows(&made), &rig.state()["table"]), (1, &made));
}

#[test]
fn a_damaged_table_in_a_link_is_refused() {
    let table = json!({"columns": [["x", ""], ["x", ""]], "rows": [[1, 2]]}).to_string();
    let mut console = Console::headless(games());
    assert!(console.open(&request("mechanics").with("table", &table)).is_err());
}
