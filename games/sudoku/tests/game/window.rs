//! The large view of Shape Sudoku.

use egui::{Event, Key, Modifiers, Shape};
use egui_kittest::kittest::Queryable;
use pocketcade_console::Request;
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT};

use crate::{large, launcher};

const PUZZLE: &str = "1.342.1..14.43.1";

fn playing(size: egui::Vec2) -> Rig {
    Rig::new(large("shape-sudoku", &[("puzzle", PUZZLE)]), size)
}

fn click_all(rig: &mut Rig, labels: &[&str]) {
    labels.iter().for_each(|label| rig.click(label));
}

#[test]
fn there_is_a_button_for_each_key() {
    let mut rig = playing(UPRIGHT);
    click_all(&mut rig, &["Row 1, column 2", "Notes", "Shape 2", "Shape 4"]);
    assert_eq!(rig.state()["notes"][1], "24");
    click_all(&mut rig, &["Notes", "Shape 3", "Clear", "Undo"]);
    assert_eq!(rig.state()["cells"], "13342.1..14.43.1");
    click_all(&mut rig, &["Redo", "Hint", "Apply"]);
    assert_eq!(rig.state()["cells"].as_str().unwrap().matches('.').count(), 5);
}

#[test]
fn clashes_and_entries_are_marked_by_more_than_colour() {
    let mut rig = playing(DESKTOP);
    let marks = |rig: &Rig, cell: &str| {
        let shapes = rig.painted_in(rig.rect(cell));
        let is_alarm =
            |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == "!");
        (shapes.iter().any(is_alarm), shapes.iter().any(|shape| matches!(shape, Shape::Circle(_))))
    };
    click_all(&mut rig, &["Row 1, column 2", "Shape 2"]);
    assert_eq!(marks(&rig, "Row 1, column 2"), (false, true), "an entry has a dot");
    assert_eq!(marks(&rig, "Row 1, column 4"), (false, false));
    rig.click("Shape 4");
    assert!(marks(&rig, "Row 1, column 2").0 && marks(&rig, "Row 1, column 4").0);
}

#[test]
fn a_hint_speaks_in_the_players_shapes() {
    let mut rig = playing(DESKTOP);
    rig.click("Hint");
    let words = rig.state()["hint"]["text"].as_str().unwrap().to_owned();
    let has_triangle = |rig: &Rig| {
        let shapes = rig.painted_in(rig.rect(&words).expand(4.0));
        shapes.iter().any(|shape| matches!(shape, Shape::Path(path) if path.points.len() == 3))
    };
    assert!(!has_triangle(&rig));
    click_all(&mut rig, &["More", "Digits", "More"]);
    assert!(has_triangle(&rig));
}

#[test]
fn a_hint_that_covers_the_pad_can_be_put_away() {
    let mut rig = Rig::new(large("shape-sudoku", &[("size", "9")]), UPRIGHT);
    rig.click("Hint");
    assert!(!rig.shows("Shape 9"));
    rig.click("Back to the shapes");
    assert!(rig.shows("Shape 9") && !rig.shows("Apply"));
}

#[test]
fn a_hint_asked_for_in_the_handheld_is_seen() {
    let mut console = launcher();
    console.open(&Request::new("shape-sudoku").with("level", "1")).unwrap();
    let mut rig = Rig::new(console, DESKTOP);
    rig.keys("h");
    assert!(rig.shows(rig.state()["hint"]["text"].as_str().unwrap()));
}

#[test]
fn the_last_level_and_the_screens_after_it_are_played_by_pointer() {
    let mut rig = Rig::new(large("shape-sudoku", &[("level", "5")]), UPRIGHT);
    rig.keys(&"h ".repeat(2 * 36));
    rig.wait(0.6, 36);
    click_all(&mut rig, &["Next", "No"]);
    assert!(rig.shows("Well done!"));
    rig.wait(2.1, 21);
    click_all(&mut rig, &["Title screen", "Start"]);
    assert_eq!(rig.state()["level"], 1);
}

#[test]
fn restart_asks_before_it_throws_moves_away() {
    let mut rig = playing(DESKTOP);
    click_all(&mut rig, &["Row 1, column 2", "Shape 2", "Menu", "Restart", "No"]);
    assert_ne!(rig.state()["cells"], PUZZLE);
    click_all(&mut rig, &["Restart", "Yes"]);
    assert_eq!(rig.state()["cells"], PUZZLE);
}

#[test]
fn the_chooser_deals_a_new_puzzle_by_keys_alone() {
    let mut rig = playing(DESKTOP);
    let mut deal = || {
        ["F4", "Tab", "Enter"].into_iter().for_each(|name| rig.keys(name));
        assert!(rig.shows("9×9 medium"));
        rig.state()["givens"].clone()
    };
    assert_ne!(deal(), deal());
}

#[test]
fn a_pasted_puzzle_is_played_or_refused_with_the_reason() {
    let mut rig = Rig::new(launcher(), DESKTOP);
    rig.send([Event::Paste("1...............".into())]);
    assert!(rig.shows("line 1: the puzzle has multiple solutions"));
    assert_eq!(rig.state()["game"], "launcher");

    rig.outside.borrow_mut().clipboard = Some(PUZZLE.into());
    let (key, modifiers) = (Key::V, Modifiers::COMMAND);
    rig.send([Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }]);
    assert_eq!(rig.state()["givens"], PUZZLE);
    assert!(!rig.shows("multiple solutions"), "the refusal is out of date");
}

#[test]
fn a_typed_puzzle_that_is_refused_can_be_put_right() {
    let mut rig = Rig::new(large("shape-sudoku", &[("level", "2")]), UPRIGHT);
    rig.click("New");
    rig.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    rig.send([]);
    rig.send([Event::Text("1.342.1..14.43.".into())]);
    rig.click("Play it");
    assert!(rig.shows("line 1"));
    rig.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    rig.send([]);
    rig.keys("1");
    rig.click("Play it");
    assert_eq!(rig.state()["cells"], PUZZLE);
}

#[test]
fn a_chosen_file_is_played() {
    let mut rig = Rig::new(large("shape-sudoku", &[("level", "2")]), DESKTOP);
    rig.outside.borrow_mut().disk = b"Monday\r\n1.34\r\n2.1.\r\n.14.\r\n43.1\r\n";
    click_all(&mut rig, &["New puzzle", "Open a file…"]);
    assert_eq!(rig.state()["givens"], PUZZLE);
    assert!(rig.shows("Row 4, column 4"));
}
