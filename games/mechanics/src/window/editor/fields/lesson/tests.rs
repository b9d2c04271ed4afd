//! A lesson is made as a teacher would make it.

use pocketcade_testing::{Rig, UPRIGHT};

use crate::trial::Trial;
use crate::window::editor::tests::{BLANK, built};
use crate::window::tests::{game, open, type_into};

const RAMP: &str = "Ramp, Box, Friction=0.1, Lesson, Add a slider, Slope, Add a measurement, Acceleration, \
    Formula: none, a = g (sin α − μ cos α)";

fn assert_measures(rig: &Rig, expected: f64) {
    let setup = &game(rig).setup;
    let both = [Trial::run(setup).reading(0).unwrap(), setup.lesson.predictions[0].value];
    assert!(both.iter().all(|it| (it / expected - 1.0).abs() < 3e-3), "{both:?} for {expected}");
}

#[test]
fn a_pendulum_s_lesson_is_made_by_finger_on_a_phone() {
    let mut rig = open(BLANK, UPRIGHT);
    for label in [
        "Pendulum",
        "Lesson",
        "Add a slider",
        "Length",
        "Add a measurement",
        "Period",
        "Formula: none",
        "T = 2π √(L/g)",
        "Choose a question",
        "How does “Period” depend on “Length”?",
    ] {
        rig.ask(label, egui::accesskit::Action::Focus, None);
        rig.wait(1.0, 10);
        let place = rig.rect(label);
        assert!(
            place.width() >= 44.0 && place.height() >= 44.0 && place.max.x <= UPRIGHT.x,
            "{label}"
        );
        rig.click(label);
    }
    rig.press(&["Try"]);
    assert!(rig.shows("How does “Period” depend on “Length”?"));
    type_into(&mut rig, "Type: Length", "1");
    assert_measures(&rig, 2.006);
    rig.press(&["Edit", "Set as homework"]);
    let key = crate::homework::Key::new(&game(&rig).setup, 30).map(|mut key| {
        while key.advance() {}
        key.table.columns
    });
    let [lengths, periods] = &key.unwrap()[..] else { panic!() };
    let is_right = |(length, period): (&f64, &f64)| (period / length.sqrt() - 2.01).abs() < 1e-3;
    assert!(periods.values.len() == 30 && lengths.values.iter().zip(&periods.values).all(is_right));
}

#[test]
fn a_lesson_is_made_by_keyboard_and_the_focus_stays_with_each_list() {
    let mut rig = built("Disc");
    for label in ["Lesson", "Add a measurement", "Time", "Formula: none", "t = √(2h/g)"] {
        for _ in 0..60 {
            if !rig.has_focus(label) {
                rig.keys("Tab");
            }
        }
        rig.keys("Enter");
    }
    assert!(rig.has_focus("Formula: t = √(2h/g)"));
    assert!(rig.shows("A run measures 0.646 s. The formula gives 0.646 s."));
}

#[test]
fn a_measurement_and_its_formula_follow_later_edits() {
    let mut rig = built(&format!("{RAMP}, 1, Name=red box, Friction=0.2, 0, Slope (°)=30"));
    assert_measures(&rig, 9.81 * (0.5 - 0.1 * 3_f64.sqrt()));
    rig.press(&["Delete"]);
    let setup = &game(&rig).setup;
    assert!(setup.lesson.sliders.is_empty() && !setup.lesson.predictions[0].has_formula);
    rig.press(&["Next", "Delete"]);
    assert!(rig.shows("no longer measured: Acceleration"));
    rig.press(&["Undo", "Undo", "Lesson"]);
    assert!(rig.shows("Formula: a = g (sin α − μ cos α)"));
}

#[test]
fn a_slider_is_renamed_and_given_as_much_of_a_range_as_can_start() {
    let mut rig = built("Pendulum, Slider for Length (m), Lesson, Length: 0.4 to 4.3 m, To=9");
    assert!(rig.shows("could no longer start") && rig.shows("Length: 0.4 to 4.4 m"));
    for (field, value) in [("From", "3"), ("Step", "0,5"), ("Label", "Cord"), ("Name", "l")] {
        type_into(&mut rig, &format!("Type: {field}"), value);
    }
    assert_eq!(
        game(&rig).setup.source["sliders"][0].to_string(),
        r#"{"name":"l","label":"Cord","unit":"m","value":3.0,"range":[3.0,4.4],"step":0.5}"#
    );
    rig.press(&["Remove"]);
    assert!(game(&rig).setup.source["bodies"][0]["at"][1].is_number());
}

#[test]
fn a_formula_is_typed_and_a_measurement_needs_none() {
    let mut rig =
        built("Pendulum, Slider for Length (m), Lesson, Add a measurement, Period, Try, Go");
    rig.wait(3.0, 180);
    assert!(rig.shows("Period: measured 2.842 s.") && !rig.shows("formula"));
    rig.press(&["Edit", "Formula: none", "Type a formula"]);
    type_into(&mut rig, "Type: Formula", "2 * sqrt(M)");
    assert!(rig.shows("“M” means nothing"));
    type_into(&mut rig, "Type: Formula", "2.01 * sqrt(L)");
    assert_measures(&rig, 2.842);
    rig.press(&["Remove"]);
    assert!(game(&rig).setup.lesson.predictions.is_empty());
}

#[test]
fn a_pendulum_that_hangs_straight_is_drawn_aside_to_be_timed() {
    let rig = built("Disc, Rod, disc1, The ceiling, Lesson, Add a measurement, Period");
    assert!(rig.shows("A run measures 3.015 s."));
}
