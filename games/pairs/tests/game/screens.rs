//! What must hold on every screen.

use pocketcade_console::Console;
use pocketcade_testing::{
    DESKTOP, UPRIGHT, Visitor, Walk, assert_all_text_has_a_node, assert_all_text_reads,
    assert_every_button_is_reached_at_the_largest_text, assert_large_text_reflows, play, terminal,
};

use crate::{games, large};

fn walks() -> Vec<Walk> {
    vec![
        (large("matching-pairs", &[]), &["Easy", "Row 1, column 1", "?Handheld", "?LCD"]),
        (large("matching-pairs", &[("players", "2")]), &["Hard", "?Share", "?Ways"]),
        (large("matching-pairs", &[("players", "2")]), &["Names", "Add words", "Back"]),
        (
            large(
                "matching-pairs",
                &[("deck", "Pets\n\na = b\nc = d\ne =\nf = g\nh = i\nj = k\nl = m")],
            ),
            &[
                "Dismiss",
                "Your decks",
                "Edit Pets",
                "Edit a = b",
                "More",
                "Separator: Equals sign",
                "Pictures",
                "star",
            ],
        ),
    ]
}

const PHRASES: &str = "What we say in the morning, unit 3\n\ngood morning to you = bună dimineața
breakfast = micul dejun\nodd one = out = here\nhalf =\ntoothbrush = periuță de dinți";

/// A round that has been played by `keys`.
fn after(options: &[(&str, &str)], keys: &str) -> Console {
    let mut console = large("matching-pairs", options);
    play(&mut console, keys);
    console
}

/// A table of two pairs that has been cleared, after a miss if `misses`.
fn ended(options: &[(&str, &str)], misses: bool) -> Console {
    let options = [options, &[("pairs", "2"), ("face-up", "")]].concat();
    let pick = |place: &usize| format!("at:{},{} select", place / 2, place % 2);
    let mut places = [0, 1, 2, 3];
    places
        .sort_by_cached_key(|it| after(&options, &pick(it)).state()["cards"][it]["face"].as_u64());
    let [a, b, c, d] = places.each_ref().map(pick);
    let miss = if misses { format!("{a} {c} wait:200") } else { String::new() };
    let console = after(&options, &format!("{miss} {a} {b} wait:200 {c} {d} wait:200"));
    assert_eq!(console.state()["screen"], "over");
    console
}

/// The screens of `walks`, and those that only some decks, players and results have.
fn all_walks() -> Vec<Walk> {
    let names = ("names", "Ana,Maria-Magdalena,Ion");
    let photos = r#"{"name": "Us", "photos": [["grandmother", "1"], ["b", "2"]]}"#;
    let mut all = walks();
    all.extend::<[Walk; _]>([
        (large("matching-pairs", &[]), &["Computer", "More"]),
        (after(&[("pairs", "18"), ("players", "4"), names, ("deck", "words")], "select"), &[]),
        (
            after(&[("pairs", "3"), ("deck", PHRASES)], "select right select"),
            &[
                "Dismiss",
                "?Ways",
                "Your decks",
                "Edit What we say in the morning, unit 3",
                "More",
                "Remove the deck",
            ],
        ),
        (
            after(&[("pairs", "2"), ("deck", photos), ("relaxed", "")], "select"),
            &["Ways", "Your decks", "Edit Us", "More for picture 2"],
        ),
        (
            after(
                &[("pairs", "3"), ("deck", "sums"), ("computer", "perfect")],
                "select right select wait:400",
            ),
            &[],
        ),
        (ended(&[], false), &[]),
        (ended(&[("players", "3"), names], false), &[]),
        (ended(&[("deck", PHRASES)], true), &["Dismiss"]),
    ]);
    all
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
        large("matching-pairs", &[]),
        DESKTOP,
        &["Easy", "Row 1, column 1", "Handheld"],
    );
    assert_all_text_has_a_node(
        large("matching-pairs", &[("players", "2")]),
        UPRIGHT,
        &["Hard", "Share", "Ways"],
    );
}

#[test]
fn the_window_is_all_romanian() {
    let starts = [
        "game=matching-pairs&pairs=2&deck=counting&face-up&players=2",
        "game=matching-pairs&computer=perfect|select select right select wait:9000",
        "game=matching-pairs&pairs=2&seed=1|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&relaxed|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&players=2|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&computer=easy|select down select wait:90 right select up select wait:90",
    ];
    let mut visitor = Visitor::new(games(), &["", "matching-pairs"]);
    visitor.explore_all(starts);
    visitor.has_seen_only_romanian(&["Litere", "Adaugă cuvinte"]);
}

#[test]
fn the_terminal_is_all_romanian_and_whole_at_80_by_24() {
    let tours = [
        "game=matching-pairs|select select right select esc",
        "game=matching-pairs&pairs=18&face-up|select",
        "game=matching-pairs&pairs=18&deck=letters-ro&face-up&players=4|select right select esc up select",
        "game=matching-pairs&computer=perfect|select select right select wait:9000",
        "game=matching-pairs&pairs=2&seed=1|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&relaxed|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&players=2|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&pairs=2&seed=1&computer=easy|select down select wait:90 right select up select wait:90",
        "game=matching-pairs&deck=counting&relaxed|select select right select",
    ];
    terminal::assert_romanian_and_whole(games(), tours);
}

#[test]
fn the_terminal_lists_a_saved_round_with_a_long_description_whole() {
    let start = "game=matching-pairs&pairs=18&deck=letters-ro&face-up&players=4|enter";
    let mut console = pocketcade_testing::in_romanian(games(), start);
    console.leave();
    assert!(terminal::rows(&console).concat().contains("0 din 18"));
}
