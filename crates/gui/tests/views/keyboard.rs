//! Keys: their order, their repeats, and who gets them.

use egui::accesskit::Action;
use egui::{Event, Key};
use pocketcade_testing::{DESKTOP, Rig, key, typing};
use serde_json::json;

use crate::{large, launcher};

const PUZZLE: (&str, &str) = ("puzzle", "1.342.1..14.43.1");

#[test]
fn a_held_key_skips_no_screen() {
    let mut rig = Rig::new(launcher(), DESKTOP);
    rig.keys("ArrowRight");
    for _ in 0..5 {
        rig.send([key(Key::Enter, true)]);
    }
    assert_eq!(rig.state()["screen"], "title");
}

#[test]
fn a_held_arrow_moves_the_cursor_but_answers_no_prompt() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.send([key(Key::ArrowRight, true), key(Key::ArrowRight, true)]);
    assert_eq!(rig.state()["cursor"], json!([0, 2]));
    rig.keys("h h h h h h h h h h h h");
    rig.wait(1.0, 60);
    rig.send([key(Key::ArrowRight, true)]);
    assert_eq!(rig.state()["screen"], "done");
}

#[test]
fn a_held_letter_counts_once_unless_the_game_repeats_it() {
    let held = |named, text: &str| vec![[key(named, true), Event::Text(text.into())]; 4].concat();
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.send(held(Key::M, "m"));
    assert_eq!(rig.state()["noting"], true);

    let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
    rig.send(held(Key::OpenBracket, "["));
    assert_eq!(rig.state()["dial"], 4);
}

#[test]
fn keys_in_one_frame_all_count_in_order_and_in_their_case() {
    let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
    rig.keys("C g");
    assert_eq!((&rig.state()["border"], &rig.state()["running"]), (&"green".into(), &false.into()));
    rig.keys("C Space Space Space C");
    assert_eq!(rig.state()["border"], "white");
}

#[test]
fn clicks_and_keys_in_one_frame_keep_their_order() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    let [first, second] = ["Row 1, column 2", "Row 2, column 2"].map(|cell| rig.clicking(cell));
    rig.send([first, typing("2"), second, typing("4")].concat());
    assert_eq!(rig.state()["cells"], "1234241..14.43.1");
    rig.keys("Backspace");
    assert_eq!(rig.state()["cells"], "12342.1..14.43.1");
}

#[test]
fn the_keys_of_play_never_reach_a_button() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.click("Notes");
    for name in ["ArrowRight", "Enter", "Space"] {
        rig.keys(name);
        assert_eq!(rig.harness.ctx.memory(|memory| memory.focused()), None);
    }
    assert_eq!(
        (&rig.state()["noting"], &rig.state()["cells"]),
        (&true.into(), &"12342.1..14.43.1".into())
    );
}

#[test]
fn f9_lends_the_keys_to_the_buttons_until_escape() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    for name in ["F9", "ArrowRight", "Escape"] {
        rig.keys(name);
    }
    assert_eq!(
        (&rig.state()["screen"], &rig.state()["cursor"]),
        (&"playing".into(), &json!([0, 0]))
    );
    rig.keys("F9");
    rig.keys("Enter");
    assert_eq!(rig.state()["game"], "launcher");
}

#[test]
fn tab_leads_to_the_buttons_unless_soft_square_has_a_menu_open() {
    let is_on_buttons = |rig: &Rig| rig.harness.ctx.memory(|memory| memory.focused().is_some());
    for game in ["shape-sudoku", "matching-pairs", "mechanics", "soft-square"] {
        let mut rig = Rig::new(large(game, &[]), DESKTOP);
        rig.keys("Tab");
        assert!(is_on_buttons(&rig), "{game}");
    }
    let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
    rig.keys("S Tab");
    assert!(!is_on_buttons(&rig));
    assert!(rig.outside.borrow().announced.ends_with("F9 goes to the buttons."));
    rig.keys("s Tab");
    assert!(is_on_buttons(&rig));
    assert_eq!(rig.state()["corners"][0]["x"], 47.5);
    rig.keys("g");
    assert_eq!(rig.state()["running"], true, "letters still reach the game");
}

#[test]
fn the_keyboard_drags_what_a_pointer_can() {
    let carry = |rig: &mut Rig, field| {
        rig.ask(field, Action::Focus, None);
        for name in ["Enter", "ArrowRight", "ArrowRight", "ArrowRight"] {
            rig.keys(name);
        }
    };
    let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
    rig.keys("p");
    carry(&mut rig, "Playfield");
    rig.keys("Escape");
    assert!(rig.state()["corners"][0]["x"].as_f64().unwrap() > 60.0, "{}", rig.state());
    assert!(!rig.harness.ctx.input(|input| input.pointer.any_down()), "leaving lets go");

    let mut rig = Rig::new(large("mechanics", &[("scene", "free-fall")]), DESKTOP);
    let across = |rig: &Rig| rig.state()["bodies"][0]["x"].as_f64().unwrap();
    let before = across(&rig);
    rig.press(&["Edit"]);
    carry(&mut rig, "Room");
    rig.keys("Enter");
    assert!(across(&rig) > before + 0.2, "{}", rig.state());
}

#[test]
fn function_keys_do_what_the_toolbar_does() {
    let mut rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    rig.keys("F2 F8 F11 Enter Enter");
    assert!(rig.shows("Select"), "the handheld is back");
    assert_eq!((rig.outside.borrow().hz, rig.outside.borrow().is_full_screen), (0, true));
    rig.keys("Home");
    assert_eq!(rig.state()["game"], "launcher");
}

#[test]
fn a_button_that_gets_the_focus_is_named_in_the_event() {
    let mut rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    rig.frame(typing("F9"));
    let heard = rig.harness.output().platform_output.events_description();
    assert!(heard.contains("All games"), "{heard}");
}
