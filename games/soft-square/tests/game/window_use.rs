//! Soft Square's lab as a teacher uses it: what stays, what can be reached, and what is shown.

use egui::accesskit::{Action, ActionData};
use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, TouchPhase, Vec2, vec2};
use pocketcade_testing::{DESKTOP, Rig, SIDEWAYS, UPRIGHT, pointer};
use serde_json::json;

use crate::large;

const PROJECTOR: Vec2 = vec2(1920.0, 1080.0);

fn lab(size: Vec2) -> Rig {
    Rig::new(large("soft-square", &[("start", "320,240")]), size)
}

fn corner(rig: &Rig, index: usize) -> Pos2 {
    let along = |axis: &str| rig.state()["corners"][index][axis].as_f64().unwrap() as f32;
    Pos2::new(along("x"), along("y"))
}

fn set(rig: &mut Rig, slider: &str, value: f64) {
    rig.ask(slider, Action::SetValue, Some(ActionData::NumericValue(value)));
}

/// Presses at `from`, and holds at `to` for a second.
fn drag(rig: &mut Rig, from: Pos2, to: Pos2) {
    rig.send(pointer(from, true));
    rig.send([Event::PointerMoved(to)]);
    rig.wait(1.0, 20);
}

fn share_of_screen(rig: &Rig) -> f32 {
    (rig.rect("Playfield") * rig.harness.ctx.zoom_factor()).area() / (PROJECTOR.x * PROJECTOR.y)
}

#[test]
fn reset_keeps_the_switches() {
    let mut rig = lab(DESKTOP);
    rig.press(&["Gravity", "Soft", "Launch"]);
    rig.wait(0.2, 4);
    rig.press(&["Reset"]);
    assert!(rig.is_on("Gravity") && rig.is_on("Soft"));
    assert_eq!(corner(&rig, 0), Pos2::new(310.0, 230.0));
}

#[test]
fn a_newcomer_is_led_to_pull_a_corner_and_it_wobbles() {
    let mut rig = lab(DESKTOP);
    assert!(rig.shows("Switch on Soft"));
    rig.press(&["Soft"]);
    assert!(rig.shows("Pull a corner"));
    let from = rig.rect("Playfield").lerp_inside(vec2(330.0 / 640.0, 250.0 / 480.0));
    let to = from + Vec2::splat(60.0);
    drag(&mut rig, from, to);
    rig.send(pointer(to, false));
    rig.wait(1.0, 20);
    let diagonals = (0..20).map(|_| {
        rig.wait(1.0 / 60.0, 1);
        corner(&rig, 0).distance(corner(&rig, 2))
    });
    let (least, most) =
        diagonals.fold((f32::MAX, 0.0), |(low, high), it| (it.min(low), it.max(high)));
    assert!(most - least > 15.0, "from {least} to {most}");
    assert!(!rig.shows("Pull a corner"));
}

#[test]
fn a_phone_has_a_magnified_square_that_stays_under_the_finger() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut rig = lab(size);
        let lens = rig.rect("The square, magnified");
        let points_a_pixel = lens.width() / 52.0;
        assert!(20.0 * points_a_pixel >= 44.0);
        drag(&mut rig, lens.center(), lens.center() + vec2(10.0 * points_a_pixel, 0.0));
        assert!(corner(&rig, 0).distance(Pos2::new(320.0, 230.0)) < 0.2, "{}", rig.state());
    }
}

#[test]
fn keys_are_named_once_one_is_pressed_but_prompts_and_refusals_always_show() {
    let mut rig = Rig::new(large("soft-square", &[("start", "150,150")]), UPRIGHT);
    let places = |rig: &Rig| ["Playfield", "Launch"].map(|label| rig.rect(label));
    let (before, hint) = (places(&rig), "g\u{a0}launch");
    assert!(!rig.shows(hint));
    rig.press(&["Keys", "A resize"]);
    assert!(rig.shows("A does nothing here") && !rig.shows(hint) && places(&rig) == before);
    rig.press(&["C colour"]);
    assert!(rig.shows("Any other key closes") && places(&rig) == before);
    rig.keys("Escape");
    assert!(rig.shows(hint));
}

#[test]
fn a_projector_is_mostly_playfield() {
    let mut rig = lab(PROJECTOR);
    assert!(share_of_screen(&rig) > 0.5, "{}", share_of_screen(&rig));
    rig.press(&["Present"]);
    assert!(share_of_screen(&rig) >= 0.7 && !rig.shows("All games"), "{}", share_of_screen(&rig));
    rig.press(&["Gravity", "Launch", "Stop presenting"]);
    assert!(rig.shows("All games") && rig.state()["running"] == true);
}

#[test]
fn escape_ends_a_presentation_and_so_does_leaving() {
    let mut rig = lab(DESKTOP);
    rig.press(&["Present"]);
    rig.keys("C");
    rig.keys("Escape");
    assert!(rig.shows("Stop presenting") && rig.state()["menu"] == "idle");
    rig.keys("Escape");
    rig.press(&["Present"]);
    rig.keys("Home");
    assert!(rig.shows("Full screen") && rig.state()["game"] == "launcher");
}

#[test]
fn the_timeline_undoes_no_slider() {
    let mut rig = lab(DESKTOP);
    rig.press(&["Launch"]);
    rig.wait(0.5, 10);
    set(&mut rig, "rewind", 10.0);
    set(&mut rig, "pull", 0.3);
    set(&mut rig, "rewind", 20.0);
    rig.press(&["Go on"]);
    rig.wait(0.2, 4);
    assert!(rig.value("pull") == "0.3" && corner(&rig, 0).y > 240.0);
}

#[test]
fn the_wheel_leaves_the_dial_alone_over_a_slider() {
    let mut rig = lab(DESKTOP);
    for (over, notch) in [("pull", 0), ("rewind", 0), ("Playfield", 1), ("Centre the dial", 2)] {
        let (unit, modifiers) = (MouseWheelUnit::Line, Modifiers::NONE);
        let (phase, source) = (TouchPhase::Move, MouseWheelSource::Unknown);
        rig.send([Event::PointerMoved(rig.rect(over).center())]);
        rig.send([Event::MouseWheel { unit, delta: Vec2::Y, modifiers, phase, source }]);
        assert_eq!(rig.state()["dial"], notch, "{over}");
    }
}

#[test]
fn backspace_is_a_wrong_key_in_a_menu() {
    let mut rig = lab(DESKTOP);
    for key in ["Backspace", "Delete"] {
        rig.keys(&format!("S ArrowRight {key}"));
        assert_eq!((&rig.state()["menu"], corner(&rig, 0).x), (&json!("idle"), 310.0), "{key}");
    }
}

#[test]
fn keys_and_tips_follow_the_variant() {
    let mut rig = lab(DESKTOP);
    rig.press(&["Variants", "1b digit", "3b tab", "4c astride", "7b loss", "Keys"]);
    assert!(rig.shows("X effects") && !rig.shows("1 gravity"));
    rig.press(&["Scenes", "Frame requirement 1"]);
    assert!(rig.shows("Press 1, 2 or 3") && !rig.shows("w white") && !rig.shows("space count"));
    rig.press(&["2 green"]);
    assert!(rig.shows("Press C to choose"));
    rig.press(&["Move requirement 3"]);
    assert!(rig.shows("with tab") && !rig.shows("left"));
    rig.press(&["s keep", "Resize requirement 4"]);
    assert!(rig.shows("astride the middle: it grows"));
    rig.press(&["Effects requirement 7"]);
    assert!(rig.shows("Each hit takes") && rig.state()["effects"] == json!(["loss"]));
}

#[test]
fn the_bars_account_for_a_launch_in_flight() {
    let mut rig = lab(DESKTOP);
    set(&mut rig, "rate", 0.05);
    rig.press(&["Launch"]);
    rig.wait(2.0, 40);
    rig.press(&["Launch"]);
    let bars = ["kinetic", "lost", "total", "you added"].map(|bar| rig.value(bar));
    assert_eq!(bars, ["32.0", "32.0", "64.0", "32.0"]);

    let mut rig = lab(DESKTOP);
    rig.press(&["Gravity", "Launch", "Pause"]);
    rig.keys(&". ".repeat(40));
    rig.press(&["Launch"]);
    assert_eq!(rig.value("you took"), "8.0");
}

#[test]
fn the_trace_downloads() {
    let mut rig = lab(UPRIGHT);
    rig.press(&["Launch", "View", "Step a frame", "Step a frame", "CSV"]);
    let (name, bytes) = rig.outside.borrow_mut().saved.pop().unwrap();
    let table = String::from_utf8(bytes).unwrap();
    let starts: Vec<_> = table.lines().map(|row| &row[..8]).collect();
    assert_eq!(
        (&*name, starts),
        ("soft-square.csv", vec!["frame,x0", "0,310.0,", "1,314.0,", "2,318.0,"])
    );
}

#[test]
fn a_presentation_and_the_magnifier_survive_any_size_of_window() {
    for is_presenting in [false, true] {
        let mut rig = lab(DESKTOP);
        rig.press(&["Zoom", "Soft", "Launch"]);
        rig.press(&["Present"][..usize::from(is_presenting)]);
        for size in [[1.0, 1.0], [70.0, 900.0], [900.0, 70.0], [333.0, 517.0], [1366.0, 650.0]] {
            rig.harness.set_size(size.into());
            rig.wait(0.1, 2);
            assert!(rig.rect("Playfield").is_finite() && rig.shows("Launch"), "at {size:?}");
        }
    }
}
