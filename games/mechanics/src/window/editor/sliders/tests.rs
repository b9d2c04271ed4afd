//! Sliders that are made in the editor.

use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_bodies::Vector;
use pocketcade_testing::{DESKTOP, Rig};

use super::range::moved;
use crate::file::Setup;
use crate::window::editor::tests::{built, centre, scene};
use crate::window::tests::{drag, game, open, type_into};

const PENDULUM: &str = "Pendulum, Slider for Length (m), Slider for Starting angle (°)";

/// The scene at each combination of the sliders' lowest, middle and highest values.
fn settings(rig: &Rig) -> Vec<Setup> {
    let setup = &game(rig).setup;
    let sliders = &setup.lesson.sliders;
    let at = |combination: usize| {
        let values = Vec::from_iter(sliders.iter().enumerate().map(|(index, it)| {
            let share = (combination / 3_usize.pow(index as u32) % 3) as f64 / 2.0;
            assert!(it.range.end() > it.range.start(), "{it:?}");
            (index, it.range.start() + share * (it.range.end() - it.range.start()))
        }));
        moved(&setup.source, &values).unwrap_or_else(|| panic!("{values:?} in {}", setup.write()))
    };
    (0..3_usize.pow(sliders.len() as u32)).map(at).collect()
}

fn values(setup: &Setup) -> Vec<f64> {
    setup.lesson.sliders.iter().map(|slider| slider.value).collect()
}

fn assert_swings_from(rig: &Rig, pivot: Vector, side: f64) {
    for setup in settings(rig) {
        let [length, angle] = values(&setup)[..] else { panic!("{}", setup.write()) };
        let arm = Vector::new(side * angle.to_radians().sin(), -angle.to_radians().cos()) * length;
        assert!((setup.scene().bodies[0].at - pivot - arm).length() < 1e-6, "{}", setup.write());
    }
}

#[test]
fn a_pendulum_s_length_and_angle_become_the_formulas_that_a_person_would_write() {
    let rig = built(PENDULUM);
    let source = &game(&rig).setup.source;
    assert_eq!(
        source["bodies"][0]["at"].to_string(),
        r#"["=4 + L * sin(alpha)","=4.5 - L * cos(alpha)"]"#
    );
    assert_eq!(
        source["sliders"][0].to_string(),
        r#"{"name":"L","label":"Length","unit":"m","value":2.0,"range":[0.4,4.3],"step":0.05}"#
    );
    assert_swings_from(&rig, Vector::new(4.0, 4.5), 1.0);
}

#[test]
fn sliders_follow_a_drag_a_typed_value_and_a_moved_pivot_and_go_with_their_rod() {
    let mut rig = built(PENDULUM);
    let from = centre(&rig, 0);
    drag(&mut rig, from, [5.5, 2.5], 0.0);
    assert_eq!(values(&game(&rig).setup), [2.5, 36.87]);
    assert_swings_from(&rig, Vector::new(4.0, 4.5), 1.0);
    let from = centre(&rig, 0);
    drag(&mut rig, from, [2.5, 2.5], 0.0);
    assert_eq!(values(&game(&rig).setup), [2.5, 36.87]);
    assert_swings_from(&rig, Vector::new(4.0, 4.5), -1.0);
    rig.press(&["Next"]);
    type_into(&mut rig, "Type: Length (m)", "1,5");
    assert_eq!(values(&game(&rig).setup), [1.5, 36.87]);
    let before = scene(&rig).bodies[0].at;
    rig.press(&["Delete"]);
    assert!(values(&game(&rig).setup).is_empty());
    assert!((scene(&rig).bodies[0].at - before).length() < 1e-8);
    rig.press(&["Undo"]);
    assert_swings_from(&rig, Vector::new(4.0, 4.5), -1.0);
}

#[test]
fn a_box_stays_on_a_ramp_at_every_slope_even_if_it_comes_later() {
    for steps in [
        "Ramp, Box, Slider for Height (m), 0, Slider for Slope (°), Slider for x (m)",
        "Ramp, Slope (°)=-30, Slider for Slope (°), Box",
    ] {
        let rig = built(steps);
        let slope =
            game(&rig).setup.lesson.sliders.iter().position(|it| it.name == "alpha").unwrap();
        assert!(
            game(&rig).setup.lesson.sliders[slope].range.contains(&40.0),
            "{}",
            game(&rig).setup.write()
        );
        for setup in settings(&rig) {
            let [ramp, block] = [0, 1].map(|index| setup.start.body(index));
            let gap = ramp.distance(block.centre()) - block.description().shape.size().y / 2.0;
            assert!(gap.abs() < 1e-5 && (ramp.angle() - block.angle()).abs() < 1e-6, "{gap}");
            assert!((ramp.angle().abs() - values(&setup)[slope]).abs() < 1e-9);
        }
    }
}

#[test]
fn a_launch_has_a_speed_and_an_angle_in_either_order() {
    for (steps, order) in [
        ("Launch speed, Add a slider, Launch angle", [0, 1]),
        ("Launch angle, Add a slider, Launch speed", [1, 0]),
    ] {
        for setup in settings(&built(&format!("Disc, Lesson, Add a slider, {steps}"))) {
            let [speed, angle] = order.map(|index| values(&setup)[index]);
            let velocity = Vector::from_angle(angle.to_radians()) * speed;
            assert!((setup.scene().bodies[0].velocity - velocity).length() < 1e-6);
        }
    }
}

#[test]
fn every_number_becomes_a_slider_that_moves_something_and_can_be_taken_back() {
    let switches = |rig: &Rig| {
        let all = rig.harness.query_all_by_label_contains("Slider for");
        Vec::from_iter(all.filter_map(|node| {
            Some((node.accesskit_node().label()?, node.accesskit_node().locate().0))
        }))
    };
    for steps in [
        "More values",
        "More, Hoop, More values",
        "Track, Disc, Next",
        "Box, Spring, box1, The ceiling",
        "Pulley, Next",
        "More, Wedge",
    ] {
        let mut rig = built(steps);
        let before = game(&rig).setup.clone();
        for index in 0..switches(&rig).len() {
            let label = switches(&rig)[index].0.clone();
            rig.harness
                .query_all_by_label_contains("Slider for")
                .nth(index)
                .unwrap()
                .click_accesskit();
            rig.wait(0.0, 3);
            let all = settings(&rig);
            assert!(all.len() == 3 && all[0].scene() != all[2].scene(), "{label} after {steps}");
            rig.press(&["Undo"]);
            assert_eq!(game(&rig).setup.source, before.source);
        }
    }
}

#[test]
fn a_track_s_first_slope_tilts_with_its_ball_and_the_rest_stays_level() {
    let mut rig = built("Track, Disc, Next");
    rig.harness.query_all_by_label("Slider for Angle (°)").next().unwrap().click_accesskit();
    rig.wait(0.0, 3);
    assert_eq!(values(&game(&rig).setup), [-60.0]);
    for setup in settings(&rig) {
        let (pieces, at) = (setup.scene().tracks[0].pieces(), setup.scene().bodies[0].at);
        assert!(((pieces[0].nearest(at) - at).length() - 0.2).abs() < 1e-6);
        let last = scene(&rig).tracks[0].pieces().pop().unwrap();
        assert!((pieces[pieces.len() - 1].from - last.from).length() < 1e-6);
    }
}

#[test]
fn a_slider_that_would_fight_another_is_refused() {
    let mut rig = built(&format!("{PENDULUM}, 0, Slider for x (m)"));
    assert!(rig.shows("another slider already sets that"));
    assert_eq!(values(&game(&rig).setup).len(), 2);
    rig.press(&["Slider for Mass (kg)"]);
    assert!(rig.is_on("Slider for Mass (kg)"));
    type_into(&mut rig, "Type: Mass (kg)", "20");
    rig.press(&["Slider for Mass (kg)"]);
    assert_eq!(game(&rig).setup.source["bodies"][0]["mass"], 20.0);
    assert_eq!(values(&game(&rig).setup).len(), 2);
}

#[test]
fn a_ready_scene_gains_a_slider_and_keeps_its_own() {
    let mut rig = open("pendulum", DESKTOP);
    rig.press(&["Edit", "Slider for Gravity (m/s²)"]);
    assert_eq!(values(&game(&rig).setup), [2.5, 20.0, 1.0, 9.81]);
    assert_eq!(
        game(&rig).setup.source["bodies"],
        Setup::ready("pendulum").unwrap().source["bodies"]
    );
}
