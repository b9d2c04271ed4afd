//! What becomes of a person's changes to a puzzle or a scene.

use std::sync::atomic::{AtomicBool, Ordering};

use pocketcade_console::screen::EntryKind;
use pocketcade_console::{Cartridges, Console, Event, MemoryStorage};
use pocketcade_testing::{entries, finish_dealing, play, request};
use serde_json::{Value, json};

use crate::{PUZZLE, games, live, open, open_with};

const HEAVIER: &str = r#"edit:{"/bodies/1/mass":3}"#;

fn follow(storage: &MemoryStorage, link: &str) -> Console {
    let mut console = live(storage);
    console.follow_link(link).unwrap();
    console
}

fn reload(mut console: Console, storage: &MemoryStorage) -> Console {
    let bookmark = console.output().bookmark().unwrap();
    console.close().unwrap();
    let mut console = live(storage);
    assert!(console.reopen(&bookmark));
    console
}

fn saved_rounds(storage: &MemoryStorage) -> usize {
    entries(&live(storage)).iter().filter(|it| matches!(it.kind, EntryKind::SavedRound(_))).count()
}

fn energy(console: &Console) -> Value {
    console.state()["energy"]["gravity"].clone()
}

#[test]
fn a_ramp_that_was_deleted_comes_back_by_undo_after_a_reload() {
    let storage = MemoryStorage::default();
    let mut console = follow(&storage, "game=mechanics&scene=ramp");
    let before = console.state()["bodies"].clone();
    assert_eq!(
        play(&mut console, r#"edit:{"/bodies/0":null}"#)["bodies"].as_array().unwrap().len(),
        1
    );
    assert_eq!(play(&mut reload(console, &storage), "do:undo")["bodies"], before);
}

#[test]
fn an_edited_scene_stays_when_another_is_sent() {
    let storage = MemoryStorage::default();
    let mut console = open_with(&storage, "mechanics scene=ramp");
    let edited = play(&mut console, HEAVIER)["energy"].clone();
    play(&mut console, "scene:pendulum set:L=1");
    console.close().unwrap();
    assert_eq!(open_with(&storage, "mechanics scene=ramp").state()["energy"], edited);
}

#[test]
fn a_link_opens_a_lab_as_it_was_sent_with_the_own_version_one_press_away() {
    let (storage, link) = (MemoryStorage::default(), "game=mechanics&scene=ramp");
    let mut console = follow(&storage, link);
    let sent = energy(&console);
    play(&mut console, HEAVIER);
    let (own, mut console) = (energy(&console), reload(console, &storage));
    assert_eq!(energy(&console), own);
    console.close().unwrap();

    let mut again = follow(&storage, link);
    assert!(energy(&again) == sent && again.game().unwrap().has_own_version());
    again.input(Event::OwnVersion);
    assert_eq!((energy(&again), saved_rounds(&storage)), (own, 1));
}

#[test]
fn a_glance_at_a_tab_that_is_behind_forks_nothing() {
    let (storage, link) = (MemoryStorage::default(), format!("game=shape-sudoku&puzzle={PUZZLE}"));
    let mut first = follow(&storage, &link);
    play(&mut first, "1");
    first.input(Event::Unfocused);
    let mut second = follow(&storage, &link);
    let latest = play(&mut second, "select right 2")["cells"].clone();
    second.close().unwrap();
    first.input(Event::Focused);
    play(&mut first, "select wait:600 down");
    first.close().unwrap();
    assert_eq!((&follow(&storage, &link).state()["cells"], saved_rounds(&storage)), (&latest, 1));
}

#[test]
fn changing_the_givens_keeps_answers_notes_clock_and_undo() {
    let mut console = open("shape-sudoku enter size=4 givens=.4...3....1...4.");
    let before = play(&mut console, "g at:0,0 2 at:1,0 note:1 wait:180");
    let after = play(&mut console, "g at:3,3 2 g");
    assert_eq!(
        (&after["givens"], &after["cells"]),
        (&json!(".4...3....1...42"), &json!("24...3....1...42"))
    );
    assert_eq!((&after["notes"], &after["seconds"]), (&before["notes"], &json!(3)));
    assert_eq!(play(&mut console, "u u")["cells"], after["givens"]);
}

#[test]
fn a_typed_puzzle_with_a_typo_waits_for_play_and_then_says_that_it_has_no_solution() {
    let mut console = open("shape-sudoku enter size=4 givens=.4...3....1...4.");
    assert_eq!(play(&mut console, "at:0,0 1 g")["solutions"], "none");
    assert!(console.output().spoken().contains("no solution"));
}

#[test]
fn the_daily_puzzle_follows_midnight() {
    static IS_LATE: AtomicBool = AtomicBool::new(false);
    let today = || if IS_LATE.load(Ordering::Relaxed) { "2026-03-02" } else { "2026-03-01" }.into();
    let mut console = Console::live(Cartridges::from(games()).with_calendar(today), || 1);
    IS_LATE.store(true, Ordering::Relaxed);
    console.input(Event::Focused);
    let ways = entries(&console)
        .iter()
        .enumerate()
        .flat_map(|(entry, it)| it.ways.iter().enumerate().map(move |way| (entry, way)));
    let (entry, (way, _)) = ways
        .into_iter()
        .find(|(_, (_, it))| it.1.options.iter().any(|it| it.0 == "daily"))
        .unwrap();
    console.launch(entry, way);
    finish_dealing(&mut console);
    assert_eq!(
        console
            .output()
            .share()
            .map(|it| it.options.contains(&request("x daily=2026-03-02").options[0])),
        Some(true)
    );
}

#[test]
fn the_link_of_a_half_typed_puzzle_goes_on_with_what_has_been_typed_since() {
    let (storage, link) =
        (MemoryStorage::default(), "game=shape-sudoku&enter&size=4&givens=.4...3..........");
    let mut console = follow(&storage, link);
    finish_dealing(&mut console);
    let typed = play(&mut console, "at:2,2 1")["cells"].clone();
    console.close().unwrap();
    assert_eq!((&follow(&storage, link).state()["cells"], saved_rounds(&storage)), (&typed, 1));
}
