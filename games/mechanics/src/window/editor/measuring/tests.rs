//! Every measurement and formula of the lists, on scenes that are built in the editor.

use std::collections::{BTreeMap, BTreeSet};

use pocketcade_testing::Rig;

use super::{Measurement, WHATS, WHENS, laws};
use crate::trial::Trial;
use crate::window::editor::tests::built;
use crate::window::tests::game;

const PENDULUM: &str = "Pendulum";
const ROPE: &str =
    "Disc, Mass (kg)=2, Rope, disc1, The ceiling, Length (m)=1.5, Starting angle (°)=-8";
const SPRING: &str = "Box, Spring, box1, The ceiling";
const ATWOOD: &str = "Pulley, Weight, Weight, Rope, 1, 0, 2";
const RAMP: &str = "Ramp, Slope (°)=30, Box, Friction=0.2, Mass (kg)=3";
const ROLLER: &str = "Ramp, Disc, Friction=0.5";
const FLOOR: &str = "Box, x (m)=1, y (m)=0.2, Friction=0.3, Velocity x (m/s)=4";
const FALL: &str = "Box, Mass (kg)=2";
const THROW: &str = "Disc, x (m)=1, y (m)=0.2, Velocity x (m/s)=3, Velocity y (m/s)=5";
const CLIFF: &str = "Disc, x (m)=7, Velocity x (m/s)=-3, Velocity y (m/s)=4";

fn measurement(rig: &Rig, what: &str, when: &str) -> Measurement {
    let (what, when) =
        (WHATS.iter().find(|it| it.key == what), WHENS.iter().find(|it| it.key == when));
    Measurement::first(game(rig), what.unwrap()).unwrap().at(game(rig).setup.scene(), when.unwrap())
}

/// Each scene by its steps. Building takes longer than measuring, so both checks share them.
type Scenes = BTreeMap<String, Rig>;

#[test]
fn every_listed_measurement_and_formula_gives_the_right_number() {
    let mut scenes = Scenes::new();
    assert_formulas_agree_with_measurements(&mut scenes);
    assert_measurements_are_as_worked_out_by_hand(&mut scenes);
}

fn assert_formulas_agree_with_measurements(scenes: &mut Scenes) {
    let mut tried = BTreeSet::new();
    for steps in [PENDULUM, ROPE, SPRING, ATWOOD, RAMP, ROLLER, FLOOR, FALL, THROW, CLIFF] {
        let game = game(scenes.entry(steps.into()).or_insert_with(|| built(steps)));
        for first in WHATS.iter().filter_map(|what| Measurement::first(game, what)) {
            for own in Measurement::moments(first.what).map(|it| first.at(game.setup.scene(), it)) {
                // An upright spring does not swing sideways.
                for law in own
                    .laws(game)
                    .into_iter()
                    .filter(|_| (steps, own.when.key) != (SPRING, "swing"))
                {
                    let setup = game.edited(&own.write(game, 0, Some(law))).unwrap().0;
                    let (predicted, measured) =
                        (setup.lesson.predictions[0].value, Trial::run(&setup).reading(0));
                    let share = if law.written == "T = 2π √(L/g)" { 2.5e-3 } else { 1e-3 };
                    assert!(
                        measured.is_some_and(|it| (it - predicted).abs() < share * predicted),
                        "{steps}: {} when {} is {predicted}, not {measured:?}",
                        law.written,
                        own.when.key
                    );
                    assert!(
                        Measurement::read(setup.scene(), &setup.source["predictions"][0])
                            == Some(own)
                    );
                    tried.insert((law.written, law.value));
                }
            }
        }
    }
    assert_eq!(tried.len(), laws::count());
}

fn assert_measurements_are_as_worked_out_by_hand(scenes: &mut Scenes) {
    let (g, turn) = (9.81_f64, std::f64::consts::TAU);
    let period = turn / 20_f64.sqrt();
    let cases = [
        (THROW, "time", "passes", 1.0 / 3.0),
        (THROW, "range", "lands", 30.0 / g),
        (THROW, "height", "highest", 12.5 / g),
        (THROW, "speed", "highest", 3.0),
        (FALL, "time", "gone", (2.0 / g).sqrt()),
        (FALL, "distance", "after", g * 0.045),
        (FALL, "energy", "lands", 2.0 * g * 2.05),
        (FALL, "momentum", "after", 0.6 * g),
        (FLOOR, "time", "stops", 4.0 / (0.3 * g)),
        (RAMP, "acceleration", "after", g * (0.5 - 0.1 * 3_f64.sqrt())),
        (RAMP, "normal", "after", 1.5 * g * 3_f64.sqrt()),
        (RAMP, "friction", "after", 0.3 * g * 3_f64.sqrt()),
        (SPRING, "time", "turns", period / 2.0),
        (SPRING, "stretch", "lowest", g / 10.0),
        (SPRING, "period", "bob", period),
        (&format!("{SPRING}, 0, Velocity y (m/s)=1"), "period", "bob", period),
        (ATWOOD, "tension", "after", 1.2 * g),
        (
            &format!("{PENDULUM}, Starting angle (°)=60"),
            "period",
            "swing",
            1.073_182 * turn * (2.0 / g).sqrt(),
        ),
        (
            "Disc, Velocity x (m/s)=0.1, Rod, disc1, The ceiling",
            "period",
            "swing",
            turn * (2.25 / g).sqrt(),
        ),
    ];
    for (steps, what, when, expected) in cases {
        let rig = &*scenes.entry(steps.into()).or_insert_with(|| built(steps));
        let edit = measurement(rig, what, when).write(game(rig), 0, None);
        let measured = Trial::run(&game(rig).edited(&edit).unwrap().0).reading(0);
        let is_right = measured.is_some_and(|it| (it / expected - 1.0).abs() < 1e-3);
        assert!(is_right, "{what} when {when} is {expected}, not {measured:?}");
    }
    assert!(WHATS.iter().all(|what| cases.iter().any(|case| case.1 == what.key)));
    assert!(WHENS.iter().all(|when| cases.iter().any(|case| case.2 == when.key)));
}
