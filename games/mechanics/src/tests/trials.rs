//! The names in a scene, and trials with no screen.

use serde_json::{Value, json};

use super::*;
use crate::lesson::{Ask, Margin};
use crate::trial::Trial;

/// The ready pendulum, with a value put at each pointer.
fn pendulum(changes: Value) -> Result<Setup, Message> {
    let edit = crate::edit::Edit(changes.as_object().unwrap().clone());
    Setup::from_source(edit.apply(&Setup::ready("pendulum").unwrap()).unwrap())
}

fn names(setup: &Setup) -> Vec<&str> {
    setup.lesson.headings().map(|(name, _)| name).collect()
}

#[test]
fn bad_names_and_margins_are_refused_with_their_cause() {
    for (changes, expected) in [
        (json!({"/predictions/0/name": "2T"}), "“2T” must start with a letter"),
        (json!({"/predictions/0/name": ""}), "must start with a letter"),
        (json!({"/predictions/0/name": "T".repeat(41)}), "at most 40"),
        (json!({"/predictions/0/name": "L"}), "“L” is already the name of a slider"),
        (json!({"/predictions/1/count": 4}), "number 2 of “predictions”: “T” is already the name"),
        (json!({"/predictions/0/scatter": -1}), "“scatter” takes a number from 0"),
        (json!({"/predictions/0/tolerance": "2"}), "“tolerance” takes a number from 0"),
        (json!({"/predictions/0/tolerance": "inf%"}), "“tolerance” takes a number from 0"),
        (json!({"/sliders/0/draw": 1}), "“draw” takes true or false"),
        (json!({"/ask": "L"}), "which a pupil can see"),
        (json!({"/ask": "g"}), "no prediction and no secret slider"),
    ] {
        let said = english(&pendulum(changes).map(drop).expect_err(expected));
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn the_fields_of_homework_are_read_and_leave_the_formulas_checked() {
    let setup = pendulum(json!({
        "/sliders/0/secret": true, "/sliders/1/draw": true, "/ask": "L",
        "/predictions/0/scatter": "=L / 100", "/predictions/0/tolerance": "0,5 %",
    }))
    .unwrap();
    let (lesson, [own, usual]) = (&setup.lesson, &setup.lesson.predictions[..]) else { panic!() };
    assert_eq!((lesson.ask, lesson.sliders[1].draw), (Some(Ask::Slider(0)), true));
    assert_eq!((own.scatter, own.tolerance), (Margin::Absolute(0.025), Margin::Percent(0.5)));
    assert_eq!((usual.scatter.of(-3.0), usual.tolerance.of(3.0)), (0.03, 0.06));
    assert!(!setup.has_unchecked_formulas());
}

#[test]
fn a_prediction_with_no_name_is_known_by_its_label() {
    let unnamed = json!({
        "/question": null, "/predictions/0/name": null, "/predictions/1/name": null,
        "/predictions/0/label": "One swing", "/predictions/-": {"label": "L", "value": 1, "measure": "=bob.x"},
    });
    assert_eq!(names(&pendulum(unnamed).unwrap()), ["L", "a", "m", "One swing", "L 2"]);
}

#[test]
fn a_ready_scene_from_before_names_is_still_that_scene() {
    for name in Setup::ready_names() {
        let today = Setup::ready(name).unwrap();
        let mut source = today.source.clone();
        for prediction in source["predictions"].as_array_mut().unwrap() {
            assert!(prediction.as_object_mut().unwrap().shift_remove("name").is_some(), "{name}");
        }
        let old = Setup::from_source(source).unwrap();
        assert_eq!((old.ready_name(), names(&old)), (Some(name), names(&today)));
    }
}

#[test]
fn a_trial_in_any_slices_reads_the_bits_of_a_played_run() {
    for name in Setup::ready_names() {
        let mut game = ready(name);
        let mut trial = Trial::new(&game.setup);
        while trial.advance(7) > 0 {}
        (0..trial.world().frame()).for_each(|_| game.advance());
        for index in 0..game.setup.lesson.predictions.len() {
            let [own, played] = [trial.reading(index), game.run.now().measured(index)];
            assert!(own.is_some(), "{name}");
            assert_eq!(own.map(f64::to_bits), played.map(f64::to_bits), "{name}");
        }
    }
}

#[test]
fn a_trial_gives_up_after_a_minute_of_play() {
    let trial = Trial::run(
        &pendulum(json!({"/predictions/1": null, "/predictions/0/when": "=61 - t"})).unwrap(),
    );
    assert_eq!((trial.world().frame(), trial.reading(0)), (3600, None));
}
