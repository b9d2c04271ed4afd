//! The editor, by finger and by keyboard.

use egui::accesskit::Action::Focus;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use pocketcade_bodies::{End, Leg, Scene, Vector};
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, pointer};

use crate::window::tests::{drag, game, open, spot, type_into};

pub(super) const BLANK: &str = r#"{"mechanics":1,"room":[8,4.5]}"#;

pub(super) fn scene(rig: &Rig) -> &Scene {
    game(rig).setup.scene()
}

pub(super) fn centre(rig: &Rig, body: usize) -> [f64; 2] {
    let Vector { x, y } = game(rig).world().body(body).centre();
    [x, y]
}

fn tap(rig: &mut Rig, at: [f64; 2]) {
    let at = spot(rig, at);
    rig.send([pointer(at, true), pointer(at, false)].concat());
}

pub(super) fn tap_bodies(rig: &mut Rig, bodies: &[usize]) {
    for &body in bodies {
        let at = centre(rig, body);
        tap(rig, at);
    }
}

/// Buttons are pressed, `Field=value` is typed, and a digit taps that body.
pub(super) fn built(steps: &str) -> Rig {
    let mut rig = open(BLANK, DESKTOP);
    for step in steps.split(", ") {
        match (step.split_once('=').filter(|_| !step.contains(" = ")), step.parse()) {
            (Some((field, value)), _) => type_into(&mut rig, &format!("Type: {field}"), value),
            (_, Ok(body)) => tap_bodies(&mut rig, &[body]),
            _ => rig.press(&[step]),
        }
        assert_eq!(game(&rig).refusal, None, "{step}");
    }
    rig
}

fn with_control(rig: &mut Rig, key: Key) {
    let modifiers = Modifiers::COMMAND;
    let stroke =
        |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    rig.send([true, false].map(stroke));
}

fn is_focused(rig: &Rig, label: &str) -> bool {
    rig.harness.query_all_by_label(label).any(|node| node.is_focused())
}

/// Weights of 1 and 1.5 kg, on a pulley of 1 g.
fn assert_is_atwoods_machine(rig: &mut Rig) {
    assert_eq!(game(rig).setup.source["mechanics"], 2);
    rig.keys("g");
    rig.wait(0.5, 30);
    let world = game(rig).world();
    let (velocity, expected) = (world.body(1).velocity(), 0.5 * 9.81 / 2.5005 * world.time());
    assert!(
        expected > 0.9 && (velocity - Vector::new(0.0, expected)).length() < 1e-4,
        "{velocity:?}"
    );
}

#[test]
fn an_atwood_machine_takes_seven_taps_on_a_phone_with_no_scrolling() {
    let mut rig = open(BLANK, UPRIGHT);
    for label in ["Pulley", "Weight", "Weight", "Rope"] {
        assert!(rig.rect(label).max.y < UPRIGHT.y && rig.rect(label).width() >= 44.0, "{label}");
        rig.click(label);
    }
    tap_bodies(&mut rig, &[1, 0, 2]);
    assert_is_atwoods_machine(&mut rig);
}

#[test]
fn an_atwood_machine_is_built_by_keyboard_alone() {
    let mut rig = open(BLANK, DESKTOP);
    for _ in 0..30 {
        if !is_focused(&rig, "Pulley") {
            rig.keys("Tab");
        }
    }
    for key in "Enter Tab Enter Enter Tab Enter Tab Enter ArrowLeft Enter Tab Tab Enter".split(' ')
    {
        rig.keys(key);
    }
    assert!(is_focused(&rig, "Rope"));
    assert_is_atwoods_machine(&mut rig);
}

#[test]
fn a_weight_can_be_tapped_and_dragged_beside_the_handles_of_what_is_chosen() {
    let mut rig = open(BLANK, UPRIGHT);
    rig.press(&["Pulley", "Weight", "Weight"]);
    tap_bodies(&mut rig, &[1]);
    assert_eq!(rig.value("Type: Name"), "weight1");
    rig.press(&["Rope", "weight1", "pulley1", "weight2"]);
    drag(&mut rig, [4.45, 1.5], [4.5, 2.5], 0.0);
    assert_eq!(
        (centre(&rig, 2), scene(&rig).ropes[0].ends[1].body()),
        ([4.45, 2.5], Some("weight2"))
    );
}

#[test]
fn a_box_on_a_table_is_pulled_by_a_hanging_weight() {
    let mut rig = open(BLANK, DESKTOP);
    rig.press(&["More", "Table", "Box", "Pulley"]);
    let pulley = centre(&rig, 2);
    drag(&mut rig, pulley, [6.0, 1.79], 0.0);
    rig.press(&["Weight", "Rope"]);
    tap_bodies(&mut rig, &[1, 2, 3]);
    rig.keys("g");
    rig.wait(0.2, 12);
    let acceleration = game(&rig).world().body(1).velocity().x / game(&rig).world().time();
    assert!((acceleration - 1.5 * 9.81 / 2.5005).abs() < 1e-3, "{acceleration}");
}

#[test]
fn a_pulley_hangs_from_the_ceiling_on_two_straight_strands() {
    let mut rig = open(BLANK, DESKTOP);
    rig.press(&["Pulley", "Hinged", "Rope", "The ceiling", "pulley1", "The ceiling"]);
    assert_eq!(scene(&rig).ropes[0].ends, [3.55, 4.45].map(|x| End::Point(Vector::new(x, 4.5))));
    assert!(scene(&rig).hinges.is_empty());
}

#[test]
fn a_pulley_takes_its_hinge_along_and_leaves_the_rope_when_it_is_deleted() {
    let mut rig = open("atwood", DESKTOP);
    rig.press(&["Edit"]);
    drag(&mut rig, [4.0, 3.95], [4.0, 3.5], 0.0);
    assert_eq!(scene(&rig).hinges[0].at, Vector::new(4.0, 3.5));
    type_into(&mut rig, "Type: Name", "wheel");
    assert_eq!(
        (&*scene(&rig).hinges[0].body, &*scene(&rig).ropes[0].around[0]),
        ("wheel", "wheel")
    );
    rig.press(&["Delete"]);
    assert!(scene(&rig).hinges.is_empty() && scene(&rig).ropes[0].around.is_empty());
    rig.press(&["Next", "Next", "Next", "Delete"]);
    assert!(rig.shows("no longer measured: Tension on the left"));
}

#[test]
fn a_click_on_a_body_after_a_test_run_chooses_it_at_the_start() {
    for pause in ["p", ""] {
        let mut rig = open("collisions", DESKTOP);
        rig.press(&["Edit", "Next", "Go"]);
        rig.wait(1.5, 90);
        rig.keys(pause);
        let before = game(&rig).setup.source.clone();
        tap_bodies(&mut rig, &[1]);
        assert_eq!((game(&rig).is_running(), game(&rig).world().frame()), (false, 0));
        assert_eq!((&*rig.value("Type: Name"), &game(&rig).setup.source), ("right", &before));
    }
}

#[test]
fn a_ramp_is_steepened_with_the_block_on_it() {
    let assert_lies_at = |rig: &Rig, angle: f64| {
        let [ramp, block] = [0, 1].map(|index| game(rig).world().body(index));
        assert_eq!((ramp.angle(), block.angle()), (angle, angle));
        assert!((ramp.distance(block.centre()) - 0.15).abs() < 1e-6);
    };
    let mut rig = open("ramp", DESKTOP);
    rig.press(&["Edit", "Next"]);
    assert_eq!(rig.value("Type: Slope (°)"), "25");
    type_into(&mut rig, "Type: Slope (°)", "40");
    assert_lies_at(&rig, -40.0);
    type_into(&mut rig, "Type: Height (m)", "0.4");
    assert_lies_at(&rig, -40.0);
    type_into(&mut rig, "Type: Slope (°)", "10");
    assert_lies_at(&rig, -10.0);
}

#[test]
fn a_cart_is_added_on_a_track_and_lands_on_its_wheels() {
    let mut rig = open(BLANK, DESKTOP);
    rig.press(&["Track", "More", "Cart"]);
    let slope = scene(&rig).tracks[0].pieces().remove(0);
    let assert_rides = |rig: &Rig| {
        let cart = &scene(rig).bodies[0];
        let height = (slope.nearest(cart.at) - cart.at).length();
        assert!((cart.angle + 60.0).abs() < 1e-6 && (height - 0.2).abs() < 1e-6, "{cart:?}");
    };
    assert_rides(&rig);
    let (from, to) = (centre(&rig, 0), slope.at(0.5));
    drag(&mut rig, from, [7.0, 0.25], 0.0);
    assert_eq!(scene(&rig).bodies[0].angle, 0.0);
    let from = centre(&rig, 0);
    drag(&mut rig, from, [to.x + 0.2, to.y + 0.1], 0.0);
    assert_rides(&rig);
}

#[test]
fn a_refusal_is_plain_and_goes_at_the_next_entry() {
    let mut rig = open("collisions", DESKTOP);
    rig.press(&["Edit", "Next"]);
    let is_refused = |rig: &Rig| {
        rig.painted_in(rig.rect("Room")).iter().any(|shape| {
            matches!(shape, egui::Shape::Text(it) if it.galley.text().contains("must be more than 0"))
        })
    };
    for _ in 0..2 {
        type_into(&mut rig, "Type: Mass (kg)", "-2");
        assert!(is_refused(&rig));
    }
    type_into(&mut rig, "Type: Mass (kg)", "abc");
    assert!(!is_refused(&rig));
}

#[test]
fn a_tap_on_a_phone_brings_a_body_s_values_into_view() {
    let mut rig = open("collisions", UPRIGHT);
    rig.press(&["Edit"]);
    tap_bodies(&mut rig, &[1]);
    rig.wait(1.0, 10);
    assert!(rig.rect("Type: Friction").max.y < UPRIGHT.y);
}

#[test]
fn a_second_scene_of_one_s_own_has_a_number() {
    let storage = pocketcade_console::MemoryStorage::default();
    let mut console = pocketcade_testing::live(crate::cartridge(), &storage);
    console.open_file(BLANK.as_bytes()).unwrap();
    let mut rig = Rig::new(console, DESKTOP);
    rig.press(&["Disc", "Scenes", "Build your own"]);
    rig.wait(1.0, 1);
    assert_eq!(rig.value("Type: Title"), "My scene 2");
}

#[test]
fn delete_and_ctrl_z_work_wherever_the_focus_is_but_in_a_field() {
    for focus in [None, Some("Next"), Some("Room")] {
        let mut rig = open("collisions", DESKTOP);
        rig.press(&["Edit"]);
        tap_bodies(&mut rig, &[1]);
        focus.iter().for_each(|label| rig.ask(label, Focus, None));
        rig.keys("Delete");
        assert_eq!(scene(&rig).bodies.len(), 1, "{focus:?}");
        with_control(&mut rig, Key::Z);
        assert_eq!(scene(&rig).bodies.len(), 2, "{focus:?}");
        with_control(&mut rig, Key::Y);
        assert_eq!(scene(&rig).bodies.len(), 1, "{focus:?}");
    }
    let mut rig = open("collisions", DESKTOP);
    rig.press(&["Edit", "Next"]);
    rig.ask("Type: Mass (kg)", Focus, None);
    rig.keys("Delete");
    rig.press(&["Scenes"]);
    rig.keys("Delete");
    assert_eq!(scene(&rig).bodies.len(), 2);
}

#[test]
fn esc_takes_back_what_was_typed_and_gives_up_a_link() {
    let mut rig = open("collisions", DESKTOP);
    rig.press(&["Edit", "Next"]);
    rig.ask("Type: Mass (kg)", Focus, None);
    rig.keys("7");
    rig.keys("Escape");
    assert_eq!((scene(&rig).bodies[0].mass, &*rig.value("Type: Mass (kg)")), (1.0, "1"));
    rig.click("Rope");
    tap_bodies(&mut rig, &[0]);
    rig.keys("Escape");
    assert!(rig.shows("Pulley") && scene(&rig).ropes.is_empty());
}

#[test]
fn build_your_own_opens_on_the_editor_from_any_tab_and_a_second_time() {
    let mut rig = open("ramp", UPRIGHT);
    for tab in ["Graphs", "Show", "Try"] {
        rig.press(&[tab, "Scenes", "Build your own"]);
        rig.wait(1.0, 1);
        assert!(rig.rect("Disc").max.y < UPRIGHT.y, "{tab}");
        rig.press(&["Disc"]);
    }
}

#[test]
fn every_part_is_added_at_any_scale() {
    for room in ["[0.2,0.16]", "[4.8e7,2.7e7]"] {
        let mut rig = open(&BLANK.replace("[8,4.5]", room), DESKTOP);
        rig.press(&["More"]);
        for part in [
            "Disc", "Box", "Ramp", "Track", "Pulley", "Weight", "Jelly", "Cart", "Wedge", "Lever",
            "Hoop", "Table", "Pendulum",
        ] {
            rig.press(&[part]);
            assert_eq!(game(&rig).refusal, None, "{part} in {room}");
            let share = scene(&rig).bodies.first().map(|it| it.shape.radius() / scene(&rig).room.x);
            assert!(share.is_none_or(|share| (0.015..0.4).contains(&share)), "{part} in {room}");
            rig.press(&["Undo"]);
        }
    }
}

#[test]
fn a_track_stays_smooth_as_it_is_changed_and_a_ball_settles_on_it() {
    let mut rig = open(BLANK, DESKTOP);
    rig.press(&["Track", "+ Loop", "+ Line"]);
    drag(&mut rig, [0.5, 3.6], [0.2, 3.2], 0.0);
    let track = scene(&rig).tracks[0].clone();
    assert!(matches!(track.legs[3], Leg::Arc { turn: 360.0, .. }) && track.start.x == 0.2);
    let pieces = track.pieces();
    for [before, after] in pieces.array_windows() {
        assert!(before.tangent(before.to).cross(after.tangent(after.from)).abs() < 1e-7);
    }
    let last = pieces[pieces.len() - 1];
    assert!((last.to.y - last.from.y).abs() < 1e-7);

    rig.press(&["Disc"]);
    let (from, to) = (centre(&rig, 0), pieces[0].at(0.6));
    assert!(from[0] < 1.0 && from[1] > 2.9, "{from:?}");
    drag(&mut rig, from, [to.x + 0.1, to.y + 0.1], 0.0);
    let at = scene(&rig).bodies[0].at;
    assert!(((pieces[0].nearest(at) - at).length() - 0.2).abs() < 1e-7);
}

#[test]
fn a_hinge_and_an_end_go_where_a_body_is_tapped_and_turn_with_it() {
    let plank = r#"{"mechanics":1,"room":[8,4.5],"bodies":[{"name":"plank","shape":"box","size":[3,0.2],"at":[4,1.5]}]}"#;
    let mut rig = open(plank, DESKTOP);
    rig.press(&["Edit", "Hinge"]);
    tap(&mut rig, [2.6, 1.53]);
    rig.press(&["Motor", "Spring"]);
    drag(&mut rig, [5.0, 1.5], [5.0, 4.0], 0.0);
    rig.press(&["Next", "Next", "Next"]);
    type_into(&mut rig, "Type: Angle (°)", "90");
    let (hinge, spring) = (&scene(&rig).hinges[0], &scene(&rig).springs[0]);
    assert_eq!((hinge.at, hinge.motor), (Vector::new(2.6, 1.5), Some(2.0)));
    let on = End::On { body: "plank".into(), at: Vector::new(2.6, 3.9) };
    assert_eq!(spring.ends, [on, End::Point(Vector::new(5.0, 4.0))]);
}

#[test]
fn a_polygon_gains_a_corner_and_is_moved_by_its_points() {
    let mut rig = open(BLANK, DESKTOP);
    rig.press(&["More", "Wedge", "Add a corner"]);
    let from = centre(&rig, 0);
    drag(&mut rig, from, [from[0] + 2.0, from[1] + 0.1], 0.0);
    let outline = game(&rig).world().body(0).outline();
    assert_eq!(outline.len(), 4);
    assert!(outline[0].y.abs() < 1e-8 && (outline[0].x - 5.2).abs() < 0.05, "{outline:?}");
}

#[test]
fn a_formula_of_time_and_very_large_and_small_numbers_are_typed() {
    let mut rig = open("second-law", DESKTOP);
    rig.press(&["Edit", "More values"]);
    type_into(&mut rig, "Type: Attraction G (N·m²/kg²)", "6,674e-11");
    assert_eq!(rig.value("Type: Attraction G (N·m²/kg²)"), "6.674e-11");
    rig.press(&["Next"]);
    type_into(&mut rig, "Type: Force x (N)", "2 * x");
    assert!(rig.shows("“x” means nothing"));
    type_into(&mut rig, "Type: Force x (N)", "2 * t");
    type_into(&mut rig, "Type: Mass (kg)", "2e30");
    let cart = &scene(&rig).bodies[0];
    assert_eq!((cart.force[0].at(3.0), cart.mass), (6.0, 2e30));
    assert_eq!(
        (&*rig.value("Type: Force x (N)"), &*rig.value("Type: Mass (kg)")),
        ("2 * t", "2e30")
    );
}
