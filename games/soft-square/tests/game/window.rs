//! Soft Square's lab.

use egui::accesskit::Role;
use egui::{
    Event, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, Shape, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_testing::{DESKTOP, Rig, SIDEWAYS, UPRIGHT, pointer};
use serde_json::json;

use crate::large;

fn lab(size: Vec2) -> Rig {
    Rig::new(large("soft-square", &[("start", "320,240")]), size)
}

/// Where a pixel of the playfield is on the screen.
fn on_field(rig: &Rig, x: f32, y: f32) -> Pos2 {
    rig.rect("Playfield").lerp_inside(vec2(x / 640.0, y / 480.0))
}

fn corner(rig: &Rig, index: usize, field: &str) -> f64 {
    rig.state()["corners"][index][field].as_f64().unwrap()
}

fn click_all(rig: &mut Rig, labels: &str) {
    labels.split(", ").for_each(|label| rig.click(label));
}

/// Presses a slider at a share of its width, and drags it to another.
fn slide(rig: &mut Rig, label: &str, [from, to]: [f32; 2]) {
    let [from, to] = [from, to].map(|share| rig.rect(label).lerp_inside(vec2(share, 0.5)));
    rig.send(pointer(from, true));
    rig.send([Event::PointerMoved(to)]);
    rig.send(pointer(to, false));
}

#[test]
fn the_square_is_launched_steered_and_stepped_without_a_keyboard() {
    let mut rig = lab(DESKTOP);
    click_all(&mut rig, "Launch, Step a frame, Step a frame");
    assert_eq!((corner(&rig, 0, "x"), &rig.state()["paused"]), (318.0, &json!(true)));
    click_all(&mut rig, "Left steer, Left steer, Left steer, Right steer");
    assert_eq!(rig.state()["dial"], 2);
    click_all(&mut rig, "Centre the dial, Go on, Slow motion");
    rig.wait(1.0, 60);
    assert!((370.0..=382.0).contains(&corner(&rig, 0, "x")) && corner(&rig, 0, "vy") == 0.0);
    rig.click("Reset");
    assert_eq!(corner(&rig, 0, "x"), 310.0);
}

#[test]
fn the_wheel_turns_the_dial_a_notch_a_click() {
    let mut rig = lab(DESKTOP);
    let (modifiers, phase, source) = (Modifiers::NONE, TouchPhase::Move, MouseWheelSource::Unknown);
    let wheel =
        |unit, y| [Event::MouseWheel { unit, delta: vec2(0.0, y), modifiers, phase, source }];
    rig.send(wheel(MouseWheelUnit::Line, 3.0));
    rig.send(wheel(MouseWheelUnit::Point, 120.0));
    assert_eq!(rig.state()["dial"], 2);
    (0..4).for_each(|_| rig.send(wheel(MouseWheelUnit::Point, -10.0)));
    assert_eq!(rig.state()["dial"], 1);
}

#[test]
fn the_square_is_thrown_by_a_drag_and_left_alone_by_a_far_click() {
    for size in [DESKTOP, UPRIGHT] {
        let mut rig = lab(size);
        for is_down in [true, false] {
            rig.send(pointer(on_field(&rig, 100.0, 100.0), is_down));
        }
        assert_eq!(rig.state()["running"], false);

        rig.send(pointer(on_field(&rig, 320.0, 240.0), true));
        for frame in 1..=30_u8 {
            rig.frame([Event::PointerMoved(on_field(&rig, 320.0, 240.0 - 3.0 * f32::from(frame)))]);
            rig.wait(1.0 / 60.0, 1);
        }
        rig.send(pointer(on_field(&rig, 320.0, 150.0), false));
        rig.wait(0.3, 18);
        assert!((corner(&rig, 0, "vy") + 3.0).abs() < 0.5, "{}", rig.state());
    }
}

#[test]
fn a_paused_soft_corner_is_set_where_it_is_dragged() {
    let mut rig = lab(DESKTOP);
    click_all(&mut rig, "Soft, Pause");
    rig.send(pointer(on_field(&rig, 332.0, 250.0), true));
    rig.send([Event::PointerMoved(on_field(&rig, 342.0, 260.0))]);
    assert_eq!([0, 2].map(|index| corner(&rig, index, "x")), [310.0, 340.0]);
}

#[test]
fn a_slider_switches_its_law_on_and_reaches_both_ends() {
    let mut rig = lab(DESKTOP);
    slide(&mut rig, "pull", [0.5, 2.0]);
    assert_eq!(rig.state()["effects"], json!(["gravity"]));
    assert_eq!(rig.state()["energy"]["gravity"], 4.0 * (457.5 - 240.0));
    slide(&mut rig, "pull", [0.5, -1.0]);
    assert_eq!(rig.state()["energy"]["gravity"], 0.0);
    slide(&mut rig, "tilt", [0.5, 1.0]);
    assert_eq!(corner(&rig, 0, "y"), 250.0);
    for (end, stiffness) in [(0.01, "0.05"), (1.0, "5")] {
        slide(&mut rig, "stiffness", [0.5, end]);
        let options = rig.console().output().share().unwrap().options;
        assert!(options.contains(&("stiffness".into(), stiffness.into())), "{options:?}");
    }
}

#[test]
fn the_timeline_goes_back_and_forth() {
    let mut rig = lab(DESKTOP);
    rig.click("Launch");
    rig.wait(0.5, 30);
    let end = corner(&rig, 0, "x");
    slide(&mut rig, "rewind", [0.9, 0.0]);
    assert_eq!(corner(&rig, 0, "x"), 310.0);
    slide(&mut rig, "rewind", [0.1, 1.0]);
    assert!(corner(&rig, 0, "x") == end && end > 400.0);
}

#[test]
fn a_phone_has_the_keys_of_every_menu() {
    let mut rig = lab(UPRIGHT);
    click_all(&mut rig, "Scenes, Frame requirement 1, space count, space count, C choose");
    click_all(&mut rig, "Move requirement 3, tab, x, 2, 0, y, -, 5, s keep");
    assert_eq!((corner(&rig, 0, "x"), corner(&rig, 0, "y")), (67.5, 27.5));
    click_all(&mut rig, "Keys, C colour, w white, Variants, 7b loss, Keys, X effects");
    assert_eq!(
        (&rig.state()["border"], &rig.state()["effects"]),
        (&json!("white"), &json!(["loss"]))
    );
}

#[test]
fn every_control_can_be_touched_and_none_overlaps_another() {
    for size in [DESKTOP, UPRIGHT, SIDEWAYS, vec2(640.0, 360.0), vec2(768.0, 1024.0)] {
        let mut rig = lab(size);
        for page in ["Laws", "Energy", "View", "Scenes", "Variants", "Keys", "S move"] {
            if size == DESKTOP && ["Energy", "View"].contains(&page) {
                continue;
            }
            rig.click(page);
            let roles = [Role::Button, Role::Tab, Role::Slider, Role::Canvas];
            let nodes = roles.into_iter().flat_map(|role| rig.harness.query_all_by_role(role));
            let controls: Vec<_> =
                nodes.map(|node| (node.rect(), node.accesskit_node().label())).collect();
            for (index, (rect, label)) in controls.iter().enumerate() {
                assert!(rect.size().min_elem() > 43.9, "{label:?} is {rect} at {size}");
                assert!(rig.harness.ctx.content_rect().contains_rect(*rect), "{label:?} at {size}");
                assert!(controls[..index].iter().all(|(other, _)| !other.intersects(*rect)));
            }
        }
    }
}

#[test]
fn with_every_overlay_off_the_playfield_is_the_frame_and_four_squares() {
    let mut rig = lab(DESKTOP);
    let shapes = |rig: &Rig| rig.painted_in(rig.rect("Playfield").expand(1.0));
    rig.keys("R 1 g");
    rig.wait(0.5, 30);
    click_all(&mut rig, "Springs, Tips, Echo");
    assert!(shapes(&rig).len() == 6 && shapes(&rig).iter().all(|s| matches!(s, Shape::Rect(_))));
    for overlay in ["Springs", "Velocity", "Force", "Trail", "Zoom", "Echo"] {
        rig.click(overlay);
        assert!(shapes(&rig).len() > 6, "{overlay}");
        rig.click(overlay);
    }
}

#[test]
fn a_still_lab_sleeps_once_the_echo_has_faded() {
    let mut rig = lab(DESKTOP);
    rig.keys("R");
    assert!(rig.sleep().as_secs_f64() <= 2.0);
    rig.wait(3.0, 3);
    assert!(rig.sleep().as_secs_f64() > 2.0);
}
