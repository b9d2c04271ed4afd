//! The first screen, and the dialog that starts another puzzle.

use egui::accesskit::{Action, Role};
use egui_kittest::kittest::Queryable;
use pocketcade_console::{Change, MemoryStorage, Request};
use pocketcade_testing::{Rig, UPRIGHT, live};
use serde_json::json;

use crate::{games, large};

#[test]
fn the_first_screen_of_a_phone_leads_to_an_ordinary_sudoku_and_to_a_killer() {
    for (taps, rules) in [(&["medium"][..], json!([])), (&["Killer", "Play"], json!(["killer"]))] {
        let mut rig = Rig::new(large("shape-sudoku", &[]), UPRIGHT);
        assert!(rig.shows("Today’s puzzle"));
        taps.iter().for_each(|label| rig.click(label));
        assert_eq!([&rig.state()["size"], &rig.state()["rules"]], [&json!(9), &rules]);
    }
}

#[test]
fn the_arrows_choose_on_the_first_screen_and_enter_plays_a_killer() {
    let mut rig = Rig::new(large("shape-sudoku", &[]), UPRIGHT);
    rig.keys("ArrowDown");
    assert!(rig.has_focus("easy"));
    rig.keys("ArrowRight");
    assert!(rig.has_focus("medium"));
    rig.enter_on("Killer");
    rig.keys("Enter");
    assert_eq!(rig.state()["rules"], json!(["killer"]));
}

#[test]
fn a_puzzle_begins_at_its_top_though_the_first_screen_was_scrolled() {
    let mut rig = Rig::new(large("shape-sudoku", &[]), UPRIGHT);
    rig.change(Change::Preference("text-size", "200"));
    rig.wait(0.1, 4);
    rig.enter_on("Start");
    assert!(rig.rect("Level 1").top() > rig.rect("All games").bottom());
}

#[test]
fn a_page_of_the_dialog_opens_at_its_top() {
    let mut rig = Rig::new(large("shape-sudoku", &[("size", "4")]), UPRIGHT);
    rig.change(Change::Preference("text-size", "200"));
    rig.wait(0.1, 4);
    rig.press(&["New"]);
    rig.ask("Practice", Action::Focus, None);
    rig.click("Practice");
    assert!(rig.rect("Back").top() > rig.rect("Close").bottom());
}

#[test]
fn a_puzzle_that_was_left_for_another_is_offered_again() {
    let mut console = live(games(), &MemoryStorage::default());
    console.open(&Request::new("shape-sudoku").with("grade", "easy")).unwrap();
    let mut rig = Rig::new(console, UPRIGHT);
    rig.keys("h h");
    let cells = rig.state()["cells"].clone();
    rig.press(&["New"]);
    assert!(rig.shows("Your puzzle is kept") && !rig.shows("Go on with"));
    rig.press(&["medium"]);
    let mut console = rig.into_console();
    console.open(&Request::new("shape-sudoku")).unwrap();
    let mut rig = Rig::new(console, UPRIGHT);
    let empty = cells.as_str().unwrap().matches('.').count();
    rig.press(&[&format!("9×9 easy, {empty} to fill, 0:00")]);
    assert_eq!(rig.state()["cells"], cells);
}

#[test]
fn history_and_practice_have_their_own_titles_and_back_returns() {
    let mut rig = Rig::new(large("shape-sudoku", &[("size", "4")]), UPRIGHT);
    rig.press(&["New"]);
    for page in ["History", "Practice"] {
        rig.press(&[page]);
        assert!(rig.harness.query_by_role_and_label(Role::Dialog, page).is_some());
        assert!(rig.says(page));
        let (ctx, app) = (rig.harness.ctx.clone(), rig.app_mut());
        assert_eq!(app.title(), page);
        app.go_back(&ctx);
        rig.send([]);
        assert!(rig.harness.query_by_role_and_label(Role::Dialog, "New puzzle").is_some());
    }
}
