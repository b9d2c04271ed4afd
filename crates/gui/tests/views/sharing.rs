//! On any screen with Share, a fresh console that opens the link shows the same thing.

use pocketcade_console::{Change, Console, MemoryStorage, Request};
use pocketcade_testing::{DESKTOP, Rig, entries, finish_dealing, live, play};
use serde_json::{Value, json};

use crate::games;

fn follow(link: &str, first_seed: u32) -> Console {
    let mut seeds = first_seed..;
    let mut console = Console::live(games(), move || seeds.next().unwrap());
    console.keep_saves(MemoryStorage::default());
    console.change(Change::Switch("large-view", true));
    console.follow_link(link).unwrap();
    finish_dealing(&mut console);
    console
}

/// The receiver's screen, for a link as a chat leaves it.
fn receive(sender: &mut Rig) -> Rig {
    sender.press(&["Share"]);
    let link = sender.outside.borrow_mut().clipboard.take().unwrap();
    Rig::new(follow(link.trim_end_matches(['.', '-', '_', '*']), 900), DESKTOP)
}

/// What a link holds of a state. A puzzle or a table starts from its beginning.
fn held(state: &Value) -> Value {
    let fields: &[&str] = match state["game"].as_str().unwrap() {
        "shape-sudoku" => &["givens", "size", "boxes", "level"],
        "matching-pairs" => &["rows", "cols", "level"],
        "soft-square" => &["corners", "effects", "dial", "soft"],
        _ => &["bodies", "predictions"],
    };
    json!([&state["game"], Vec::from_iter(fields.iter().map(|&field| &state[field]))])
}

/// The first row of a table, a card at a time.
fn first_cards(rig: Rig) -> Vec<Value> {
    let mut console = rig.into_console();
    (0..2)
        .map(|column| {
            play(&mut console, &format!("at:0,{column} select"))["cards"][column]["label"].clone()
        })
        .collect()
}

#[test]
fn every_way_to_play_every_game_is_shared_as_it_is() {
    let launcher = live(games(), &MemoryStorage::default());
    let ways =
        Vec::from_iter(entries(&launcher).iter().flat_map(|it| &it.ways).map(|it| it.1.clone()));
    for request in
        games().names().map(Request::new).chain(ways).filter(|it| !it.link(&[]).contains("daily"))
    {
        let mut sender = Rig::new(follow(&request.link(&[]), 1), DESKTOP);
        assert_eq!(held(&receive(&mut sender).state()), held(&sender.state()), "{request:?}");
    }
}

#[test]
fn so_is_what_has_been_played_or_made_since() {
    for (link, script) in [
        ("game=shape-sudoku&level=2", "h*99 wait:30 right"),
        ("game=shape-sudoku&level=5", "h"),
        ("game=shape-sudoku&size=4", "h*99 wait:30 right"),
        ("game=shape-sudoku&enter", "1 right 2"),
        ("game=shape-sudoku&puzzle=..34.4.221.34.2.", "1"),
        ("game=shape-sudoku&practice=pointing", "h*9 wait:30 right"),
        ("game=soft-square", "g wait:20 p"),
        ("game=mechanics&scene=ramp", r#"set:a=40 edit:{"/bodies/1/mass":3}"#),
    ] {
        let mut console = follow(link, 1);
        play(&mut console, script);
        let mut sender = Rig::new(console, DESKTOP);
        let receiver = receive(&mut sender);
        assert_eq!(held(&receiver.state()), held(&sender.state()), "{link}");
        assert_eq!(receiver.shows("Practice"), sender.shows("Practice"), "{link}");
    }
}

#[test]
fn a_table_of_pairs_is_shared_card_for_card() {
    for link in ["game=matching-pairs&pairs=9&deck=times", "game=matching-pairs"] {
        let mut console = follow(link, 1);
        play(&mut console, "select select");
        let mut sender = Rig::new(console, DESKTOP);
        sender.keys("F4");
        sender.press(&["18 pairs"]);
        let receiver = receive(&mut sender);
        assert_eq!(first_cards(receiver), first_cards(sender), "{link}");
    }
}

#[test]
fn a_link_holds_what_is_chosen_and_how_it_looks() {
    for (link, buttons) in [
        ("game=matching-pairs", &["Times", "3 players", "Relaxed"][..]),
        ("game=mechanics&scene=ramp", &["Hide answer"]),
    ] {
        let mut sender = Rig::new(follow(link, 1), DESKTOP);
        sender.press(buttons);
        let receiver = receive(&mut sender);
        assert!(buttons.iter().all(|button| receiver.is_on(button)), "{link}");
    }
    let mut console = follow("game=shape-sudoku&size=4", 1);
    console.change(Change::Switch("free-digits", false));
    assert!(!receive(&mut Rig::new(console, DESKTOP)).console().settings().is_on("free-digits"));
}

#[test]
fn the_address_of_a_lab_holds_it_as_it_is_now() {
    let mut console = follow("game=soft-square", 1);
    let state = play(&mut console, "g wait:20 p");
    assert_eq!(
        held(&follow(&console.output().address().unwrap().link(&[]), 9).state()),
        held(&state)
    );
}
