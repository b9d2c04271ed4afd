//! What must hold on every screen.

use pocketcade_console::{Console, MemoryStorage};
use pocketcade_testing::{
    DESKTOP, UPRIGHT, Visitor, Walk, assert_all_text_has_a_node, assert_all_text_reads,
    assert_every_button_is_reached_at_the_largest_text, assert_large_text_reflows, terminal,
};
use serde_json::{Map, json};

use crate::{games, handheld, large, launcher};

fn walks() -> Vec<Walk> {
    vec![(launcher(), &["Scores and settings", "Text size, theme and language"])]
}

/// A console with a best time for every record that there is, and the notice of their import.
fn with_records() -> Console {
    let mut console = pocketcade_testing::live(games(), &MemoryStorage::default());
    let records = console.catalog().games().iter().flat_map(|game| &game.records);
    let times = Map::from_iter(records.map(|record| (record.key.clone(), json!(3725))));
    let profile = json!({"settings": {}, "records": {"times": times}});
    let export = format!(r#"{{"pocketcade-export":1,"files":{{"profile.save":{profile}}}}}"#);
    console.open_file(export.as_bytes()).unwrap();
    console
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
fn large_text_reflows() {
    assert_large_text_reflows(|| {
        let mut paused = large("shape-sudoku", &[("level", "2")]);
        pocketcade_testing::play(&mut paused, "h h esc");
        vec![
            (with_records(), &["Dismiss", "Scores and settings", "Text size, theme and language"]),
            (paused, &["Share", "Settings", "Close", "New game"]),
            (handheld("matching-pairs"), &[]),
        ]
    });
}

#[test]
fn no_text_is_painted_without_a_node() {
    for size in [DESKTOP, UPRIGHT] {
        assert_all_text_has_a_node(launcher(), size, &["Scores and settings"]);
    }
}

#[test]
fn the_window_is_all_romanian() {
    let mut visitor = Visitor::new(games(), &[""]);
    // The LCD stays English.
    visitor.pass_over("", "Joacă pe consola de buzunar");
    visitor.explore_all([""]);
    visitor.has_seen_only_romanian(&["English"]);
}

#[test]
fn the_terminal_is_all_romanian_and_whole_at_80_by_24() {
    let tour = "|right down right right right right right right down right right right right down down down down select down";
    terminal::assert_romanian_and_whole(games(), [tour]);
}
