//! From a photo to a round.

use egui::Event;
use pocketcade_testing::{Rig, UPRIGHT, launcher, pointer};

use crate::{games, large};

const ON_SHEET: &str =
    "....6..37.75..94.1.....5.6..86..17.....2.3.....26..89..3.9.....5.41..67.16..7....";

fn with_photo(file: &'static [u8]) -> Rig {
    let mut rig = Rig::new(large("shape-sudoku", &[("size", "4")]), UPRIGHT);
    rig.outside.borrow_mut().disk = file;
    rig.press(&["New", "From a photo"]);
    rig
}

#[test]
fn a_misread_cell_is_marked_and_play_waits_until_it_is_corrected() {
    let mut rig = with_photo(include_bytes!("../pictures/misprint.png"));
    assert!(rig.says("no solution") && rig.value("Row 1, column 5") == "3, doubtful");
    rig.press(&["Play"]);
    assert_eq!(rig.state()["size"], 4);
    rig.press(&[
        "Row 1, column 5",
        "6",
        "Corners",
        "Read",
        "Corners",
        "Back",
        "Close",
        "New",
        "Play",
    ]);
    assert!(rig.state()["givens"] == ON_SHEET && rig.shows("More givens"));
}

#[test]
fn a_corner_is_dragged_and_the_grid_is_read_again() {
    let mut rig = with_photo(include_bytes!("../pictures/sheet.png"));
    rig.press(&["Corners"]);
    let corners = [1, 2, 3, 4].map(|number| format!("Corner {number}"));
    let right = corners.each_ref().map(|corner| rig.rect(corner).center());
    let wrong = [right[0] + egui::Vec2::splat(120.0)];
    // A reading from a wrong corner may move the others, and number them anew.
    for (places, is_read) in [(&wrong[..], false), (&right[..], true)] {
        for (corner, &to) in corners.iter().zip(places) {
            rig.send(pointer(rig.rect(corner).center(), true));
            rig.send([Event::PointerMoved(to)]);
            rig.send(pointer(to, false));
        }
        rig.press(&["Read"]);
        assert_eq!(rig.says("It has one solution"), is_read);
        rig.press(&["Corners"]);
    }
}

#[test]
fn a_damaged_picture_is_named_and_back_leads_to_the_other_puzzles() {
    let mut rig = with_photo(&include_bytes!("../pictures/sheet.png")[..900]);
    assert!(rig.shows("damaged"));
    rig.press(&["Back"]);
    assert!(rig.shows("From a photo"));
}

#[test]
fn a_picture_that_comes_to_the_launcher_opens_the_game() {
    let mut rig = Rig::new(launcher(games()), UPRIGHT);
    rig.outside.borrow_mut().drop_file(include_bytes!("../pictures/sheet.png"));
    rig.send([]);
    rig.press(&["Play"]);
    assert_eq!(rig.state()["givens"], ON_SHEET);
}

#[test]
fn the_same_photo_again_goes_on_with_its_round() {
    let storage = pocketcade_console::MemoryStorage::default();
    let mut rig = Rig::new(pocketcade_testing::live(games(), &storage), UPRIGHT);
    for keys in ["1", "Enter"] {
        rig.outside.borrow_mut().drop_file(include_bytes!("../pictures/sheet.png"));
        rig.send([]);
        rig.press(&["Play"]);
        rig.keys(keys);
        assert_eq!(
            [&rig.state()["givens"], &rig.state()["cells"]],
            [ON_SHEET, &ON_SHEET.replacen('.', "1", 1)]
        );
    }
}
