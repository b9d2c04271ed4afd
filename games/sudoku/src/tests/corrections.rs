//! Slips and second thoughts: in practice, with the digit first, in a paste and in the menu.

use egui::{Event, Shape};
use pocketcade_console::{Change, MemoryStorage};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, live, play, record};
use serde_json::{Value, json};

use super::console::{open, open_on, replayed, request, solve_after};
use super::games;
use super::window::{SMALL, playing, tap};

fn removals(state: &Value) -> Vec<[u8; 3]> {
    serde_json::from_value(state["hint"]["remove"].clone()).unwrap()
}

#[test]
fn a_hint_in_practice_shows_the_rest_of_the_step_and_an_older_replay_keeps_its_own() {
    let mut has_differed = false;
    for seed in 0..12 {
        let mut console = pocketcade_console::Console::headless(games());
        let recording = record(&mut console);
        console.open(&request("practice=x-wing").seeded(seed)).unwrap();
        let all = removals(&play(&mut console, "h"));
        let ([[row, column, shape], rest @ ..], 2..) = (&all[..], all.len()) else { continue };
        let state = play(&mut console, &format!("at:{row},{column} note:{shape} h"));
        assert_eq!((&state["hint"]["technique"], &removals(&state)[..]), (&json!("x-wing"), rest));
        let more = ["one", "two", "three", "four", "five"].get(rest.len() - 1).unwrap_or(&"");
        assert!(state["hint"]["text"].as_str().unwrap().contains(&format!("{more} more")));
        console.close().unwrap();

        // Without its last line, a replay has no hash to check.
        let text = recording.text().replace("replay 4", "replay 3");
        let older = replayed(&text[..text.rfind("end ").unwrap()]);
        has_differed |= older["hint"]["technique"] != "x-wing";
    }
    assert!(has_differed);
}

#[test]
fn a_digit_in_practice_removes_its_note_on_screen_and_is_placed_in_a_script() {
    let mut rig = playing(&[("practice", "x-wing")], DESKTOP);
    rig.keys("h");
    let (before, all) = (rig.state(), removals(&rig.state()));
    for (index, [row, column, shape]) in all.iter().enumerate() {
        tap(&mut rig, &[&format!("Row {}, column {}", row + 1, column + 1)]);
        match index % 2 {
            0 => tap(&mut rig, &[&format!("Shape {shape}")]),
            _ => rig.keys(&shape.to_string()),
        }
        assert_eq!(
            [&rig.state()["cells"], &rig.state()["noting"]],
            [&before["cells"], &json!(false)]
        );
        assert!(rig.shows(if index + 1 < all.len() { " more note" } else { "You found" }));
    }
    let mut console = open("practice=x-wing");
    let [row, column, shape] = removals(&play(&mut console, "h"))[0];
    let state = play(&mut console, &format!("at:{row},{column} {shape}"));
    assert_ne!(state["cells"], state["givens"]);
}

#[test]
fn with_the_digit_first_a_note_never_erases_an_answer_and_the_choice_is_remembered() {
    let storage = MemoryStorage::default();
    let start = || {
        let mut console = live(games(), &storage);
        console.change(Change::Switch("large-view", true));
        console.open(&request(&format!("puzzle={SMALL}"))).unwrap();
        Rig::new(console, UPRIGHT)
    };
    let mut rig = start();
    tap(
        &mut rig,
        &["More", "Digit first", "Shape 3", "Row 2, column 1", "Notes", "Row 2, column 1"],
    );
    assert_eq!(rig.state()["cells"], "..3434.221.34.2.");
    rig.into_console().close().unwrap();

    let mut rig = start();
    tap(&mut rig, &["Resume", "Shape 2", "Row 1, column 2"]);
    assert_eq!(rig.state()["notes"][1], "2");
}

#[test]
fn a_pasted_typo_is_marked_in_the_typing_grid_and_other_text_stays_in_the_box() {
    let typo = "....6..37.75..94.1.....5.6..86..17.....2.3..2..26..89..3.9.....5.41..67.16..7....";
    let mut rig = playing(&[("level", "1")], UPRIGHT);
    rig.outside.borrow_mut().clipboard = Some(typo[1..].into());
    tap(&mut rig, &["New", "Paste"]);
    assert_eq!(rig.value("Your own puzzle"), typo[1..]);

    rig.send([Event::Paste(typo.into())]);
    assert_eq!([&rig.state()["cells"], &rig.state()["solutions"]], [typo, "none"]);
    assert!(rig.value("Row 5, column 9").contains("typo") && rig.shows("row 5, column 9"));
    tap(&mut rig, &["Row 5, column 9", "Clear", "Play"]);
    assert_eq!(rig.state()["givens"], typo.replace("3..2..26", "3.....26"));
}

#[test]
fn a_solved_daily_says_so_and_the_calendar_opens_any_other() {
    let storage = MemoryStorage::default();
    let today = || "2027-03-02".into();
    for (options, seconds) in
        [("daily", 200), ("daily=2027-02-27", 100), ("daily=2027-03-01 grade=easy", 50)]
    {
        let mut console = open_on(today, &storage, options);
        solve_after(&mut console, seconds);
        console.close().unwrap();
    }
    let mut console = live(games().with_calendar(today), &storage);
    console.open(&request("daily")).unwrap();
    let mut rig = Rig::new(console, UPRIGHT);
    assert!(rig.shows("already solved this puzzle, in 3:20"));

    tap(&mut rig, &["New", "History"]);
    assert!(rig.shows("from the oldest: 3:20, 1:40"));
    tap(&mut rig, &["Back", "Calendar"]);
    assert_eq!(rig.value("2027-03-02"), "Solved in 3:20.");
    assert!(rig.value("2027-03-01").contains("another grade"));
    tap(&mut rig, &["2027-03-03", "hard", "A year earlier", "A month earlier", "2026-02-28"]);
    assert_eq!(rig.state()["givens"], open("daily=2026-02-28 grade=hard").state()["givens"]);
    assert!(!rig.shows("already solved"));
}

#[test]
fn no_frame_covers_the_notes_that_a_hint_rings() {
    let mut rig = playing(&[("practice", "x-wing")], UPRIGHT);
    rig.keys("h");
    for [row, column, shape] in removals(&rig.state()) {
        let cell = rig.rect(&format!("Row {}, column {}", row + 1, column + 1));
        let painted = rig.painted_in(cell.expand(4.0));
        let is_note =
            |it: &Shape| matches!(it, Shape::Text(text) if text.galley.text() == shape.to_string());
        let is_frame = |it: &Shape| matches!(it, Shape::Rect(rect) if rect.stroke.width > 2.0);
        let is_ring = |it: &Shape| matches!(it, Shape::Circle(_));
        let [frame, ring, note] = [&is_frame as &dyn Fn(&Shape) -> bool, &is_ring, &is_note]
            .map(|it| painted.iter().rposition(it).unwrap());
        assert!(frame < ring && ring < note);
        assert!(cell.shrink(1.5).contains_rect(painted[note].visual_bounding_rect()));
    }
}

#[test]
fn new_game_in_free_play_opens_the_choice_of_puzzles_and_loses_nothing() {
    let mut rig = playing(&[("size", "9")], DESKTOP);
    rig.keys("h h");
    let cells = rig.state()["cells"].clone();
    tap(&mut rig, &["Menu", "New game"]);
    assert!(rig.shows("Today’s puzzle") && rig.shows("Killer"));
    tap(&mut rig, &["Close"]);
    rig.keys("Enter");
    assert!(rig.shows("Today’s puzzle"), "the keys do the same");
    tap(&mut rig, &["Close", "Resume"]);
    assert_eq!(rig.state()["cells"], cells);
    assert_eq!(play(&mut open("size=9"), "menu down down select")["screen"], "title");
}
