//! The arrows on the room, and their labels.

use egui::{Rect, Shape};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT};

use super::tests::{open, type_into};
use super::view_tests::settle;

/// The words that are painted on the room, each once although bold ones are painted twice.
fn labels(rig: &Rig) -> Vec<(String, Rect)> {
    let mut labels: Vec<_> = Vec::new();
    for shape in rig.painted_in(rig.rect("Room")) {
        if let Shape::Text(text) = &shape {
            labels.push((text.galley.text().to_owned(), shape.visual_bounding_rect()));
        }
    }
    labels.dedup_by(|one, other| one.0 == other.0 && one.1.min.distance(other.1.min) < 3.0);
    labels
}

fn has_label(rig: &Rig, words: &str) -> bool {
    labels(rig).iter().any(|(own, _)| own == words)
}

#[test]
fn a_crate_in_a_corner_has_two_normal_forces_and_no_components() {
    let scene = r#"{"mechanics":1,"room":[4,3],
        "bodies":[{"name":"a","shape":"box","size":[1,1],"at":[3.5,0.5],"mass":2,"force":[12,0]}]}"#;
    let mut rig = open(scene, DESKTOP);
    rig.keys(". . .");
    rig.press(&["Show", "Components"]);
    let all = labels(&rig);
    assert!(has_label(&rig, "normal 19.6 N") && has_label(&rig, "normal 12 N"), "{all:?}");
    assert!(all.iter().all(|(words, _)| !words.contains("across")), "{all:?}");
}

#[test]
fn a_weight_on_a_ramp_is_split_along_and_across_it() {
    let mut rig = open("ramp", DESKTOP);
    rig.keys(". .");
    rig.press(&["Show", "Components"]);
    // 2 kg × 9.81 m/s² × the sine and the cosine of 25°.
    for words in ["weight along 8.29 N", "weight across 17.8 N", "25°"] {
        assert!(has_label(&rig, words), "{words} in {:?}", labels(&rig));
    }
}

#[test]
fn a_lever_shows_the_torque_of_each_weight_and_the_force_of_its_hinge() {
    let mut rig = open("lever", DESKTOP);
    type_into(&mut rig, "Type: Right arm", "2.4");
    rig.press(&["Show", "Forces"]);
    let torques = labels(&rig).into_iter().filter(|(words, _)| words == "torque 23.5 N·m");
    assert_eq!(torques.count(), 2, "{:?}", labels(&rig));
    for words in ["hinge 68.7 N", "tension 19.6 N", "2 kg"] {
        assert!(has_label(&rig, words), "{words} in {:?}", labels(&rig));
    }
}

#[test]
fn no_label_covers_another_in_a_crowded_scene() {
    for (name, size) in
        [("tackle", UPRIGHT), ("lever", UPRIGHT), ("ramp", UPRIGHT), ("atwood", DESKTOP)]
    {
        let mut rig = open(name, size);
        rig.press(&["Show", "Components", "Ruler"]);
        let labels = labels(&rig);
        for (words, rect) in &labels {
            let under = labels.iter().filter(|(_, other)| other.intersects(*rect));
            assert_eq!(under.count(), 1, "{words} in {name}");
        }
    }
}

#[test]
fn every_arrow_of_a_machine_with_pulleys_ends_in_view() {
    for name in ["atwood", "tackle"] {
        let mut rig = open(name, UPRIGHT);
        rig.keys(". .");
        settle(&mut rig);
        let room = rig.rect("Room");
        assert!(labels(&rig).iter().any(|(words, _)| words.starts_with("hinge")), "{name}");
        for shape in rig.painted_in(room) {
            if matches!(&shape, Shape::Path(head) if head.points.len() == 3) {
                assert!(room.contains_rect(shape.visual_bounding_rect()), "{name}: {shape:?}");
            }
        }
    }
}

#[test]
fn the_friction_scene_has_no_components_once_its_crate_is_at_the_wall() {
    let mut rig = open("friction", UPRIGHT);
    rig.press(&["Show", "Components", "Go"]);
    rig.wait(9.0, 90);
    let all = labels(&rig);
    assert_eq!(all.iter().filter(|(words, _)| words.starts_with("normal")).count(), 2, "{all:?}");
    assert!(all.iter().all(|(words, _)| !words.contains("across")), "{all:?}");
}
