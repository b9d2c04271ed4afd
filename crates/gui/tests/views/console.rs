//! The launcher, the handheld, the toolbar and replays.

use egui::accesskit::Role;
use egui::{Rect, Shape};
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_console::{Change, Console, MemoryRecording, Replay, Request};
use pocketcade_kernel::Button;
use pocketcade_runtime::Catalog;
use pocketcade_testing::{DESKTOP, Rig, SIDEWAYS, UPRIGHT, pointer};
use serde_json::json;

use crate::{handheld, large, launcher};

#[test]
fn a_click_turns_a_setting() {
    let mut rig = Rig::new(launcher(), UPRIGHT);
    rig.click("Scores and settings");
    rig.click("Sudoku’s levels in digits");
    assert!(rig.console().settings().is_on("digits"));
    assert!(rig.outside.borrow().announced.starts_with("Sudoku’s levels in digits is on"));
}

#[test]
fn the_drawn_buttons_press_repeat_and_hold_for_the_menu() {
    let mut rig = Rig::new(handheld("matching-pairs"), UPRIGHT);
    rig.click("Select");
    rig.click("Down");
    let [right, select] = ["Right", "Select"].map(|label| rig.rect(label).center());
    for button in [right, select] {
        rig.send(pointer(button, true));
        rig.wait(0.65, 39);
        rig.send(pointer(button, false));
    }
    let state = rig.state();
    assert_eq!((&state["screen"], &state["cursor"]), (&"paused".into(), &json!([1, 3])));
}

#[test]
fn a_gamepad_is_the_five_buttons() {
    let mut rig = Rig::new(launcher(), DESKTOP);
    let presses = [Button::Right, Button::Right, Button::Select, Button::Down, Button::Select];
    rig.outside.borrow_mut().edges =
        presses.map(|button| [(button, true), (button, false)]).concat();
    rig.send([]);
    assert_eq!((&rig.state()["screen"], &rig.state()["level"]), (&"playing".into(), &2.into()));
}

#[test]
fn lcd_pixels_cover_whole_pixels_of_the_display() {
    for density in [1.0, 1.25, 2.625] {
        let mut rig = Rig::new(handheld("shape-sudoku"), UPRIGHT);
        let viewports = &mut rig.harness.input_mut().viewports;
        viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(density);
        rig.send([]);
        let shapes = rig.painted_in(Rect::EVERYTHING);
        let Some(Shape::Mesh(lcd)) = shapes.iter().find(|shape| matches!(shape, Shape::Mesh(_)))
        else {
            panic!("no LCD was painted")
        };
        let mut corners = lcd.vertices.iter().map(|corner| corner.pos * density);
        assert!(
            lcd.vertices.len() > 400
                && corners.all(|corner| corner.distance(corner.round()) < 0.01)
        );
    }
}

#[test]
fn every_button_on_a_phone_is_large_enough_and_in_view() {
    let nine = || large("shape-sudoku", &[("size", "9")]);
    for size in [UPRIGHT, SIDEWAYS] {
        let mut dealt = large("matching-pairs", &[]);
        dealt.send(pocketcade_kernel::Key::Up);
        dealt.send(pocketcade_kernel::Key::Enter);
        let six = large("shape-sudoku", &[("level", "5")]);
        let consoles = [
            launcher(),
            handheld("shape-sudoku"),
            large("matching-pairs", &[]),
            dealt,
            six,
            nine(),
        ];
        for console in consoles {
            let rig = Rig::new(console, size);
            let screen = rig.harness.ctx.content_rect();
            let cells = rig.harness.query_all_by_role(Role::GridCell);
            for button in rig.harness.get_all_by_role(Role::Button).chain(cells) {
                let (label, rect) = (button.accesskit_node().label().unwrap(), button.rect());
                // Nine cells of 44 points fit no phone.
                let least =
                    if label.starts_with("Row") && rig.state()["size"] == 9 { 36.0 } else { 44.0 };
                assert!(rect.size().min_elem() > least - 0.01, "{label} is {rect} at {size}");
                assert!(screen.contains_rect(rect), "{label} is {rect} at {size}");
            }
        }
    }
}

#[test]
fn share_copies_the_link() {
    let mut rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    rig.click("Share");
    assert_eq!(
        rig.outside.borrow().clipboard.as_deref(),
        Some("?game=matching-pairs&deck=pictures")
    );
    assert!(rig.shows("The link is copied"));
}

#[test]
fn a_notice_stays_until_it_is_dismissed() {
    let mut rig = Rig::new(launcher(), UPRIGHT);
    rig.app_mut().notify("<b>The disk is full.</b>");
    rig.wait(60.0, 2);
    assert!(rig.shows("<b>The disk is full.</b>"));
    assert!(rig.outside.borrow().announced.contains("The disk is full."));
    rig.click("Dismiss");
    assert!(!rig.shows("The disk is full."));
}

fn watching(text: &str) -> Console {
    let mut console = Console::headless(Catalog::default());
    console.watch(Replay::check(text.as_bytes(), &Catalog::default()).unwrap()).unwrap();
    console
}

#[test]
fn a_replay_recorded_in_the_window_gives_the_same_hashes_headless() {
    let (mut console, tape) = (launcher(), MemoryRecording::default());
    console.record(tape.clone());
    console.change(Change::Switch("large-view", false));
    let mut rig = Rig::new(console, DESKTOP);
    for label in
        ["Shape Sudoku", "Select", "Right", "Large view", "New puzzle", "medium", "Hint", "Apply"]
    {
        rig.click(label);
        rig.wait(0.3, 1);
    }
    rig.keys("Home ArrowRight Enter Enter");
    for label in ["Row 1, column 2", "Sound", "Row 3, column 4", "Row 2, column 1"] {
        rig.click(label);
        rig.wait(3.0, 20);
    }
    let played = rig.state();
    rig.into_console().close().unwrap();

    let mut replayed = watching(&tape.text());
    for _ in 0..10_000 {
        replayed.tick();
        replayed.reach_replay_tick();
    }
    assert!(played["frame"].as_u64() > Some(600), "it passes a hash on the way");
    assert_eq!(
        (replayed.playback().and_then(|playback| playback.outcome()), replayed.state()),
        (Some(&Ok(())), played)
    );
}

#[test]
fn a_banner_says_how_a_replay_stands() {
    let (mut console, tape) = (launcher(), MemoryRecording::default());
    console.record(tape.clone());
    console.open(&Request::new("matching-pairs")).unwrap();
    console.send(pocketcade_kernel::Key::Down);
    (0..30).for_each(|_| console.tick());
    console.close().unwrap();
    let text = tape.text();

    for (text, end) in [(text.replace("down", "up"), "has stopped"), (text, "has ended")] {
        let mut rig = Rig::new(watching(&text), DESKTOP);
        assert!(rig.shows("Watching a replay") && !rig.shows("All games"));
        rig.wait(1.0, 20);
        assert!(rig.shows(end));
    }
}
