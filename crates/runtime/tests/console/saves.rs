use pocketcade_console::{MemoryStorage, Storage};
use pocketcade_testing::play;
use proptest::prelude::*;

use crate::{PUZZLE, clear_table, open, open_with, seeded};

#[test]
fn a_power_cut_loses_neither_the_round_nor_notes_nor_history() {
    let storage = MemoryStorage::default();
    let words = format!("shape-sudoku puzzle={PUZZLE}");
    // Dropped without closing.
    play(&mut open_with(&storage, &words), "1 right 2 u down left m 3 4");
    let mut console = open_with(&storage, &words);
    assert_eq!(console.state()["screen"], "paused");
    assert_eq!(play(&mut console, "select")["notes"][4], "34");
    assert_eq!(play(&mut console, "u u u")["cells"], PUZZLE);
}

#[test]
fn what_a_tick_does_is_saved_too() {
    let storage = MemoryStorage::default();
    let state = play(
        &mut open_with(&storage, "matching-pairs computer=perfect"),
        "select select right select wait:2000",
    );
    assert_ne!(state["attempts"], 1);
    assert_eq!(
        open_with(&storage, "matching-pairs computer=perfect").state()["cards"],
        state["cards"]
    );
}

#[test]
fn each_way_to_play_has_its_own_save() {
    let storage = MemoryStorage::default();
    let ways =
        ["", " grade=easy", " size=9 grade=medium", " level=4", &format!(" puzzle={PUZZLE}")];
    let cells = ways.map(|way| {
        play(&mut open_with(&storage, &format!("shape-sudoku{way}")), "up h h")["cells"].clone()
    });
    for (way, cells) in ways.iter().zip(cells) {
        let state = open_with(&storage, &format!("shape-sudoku{way}")).state();
        assert_eq!((&state["screen"], &state["cells"]), (&"paused".into(), &cells), "{way}");
    }
}

#[test]
fn a_seed_goes_on_with_its_own_round_and_no_seed_with_the_first() {
    let storage = MemoryStorage::default();
    let cells = [5, 6].map(|seed| {
        play(&mut open_with(&storage, &format!("shape-sudoku seed={seed}")), "up h h")["cells"]
            .clone()
    });
    assert_eq!(open_with(&storage, "shape-sudoku seed=6").state()["cells"], cells[1]);
    assert_eq!(open_with(&storage, "shape-sudoku").state()["cells"], cells[0]);
}

#[test]
fn a_finished_round_gives_its_slot_to_the_next_and_keeps_its_best() {
    let mut storage = MemoryStorage::default();
    for seed in 0..3 {
        play(
            &mut open_with(&storage, &format!("matching-pairs seed={seed}")),
            &format!("select {}", clear_table()),
        );
    }
    let rounds = storage.names().unwrap().into_iter().filter(|it| it.starts_with("matching-pairs"));
    assert_eq!(Vec::from_iter(rounds), ["matching-pairs.1.save", "matching-pairs.1.save.bak"]);
    assert_eq!(open_with(&storage, "matching-pairs seed=9").state()["best"], 1000);
}

#[test]
fn a_request_for_a_board_opens_on_one_whatever_became_of_the_last() {
    for (words, script) in [
        ("grade=easy", "menu down down select"),
        ("level=4", "h*99 wait:30 right"),
        ("level=5", "h*99 wait:30 right"),
    ] {
        let (storage, words) = (MemoryStorage::default(), format!("shape-sudoku {words}"));
        play(&mut open_with(&storage, &words), script);
        assert_eq!(open_with(&storage, &words).state(), open(&words).state());
    }
}

#[test]
fn a_seed_or_a_puzzle_starts_its_own_board_again_once_its_round_is_over() {
    let puzzle = format!("shape-sudoku puzzle={PUZZLE}");
    for (words, script) in
        [("matching-pairs seed=3", "select menu down down select"), (&puzzle, "h*99")]
    {
        let storage = MemoryStorage::default();
        play(&mut open_with(&storage, words), script);
        assert_eq!(
            play(&mut open_with(&storage, words), "select select"),
            play(&mut open(words), "select select")
        );
    }
}

const WAYS: [&str; 6] = [
    "shape-sudoku",
    "shape-sudoku grade=easy",
    "shape-sudoku grade=hard",
    "matching-pairs",
    "matching-pairs relaxed players=2",
    "matching-pairs computer=fair",
];
const TOKEN: &str = "up|down|left|right|select|select|right select|menu menu|wait:[1-7][0-9]|[0-6murh]|h\\*[1-7][0-9]|at:[0-3],[0-3] select";

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn stopping_at_any_point_changes_nothing(
        way in 0..WAYS.len(), seed: u32, tokens in prop::collection::vec(TOKEN, 60), stop in 0..60usize,
    ) {
        let (storage, words) = (MemoryStorage::default(), format!("{} seed={seed}", WAYS[way]));
        let mut before = open_with(&storage, &words);
        play(&mut before, &tokens[..stop].join(" "));
        before.close().unwrap();

        let mut after = open_with(&storage, WAYS[way]);
        if after.state()["screen"] == "paused" {
            play(&mut after, "select");
        }
        let (mut resumed, mut unbroken) = (play(&mut after, &tokens[stop..].join(" ")), play(&mut open(&words), &tokens.join(" ")));
        (resumed["frame"], unbroken["frame"]) = (0.into(), 0.into());
        prop_assert_eq!(resumed, unbroken);
    }
}
