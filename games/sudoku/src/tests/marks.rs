//! Corner marks and colours.

use pocketcade_console::MemoryStorage;
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, play};
use serde_json::json;

use super::console::{open, open_on};
use super::window::{SMALL, playing, tap};

/// Its solution is 1234 3412 2143 4321.
const PUZZLE: &str = "puzzle=..34.4.221.34.2.";

#[test]
fn marks_are_saved_and_undone_like_moves() {
    let storage = MemoryStorage::default();
    let mut console = open_on(String::new, &storage, PUZZLE);
    let marked =
        play(&mut console, "also:0,1 corner:1 note:2 colour:6,2 colour:5,3 at:0,2 colour:3");
    assert_eq!(marked["corners"].as_array().unwrap()[..3], ["1", "1", ""]);
    assert_eq!(marked["colours"], json!([[0, 0, 2, 6], [0, 1, 2, 6], [0, 2, 0, 3]]));
    console.close().unwrap();

    let mut console = open_on(String::new, &storage, PUZZLE);
    assert_eq!(play(&mut console, "select")["colours"], marked["colours"]);
    let blank = play(&mut console, "u*4");
    assert_eq!([&blank["colours"], &blank["corners"][0]], [&json!([]), &json!("")]);
    let redone = play(&mut console, "r*4");
    assert_eq!([&redone["colours"], &redone["corners"]], [&marked["colours"], &marked["corners"]]);
    assert_eq!(play(&mut console, "at:0,2 colour:3")["colours"].as_array().unwrap().len(), 2);
}

#[test]
fn tidying_clears_corner_marks_until_the_shape_has_gone_and_hints_ignore_them() {
    let mut console = open(PUZZLE);
    assert_eq!(play(&mut console, "tidy:on down corner:1 corner:3 up 1")["corners"][4], "3");
    assert_eq!(play(&mut console, "0")["corners"][4], "13");
    assert_eq!(play(&mut console, "down select*5")["corners"][4], "13");
    assert_eq!(play(&mut console, "corner:3 h")["hint"], play(&mut open(PUZZLE), "h")["hint"]);
    assert_eq!(play(&mut console, "0")["corners"][4], "");
}

#[test]
fn each_pen_is_at_hand_by_touch_and_a_screen_reader_hears_its_marks() {
    let mut rig = playing(&[("puzzle", SMALL)], UPRIGHT);
    tap(&mut rig, &["Notes", "Shape 2", "Corner", "Shape 1", "Colour", "Green"]);
    tap(&mut rig, &["On the cell, or a note…", "Shape 2", "Pink"]);
    assert_eq!(
        rig.value("Row 1, column 1"),
        "empty, notes 2. Corner marks 1. Green. Note 2: Pink."
    );
    tap(&mut rig, &["Notes", "Shape 1"]);
    assert_eq!(rig.value("Row 1, column 1"), "shape 1, yours. Green.");
}

#[test]
fn the_key_c_steps_through_the_pens() {
    let mut rig = playing(&[("puzzle", SMALL)], DESKTOP);
    rig.keys("c 1 c 4 c 2");
    assert_eq!(rig.value("Row 1, column 1"), "empty, notes 2. Corner marks 1. Pink.");
}

#[test]
fn a_corner_mark_moves_no_note_of_another_cell() {
    let mut rig = playing(&[("puzzle", SMALL)], UPRIGHT);
    tap(&mut rig, &["More", "Fill notes", "Notes"]);
    let painted = |rig: &Rig, cell| {
        Vec::from_iter(rig.painted_in(rig.rect(cell)).iter().map(|it| it.visual_bounding_rect()))
    };
    let cells = ["Row 1, column 1", "Row 4, column 4"];
    let [own, other] = cells.map(|cell| painted(&rig, cell));
    tap(&mut rig, &["Corner", "Shape 1"]);
    assert_ne!(painted(&rig, cells[0]), own);
    assert!(!other.is_empty() && painted(&rig, cells[1]) == other);
}
