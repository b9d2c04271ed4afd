//! Drawn values, the key, and what a pupil's game tells and refuses.

use pocketcade_console::program::{Program, Value, json};

use super::{Homework, Key, draw};
use crate::edit::Edit;
use crate::file::Setup;
use crate::game::Mechanics;
use crate::tests::{english, play};

/// Homework as it was released, and its key's drawn values. Neither is ever regenerated.
const SAMPLE: &str = include_str!("../../tests/samples/homework-1.json");
const DRAWN: &str = include_str!("../../tests/samples/homework-1.csv");

fn sample() -> Setup {
    Setup::read(SAMPLE).unwrap()
}

fn changed(setup: &Setup, changes: Value) -> Setup {
    let edit = Edit(changes.as_object().unwrap().clone());
    Setup::from_source(edit.apply(setup).unwrap()).unwrap()
}

fn pupil(set: &Setup, number: u32) -> Mechanics {
    Homework::open(set.clone(), Some(number), 0).unwrap()
}

fn key(set: &Setup, pupils: u32) -> Key {
    let mut key = Key::new(set, pupils).unwrap();
    while key.advance() {}
    key
}

#[test]
fn drawn_values_stay_as_they_were_released_whatever_the_scene_says_in_words() {
    let mut reordered = sample().source;
    reordered.as_object_mut().unwrap().sort_keys();
    let reworded = json!({"/title": "Temă", "/sliders/0/label": "Masa", "/sliders/0/value": 1});
    let reworded = changed(&Setup::from_source(reordered).unwrap(), reworded);
    for set in [sample(), reworded] {
        let table = key(&set, 40).table;
        assert_eq!(String::from_utf8(table.to_csv(false)).unwrap(), DRAWN);
    }
}

#[test]
fn each_slider_differs_while_it_has_steps_and_the_whole_while_it_has_combinations() {
    for counts in [[1, 2, 3], [4, 4, 4], [6, 4, 9], [7, 30, 12]] {
        let mut sliders = sample().lesson.sliders;
        sliders.truncate(3);
        for (slider, count) in sliders.iter_mut().zip(counts) {
            (slider.range, slider.step) = (0.3..=0.3 + 0.1 * (count - 1) as f64 + 0.04, 0.1);
        }
        let tenths = |value: f64| {
            assert_eq!(value, (10.0 * value).round() / 10.0);
            (10.0 * value).round() as usize
        };
        let row = |pupil| draw::values(&sliders, pupil as u32).into_iter().map(tenths).collect();
        let rows: Vec<Vec<_>> = (1..=counts.iter().product::<usize>()).map(row).collect();
        for (index, count) in counts.into_iter().enumerate() {
            let mut first: Vec<_> = rows[..count].iter().map(|row| row[index]).collect();
            first.sort_unstable();
            assert_eq!(first, Vec::from_iter(3..3 + count));
        }
        assert_eq!(std::collections::BTreeSet::from_iter(&rows).len(), rows.len(), "{counts:?}");
    }
}

#[test]
fn the_key_measures_what_is_asked_and_names_the_pupils_who_have_no_answer() {
    let set = changed(&sample(), json!({"/ask": "T"}));
    let table = key(&set, 12).table;
    let [mass, _, stiffness, period] = &table.columns[..] else { panic!("{table:?}") };
    assert_eq!(period.heading(), "T (s)");
    for row in 0..12 {
        let law = std::f64::consts::TAU * (mass.values[row] / stiffness.values[row]).sqrt();
        assert!((period.values[row] / law - 1.0).abs() < 1e-6);
    }

    let set = changed(&set, json!({"/bodies/0/mass": "=m - 1"}));
    let faults = key(&set, 12).faults;
    let light = (1..=12).filter(|&it| mass.values[it as usize - 1] <= 1.0);
    assert_eq!(Vec::from_iter(faults.iter().map(|it| it.0)), Vec::from_iter(light));
    let refusal = english(&Homework::open(set, Some(faults[0].0), 0).unwrap_err());
    assert!(refusal.contains("does not start") && !refusal.contains("mass"), "{refusal}");
}

#[test]
fn an_answer_is_right_within_its_tolerance() {
    let accepts = |tolerance: Value, off: f64| {
        let set = changed(&sample(), json!({"/sliders/2/tolerance": tolerance}));
        let solution = pupil(&set, 1).homework.unwrap().solution().unwrap();
        solution.accepts(key(&set, 1).answers()[0] * (1.0 + off)).unwrap()
    };
    assert!(accepts(Value::Null, 0.02) && accepts(Value::Null, -0.019));
    assert!(!accepts(Value::Null, 0.021) && !accepts(Value::Null, -0.021));
    assert!(accepts("10%".into(), 0.09) && !accepts(0.01.into(), 0.01));
}

#[test]
fn the_state_has_no_prediction_and_no_measurement_that_is_the_answer() {
    let predictions =
        |set: &Setup| play(pupil(set, 3), "g wait:300").state()["predictions"].clone();
    let hidden =
        json!({"name": "T", "law": null, "unit": "s", "predicted": null, "measured": null});
    assert_eq!(predictions(&Setup::ready("pendulum").unwrap()), json!([hidden, hidden]));

    let secret = predictions(&sample());
    assert!(secret[0]["predicted"].is_null() && secret[0]["measured"].as_f64() > Some(0.3));
    let projectile = predictions(&Setup::ready("projectile").unwrap());
    assert!(projectile[0]["measured"].is_null() && projectile[1]["measured"].is_f64());
}

#[test]
fn a_value_at_which_the_scene_does_not_start_is_refused_without_its_cause() {
    let set = changed(&sample(), json!({"/bodies/0/mass": "=m - c * k"}));
    for script in ["set:c=1", "sweep:c=1:1:1 wait:5"] {
        let said = english(&play(pupil(&set, 1), script).status().unwrap());
        assert!(
            said.contains("does not start with that value") && !said.contains("mass"),
            "{said}"
        );
    }
}

#[test]
fn a_pupil_is_given_the_constants_that_follow_no_secret() {
    let task = |name, changes| {
        let game = pupil(&changed(&Setup::ready(name).unwrap(), changes), 1);
        english(&game.homework.unwrap().task()[1])
    };
    assert!(task("collisions", json!({})).contains("g = 9.81 m/s², Mass (left) = 1 kg"));
    assert!(!task("ballistic", json!({})).contains("speed"));
    let given = task("hooke", json!({"/sliders/0/secret": true}));
    assert!(given.contains("Stiffness = 25 N/m") && !given.contains("kg"), "{given}");
}

#[test]
fn no_key_or_token_leads_a_pupil_to_the_teachers_scene() {
    let fresh = pupil(&sample(), 5);
    let tokens =
        r#"] [ do:undo do:redo scene:ramp set:m=1 set:k=50 edit:{"/let/k":50} edit:{"/title":"A"}"#;
    for token in tokens.split(' ') {
        let game = play(fresh.clone(), token);
        assert_eq!((&game.setup.source, game.options()), (&fresh.setup.source, fresh.options()));
    }
    let mut game = play(fresh.clone(), "set:c=0.5 answer:41.5");
    let mut loaded = Mechanics::new(Setup::ready("jelly").unwrap(), 0);
    assert!(loaded.load(&game.save(), 2));
    assert_eq!((loaded.sight, loaded.options()), (fresh.sight, fresh.options()));
    assert_eq!(loaded.setup.lesson.sliders[0].value, 0.5);
    assert_eq!(loaded.homework.as_ref().unwrap().answer, Some(41.5));
    assert_eq!(play(loaded, "do:undo do:undo").setup.source, fresh.setup.source);
}
