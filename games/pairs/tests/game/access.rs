//! The view as a screen reader, a keyboard and large text have it.

use egui::accesskit::{Action, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use pocketcade_testing::{DESKTOP, Rig};

use crate::large;

#[test]
fn a_card_names_its_face_only_while_it_is_up() {
    let mut rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    rig.press(&["Easy"]);
    let card = "Row 1, column 2";
    rig.ask(card, Action::Focus, None);
    let mut cards = rig.harness.get_all_by_role(Role::GridCell);
    assert!(cards.all(|card| card.accesskit_node().value().unwrap() == "face down"));
    drop(cards);
    rig.press(&[card]);
    assert_eq!(rig.state()["cards"][1]["label"], rig.value(card));
}

#[test]
fn the_pages_of_own_decks_are_spoken_and_keep_the_keys_from_the_game() {
    let mut rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    rig.enter_on("Add words");
    rig.enter_on("Back");
    assert!(rig.says("Your decks") && rig.has_focus("Back"));
    rig.enter_on("Add words");
    assert!(rig.says("Type or paste a list") && rig.has_focus("Back"));
    rig.send([egui::Event::Paste("cat = pisică".into())]);
    assert!(rig.says("at least two different pairs"));

    rig.keys("Escape");
    rig.keys("Enter");
    assert!(rig.shows("Done"), "Enter dealt the table behind the page");
    rig.keys("Escape");
    assert!(rig.says("Choose a table"));
}

#[test]
fn the_choices_of_pairs_are_in_named_groups() {
    let rig = Rig::new(large("matching-pairs", &[]), DESKTOP);
    let radios = |role, name| {
        rig.harness.get_by_role_and_label(role, name).get_all_by_role(Role::RadioButton).count()
    };
    assert_eq!([radios(Role::Group, "Cards"), radios(Role::RadioGroup, "Players")], [7, 5]);
}
