//! No English is left in what the console itself says in Romanian.

use egui::Event;
use pocketcade_console::{Change, MemoryRecording, Replay};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, Visitor, in_romanian};

use crate::games;

#[test]
fn refusals_and_notices() {
    let mut visitor = Visitor::new(games(), &[]);
    let pastes = [
        "1..4",
        "[[1, 2], [3",
        "<a><b",
        "11..............",
        "{\"mechanics\": 1,",
        "{\"pocketcade-export\":1,",
        "a,b,c\n\"d",
    ];
    for start in ["", "game=shape-sudoku", "game=matching-pairs", "game=mechanics"] {
        for paste in pastes {
            let mut rig = Rig::new(in_romanian(games(), start), UPRIGHT);
            rig.send([Event::Paste(paste.into())]);
            visitor.read(&rig);
        }
    }

    let (mut played, recording) = (in_romanian(games(), ""), MemoryRecording::default());
    played.record(recording.clone());
    played.follow_link("?game=matching-pairs").unwrap();
    played.close().unwrap();
    let mut watching = in_romanian(games(), "");
    let replay = Replay::check(recording.text().as_bytes(), watching.catalog()).unwrap();
    watching.watch(replay).unwrap();
    visitor.read(&Rig::new(watching, UPRIGHT));
    visitor.has_seen_only_romanian(&[]);
}

#[test]
fn nothing_stays_in_english_after_a_change_of_language() {
    let mut visitor = Visitor::new(games(), &[]);
    for game in [
        "",
        "game=shape-sudoku&size=9",
        "game=matching-pairs",
        "game=soft-square",
        "game=mechanics",
    ] {
        let mut console = in_romanian(games(), game);
        console.change(Change::Language("en"));
        let mut rig = Rig::new(console, DESKTOP);
        rig.keys("h");
        // A pasted list would open a new deck, whose name is the player's from then on.
        if !game.ends_with("pairs") {
            rig.send([Event::Paste("1..4".into())]);
        }
        assert!(rig.texts().iter().any(|text| !visitor.romanian.strangers(text).is_empty()));
        rig.app_mut().follow_link("?language=ro");
        rig.send([]);
        visitor.read(&rig);
    }
    visitor.has_seen_only_romanian(&[]);
}
