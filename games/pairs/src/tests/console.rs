//! Tables, decks and players in a console, with their saves, links and replays.

use pocketcade_console::{Cartridges, Console, MemoryStorage, Replay, Request, Storage};
use pocketcade_testing::{launch_round, live, open, play, record, replay, request, stored};
use serde_json::json;

use super::{deck_of, rules};
use crate::deck::Deck;
use crate::deck::photos::attachment_name;
use crate::library::Library;
use crate::options::options_of;

fn games() -> Cartridges {
    crate::cartridge().into()
}

fn words() -> Deck {
    deck_of("Școală", (0..18).map(|n| [format!("a, {n}"), format!("ă = {n}")])).unwrap()
}

fn photos() -> Deck {
    Deck::of_photos("Us", (0..18).map(|id| (format!("photo {id}"), id)).collect()).unwrap()
}

fn with_deck(deck: Deck) -> Request {
    let attachments =
        deck.attachments().into_iter().zip(0..).map(|(name, id)| (name, vec![id])).collect();
    Request { attachments, ..Request::of(crate::NAME, options_of(&rules(3, deck))).seeded(5) }
}

/// Each table with each deck, each set of players and each way.
fn combinations() -> impl Iterator<Item = Request> {
    let own = [words(), photos()].map(|deck| with_deck(deck).options.pop().unwrap().1);
    let decks =
        ["pictures", "letters", "letters-ro", "counting", "sums", "times"].map(String::from);
    let decks = Vec::from_iter(decks.into_iter().chain(own).map(Some).chain([None]));
    let people = (1..=4).flat_map(|n| [format!("players={n}"), format!("players={n} face-up")]);
    let sides = people.chain(["easy", "fair", "perfect"].map(|skill| format!("computer={skill}")));
    let ways = Vec::from_iter(sides.flat_map(|sides| [format!("{sides} relaxed"), sides]));
    let tables = (2..=18).map(|pairs| format!(" pairs={pairs}")).chain([String::new()]);
    tables.flat_map(move |table| {
        let ways =
            Vec::from_iter(ways.iter().map(|way| request(&format!("matching-pairs {way}{table}"))));
        let decked = |way: &Request| {
            Vec::from_iter(
                decks
                    .iter()
                    .map(|deck| deck.iter().fold(way.clone(), |it, deck| it.with("deck", deck))),
            )
        };
        Vec::from_iter(ways.iter().flat_map(decked))
    })
}

fn check(requests: impl Iterator<Item = Request>) {
    const MOVES: &str = "select select right select wait:70 down select left select";
    for (request, seed) in requests.zip(0..) {
        assert_eq!(
            pocketcade_console::check_conformance(&games(), &request, seed),
            Ok(()),
            "{request:?}"
        );
        let (storage, request) = (MemoryStorage::default(), request.seeded(seed));
        let mut console = live(games(), &storage);
        console.open(&request).unwrap();
        let (played, link) = (play(&mut console, MOVES), console.output().share().unwrap());
        console.close().unwrap();

        let mut resumed = live(games(), &storage);
        resumed.open(&request).unwrap();
        assert_eq!(resumed.state()["screen"], "paused", "{request:?}");
        assert_eq!(resumed.state()["cards"], played["cards"]);
        let mut shared = Console::headless(games());
        shared.open(&link).unwrap();
        if !format!("{request:?}").contains("photo") {
            assert_eq!(play(&mut shared, MOVES)["cards"], played["cards"], "{request:?}");
        }
    }
}

/// `COMBINATION_STEP=1` checks all 3,168, which takes ten minutes. The usual step meets every table
/// and every deck.
#[test]
fn combinations_conform_and_are_saved_shared_and_replayed() {
    let step = std::env::var("COMBINATION_STEP").map_or(73, |step| step.parse().unwrap());
    check(combinations().step_by(step));
}

#[test]
fn the_state_tells_the_table_the_labels_and_the_piles() {
    let state =
        play(&mut open(games(), "matching-pairs pairs=7 players=3 deck=letters face-up"), "select");
    let fields = ["screen", "level", "rows", "cols", "turn", "pairs", "best"].map(|it| &state[it]);
    assert_eq!(json!(fields), json!(["playing", null, 3, 5, 0, [0, 0, 0], null]));
    let (cards, letter) =
        (state["cards"].as_array().unwrap(), state["cards"][0]["label"].as_str().unwrap());
    assert_eq!(cards[0]["face"], letter.to_ascii_lowercase().as_bytes()[0] - b'a');
    assert_eq!(
        (cards.len(), &cards[1]["state"], &cards[1]["face"]),
        (14, &json!("down"), &json!(null))
    );
    assert!(cards[1]["shows"].is_string() && cards[1].get("label").is_none());
}

#[test]
fn a_link_holds_a_deck_of_words_and_nothing_of_a_deck_of_photos() {
    let link = |deck| {
        let mut console = live(games(), &MemoryStorage::default());
        console.open(&with_deck(deck)).unwrap();
        format!("{:?}", console.output().share().unwrap())
    };
    assert!(link(words()).contains("Școală"));
    assert!(!link(photos()).contains("photo") && link(photos()).contains("pictures"));
}

#[test]
fn a_round_and_its_replay_outlive_a_deck_of_photos() {
    let mut storage = MemoryStorage::default();
    let mut console = live(games(), &storage);
    console.open(&with_deck(photos())).unwrap();
    let mut library = Library::default();
    let key = library.bring(&mut console, &photos());
    let card = play(&mut console, "select")["cards"][0].clone();
    let bookmark = console.output().bookmark().unwrap();
    console.leave();
    library.remove(&mut console, key);
    assert_eq!(library.decks().count(), 0);

    let mut later = live(games(), &storage);
    let recording = record(&mut later);
    assert!(later.reopen(&bookmark));
    assert!(later.take_notices()[0].contains("holds the photos"));
    let tries = (0..6).flat_map(|a| {
        (0..a).map(move |b| [a, b].map(|it| format!("at:{},{} select ", it / 3, it % 3)))
    });
    assert_eq!(play(&mut later, "select")["cards"][0], card);
    for two in tries.cycle().take(60) {
        if later.state()["screen"] == "playing" {
            play(&mut later, &format!("{} wait:60", two.concat()));
        }
    }
    later.close().unwrap();
    assert_eq!(replay(games(), &recording.text()).unwrap()["screen"], "over");
    let mut watching = Console::headless(games());
    watching.watch(Replay::check(recording.text().as_bytes(), &games()).unwrap()).unwrap();
    assert_eq!(watching.shelf().attachment(&attachment_name(7)), Some(vec![7]));

    live(games(), &storage).open(&request("matching-pairs")).unwrap();
    assert!(!storage.names().unwrap().concat().contains("photo"), "nothing needs them now");
}

#[test]
fn the_frozen_rounds_decks_and_replay_open_whole() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/pairs-2");
    let storage = stored(&folder.join("data"));
    let mut console = live(games(), &storage);
    let mut library = Library::default();
    library.refresh(&mut console);
    let decks = Vec::from_iter(library.decks().map(|own| own.deck.clone().unwrap()));
    assert_eq!(
        Vec::from_iter(decks.iter().map(|it| (&*it.name, it.pairs.len()))),
        [("Family", 3), ("Pets", 4)]
    );
    assert!(decks[0].attachments().iter().all(|name| console.shelf().attachment(name).is_some()));

    let mut rounds = [0, 1, 2].map(|number| {
        let mut console = live(games(), &stored(&folder.join("data")));
        launch_round(&mut console, number);
        (console.game().unwrap().seed(), play(&mut console, "select"))
    });
    rounds.sort_by_key(|(seed, _)| *seed);
    let rounds = rounds.map(|(_, state)| state);
    assert_eq!((&rounds[0]["cards"][4]["label"], &rounds[0]["turn"]), (&json!("Radu"), &json!(1)));
    assert_eq!((&rounds[1]["attempts"], &rounds[1]["cursor"]), (&json!(2), &json!([0, 3])));
    assert_eq!((&rounds[2]["cards"][0]["label"], &rounds[2]["level"]), (&json!("4"), &json!(2)));
    let replayed = replay(games(), &std::fs::read_to_string(folder.join("photos.replay")).unwrap());
    assert_eq!(replayed.unwrap()["cards"], rounds[0]["cards"]);
    assert_eq!(console.take_notices(), [""; 0]);
}
