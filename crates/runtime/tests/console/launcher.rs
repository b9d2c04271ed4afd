use pocketcade_console::screen::{EntryKind, Screen};
use pocketcade_console::{Cartridges, Console, Event, MemoryStorage};
use pocketcade_kernel::{Button, Key};
use pocketcade_testing::{entries, launch_round, play, request, round_entries, stored};

use crate::second_release::sample;
use crate::{clear_table, games, live, open_with};

#[test]
fn the_arrows_alone_reach_every_game_and_way_to_play() {
    let mut console = live(&MemoryStorage::default());
    assert_eq!(play(&mut console, "select")["game"], "soft-square");
    assert_eq!(play(&mut console, "esc down select")["screen"], "title");
    assert_eq!(play(&mut console, "esc down right right select")["turn"], 0);
}

#[test]
fn quit_keeps_the_round_and_one_select_goes_on_with_it() {
    let mut console = live(&MemoryStorage::default());
    let cells = play(&mut console, "down select select h h")["cells"].clone();
    assert_eq!(play(&mut console, "menu up select")["game"], "launcher");
    assert_eq!(console.words().text(&entries(&console)[0].detail), "Level 1, 5 to fill, 0:00");
    assert_eq!(play(&mut console, "select")["screen"], "paused");
    assert_eq!(play(&mut console, "select")["cells"], cells);
}

#[test]
fn each_start_deals_another_puzzle() {
    let mut console = live(&MemoryStorage::default());
    let first = play(&mut console, "down select select")["givens"].clone();
    assert_ne!(play(&mut console, "menu down down select menu select select")["givens"], first);
}

#[test]
fn a_round_that_a_seed_displaced_is_still_in_the_launcher() {
    let storage = MemoryStorage::default();
    let boards = [1, 2].map(|seed| {
        play(&mut open_with(&storage, &format!("shape-sudoku seed={seed}")), "select h h")
    });
    assert_ne!(boards[0]["cells"], boards[1]["cells"]);
    let mut console = live(&storage);
    for (number, board) in boards.iter().enumerate() {
        launch_round(&mut console, number);
        assert_eq!(console.state()["cells"], board["cells"]);
        console.leave();
    }
}

#[test]
fn scores_and_settings_have_a_screen_and_are_remembered() {
    let storage = MemoryStorage::default();
    play(&mut open_with(&storage, "matching-pairs"), &format!("select {}", clear_table()));
    play(&mut live(&storage), "up select select down down down select");
    let mut console = live(&storage);
    play(&mut console, "up select");
    let Screen::Scores(scores) = console.screen() else { panic!() };
    let records = scores.records.iter().map(|(name, best)| (console.words().text(name), &**best));
    assert_eq!(Vec::from_iter(records), [("Matching Pairs, Easy".into(), "1000")]);
    assert_eq!(["sound", "digits"].map(|setting| console.settings().is_on(setting)), [false, true]);
    assert_eq!(play(&mut console, "esc up*4 select wait:30 select select select")["buzzer_hz"], 0);
}

#[test]
fn a_held_key_skips_no_screen_and_answers_no_prompt() {
    let mut console = live(&MemoryStorage::default());
    play(&mut console, "down select");
    (0..9).for_each(|_| console.input(Event::Repeat(Key::Enter)));
    assert_eq!(console.state()["screen"], "title");
    play(&mut console, "right");
    console.input(Event::Repeat(Key::Right));
    assert_eq!(console.state()["cursor"][1], 0);
    play(&mut console, "right");
    console.input(Event::Repeat(Key::Right));
    assert_eq!(console.state()["cursor"][1], 2);
    play(&mut console, "h h left");
    console.input(Event::Button(Button::Menu, true));
    console.input(Event::Repeat(Key::Left));
    assert_eq!(play(&mut console, "menu")["screen"], "playing");
    play(&mut console, "menu down select");
    console.input(Event::Repeat(Key::Left));
    assert_eq!(console.state()["text"][0], "Restart?");
}

#[test]
fn a_finished_game_opens_on_its_first_screen() {
    let mut console = live(&MemoryStorage::default());
    assert_eq!(
        play(&mut console, &format!("down down select select {}", clear_table()))["screen"],
        "over"
    );
    let state = play(&mut console, "wait:30 esc select");
    assert_eq!((&state["screen"], &state["best"]), (&"levels".into(), &1000.into()));
}

#[test]
fn the_round_played_last_goes_on_unless_a_seed_named_it() {
    let (mut console, level) = (live(&MemoryStorage::default()), request("shape-sudoku level=4"));
    let boards = [(); 2].map(|()| {
        console.open_afresh(&level).unwrap();
        play(&mut console, "h h")["cells"].clone()
    });
    console.open(&level.clone().seeded(1)).unwrap();
    console.open(&level).unwrap();
    assert_eq!(console.state()["cells"], boards[1]);
    console.leave();
    launch_round(&mut console, 1);
    console.open(&level).unwrap();
    assert_eq!(console.state()["cells"], boards[0]);
}

fn on_day(storage: &MemoryStorage, today: fn() -> String) -> Console {
    pocketcade_testing::live(Cartridges::from(games()).with_calendar(today), storage)
}

fn start(console: &mut Console, words: &str, script: &str) {
    console.open(&request(words)).unwrap();
    pocketcade_testing::finish_dealing(console);
    play(console, script);
    console.leave();
}

#[test]
fn saved_rounds_are_listed_from_the_latest_with_the_day_that_their_saves_hold() {
    let storage = MemoryStorage::default();
    play(&mut open_with(&storage, "shape-sudoku level=2"), "h h");
    start(&mut on_day(&storage, || "2026-03-01".into()), "shape-sudoku level=3", "h h");
    let console = || on_day(&storage, || "2026-03-02".into());
    start(&mut console(), "shape-sudoku level=4 seed=1", "h h");
    start(&mut console(), "matching-pairs", "select select right select");

    let console = console();
    let (places, words) = (round_entries(&console), console.words());
    let rounds = places.iter().map(|&place| &entries(&console)[place]);
    let rounds =
        rounds.map(|it| (words.text(&it.detail), it.date.as_ref().map(|it| words.text(it))));
    let expected = [
        ("Easy", Some("Today")),
        ("Level 4", Some("Today")),
        ("Level 3", Some("2026-03-01")),
        ("Level 2", None),
    ];
    assert_eq!((places[0], places.len()), (0, expected.len()));
    for ((detail, date), (start, day)) in rounds.zip(expected) {
        assert!(detail.starts_with(start) && date.as_deref() == day, "{detail} {date:?}");
    }
}

#[test]
fn a_card_goes_on_with_its_games_latest_round_and_else_asks_for_its_dialog() {
    let mut console = live(&MemoryStorage::default());
    let launch = |console: &mut Console| {
        let card = entries(console).iter().position(|it| it.kind == EntryKind::Game("mechanics"));
        let wants_dialog = console.launch_card(card.unwrap());
        let bodies = console.state()["bodies"].clone();
        console.leave();
        (wants_dialog, bodies)
    };
    assert!(launch(&mut console).0);
    console.open(&request("mechanics scene=ramp")).unwrap();
    let own = play(&mut console, r#"edit:{"/bodies/1/mass":3}"#)["bodies"].clone();
    start(&mut console, "shape-sudoku level=2", "h h");
    assert_eq!(launch(&mut console), (false, own));
}

#[test]
fn removing_the_latest_round_moves_no_other_entry() {
    let mut console = live(&MemoryStorage::default());
    start(&mut console, "shape-sudoku level=2", "h h");
    start(&mut console, "shape-sudoku level=3", "h h");
    let places = round_entries(&console);
    console.input(Event::RemoveRound(0));
    console.input(Event::Focused);
    assert_eq!(round_entries(&console), places[1..]);
    assert_eq!(play(&mut console, "select select")["level"], 3);
}

#[test]
fn todays_puzzle_has_the_streak() {
    let storage = MemoryStorage::default();
    let detail = |console: &Console| console.words().text(&entries(console)[0].detail);
    let mut console = on_day(&storage, || "2026-03-01".into());
    assert_eq!(detail(&console), "A new Sudoku every day.");
    play(&mut console, "select");
    pocketcade_testing::finish_dealing(&mut console);
    assert_eq!(play(&mut console, "h*400")["screen"], "done");
    console.leave();
    assert_eq!(detail(&console), "Solved. Daily streak: 1 day.");
    assert_eq!(detail(&on_day(&storage, || "2026-03-02".into())), "Daily streak: 1 day.");
}

#[test]
fn the_handheld_is_opened_and_left_by_the_five_buttons() {
    let mut console = live(&MemoryStorage::default());
    play(&mut console, "up up up select");
    assert_eq!(console.output().address().unwrap().link(&[]), "?game=handheld");
    play(&mut console, "select menu");
    assert!(console.game().is_some(), "its own launcher comes first");
    play(&mut console, "menu");
    assert!(console.game().is_none());
}

#[test]
fn frozen_saves_keep_their_days_and_the_toy() {
    let storage = stored(&sample("saves-1-played"));
    let mut console = on_day(&storage, || "2027-01-01".into());
    let dates = round_entries(&console).into_iter().map(|place| &entries(&console)[place].date);
    let dates = Vec::from_iter(dates.flatten().map(|date| console.words().text(date)));
    assert_eq!(dates, ["Today", "2026-12-24"]);
    assert_eq!(play(&mut console, "select")["game"], "matching-pairs");
    assert!(console.reopen(r#"{"slot":"soft-square.1.save","id":"49b99b84b6f94655","looks":[]}"#));
    assert_eq!(console.output().address().unwrap().link(&[]), "?game=soft-square&toy=");
}
