//! What must hold on every screen.

use pocketcade_testing::{
    DESKTOP, UPRIGHT, Visitor, Walk, assert_all_text_has_a_node, assert_all_text_reads,
    assert_every_button_is_reached_at_the_largest_text, assert_large_text_reflows, terminal,
};

use crate::{games, large};

fn walks() -> Vec<Walk> {
    vec![
        (large("soft-square", &[]), &["Launch", "Scenes", "Variants", "Keys", "C colour"]),
        (large("soft-square", &[]), &["?Energy", "?View", "Force", "Present"]),
        (large("soft-square", &[("toy", "")]), &["The 8 requirements", "Move requirement 3"]),
    ]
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
    assert_large_text_reflows(walks);
}

#[test]
fn no_text_is_painted_without_a_node() {
    assert_all_text_has_a_node(large("soft-square", &[("toy", "")]), UPRIGHT, &["Toss"]);
    assert_all_text_has_a_node(
        large("soft-square", &[]),
        DESKTOP,
        &["Launch", "Zoom", "Scenes", "Variants", "Keys"],
    );
    assert_all_text_has_a_node(
        large("soft-square", &[]),
        UPRIGHT,
        &["Energy", "View", "Keys", "C colour"],
    );
}

#[test]
fn the_window_is_all_romanian() {
    let mut visitor = Visitor::new(games(), &["soft-square"]);
    visitor.explore_all(
        ["", "C", "S", "R 1 2 3 g wait:90"].map(|keys| format!("game=soft-square|{keys}")),
    );
    visitor.explore_all(["game=soft-square&toy|".to_owned()]);
    visitor.has_seen_only_romanian(&["CSV", "Gravitație"]);
}

#[test]
fn the_terminal_is_all_romanian_and_whole_at_80_by_24() {
    terminal::assert_romanian_and_whole(
        games(),
        ["game=soft-square|C esc S tab x 1 esc R 1 2 3 A X g wait:90 p esc"],
    );
}
