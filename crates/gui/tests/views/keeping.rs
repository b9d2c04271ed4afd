//! What a stray tap, an odd keyboard or a closed dialog must not cost the player.

use egui::{Event, Key, Modifiers, pos2};
use egui_kittest::kittest::Queryable;
use pocketcade_console::{MemoryStorage, Request};
use pocketcade_kernel::Button;
use pocketcade_testing::{DESKTOP, Rig, UPRIGHT, pointer};

use crate::{large, launcher};

const PUZZLE: (&str, &str) = ("puzzle", "1.342.1..14.43.1");

fn guarded(console: pocketcade_runtime::Console) -> Rig {
    let mut rig = Rig::new(console, UPRIGHT);
    rig.outside.borrow_mut().double_tap_seconds = 0.4;
    rig.send([]);
    rig
}

fn stroke(key: Key, place: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers }
}

#[test]
fn a_quick_second_tap_never_answers_the_question_that_the_first_brought_up() {
    let mut rig = guarded(large("shape-sudoku", &[("level", "2")]));
    rig.keys("h h Escape");
    rig.click("New game");
    rig.wait(0.35, 1);
    rig.click("Yes");
    assert!(rig.shows("New game?"));
    rig.wait(0.1, 1);
    rig.click("Yes");
    assert_eq!(rig.state()["screen"], "title");
}

#[test]
fn quick_taps_on_one_screen_all_count_and_those_in_one_slow_frame_are_guarded_too() {
    let mut rig = guarded(large("shape-sudoku", &[PUZZLE]));
    rig.click("Row 1, column 2");
    rig.click("Shape 2");
    let tap = rig.clicking("Hint");
    rig.send([tap.clone(), tap].concat());
    assert_eq!(rig.state()["cells"], "12342.1..14.43.1");
    assert!(rig.state()["hint"].is_object());
}

#[test]
fn the_large_view_opens_until_the_handheld_is_chosen() {
    let storage = MemoryStorage::default();
    let open = || {
        let mut console = launcher();
        console.keep_saves(storage.clone());
        console.open(&Request::new("shape-sudoku").with("level", "2")).unwrap();
        Rig::new(console, DESKTOP)
    };
    let mut rig = open();
    rig.click("Row 2, column 3");
    assert_eq!(rig.state()["cursor"], serde_json::json!([1, 2]));
    rig.click("Handheld");
    assert!(open().shows("hold for menu"));
}

#[test]
fn a_double_tap_on_a_rounds_cross_removes_it_and_a_later_tap_brings_it_back() {
    let mut console = launcher();
    console.keep_saves(MemoryStorage::default());
    console.open(&Request::new("shape-sudoku").with(PUZZLE.0, PUZZLE.1)).unwrap();
    let mut rig = Rig::new(console, DESKTOP);
    rig.outside.borrow_mut().double_tap_seconds = 0.4;
    rig.keys("ArrowRight 2 Home");
    let cross = rig.harness.get_by_label_contains("Remove Shape Sudoku").rect().center();
    let tap = [pointer(cross, true), pointer(cross, false)].concat();
    rig.send([tap.clone(), tap.clone()].concat());
    assert!(rig.shows("Undo: bring back Shape Sudoku"));
    rig.wait(0.5, 1);
    rig.send(tap);
    assert!(rig.shows("Remove Shape Sudoku"));
}

#[test]
fn typed_text_outlasts_a_tap_outside_its_dialog() {
    let mut rig = Rig::new(large("shape-sudoku", &[("level", "1")]), DESKTOP);
    rig.click("New puzzle");
    rig.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    rig.send([]);
    rig.send([Event::Text(PUZZLE.1.into())]);
    rig.send([true, false].into_iter().flat_map(|down| pointer(pos2(30.0, 400.0), down)));
    assert!(!rig.shows("Play it"));
    rig.click("New puzzle");
    rig.click("Play it");
    assert_eq!(rig.state()["givens"], PUZZLE.1);
}

#[test]
fn a_key_that_comes_up_under_another_name_does_not_stick() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    // On AZERTY this key is 4 with Shift, which may be let go first, and then it is a quote.
    let four = [
        stroke(Key::Num4, Key::Num4, true, Modifiers::SHIFT),
        Event::Text("4".into()),
        stroke(Key::Quote, Key::Num4, false, Modifiers::NONE),
    ];
    rig.keys("ArrowRight");
    rig.send(four.clone());
    rig.keys("ArrowDown");
    rig.send(four);
    assert_eq!(rig.state()["cells"], "1434241..14.43.1");
}

#[test]
fn keys_that_a_browser_may_keep_have_seconds_which_type_nothing() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    let with_alt = |rig: &mut Rig, key| {
        let [down, up] = [true, false].map(|down| stroke(key, key, down, Modifiers::ALT));
        rig.send([down, Event::Text("m".into()), up]);
    };
    with_alt(&mut rig, Key::Enter);
    assert!(rig.outside.borrow().is_full_screen);
    with_alt(&mut rig, Key::K);
    assert!(rig.harness.ctx.memory(|memory| memory.focused().is_some()));
    with_alt(&mut rig, Key::N);
    assert!(rig.shows("Play it"));
    assert_eq!(rig.state()["noting"], false);
}

#[test]
fn a_named_key_is_a_wrong_key_in_a_menu() {
    for name in ["Backspace", "Delete", "Insert", "PageUp"] {
        let mut rig = Rig::new(large("soft-square", &[]), DESKTOP);
        rig.keys(&format!("C {name}"));
        assert_eq!(rig.state()["menu"], "idle", "{name}");
    }
}

#[test]
fn a_gamepad_works_the_dialog() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.click("New puzzle");
    for button in [Button::Right, Button::Right, Button::Select] {
        rig.outside.borrow_mut().edges = vec![(button, true), (button, false)];
        rig.send([]);
    }
    assert_eq!(rig.state()["screen"], "playing");
    assert_ne!(rig.state()["givens"], PUZZLE.1);
}

#[test]
fn going_back_closes_the_dialog_and_then_the_game() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.click("New puzzle");
    let ctx = rig.harness.ctx.clone();
    let app = rig.app_mut();
    let steps = [(); 3].map(|()| {
        let place = (app.depth(&ctx), app.console().game().is_some());
        app.go_back(&ctx);
        place
    });
    assert_eq!(steps, [(2, true), (1, true), (0, false)]);
}

#[test]
fn a_bookmark_of_the_scores_comes_back_to_them() {
    let mut rig = Rig::new(launcher(), DESKTOP);
    assert_eq!(rig.console().output().bookmark(), None);
    rig.press(&["Scores and settings"]);
    let mut reloaded = launcher();
    assert!(reloaded.reopen(&rig.console().output().bookmark().unwrap()));
    assert!(Rig::new(reloaded, DESKTOP).shows("Export all"));
}

#[test]
fn the_result_of_a_second_import_is_shown_before_that_of_the_first() {
    let mut console = pocketcade_testing::live(crate::games(), &MemoryStorage::default());
    console.open(&Request::new("mechanics")).unwrap();
    pocketcade_testing::play(&mut console, r#"edit:{"/gravity":1}"#);
    let export = console.export().unwrap();
    let mut rig =
        Rig::new(pocketcade_testing::live(crate::games(), &MemoryStorage::default()), DESKTOP);
    for result in ["added 1 saved scene of Mechanics.", "had nothing new to add"] {
        rig.send([Event::Paste(export.clone())]);
        assert!(rig.shows(result));
    }
}

#[test]
fn an_import_counts_each_kind_in_the_words_of_its_game() {
    let console = || pocketcade_testing::live(crate::games(), &MemoryStorage::default());
    let mut theirs = console();
    for (link, script) in [
        ("game=shape-sudoku&size=4", "h*99 wait:30"),
        ("game=shape-sudoku&level=2", "h h"),
        ("game=shape-sudoku&level=3", "h h"),
        ("game=soft-square&toy", "space wait:9"),
        ("game=mechanics", r#"edit:{"/gravity":1}"#),
    ] {
        theirs.follow_link(link).unwrap();
        pocketcade_testing::finish_dealing(&mut theirs);
        pocketcade_testing::play(&mut theirs, script);
        theirs.leave();
    }
    let mut ours = console();
    let report = ours.import(theirs.export().unwrap().as_bytes()).unwrap();
    assert_eq!(
        ours.words().text(&report),
        "The import added 1 saved scene of Mechanics, 2 saved games of Shape Sudoku and 1 solved \
         Sudoku. It kept the best of all scores."
    );
}

#[test]
fn where_the_saves_may_be_deleted_a_backup_is_offered_once_there_is_work() {
    let mut rig =
        Rig::new(pocketcade_testing::live(crate::games(), &MemoryStorage::default()), UPRIGHT);
    rig.outside.borrow_mut().may_delete_saves = true;
    rig.send([]);
    assert!(!rig.shows("Back up"));
    rig.send([Event::Paste(PUZZLE.1.into())]);
    rig.keys("ArrowRight 2");
    rig.press(&["All games", "Back up"]);
    assert!(rig.outside.borrow().saved[0].0.ends_with(".json") && !rig.shows("Back up"));
}

#[test]
fn an_import_counts_as_a_backup_unless_it_is_refused() {
    let console = || pocketcade_testing::live(crate::games(), &MemoryStorage::default());
    let with_work = || {
        let mut console = console();
        console.follow_link("game=shape-sudoku&level=2").unwrap();
        pocketcade_testing::play(&mut console, "h h");
        console.leave();
        console
    };
    let export = with_work().export().unwrap();
    for (file, is_offered) in [(&export[..], false), (&export[..40], true)] {
        let mut rig = Rig::new(with_work(), UPRIGHT);
        rig.outside.borrow_mut().may_delete_saves = true;
        rig.send([Event::Paste(file.into())]);
        rig.press(&["Dismiss"]);
        assert_eq!(rig.shows("Back up"), is_offered);
    }
}

#[test]
fn the_own_version_is_not_offered_to_an_audience() {
    let mut console = pocketcade_testing::live(crate::games(), &MemoryStorage::default());
    for script in [r#"edit:{"/bodies/1/mass":3}"#, ""] {
        console.leave();
        console.follow_link("game=mechanics&scene=ramp").unwrap();
        pocketcade_testing::play(&mut console, script);
    }
    let mut rig = Rig::new(console, DESKTOP);
    assert!(rig.shows("Open your version"));
    rig.press(&["Show", "Present"]);
    assert!(!rig.shows("Open your version"));
}

#[test]
fn text_is_cut_from_a_box_on_the_desktop() {
    let mut rig = Rig::new(large("shape-sudoku", &[PUZZLE]), DESKTOP);
    rig.press(&["New puzzle"]);
    rig.harness.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    rig.send([]);
    rig.send([Event::Text("1234".into())]);
    for key in [Key::A, Key::X] {
        rig.send([stroke(key, key, true, Modifiers::COMMAND)]);
    }
    assert_eq!(rig.outside.borrow().clipboard.as_deref(), Some("1234"));
}
