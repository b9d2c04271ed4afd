//! The views as a screen reader has them: read from AccessKit's tree, and worked by its actions.

use pocketcade_console::{Change, Request};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT};
use serde_json::json;

use crate::{large, launcher};

const PUZZLE: (&str, &str) = ("puzzle", "1.342.1..14.43.1");

#[test]
fn the_launcher_the_settings_and_the_handheld_obey() {
    let mut rig = Rig::new(launcher(), DESKTOP);
    rig.press(&["Scores and settings", "Sudoku’s levels in digits"]);
    assert!(rig.is_on("Sudoku’s levels in digits"));

    let mut console = launcher();
    console.change(Change::Switch("large-view", false));
    console.open(&Request::new("matching-pairs")).unwrap();
    let mut rig = Rig::new(console, UPRIGHT);
    rig.press(&["Select", "Down", "Right"]);
    assert_eq!(rig.state()["cursor"], json!([1, 1]));
    assert_eq!(rig.value("Screen"), rig.console().output().spoken());
}

#[test]
fn each_event_is_announced_once() {
    let mut rig = Rig::new(large("matching-pairs", &[("pairs", "2"), ("face-up", "")]), DESKTOP);
    let opening = rig.news();
    assert!(opening.contains("2 rows and 2 columns. Pairs found: 0 of 2."), "{opening}");
    assert!(opening.ends_with("Tab goes to the buttons."), "{opening}");
    rig.app_mut().notify("The disk is full.");
    rig.send([]);
    assert_eq!(rig.news(), "The disk is full.");
    rig.keys("ArrowRight");
    assert_eq!(rig.news(), format!("Row 1, column 2: {}.", rig.value("Row 1, column 2")));
    assert!(!rig.outside.borrow().announced.contains("disk"));
    assert!(rig.shows("The disk is full."));
}

#[test]
fn a_dialog_gives_the_focus_back_to_its_button_unless_it_began_a_round() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    for opener in ["Settings", "New puzzle"] {
        rig.enter_on(opener);
        rig.keys("Escape");
        assert!(rig.has_focus(opener), "{opener}");
    }
    rig.keys("Enter");
    rig.enter_on("1");
    assert!(!rig.has_focus("New puzzle"));

    rig.keys("F10");
    rig.keys("Escape");
    assert!(!rig.has_focus("Settings"), "its key leaves the keys with the game");
}
