//! What must hold on every screen.

use pocketcade_console::Change;
use pocketcade_sudoku_solver::Technique;
use pocketcade_testing::{
    DESKTOP, Rig, UPRIGHT, Visitor, Walk, assert_all_text_has_a_node, assert_all_text_reads,
    assert_every_button_is_reached_at_the_largest_text, assert_large_text_reflows, launcher, play,
    request, terminal,
};

use crate::{games, large};

fn walks() -> Vec<Walk> {
    vec![
        (large("shape-sudoku", &[]), &["Start", "More", "Digits", "More", "Hint", "?Menu"]),
        (
            large("shape-sudoku", &[("size", "9")]),
            &["More", "Digits", "?New puzzle", "?New", "Variants", "Jigsaw"],
        ),
        (
            large("shape-sudoku", &[("rules", "killer"), ("size", "6")]),
            &["Notes", "Colour", "More", "Print"],
        ),
    ]
}

/// Those, and the screens that differ from them only in how they are laid out.
fn all_walks() -> Vec<Walk> {
    let walk = |options, steps| -> Walk { (large("shape-sudoku", options), steps) };
    let mut done = large("shape-sudoku", &[("level", "5")]);
    play(&mut done, "h*72 wait:60");
    let mut dated = launcher(games().with_calendar(|| "2027-03-02".into()));
    dated.open(&request("shape-sudoku daily")).unwrap();
    let more = [
        (dated, &["New", "Calendar", "Back", "Practice"][..]),
        (done, &["Next", "No"]),
        walk(&[("size", "16")], &["Nudge", "New", "History"]),
        walk(&[("practice", "x-wing")], &["Hint"]),
        walk(&[("enter", "")], &[]),
    ];
    walks().into_iter().chain(more).collect()
}

#[test]
fn large_text_reflows() {
    assert_large_text_reflows(all_walks);
}

#[test]
fn all_text_reads_in_both_themes() {
    assert_all_text_reads(walks, "dark");
    assert_all_text_reads(walks, "light");
}

#[test]
fn at_the_largest_text_every_button_can_be_brought_into_view() {
    assert_every_button_is_reached_at_the_largest_text(walks);
}

#[test]
fn no_text_is_painted_without_a_node() {
    assert_all_text_has_a_node(
        large("shape-sudoku", &[]),
        DESKTOP,
        &["Start", "More", "Digits", "More", "Hint", "Menu"],
    );
    assert_all_text_has_a_node(large("shape-sudoku", &[("size", "9")]), UPRIGHT, &["More"]);
}

#[test]
fn the_window_is_all_romanian() {
    let starts = [
        "game=shape-sudoku&level=2|h h esc up select",
        "game=shape-sudoku&size=9|? ?",
        "game=shape-sudoku&daily=2026-12-25&grade=easy|h*200",
        "game=shape-sudoku&level=5|h*200",
        "game=shape-sudoku&enter|1 right 1",
        "game=shape-sudoku&puzzle=1.342.1..14.43.1|right 4 h",
        "game=shape-sudoku&level=2|h h esc",
        "game=shape-sudoku&rules=jigsaw,killer,x&size=6|m corner:1 colour:2 right",
    ];
    let practice =
        Technique::practised().map(|it| format!("game=shape-sudoku&practice={}|h", it.name()));
    let mut visitor = Visitor::new(games(), &["", "shape-sudoku"]);
    visitor.explore_all(starts.map(String::from).into_iter().chain(practice));
    visitor.has_seen_only_romanian(&["Tipărește"]);
}

#[test]
fn the_terminal_is_all_romanian_and_whole_at_80_by_24() {
    let tours = [
        "game=shape-sudoku|select m 1 m h h h*30 left select esc up select down*3 up",
        "game=shape-sudoku&level=5|h*200 right select",
        "game=shape-sudoku&size=9|? ? h esc down select right",
        "game=shape-sudoku&daily=2026-12-25&grade=easy|a h*200 esc",
        "game=shape-sudoku&enter|1 right 1",
        "game=shape-sudoku&rules=killer,x|right also:0,2 ? h",
        "game=shape-sudoku&size=16|left up h",
    ];
    let practice =
        Technique::practised().map(|it| format!("game=shape-sudoku&practice={}|h h", it.name()));
    terminal::assert_romanian_and_whole(
        games(),
        tours.map(String::from).into_iter().chain(practice),
    );
}

#[test]
fn at_the_largest_text_a_short_hint_is_seen_with_its_grid_and_its_button() {
    let console = large("shape-sudoku", &[("rules", "killer"), ("size", "9")]);
    let mut rig = Rig::new(console, egui::vec2(390.0, 844.0));
    rig.change(Change::Preference("text-size", "200"));
    rig.wait(0.1, 4);
    rig.press(&["Hint"]);
    let [top, grid, apply] = ["All games", "Puzzle", "Apply"].map(|label| rig.rect(label));
    assert!(grid.top() > top.bottom(), "{grid}");
    assert!(apply.bottom() < rig.harness.ctx.content_rect().bottom() - 4.0, "{apply}");
}
