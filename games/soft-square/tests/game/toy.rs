//! The toy: large, calm, easy to throw, and never in the way of an experiment.

use egui::accesskit::Action;
use egui::{Event, Pos2, Rect, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use pocketcade_console::{Change, Console, MemoryStorage};
use pocketcade_testing::{
    DESKTOP, Rig, SIDEWAYS, UPRIGHT, entries, play, pointer, record, request,
};
use serde_json::{Value, json};

use crate::{games, large, live, open, replay};

const SIZES: [Vec2; 3] = [UPRIGHT, SIDEWAYS, DESKTOP];

fn at_rest(size: Vec2) -> Rig {
    let mut rig = Rig::new(large("soft-square", &[("toy", "")]), size);
    rig.wait(30.0, 300);
    rig
}

/// What the square covers on the screen.
fn square(rig: &Rig) -> Rect {
    let (field, state) = (rig.rect("Playfield"), rig.state());
    let place = |corner: &Value| {
        let at = Vec2::from(["x", "y"].map(|axis| corner[axis].as_f64().unwrap() as f32));
        let at = if field.height() > field.width() { at.yx() } else { at };
        field.min + at * field.size().max_elem() / 640.0
    };
    Rect::from_points(&Vec::from_iter(state["corners"].as_array().unwrap().iter().map(place)))
}

fn is_toy(console: &Console) -> bool {
    console.state()["side"] == 170
}

#[test]
fn it_is_large_lies_on_the_floor_sleeps_and_has_at_most_twelve_controls() {
    for size in SIZES {
        let rig = at_rest(size);
        let (field, square) = (rig.rect("Playfield"), square(&rig));
        assert!(field.area() > 0.45 * size.x * size.y, "{field} at {size}");
        assert!(square.width() > 0.28 * size.min_elem(), "{square} at {size}");
        assert!(field.max.y - square.max.y < 0.05 * field.height(), "{square} in {field}");
        assert!(rig.sleep().as_secs_f64() > 1.0 && rig.shows("throw me"));
        let nodes = rig.harness.root().children_recursive();
        let controls = nodes.filter(|it| it.accesskit_node().data().supports_action(Action::Focus));
        assert!((5..=12).contains(&controls.count()) && rig.shows("All games"));
    }
}

#[test]
fn a_flick_throws_it_the_way_of_the_finger() {
    for size in SIZES {
        let mut rig = at_rest(size);
        let (from, field) = (square(&rig).center(), rig.rect("Playfield"));
        let step = vec2((field.center().x - from.x).signum(), -3.0) * field.height() / 100.0;
        let path = |frame: u8| -> Pos2 { from + step * f32::from(frame) };
        rig.send(pointer(from, true));
        for frame in 1..=10 {
            rig.frame([Event::PointerMoved(path(frame))]);
            rig.wait(1.0 / 60.0, 1);
        }
        rig.send(pointer(path(10), false));
        rig.wait(0.25, 15);
        let flown = (square(&rig).center() - from) / step;
        assert!(flown.x > 10.0 && flown.y > 10.0, "{flown} at {size}");
        assert!(!rig.shows("throw me"));
    }
}

#[test]
fn a_tap_a_button_and_a_key_each_toss_it() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| rig.click("Playfield"),
        |rig| rig.click("Toss"),
        |rig| rig.keys("Space"),
        |rig| rig.keys("ArrowUp"),
    ];
    for size in [UPRIGHT, DESKTOP] {
        for (index, toss) in ways.into_iter().enumerate() {
            let mut rig = at_rest(size);
            let before = square(&rig);
            toss(&mut rig);
            rig.wait(0.4, 8);
            assert!(square(&rig).max.y < before.min.y + 10.0, "way {index} at {size}");
        }
    }
}

#[test]
fn no_drumming_or_shaking_makes_it_run_away() {
    let mut console = open("soft-square toy");
    for keys in [
        "down wait:1",
        "left wait:3 down wait:7",
        "space wait:2 right wait:9 g",
        "grab:0 pull:0,0 wait:11 pull:640,480 wait:13 do:turn",
    ] {
        for _ in 0..150 {
            let energy = &play(&mut console, keys)["energy"];
            let lively = energy["kinetic"].as_f64().unwrap() + energy["spring"].as_f64().unwrap();
            assert!(lively < 10_000.0, "{lively} with {keys}");
        }
    }
}

#[test]
fn the_lab_and_the_requirements_are_one_press_away_and_lead_back() {
    let mut rig = Rig::new(live(&MemoryStorage::default()), UPRIGHT);
    rig.click("Soft Square");
    assert!(is_toy(rig.console()));
    rig.click("Lab");
    assert!(rig.is_on("Soft") && rig.is_on("Gravity") && !is_toy(rig.console()));
    rig.press(&["Drag", "Toy just play"]);
    assert!(is_toy(rig.console()));
    rig.click("Lab");
    assert_eq!(rig.state()["effects"], json!(["gravity", "drag"]));
    rig.press(&["Toy just play", "The 8 requirements"]);
    assert!(rig.shows("Frame requirement 1") && rig.state() == open("soft-square").state());
}

#[test]
fn at_the_largest_text_the_requirements_come_into_view_and_then_their_scene() {
    let mut console = large("soft-square", &[("toy", "")]);
    console.change(Change::Preference("text-size", "200"));
    let mut rig = Rig::new(console, vec2(390.0, 664.0));
    for (press, seen) in [
        ("The 8 requirements", ["Frame requirement 1", "Bounce requirement 6"]),
        ("Corners requirement 2", ["Playfield", "Toy just play"]),
    ] {
        rig.click(press);
        rig.wait(1.0, 10);
        for label in seen {
            let (window, rect) = (rig.harness.ctx.content_rect(), rig.rect(label));
            assert!(window.contains_rect(rect), "{label} is at {rect}");
        }
    }
}

#[test]
fn the_card_opens_the_toy_until_there_is_an_experiment() {
    let mut rig = Rig::new(live(&MemoryStorage::default()), UPRIGHT);
    rig.press(&["Soft Square", "Toss", "Lab", "All games", "Soft Square"]);
    assert!(is_toy(rig.console()));
    rig.press(&["Lab", "Drag", "Toy just play", "All games", "Soft Square"]);
    assert!(rig.state()["effects"] == json!(["gravity", "drag"]) && !is_toy(rig.console()));
}

#[test]
fn it_outlasts_a_reload_and_leaves_an_experiment_as_it_was() {
    let storage = MemoryStorage::default();
    let mut console = live(&storage);
    console.open(&request("soft-square")).unwrap();
    play(&mut console, "C w esc");
    let listed = entries(&console).len();
    for _ in 0..12 {
        console.open(&request("soft-square toy")).unwrap();
        play(&mut console, "space wait:310 scene:2 do:reset n");
    }
    let (address, bookmark) = (console.output().address(), console.output().bookmark());
    let mut reloaded = live(&storage);
    assert!(reloaded.reopen(&bookmark.unwrap()) && is_toy(&reloaded));
    let mut elsewhere = Console::headless(games());
    elsewhere.follow_link(&address.unwrap().link(&[])).unwrap();
    assert!(is_toy(&elsewhere));

    play(&mut reloaded, "esc");
    assert_eq!(entries(&reloaded).len(), listed);
    reloaded.open(&request("soft-square")).unwrap();
    assert_eq!(reloaded.state()["border"], "white");
}

#[test]
fn it_replays_and_takes_no_other_option() {
    let mut console = live(&MemoryStorage::default());
    let recording = record(&mut console);
    console.open(&request("soft-square toy")).unwrap();
    let state =
        play(&mut console, "do:turn wait:30 left grab:1 pull:99,99 wait:30 grab:none wait:30");
    console.close().unwrap();
    assert_eq!(replay(&recording.text()), Ok(state));

    assert!(Console::headless(games()).open(&request("soft-square toy tilt=5")).is_err());
    assert_eq!(open("soft-square toy=false").state(), open("soft-square").state());
}
