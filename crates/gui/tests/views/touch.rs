//! What fingers do that a mouse does not.

use egui::{Event, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2, vec2};
use pocketcade_testing::{Rig, UPRIGHT, pointer};

use crate::{large, launcher};

fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

trait Fingers {
    fn finger_down(&mut self, finger: u64, at: Pos2);
    fn finger_up(&mut self, finger: u64, at: Pos2);
    fn swipe(&mut self, from: Pos2, to: Pos2);
}

impl Fingers for Rig {
    fn finger_down(&mut self, finger: u64, at: Pos2) {
        let [_, press] = pointer(at, true);
        self.send([touch(finger, TouchPhase::Start, at), press]);
    }

    fn finger_up(&mut self, finger: u64, at: Pos2) {
        let [_, release] = pointer(at, false);
        self.send([touch(finger, TouchPhase::End, at), release]);
    }

    fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.finger_down(0, from);
        for share in [0.2, 0.6, 1.0] {
            self.send([Event::PointerMoved(from.lerp(to, share))]);
        }
        self.finger_up(0, to);
    }
}

#[test]
fn the_first_swipe_scrolls() {
    let mut rig = Rig::new(launcher(), vec2(360.0, 360.0));
    let before = rig.rect("Mechanics");
    rig.swipe(pos2(200.0, 280.0), pos2(200.0, 180.0));
    assert!(rig.rect("Mechanics").min.y < before.min.y);
}

#[test]
fn a_cancelled_touch_presses_nothing_and_leaves_the_next_tap_alone() {
    let mut rig = Rig::new(launcher(), UPRIGHT);
    let card = rig.rect("Shape Sudoku").center();
    rig.finger_down(0, card);
    rig.send([touch(0, TouchPhase::Cancel, card)]);
    rig.click("Settings");
    assert!(rig.console().game().is_none() && rig.shows("Licences"));
}

#[test]
fn a_second_finger_taps_while_the_first_is_still_down() {
    for lifts_first in [0, 1] {
        let mut rig = Rig::new(large("shape-sudoku", &[("puzzle", "1.342.1..14.43.1")]), UPRIGHT);
        let places = ["Row 1, column 2", "Shape 2"].map(|label| rig.rect(label).center());
        rig.finger_down(0, places[0]);
        rig.finger_down(1, places[1]);
        rig.send([Event::PointerMoved(places[0] + vec2(1.0, 0.0))]);
        for finger in [lifts_first, 1 - lifts_first] {
            rig.finger_up(finger as u64, places[finger]);
        }
        assert_eq!(rig.state()["cells"], "12342.1..14.43.1", "{lifts_first}");
    }
}

#[test]
fn a_finger_slides_a_slider_sideways_and_scrolls_past_it_upward() {
    let mut rig = Rig::new(large("mechanics", &[("scene", "pendulum")]), UPRIGHT);
    let slider = rig.rect("Mass");
    rig.swipe(slider.center(), slider.center() - vec2(5.0, 60.0));
    assert_eq!(rig.value("Mass"), "1 kg");
    let slider_now = rig.rect("Mass");
    assert!(slider_now.min.y < slider.min.y);
    rig.swipe(slider_now.center(), slider_now.right_center());
    assert_eq!(rig.value("Mass"), "10 kg");
    rig.finger_down(0, slider_now.left_center() + vec2(2.0, 0.0));
    rig.finger_up(0, slider_now.left_center() + vec2(2.0, 0.0));
    assert_eq!(rig.value("Mass"), "0.5 kg");
}
