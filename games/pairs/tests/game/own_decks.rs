//! Making a deck on screen, and what becomes of it.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use pocketcade_console::MemoryStorage;
use pocketcade_testing::Rig;

use crate::{reload, tab};

pub(crate) const PLAIN: &str = "?game=matching-pairs";
pub(crate) const PETS: &str = "Pets\n\nEnglish - Romanian\ncat - pisică\ndog - câine\nox - bou\n";

pub(crate) fn with_list(storage: &MemoryStorage, list: &str) -> Rig {
    let mut rig = tab(storage, PLAIN);
    rig.send([Event::Paste(list.into())]);
    rig
}

/// Replaces what the text box with this name holds.
pub(crate) fn retype(rig: &mut Rig, name: &str, text: &str) {
    let is_box = |it: &egui_kittest::kittest::AccessKitNode<'_>| it.is_text_input();
    rig.harness.get(egui_kittest::kittest::by().label(name).predicate(is_box)).focus();
    rig.send([]);
    let all = Event::Key {
        key: Key::A,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    };
    rig.send([all, Event::Text(text.into())]);
}

/// The names of the player's decks, as another tab would list them.
fn names(storage: &MemoryStorage) -> Vec<String> {
    let items = pocketcade_testing::live(crate::games(), storage)
        .shelf()
        .items("matching-pairs", Vec::new());
    let name = |text| {
        serde_json::from_str::<serde_json::Value>(text).unwrap()["name"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    items.iter().map(|made| name(&made.item().text)).collect()
}

/// The labels on a table of `pairs` that is dealt face up from the choice on screen.
fn dealt(rig: &mut Rig, pairs: &str) -> String {
    rig.press(&["Face up", pairs]);
    let state = rig.state();
    let mut labels = Vec::from_iter(
        state["cards"].as_array().unwrap().iter().map(|it| it["shows"].as_str().unwrap()),
    );
    labels.sort_unstable();
    labels.join(" ")
}

#[test]
fn a_list_is_kept_from_its_first_letter_and_a_reload_comes_back_to_it() {
    let storage = MemoryStorage::default();
    let mut rig = tab(&storage, PLAIN);
    rig.press(&["Add words"]);
    assert_eq!(names(&storage), [""; 0]);
    retype(&mut rig, "A word or a pair on each line", "cat = pis");
    let rig = reload(rig, &storage);
    assert_eq!(
        rig.harness.get_by_role(Role::MultilineTextInput).value().as_deref(),
        Some("cat = pis")
    );
    assert!(rig.shows("at least two") && rig.shows("Edit cat = pis"));
}

#[test]
fn the_table_shows_what_was_read_and_each_part_of_it_can_be_changed() {
    let mut rig = with_list(
        &MemoryStorage::default(),
        "Farm\n\nx;y;z\nhen;găină;poule\ncow;vacă;vache\npig;;porc\n",
    );
    assert!(rig.shows("line 1: this is taken as the title") && rig.shows("line 6: left out"));
    rig.press(&["More", "The first row is a heading", "Second column: 2 y", "3 z"]);
    rig.press(&[
        "More",
        "Remove cow = vache",
        "Remove hen = poule",
        "Bring back hen = poule",
        "Edit pig = porc",
    ]);
    retype(&mut rig, "Second card", "co;chon");
    rig.press(&["Done"]);
    assert!(rig.shows("Farm"));
    assert_eq!(dealt(&mut rig, "2 pairs"), "co;chon hen pig poule");
}

#[test]
fn a_file_names_its_deck_and_a_second_list_is_added_whatever_its_separator() {
    let storage = MemoryStorage::default();
    let mut rig = tab(&storage, PLAIN);
    (rig.outside.borrow_mut().disk, rig.outside.borrow_mut().file_name) =
        (b"a,b\nc,d", Some("Unit 3.csv".into()));
    rig.press(&["Add words", "File"]);
    rig.outside.borrow_mut().disk = b"caf\xE9 = x";
    rig.press(&["File"]);
    assert!(rig.shows("old encoding"));
    rig.outside.borrow_mut().clipboard = Some("e, f\tg".into());
    rig.press(&["Paste", "Done"]);
    assert_eq!(
        (dealt(&mut rig, "3 pairs"), names(&storage)),
        ("a b c d e, f g".into(), vec!["Unit 3".into()])
    );
}

#[test]
fn of_five_thousand_pairs_only_those_near_the_screen_are_laid_out() {
    let rig = with_list(
        &MemoryStorage::default(),
        &(0..5000).map(|n| format!("a{n}\tb{n}\n")).collect::<String>(),
    );
    assert!(rig.shows("5000 pairs") && rig.shows("Edit a0 = b0"));
    assert!(rig.harness.query_all_by_label_contains("Edit a").count() < 30);
}

#[test]
fn a_deck_that_is_corrected_or_removed_in_a_round_does_not_come_back() {
    for (is_removed, has_moved) in [(false, false), (false, true), (true, false), (true, true)] {
        let storage = MemoryStorage::default();
        let mut rig = with_list(&storage, PETS);
        rig.press(&["Done", "3 pairs"]);
        rig.press(&["Row 1, column 1"][..usize::from(has_moved)]);
        rig.keys("F4");
        rig.press(&["Your decks", "Edit Pets"]);
        rig.press(if is_removed {
            &["More", "Remove the deck", "Yes, remove it"]
        } else {
            &["Remove ox = bou", "Done"]
        });
        rig.press(&["Close"]);
        let mut rig = reload(rig, &storage);
        if !rig.shows("Face up") {
            rig.keys("F4");
        }
        let labels = dealt(&mut rig, "2 pairs");
        assert_eq!(
            (labels == "cat câine dog pisică", names(&storage).len()),
            (!is_removed, usize::from(!is_removed)),
            "{labels}"
        );
    }
}

#[test]
fn a_link_to_a_deck_opens_on_it_and_makes_it_the_receivers_own_once() {
    let (mut teacher, storage) =
        (with_list(&MemoryStorage::default(), PETS), MemoryStorage::default());
    teacher.press(&["Copy link"]);
    let link = teacher.outside.borrow().clipboard.clone().unwrap();
    for _ in 0..2 {
        tab(&storage, &link).into_console().close().unwrap();
    }
    assert_eq!(names(&storage), ["Pets"]);
    let mut pupil = tab(&storage, PLAIN);
    pupil.press(&["Pets"]);
    assert_eq!(dealt(&mut pupil, "3 pairs"), "bou cat câine dog ox pisică");
}

#[test]
fn a_picture_matches_its_caption_another_picture_or_itself() {
    let mut rig = tab(&MemoryStorage::default(), PLAIN);
    rig.press(&["Add words", "Pictures", "cat", "key", "moon", "star", "Pictures"]);
    retype(&mut rig, "Caption 1", "Katze");
    rig.press(&[
        "More for picture 4",
        "Pair with the one above",
        "More for picture 2",
        "Remove the picture",
        "Done",
    ]);
    assert_eq!(dealt(&mut rig, "2 pairs"), "Katze cat moon star");
}

#[test]
fn a_script_that_cannot_be_drawn_is_named_and_none_of_it_is_painted() {
    let mut rig = with_list(&MemoryStorage::default(), "قطط\n\ncat = قطة\ndog = كلب");
    let paints = |rig: &Rig, test: fn(&str) -> bool| {
        let is_it =
            |shape: &egui::Shape| matches!(shape, egui::Shape::Text(it) if test(it.galley.text()));
        rig.painted_in(egui::Rect::EVERYTHING).iter().any(is_it)
    };
    assert!(rig.shows("This list has Arabic script") && !paints(&rig, |it| it.contains('ق')));
    rig.press(&["Done"]);
    assert_eq!(dealt(&mut rig, "2 pairs"), "cat dog قطة كلب");
    assert!(paints(&rig, |it| it.contains("Arabic")) && !paints(&rig, |it| it.contains('ق')));
}

#[test]
fn a_stress_mark_is_drawn_over_its_letter() {
    let rig = with_list(&MemoryStorage::default(), "milk = молоко\u{301}\nwater = вода\u{301}");
    let rows = rig.painted_in(egui::Rect::EVERYTHING).into_iter().filter_map(|shape| match shape {
        egui::Shape::Text(it) => {
            it.galley.rows.first().filter(|row| row.text() == "молоко\u{301}").cloned()
        }
        _ => None,
    });
    let [.., letter, mark] = &rows.last().unwrap().glyphs.clone()[..] else { panic!("no glyphs") };
    let middle = mark.pos.x + mark.advance_width / 2.0;
    assert!(!mark.uv_rect.is_nothing() && (letter.pos.x..letter.max_x()).contains(&middle));
}

#[test]
fn a_tab_that_comes_back_goes_on_from_what_another_has_changed() {
    let storage = MemoryStorage::default();
    let mut first = with_list(&storage, PETS);
    tab(&storage, PLAIN).press(&["Remove ox = bou"]);
    first.wait(5.0, 2);
    first.send([Event::Paste("hen - găină".into())]);
    first.press(&["Done"]);
    assert_eq!(
        (dealt(&mut first, "3 pairs"), names(&storage).len()),
        ("cat câine dog găină hen pisică".into(), 1)
    );
}

#[test]
fn a_corrected_link_gives_a_deck_that_can_be_told_from_the_first() {
    let storage = MemoryStorage::default();
    for list in [PETS, &PETS.replace("bou", "taur")] {
        let mut teacher = with_list(&MemoryStorage::default(), list);
        teacher.press(&["Copy link"]);
        tab(&storage, &teacher.outside.take().clipboard.unwrap());
    }
    assert!(tab(&storage, PLAIN).shows("Pets (2)"));
}

#[test]
fn a_reload_before_the_deal_keeps_all_that_was_chosen() {
    let storage = MemoryStorage::default();
    let mut rig = tab(&storage, PLAIN);
    rig.press(&["Sums", "Relaxed", "Computer"]);
    let rig = reload(rig, &storage);
    assert!(["Sums", "Relaxed", "Computer"].iter().all(|it| rig.is_on(it)));
}

#[test]
fn a_typed_list_shows_its_last_line_and_names_the_separator_that_a_line_lacks() {
    let (mut rig, name) =
        (with_list(&MemoryStorage::default(), "a = b"), "A word or a pair on each line");
    retype(&mut rig, name, "a");
    rig.keys("Backspace");
    rig.send([Event::Text("a = b\nc - d\ne = f\ng = h\ni = j\nk = l\nm = n\no = p".into())]);
    assert!(rig.shows("line 2: it has no “=”"));
    let text_box = rig.harness.get_by_role(Role::MultilineTextInput).rect();
    assert!(text_box.bottom() < rig.rect("Paste").top());
}
