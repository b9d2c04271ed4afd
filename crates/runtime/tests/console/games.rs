use pocketcade_console::Request;
use pocketcade_console::program::{Picture, Refusal};
use pocketcade_testing::{play, request};
use serde_json::json;

use crate::{PUZZLE, clear_table, games, open};

#[test]
fn shape_sudoku_from_its_first_screen_to_its_last() {
    let mut console = open("shape-sudoku");
    let title = json!({"game": "shape-sudoku", "frame": 0, "screen": "title", "buzzer_hz": 0, "text": ["SHAPE SUDOKU"]});
    assert_eq!(console.state(), title);
    for (level, size) in (1..).zip([4, 4, 5, 6, 6]) {
        let state = play(&mut console, "right");
        assert_eq!(
            [&state["level"], &state["size"], &state["cursor"]],
            [&json!(level), &json!(size), &json!([0, 0])]
        );
        assert_eq!(
            (&state["cells"], &state["text"]),
            (&state["givens"], &json!([format!("Level {level}")]))
        );
        assert_eq!(play(&mut console, "h*200 wait:30")["screen"], "done");
    }
    for (script, screen) in
        [("right", "again"), ("right", "well-done"), ("wait:120", "thanks"), ("space", "title")]
    {
        assert_eq!(play(&mut console, script)["screen"], screen);
    }
}

#[test]
fn matching_pairs_from_its_first_screen_to_its_last() {
    let mut console = open("matching-pairs");
    let state = console.state();
    assert_eq!(
        [&state["screen"], &state["cards"], &state["best"]],
        [&json!("levels"), &json!([]), &json!(null)]
    );
    let state = play(&mut console, "select select wait:600");
    assert_eq!(
        (&state["cards"][0]["state"], &state["cards"][1]),
        (&json!("up"), &json!({"state": "down", "face": null}))
    );
    let state = play(&mut console, &clear_table());
    assert_eq!(
        [&state["screen"], &state["score"], &state["best"]],
        [&json!("over"), &json!(750), &json!(750)]
    );
    assert_eq!(play(&mut console, "wait:30 select")["screen"], "levels");
}

#[test]
fn a_match_adds_the_turn_and_the_pairs() {
    assert_eq!(open("matching-pairs").state().get("turn"), None);
    for options in ["players=2", "computer=fair", "computer=easy relaxed"] {
        let state = open(&format!("matching-pairs {options}")).state();
        assert_eq!((&state["turn"], &state["pairs"]), (&json!(0), &json!([0, 0])));
    }
}

#[test]
fn free_play_has_notes_and_hints_and_no_level() {
    let mut console = open(&format!("shape-sudoku puzzle={PUZZLE}"));
    let state = play(&mut console, "m 4 1 m right 1 h");
    assert_eq!(
        (&state["level"], &state["notes"][0], &state["notes"][1]),
        (&json!(null), &json!("14"), &json!(""))
    );
    assert_eq!(
        (&state["hint"]["technique"], &state["hint"]["cell"]),
        (&json!("mistake"), &json!([0, 1]))
    );
    assert_eq!(play(&mut console, "h")["hint"], json!(null));
    assert_eq!(play(&mut console, "h")["hint"]["place"].as_array().map(Vec::len), Some(1));
    assert_eq!(
        play(&mut console, "menu 1 at:3,3 h menu")["cells"],
        PUZZLE,
        "a pause keeps keys from the board"
    );
}

#[test]
fn under_run_leaving_does_nothing() {
    assert_eq!(play(&mut open("shape-sudoku"), "menu")["screen"], "title");
    assert_eq!(play(&mut open("shape-sudoku"), "select menu up select")["screen"], "paused");
    assert_eq!(play(&mut open("soft-square"), "esc g wait:1")["corners"][0]["x"], 36.5);
}

#[test]
fn the_handheld_shows_what_each_game_shows_alone() {
    let lcd = |words: &str, script: &str| {
        let mut console = open(words);
        let game = play(&mut console, script)["game"].clone();
        let Picture::Lcd(view) = console.game().unwrap().program().picture() else { panic!() };
        (game, view.lcd, view.leds, console.output().buzzer_hz())
    };
    let script = "select select right select down select wait:2";
    assert_eq!(open("handheld").state()["game"], "launcher");
    assert_eq!(
        lcd("handheld seed=8", &format!("select {script}")),
        lcd("shape-sudoku seed=8", script)
    );
    assert_eq!(
        lcd("handheld seed=8", &format!("down select {script}")),
        lcd("matching-pairs seed=8", script)
    );
}

#[test]
fn a_wrong_request_names_its_fault() {
    for (words, cause) in [
        ("tetris", "no game `tetris`; choose from soft-square"),
        ("shape-sudoku relaxed", "shape-sudoku has no option `relaxed`"),
        ("shape-sudoku level=6", "`level` takes 1 to 5, not `6`"),
        ("shape-sudoku size=8", "`size` takes 4, 6, 9, 12 or 16"),
        ("shape-sudoku grade=evil", "easy, medium, hard or expert"),
        ("shape-sudoku level=1 size=9", "only one of"),
        ("shape-sudoku puzzle=1...............", "multiple solutions"),
        ("shape-sudoku puzzle=11..............", "no solution"),
        ("matching-pairs players=5", "1 to 4"),
        ("matching-pairs players=2 computer=easy", "give one"),
        ("soft-square gravity=NaN", "gravity"),
        ("handheld level=1", "no option"),
    ] {
        let error =
            games().command_line_words().text(games().check(&request(words)).unwrap_err().cause());
        assert!(error.contains(cause), "{words}: {error}");
    }
    assert!(matches!(
        Request::from_pairs([("seed".into(), "-1".into())]),
        Err(Refusal::Request(_))
    ));
}

#[test]
fn a_shared_request_opens_the_same_puzzle_with_its_boxes() {
    // Without its boxes this puzzle has more than one solution.
    for words in [
        "shape-sudoku seed=3 grade=hard",
        "shape-sudoku level=4",
        "shape-sudoku puzzle=2x2:1f2a3d4a",
    ] {
        let mut console = open(words);
        let (givens, shared) =
            (play(&mut console, "h h")["givens"].clone(), console.output().share().unwrap());
        console.open(&Request::from_pairs(shared.pairs()).unwrap()).unwrap();
        assert_eq!(console.state()["cells"], givens);
    }
}

#[test]
fn a_screen_reader_hears_the_cell_or_card_and_the_chosen_item() {
    let heard = |words: &str, script| {
        let mut console = open(words);
        play(&mut console, script);
        console.output().spoken()
    };
    let sudoku = format!("shape-sudoku puzzle={PUZZLE}");
    assert_eq!(heard(&sudoku, "left"), "Free play. Row 1, column 4: shape 4, given.");
    assert_eq!(
        heard(&sudoku, "3"),
        "Free play. Row 1, column 1: shape 3, yours. It clashes with row 1, column 3."
    );
    assert_eq!(heard(&sudoku, "m 1 2 m"), "Free play. Row 1, column 1: empty, notes 1 2.");
    assert_eq!(heard(&sudoku, "menu down"), "Paused. Restart.");
    assert_eq!(heard("matching-pairs", "select select"), "Row 1, column 1: moon.");
}
