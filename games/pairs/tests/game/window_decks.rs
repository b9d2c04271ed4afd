//! Matching Pairs for families: other tables, a child's taps, and decks of one's own.

use egui::{Event, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;
use pocketcade_console::{Change, Console, MemoryStorage, Request};
use pocketcade_kernel::Chance;
use pocketcade_testing::{DESKTOP, Rig, SIDEWAYS, UPRIGHT, pointer};
use serde_json::json;

use crate::{large, launcher};

fn card(rig: &Rig, place: usize) -> String {
    let columns = rig.state()["cols"].as_u64().unwrap() as usize;
    format!("Row {}, column {}", place / columns + 1, place % columns + 1)
}

fn cards_up(rig: &Rig) -> usize {
    rig.state()["cards"].as_array().unwrap().iter().filter(|card| card["state"] == "up").count()
}

/// Turns two cards that differ on a table that is face up, and returns a third.
fn miss(rig: &mut Rig) -> String {
    let cards = rig.state()["cards"].clone();
    let other = (1..3).find(|&place| cards[place]["shows"] != cards[0]["shows"]).unwrap();
    [card(rig, 0), card(rig, other)].iter().for_each(|card| rig.click(card));
    card(rig, 3)
}

fn touch(rig: &mut Rig, pos: egui::Pos2, seconds: f64) {
    for (phase, is_down) in [(TouchPhase::Start, true), (TouchPhase::End, false)] {
        let finger =
            Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
        rig.frame(pointer(pos, is_down).into_iter().chain([finger]));
        rig.wait(
            if is_down { seconds } else { 0.05 },
            if is_down { (seconds * 12.0) as u32 } else { 1 },
        );
    }
}

fn stored(storage: &MemoryStorage) -> Console {
    let mut console = launcher();
    console.keep_saves(storage.clone());
    console.change(Change::Switch("large-view", true));
    console.open(&Request::new("matching-pairs")).unwrap();
    console
}

#[test]
fn on_every_table_the_cards_are_large_enough_for_a_finger() {
    for (size, pairs) in
        [UPRIGHT, SIDEWAYS].into_iter().flat_map(|it| (2..=18).map(move |n| (it, n)))
    {
        let rig = Rig::new(
            large("matching-pairs", &[("pairs", &pairs.to_string()), ("players", "4")]),
            size,
        );
        let last = rig.rect(&card(&rig, 2 * pairs - 1));
        assert!(last.size().min_elem() >= 44.0 + 5.0, "{pairs} pairs at {size}: {last}");
        assert!(last.max.x <= size.x && last.max.y <= size.y);
    }
}

#[test]
fn at_the_largest_text_every_table_is_seen_whole_on_a_phone() {
    let phone = vec2(390.0, 844.0);
    for (pairs, players) in (2..=18).flat_map(|pairs| [(pairs, "1"), (pairs, "4")]) {
        let options = [("pairs", &*pairs.to_string()), ("players", players), ("deck", "words")];
        let mut rig = Rig::new(large("matching-pairs", &options), phone);
        rig.change(Change::Preference("text-size", "200"));
        for size in [phone, phone.yx()] {
            rig.window = size;
            rig.wait(0.0, 3);
            let table = rig.harness.get_by_role(egui::accesskit::Role::Grid).rect();
            let is_whole = rig.harness.ctx.content_rect().contains_rect(table);
            let side = 2.0 * rig.rect(&card(&rig, 0)).size().min_elem();
            assert!(is_whole && side >= 44.0, "{pairs} pairs for {players} at {size}: {table}");
        }
    }
}

#[test]
fn the_arrows_follow_a_table_that_is_turned() {
    let mut rig = Rig::new(large("matching-pairs", &[("pairs", "18")]), UPRIGHT);
    assert!(rig.rect("Row 1, column 2").min.y > rig.rect("Row 2, column 1").min.y);
    rig.keys("ArrowDown ArrowDown ArrowRight");
    assert_eq!(rig.state()["cursor"], json!([1, 2]));
}

#[test]
fn a_third_card_in_a_match_does_nothing() {
    let options = [("pairs", "3"), ("players", "3"), ("face-up", "")];
    let mut rig = Rig::new(large("matching-pairs", &options), DESKTOP);
    let third = miss(&mut rig);
    let before = rig.state();
    rig.click(&third);
    assert_eq!(rig.state(), before);
}

#[test]
fn a_relaxed_miss_stays_for_a_second_and_then_a_tap_only_passes_the_turn() {
    let options = [("pairs", "3"), ("players", "2"), ("face-up", ""), ("relaxed", "")];
    let mut rig = Rig::new(large("matching-pairs", &options), DESKTOP);
    let third = miss(&mut rig);
    rig.wait(0.99, 3);
    rig.click(&third);
    rig.wait(5.0, 3);
    assert_eq!((cards_up(&rig), &rig.state()["turn"]), (2, &json!(0)));
    rig.click(&third);
    assert_eq!((cards_up(&rig), &rig.state()["turn"]), (0, &json!(1)));
}

#[test]
fn only_a_long_press_leaves_a_relaxed_round() {
    let mut rig = Rig::new(large("matching-pairs", &[("pairs", "2"), ("relaxed", "")]), UPRIGHT);
    let (way, mut chance) = (rig.console().game().unwrap().way(), Chance::new(1));
    for _ in 0..80 {
        let share =
            vec2(chance.below(100).into(), f32::from(chance.below(100)).powi(2) / 100.0) / 100.0;
        touch(&mut rig, (share * UPRIGHT).to_pos2(), 0.25);
        assert!(["playing", "over"].iter().any(|screen| rig.state()["screen"] == *screen));
        assert!(rig.console().game().unwrap().way() == way && !rig.shows("Face up"));
    }
    let home = rig.rect("All games").center();
    touch(&mut rig, home, 1.5);
    assert_eq!(rig.state()["game"], "launcher");
}

#[test]
fn the_choice_combines_its_rows_and_is_remembered() {
    let storage = MemoryStorage::default();
    let mut rig = Rig::new(stored(&storage), UPRIGHT);
    ["Letters", "3 players", "Relaxed", "Face up", "More", "7 pairs"]
        .iter()
        .for_each(|it| rig.click(it));
    let way = rig.console().game().unwrap().way().unwrap();
    let options = Vec::from_iter(way.options.iter().map(|(name, value)| format!("{name}={value}")));
    assert_eq!(options.join(" "), "pairs=7 players=3 relaxed= face-up= deck=letters");

    // The launcher's "Against the clock" takes the deck and the table, and is no match.
    let mut later = Rig::new(stored(&storage), SIDEWAYS);
    later.keys("Enter");
    let later = later.console().game().unwrap().way().unwrap();
    assert_eq!(later, Request::new("matching-pairs").with("pairs", "7").with("deck", "letters"));
}

#[test]
fn sharing_a_round_of_photos_says_that_the_link_has_pictures() {
    let photos = r#"{"name": "Us", "photos": [["a", "1"], ["b", "2"]]}"#;
    for (deck, is_told) in [(photos, true), ("sums", false)] {
        let mut rig = Rig::new(large("matching-pairs", &[("pairs", "2"), ("deck", deck)]), DESKTOP);
        rig.press(&["Share"]);
        assert_eq!(rig.shows("it plays with the built-in pictures"), is_told);
    }
}

#[test]
fn a_word_list_keeps_the_keyboard_while_the_screen_changes_around_it() {
    let mut rig = Rig::new(stored(&MemoryStorage::default()), UPRIGHT);
    rig.click("Add words");
    rig.wait(1.0, 1);
    let words = egui::accesskit::Role::MultilineTextInput;
    let middle = rig.harness.get_by_role(words).rect().center();
    rig.send([true, false].into_iter().flat_map(|is_down| pointer(middle, is_down)));
    rig.keys("a Enter");
    assert!(!rig.shows("Esc"), "keys on a phone's screen need no key help");
    // As when a phone's keyboard covers half the page.
    rig.window.y = 380.0;
    rig.send([]);
    rig.keys("b Enter c");
    assert_eq!(rig.harness.get_by_role(words).value().as_deref(), Some("a\nb\nc"));
}
