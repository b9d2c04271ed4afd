//! The large view of Matching Pairs.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use egui::Shape;
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, pointer};

use crate::large;

/// How many the deck of pictures has.
const PICTURES: usize = 28;

fn card(place: usize) -> String {
    format!("Row {}, column {}", place / 6 + 1, place % 6 + 1)
}

/// Turns a card of a table six wide, and returns its face.
fn turn(rig: &mut Rig, place: usize) -> u64 {
    let centre = rig.rect(&card(place)).center();
    rig.frame([pointer(centre, true), pointer(centre, false)].concat());
    rig.frame([]);
    let face = rig.state()["cards"][place]["face"].as_u64().unwrap();
    // No tap hides a miss in its first second.
    rig.wait(1.3, 1);
    face
}

#[test]
fn the_largest_table_is_cleared_by_pointer_and_no_two_faces_share_an_outline() {
    let mut rig = Rig::new(large("matching-pairs", &[]), UPRIGHT);
    rig.outside.borrow_mut().reduces_motion = true;
    rig.click("Relaxed");
    rig.click("Hard");
    let (mut places, mut outlines) = (BTreeMap::<u64, Vec<usize>>::new(), BTreeSet::new());
    for place in 0..24 {
        places.entry(turn(&mut rig, place)).or_default().push(place);
        let spot = rig.rect(&card(place));
        let bounds = |shape: &Shape| format!("{:.0}", shape.visual_bounding_rect().size());
        outlines.insert(
            rig.painted_in(spot.scale_from_center(0.8)).iter().map(bounds).collect::<String>(),
        );
    }
    assert_eq!(outlines.len(), 12);

    rig.click("Menu");
    rig.click("Restart");
    rig.click("Yes");
    for place in places.into_values().flatten() {
        turn(&mut rig, place);
    }
    rig.wait(1.2, 72);
    assert!(rig.shows("Well done!"));
    rig.click("Play again");
    assert_eq!((&rig.state()["screen"], &rig.state()["attempts"]), (&"playing".into(), &0.into()));
}

#[test]
fn a_card_flips_unless_motion_is_reduced() {
    for reduces_motion in [false, true] {
        let mut rig = Rig::new(large("matching-pairs", &[("relaxed", "")]), DESKTOP);
        rig.outside.borrow_mut().reduces_motion = reduces_motion;
        rig.click("Easy");
        rig.click("Sound");
        rig.click("Row 1, column 1");
        let spot = rig.rect("Row 1, column 1");
        rig.wait(0.08, 1);
        let early = rig.painted_in(spot);
        rig.wait(1.0, 30);
        assert_eq!(early == rig.painted_in(spot), reduces_motion);
        assert!(rig.sleep() > Duration::from_millis(10));
    }
}

#[test]
fn every_way_to_play_is_chosen_on_screen() {
    let ways = large("matching-pairs", &[]).game().unwrap().cartridge().ways();
    let clicks: [&[&str]; 6] = [
        &["Timed"],
        &["Relaxed"],
        &["Computer", "Easy computer"],
        &["Computer", "Fair computer"],
        &["Computer", "Perfect computer"],
        &["2 players"],
    ];
    assert_eq!(ways.len(), 6);
    for ((_, way), clicks) in ways.into_iter().zip(clicks) {
        let mut rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
        clicks.iter().chain(&["4 pairs"]).for_each(|label| rig.click(label));
        let mut options = way.with("deck", "pictures").options;
        options.insert(0, ("pairs".into(), "4".into()));
        assert_eq!(rig.console().game().unwrap().way().unwrap().options, options);
    }
}

#[test]
fn the_cup_is_not_shown_to_a_player_whom_the_computer_has_beaten() {
    let options = [("pairs", "12"), ("computer", "perfect")];
    let mut rig = Rig::new(large("matching-pairs", &options), DESKTOP);
    // The player always turns the first card that is face down, and so finds few pairs.
    while rig.state()["screen"] == "playing" {
        let state = rig.state();
        let down = state["cards"].as_array().unwrap().iter().position(|it| it["state"] == "down");
        down.into_iter().for_each(|place| rig.press(&[&card(place)]));
        rig.wait(2.0, 10);
    }
    assert!(rig.shows("Computer wins") && !rig.shows("cup"));
}

#[test]
fn no_two_pictures_of_the_deck_share_an_outline() {
    let mut outlines = BTreeMap::new();
    let options = [("pairs", "18"), ("face-up", "")];
    let mut rig = Rig::new(large("matching-pairs", &options), DESKTOP);
    while outlines.len() < PICTURES {
        for (place, card) in rig.state()["cards"].as_array().unwrap().iter().enumerate() {
            let spot = rig.rect(&format!("Row {}, column {}", place / 9 + 1, place % 9 + 1));
            let bounds = |shape: &Shape| format!("{:.0}", shape.visual_bounding_rect().size());
            let shapes = rig.painted_in(spot.scale_from_center(0.8));
            outlines
                .insert(card["shows"].to_string(), String::from_iter(shapes.iter().map(bounds)));
        }
        ["Menu", "New game"].iter().for_each(|label| rig.click(label));
    }
    assert_eq!(BTreeSet::from_iter(outlines.values()).len(), outlines.len());
}
