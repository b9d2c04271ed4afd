//! Speech, names, printing and the pairs that were missed, on screen.

use pocketcade_console::MemoryStorage;
use pocketcade_testing::Rig;

use crate::own_decks::{PETS, PLAIN, retype, with_list};
use crate::tab;

fn labels(rig: &Rig) -> Vec<String> {
    let label = |card: &serde_json::Value| card["shows"].as_str().unwrap_or_default().into();
    rig.state()["cards"].as_array().unwrap().iter().map(label).collect()
}

/// Picks the cards with these labels on a table that is face up.
fn pick(rig: &mut Rig, wanted: &[&str]) {
    let columns = rig.state()["cols"].as_u64().unwrap() as usize;
    for label in wanted {
        let place = labels(rig).iter().position(|it| it == label).unwrap();
        rig.press(&[&format!("Row {}, column {}", place / columns + 1, place % columns + 1)]);
        rig.wait(3.0, 30);
    }
}

#[test]
fn each_side_is_spoken_in_its_language_and_a_missing_voice_is_named() {
    let mut rig = with_list(&MemoryStorage::default(), PETS);
    rig.press(&["Done"]);
    assert!(!rig.shows("Spoken cards"), "there is no speech");
    rig.outside.borrow_mut().voices = &["en"];
    rig.send([]);
    rig.press(&["Spoken cards"]);
    assert!(rig.shows("no voice of its own for Romanian"));
    rig.press(&["Face up", "3 pairs"]);
    pick(&mut rig, &["câine", "dog"]);
    assert_eq!(rig.outside.borrow().said, [["câine", "ro"], ["dog", "en"]]);
}

#[test]
fn players_go_by_their_names_and_no_link_holds_those() {
    let mut rig = tab(&MemoryStorage::default(), PLAIN);
    rig.press(&["2 players", "Names"]);
    retype(&mut rig, "Player 2", "Ioana");
    rig.press(&["2 pairs", "Share"]);
    assert!(rig.shows("Player 1") && rig.shows("Ioana"));
    assert!(!rig.outside.borrow().clipboard.as_ref().unwrap().contains("Ioana"));
}

#[test]
fn print_gives_a_pdf_that_is_named_for_the_deck() {
    let mut rig = with_list(&MemoryStorage::default(), PETS);
    rig.press(&["Done", "Print"]);
    let (name, bytes) = &rig.outside.borrow().saved[0];
    assert!(name == "Pets-cards.pdf" && bytes.starts_with(b"%PDF"));
}

#[test]
fn missed_pairs_are_listed_practised_and_dealt_again_but_never_for_a_seed() {
    let (storage, list) =
        (MemoryStorage::default(), (0..200).map(|n| format!("a{n} = b{n}\n")).collect::<String>());
    let mut rig = with_list(&storage, &list);
    rig.press(&["Done", "Face up", "4 pairs"]);
    let numbers =
        Vec::from_iter(labels(&rig).iter().filter_map(|it| Some(it.strip_prefix('a')?.to_owned())));
    let [first, second] = [0, 1].map(|it| format!("a{}", numbers[it]));
    pick(&mut rig, &[&first, &second]);
    numbers.iter().for_each(|it| pick(&mut rig, &[&format!("a{it}"), &format!("b{it}")]));
    assert!(rig.shows(&format!("{first} = b")) && !rig.shows(&format!("a{} = b", numbers[2])));
    rig.press(&["Practise these"]);
    assert!(
        labels(&rig).len() == 4 && labels(&rig).contains(&first) && labels(&rig).contains(&second)
    );
    let way = rig.console().game().unwrap().way().unwrap();
    rig.into_console().close().unwrap();

    let mut later = tab(&storage, PLAIN);
    later.press(&["Face up", "4 pairs"]);
    assert!(labels(&later).contains(&first) && labels(&later).contains(&second));
    let seeded = way.seeded(9).link(&[]);
    assert_eq!(labels(&tab(&storage, &seeded)), labels(&tab(&MemoryStorage::default(), &seeded)));
}
