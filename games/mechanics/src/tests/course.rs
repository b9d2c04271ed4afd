//! Scene files of format 2.

use pocketcade_bodies::{End, Leg, Look, Vector};
use serde_json::Value;

use super::*;

/// Format 2 as it was released. It is never regenerated.
const EVERY_PART: &str = include_str!("../../tests/samples/scene-2.json");

/// A file in `tests/scenes`.
fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/scenes/{name}.json", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn run(text: &str, script: &str) -> Mechanics {
    play(start(Setup::read(text).unwrap_or_else(|cause| panic!("{}", english(&cause)))), script)
}

fn assert_measures_right(game: &Mechanics, share: f64) {
    for (index, prediction) in game.setup.lesson.predictions.iter().enumerate() {
        let measured = game.run.now().measured(index);
        let is_right = measured.is_some_and(|it| (it / prediction.value - 1.0).abs() < share);
        assert!(is_right, "{measured:?} for {}", prediction.value);
    }
}

#[test]
fn the_sample_is_read_whole_and_written_whole() {
    let setup = Setup::read(EVERY_PART).unwrap();
    let (scene, bodies) = (setup.scene(), &setup.scene().bodies);
    assert_eq!((scene.attraction, scene.pace, scene.walls), (6.674e-11, 0.5, true));
    assert_eq!((bodies[0].inertia, bodies[0].look), (Some(0.045), Some(Look::Pulley)));
    assert!((bodies[3].at - Vector::new(2.5, 0.3)).length() < 1e-12 && bodies[3].sticky);
    assert_eq!((bodies[4].force[0].at(3.0), bodies[4].static_friction), (6.0, Some(0.5)));
    assert_eq!((bodies[6].torque.at(1.0), bodies[6].collides), (0.1, false));
    let (rope, [_, crank, flap]) = (&scene.ropes[0], &scene.hinges[..]) else { panic!() };
    assert_eq!(rope.ends[1], End::On { body: "right".into(), at: Vector::new(1.3, 2.15) });
    assert_eq!((&*rope.around[0], rope.bounce, crank.motor), ("wheel", 0.2, Some(2.0)));
    assert_eq!(
        (flap.other.as_deref(), flap.torque.at(2.0), flap.damping),
        (Some("crank"), 0.4, 0.1)
    );
    let track = &scene.tracks[0];
    assert_eq!(track.legs[1], Leg::Arc { centre: Vector::new(9.0, 2.0), turn: 180.0 });
    assert_eq!((track.friction, track.bounce), (0.1, 0.5));
    assert_eq!(setup.notes().count(), 0, "a motor is expected to move what it drives");
    assert_eq!(Setup::read(&setup.write()).unwrap().source, setup.source);
}

#[test]
fn formulas_read_a_tension_a_normal_force_and_a_growing_friction() {
    assert_measures_right(&run(EVERY_PART, "g wait:60"), 1e-4);
}

#[test]
fn the_state_has_the_scenes_time_its_links_and_its_angular_momentum() {
    let state = run(EVERY_PART, "g wait:60").state();
    let links: Vec<_> = state["links"].as_object().unwrap().keys().collect();
    assert_eq!((&state["time"], links.len()), (&0.5.into(), 4), "{links:?}");
    assert!((state["links"]["arm"]["force"].as_f64().unwrap() - 9.81).abs() < 1e-4);

    let disc = r#"{"mechanics": 2, "gravity": 0, "bodies": [
        {"name": "disc", "shape": "disc", "radius": 0.5, "at": [1, 2], "velocity": [3, 0], "spin": 8}]}"#;
    assert_eq!(run(disc, "").state()["angular_momentum"], 8.0 * 0.125 - 2.0 * 3.0);
}

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        (
            "\"pulley\"",
            "\"puley\"",
            "body “wheel” has the unknown “look” “puley”; the looks are ball,",
        ),
        ("[2, 0.9]]", "[2, 0.9]], \"at\": [1, 1]", "is a polygon, so it has “points” and no “at”"),
        ("[2, 0.9]]", "[2.1, 0.1], [2, 0.9]]", "body “wedge” needs 3 to 12 “points”"),
        ("[[2, 0], [3.5, 0], [2, 0.9]]", "[]", "body “wedge” needs 3 to 12 “points”"),
        ("[[2, 0], [3.5, 0], [2, 0.9]]", "[2, 0, 3.5]", "“points” takes a list of points"),
        ("\"static_friction\": 0.5", "\"static_friction\": 0.2", "must be from 0.3 to 2"),
        ("=2 * t", "=2 * crate.x", "in the formula for “force”, “crate.x” means nothing"),
        ("=2 * t", "=1 / t", "“force” takes two numbers"),
        ("\"mass\": \"=m\"", "\"mass\": \"=t\"", "“t” means nothing"),
        (
            "\"around\": [\"wheel\"]",
            "\"around\": \"wheel\"",
            "rope 1: “around” takes a list of bodies' names",
        ),
        (
            "\"around\": [\"wheel\"]",
            "\"around\": [\"crank\"]",
            "“crank”, which is not a rigid disc",
        ),
        ("\"around\": [\"wheel\"]", "\"around\": [\"Wheel\"]", "attached to “Wheel”, but no body"),
        (
            "\"bodies\": [\"wheel\"]",
            "\"bodies\": []",
            "hinge 1: “bodies” takes the names of one or two",
        ),
        ("\"name\": \"arm\"", "\"name\": \"coil\"", "rod 1 cannot have the name “coil”"),
        (", \"at\": [5.5, 3]}", "}", "“to” of spring 1 needs the field “at”"),
        (
            "\"centre\"",
            "\"center\"",
            "number 3 in the path of track 1 has the unknown field “center”",
        ),
        ("[[8, 3.5], [8, 2], ", "[", "track 1: “path” takes a list that starts with a point"),
        ("[8.1, 3]", "[8.05, 3]", "track 1 runs through body “ball”"),
        ("=rope.force", "=rope.stretch", "“rope.stretch” means nothing"),
        ("\"value\": 0.5", "\"value\": \"=crate.x\"", "“value” takes a number"),
        ("6.674e-11", "\"=6.674e-\"", "“6.674e-” means nothing"),
    ];
    assert_refusals(EVERY_PART, &cases);
}

#[test]
fn format_1_is_told_to_say_2_and_an_edit_raises_it_only_when_it_has_to() {
    for (pointer, value) in [
        ("/pace", "2"),
        ("/ropes", "[]"),
        ("/bodies/1/look", r#""cart""#),
        ("/bodies/1/force", r#"["=t",0]"#),
        ("/rods/0/name", r#""arm""#),
        ("/rods/0/to", r#"{"body":"bob","at":[6,4]}"#),
    ] {
        let edited = run(SAMPLE, &format!(r#"edit:{{"{pointer}":{value}}}"#));
        let text = edited.setup.write().replace(r#""mechanics": 2"#, r#""mechanics": 1"#);
        let said = Setup::read(&text).err().as_ref().map(english);
        assert!(said.is_some_and(|it| it.ends_with("must say “\"mechanics\": 2”")), "{pointer}");
    }
    assert_eq!(run(SAMPLE, r#"edit:{"/bodies/1/mass":2}"#).setup.source["mechanics"], 1);
}

#[test]
fn a_ready_scene_that_was_saved_in_format_1_is_still_that_lesson() {
    let game = run(include_str!("../../tests/samples/scene-1-ramp.json"), "g wait:60");
    assert_eq!(game.setup.lesson_name(), Some("ramp"));
    assert_eq!(game.state(), play(ready("ramp"), "set:a=30 g wait:60").state());
    assert_eq!(game.setup.scene().bodies[1].look, Some(Look::Crate));

    let repainted = play(ready("ramp"), r#"edit:{"/bodies/1/look":"cart"}"#).setup;
    assert!(repainted.ready_name().is_none() && !repainted.has_unchecked_formulas());
}

#[test]
fn an_old_replay_goes_through_the_scenes_in_their_old_order() {
    let mut game = ready("projectile");
    assert_eq!(play(game.clone(), "]").setup.ready_name(), Some("circle"));
    game.replay_format(3);
    assert_eq!(play(game, "]").setup.ready_name(), Some("second-law"));
}

#[test]
fn sliders_step_through_very_small_and_very_large_values() {
    let scene = r#"{"mechanics": 2, "attraction": "=G * M / 2E+30", "sliders": [
        {"name": "G", "value": 6e-11, "range": [1e-11, 9e-11], "step": 1e-12},
        {"name": "M", "value": 2e30, "range": [1e30, 3e30], "step": 1e29}]}"#;
    let mut game = run(scene, "");
    assert_eq!(game.setup.scene().attraction, 6e-11 * 2e30 / 2e30);
    for key in [Key::Right, Key::Down, Key::Left, Key::Left, Key::Left] {
        game.key(key);
    }
    let values: Vec<_> = game.setup.lesson.sliders.iter().map(|it| it.value).collect();
    assert_eq!(values, [6.1e-11, 1.7e30]);
}

#[test]
fn a_measurement_follows_a_link_and_not_the_body_of_the_same_name() {
    let game = run(EVERY_PART, r#"edit:{"/ropes/0/name":"crate"} edit:{"/ropes/0/name":"cord"}"#);
    let measures = [0, 1].map(|index| &game.setup.source["predictions"][index]["measure"]);
    assert_eq!(measures, ["=cord.force", "=crate.friction"]);
}

#[test]
fn a_moment_is_measured_just_before_a_hit_and_between_frames() {
    for name in ["faults/impact-speed", "faults/fast-spring"] {
        assert_measures_right(&run(&file(name), "g wait:60"), 1e-4);
    }
}

#[test]
fn the_published_problems_reach_their_end_states() {
    let ends: Value = serde_json::from_str(&file("benchmarks/expected")).unwrap();
    for (name, end) in ends.as_object().unwrap() {
        let state =
            run(&file(&format!("benchmarks/{name}")), &format!("g wait:{}", end["frames"])).state();
        assert_eq!(state["stopped"], Value::Null, "{name}");
        for (body, values) in end.as_object().unwrap().iter().filter(|(_, it)| it.is_object()) {
            let own = state["bodies"].as_array().unwrap().iter().find(|it| it["name"] == **body);
            for (field, expected) in values.as_object().unwrap() {
                let miss = own.unwrap()[field].as_f64().unwrap() - expected.as_f64().unwrap();
                let miss = if field == "angle" { libm::remainder(miss, 360.0) } else { miss };
                assert!(
                    miss.abs() <= end["within"].as_f64().unwrap(),
                    "{name}: {body}.{field} by {miss}"
                );
            }
        }
    }
}

#[test]
fn hard_scenes_end_as_physics_says() {
    let end = |name: &str, frames: u32| {
        let game = run(&file(&format!("faults/{name}")), &format!("g wait:{frames}"));
        assert_eq!(game.world().stopped(), None, "{name}");
        game.world().clone()
    };
    let cradle = end("cradle-touching", 58);
    let speeds: Vec<_> = cradle.bodies().map(|body| body.velocity().length()).collect();
    assert!(speeds[..3].iter().all(|it| *it < 0.01) && (speeds[3] / speeds[4] - 1.0).abs() < 1e-3);
    assert!((end("seam-soft", 120).body(0).velocity().x - 3.0).abs() < 1e-6);
    assert!((end("seam-disc", 50).body(0).velocity() - Vector::new(10.0, 0.0)).length() < 1e-6);
    assert!((end("stack-drift", 3600).body(9).centre() - Vector::new(3.0, 3.8)).length() < 1e-4);
    let tower = end("stack-with-gaps", 300);
    assert!(
        tower.is_at_rest() && (tower.body(19).centre() - Vector::new(3.0, 3.9)).length() < 5e-3
    );
    for name in ["heavy-chain", "jellies"] {
        assert_eq!(end(name, 1200).frame(), 1200);
    }
}
