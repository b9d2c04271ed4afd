//! Pace, sleep and hiding.

use std::time::Duration;

use pocketcade_console::{MemoryStorage, Request};
use pocketcade_testing::{DESKTOP, Rig};

use crate::{large, launcher};

#[test]
fn speed_does_not_depend_on_the_display_rate() {
    let states = [24, 60, 144].map(|rate| {
        let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
        rig.keys("g");
        rig.wait(0.505, rate / 2);
        rig.state()
    });
    assert_eq!(states[0]["frame"], 30);
    assert!(states.iter().all(|state| *state == states[0]));
}

#[test]
fn a_waiting_board_is_drawn_only_for_its_clock() {
    let mut rig = Rig::new(launcher(), DESKTOP);
    assert_eq!(rig.sleep(), Duration::MAX);
    rig.keys("ArrowRight Enter Enter");
    let mut sleep_and_draw = || {
        let sleep = rig.sleep().as_secs_f64();
        rig.wait(sleep + 1e-6, 1);
        sleep
    };
    let while_the_cursor_blinks: f64 = (0..20).map(|_| sleep_and_draw()).sum();
    assert!(while_the_cursor_blinks > 5.0);
    assert!((0..5).all(|_| sleep_and_draw() > 0.98));
}

#[test]
fn a_hidden_window_saves_falls_silent_and_stops_the_clock() {
    let (mut console, storage) = (launcher(), MemoryStorage::default());
    console.keep_saves(storage.clone());
    console.open(&Request::new("matching-pairs")).unwrap();
    let mut rig = Rig::new(console, DESKTOP);
    rig.keys("Enter Enter");
    assert_ne!(rig.outside.borrow().hz, 0);
    rig.outside.borrow_mut().is_hidden = true;
    rig.wait(1.0, 2);
    assert_eq!((rig.outside.borrow().hz, rig.sleep()), (0, Duration::MAX));

    rig.outside.borrow_mut().is_hidden = false;
    rig.wait(3.3, 33);
    rig.outside.borrow_mut().is_hidden = true;
    rig.wait(100.0, 10);
    let mut restarted = launcher();
    restarted.keep_saves(storage);
    restarted.open(&Request::new("matching-pairs")).unwrap();
    assert_eq!(restarted.state()["seconds"], 3);

    rig.outside.borrow_mut().is_hidden = false;
    rig.wait(100.0, 1);
    assert_eq!(rig.state()["seconds"], 3);
}

#[test]
fn a_minimised_window_stops_the_clock() {
    let mut rig = Rig::new(large("shape-sudoku", &[("level", "1")]), DESKTOP);
    let viewports = &mut rig.harness.input_mut().viewports;
    viewports.entry(egui::ViewportId::ROOT).or_default().minimized = Some(true);
    rig.wait(5.0, 10);
    assert_eq!(rig.state()["frame"], 0);
}

#[test]
fn the_clock_waits_for_the_chooser() {
    let mut rig = Rig::new(large("shape-sudoku", &[("level", "1")]), DESKTOP);
    rig.keys("F4");
    rig.wait(5.0, 10);
    assert!(!rig.shows("Row 1"), "the board is hidden while the clock is stopped");
    rig.keys("Escape");
    rig.wait(1.1, 11);
    assert_eq!((&rig.state()["screen"], &rig.state()["seconds"]), (&"playing".into(), &1.into()));
}

#[test]
fn a_window_whose_frames_are_withheld_counts_as_hidden() {
    use eframe::App as _;

    let mut console = launcher();
    console.open(&Request::new("matching-pairs")).unwrap();
    let mut rig = Rig::new(console, DESKTOP);
    rig.keys("Enter Enter");
    assert_ne!(rig.outside.borrow().hz, 0);

    // What eframe does on Wayland, a quarter of a second after it has asked for a frame.
    let (ctx, app) = (rig.harness.ctx.clone(), rig.app_mut());
    let time = Some(ctx.input(|input| input.time) + 0.25);
    let mut input = egui::RawInput { time, ..Default::default() };
    app.raw_input_hook(&ctx, &mut input);
    let _ = ctx.run_logic(&input, |ctx| app.logic(ctx, &mut eframe::Frame::_new_kittest()));
    assert_eq!(rig.outside.borrow().hz, 0);

    rig.wait(100.0, 1);
    assert_eq!(rig.state()["seconds"], 0);
    rig.wait(2.0, 20);
    assert_eq!(rig.state()["seconds"], 2);
}
