//! Shape Sudoku's options, tokens, switches and history, through the console.

use pocketcade_console::{Change, Console, MemoryRecording, MemoryStorage, Replay, Request};
use pocketcade_testing::play;
use serde_json::{Value, json};

use super::games;
use crate::NAME;
use crate::advice::remark;
use crate::program::Sudoku;
use crate::switches::DIGITS;
use crate::switches::look_switches;

/// Its solution is 1234 3412 2143 4321.
const SMALL: &str = "puzzle=..34.4.221.34.2.";
const SOLVE_SMALL: &str = "at:0,0 1 at:0,1 2 at:1,0 3 at:1,2 1 at:2,2 4 at:3,1 3 at:3,3 1";

type Calendar = fn() -> String;

pub(super) fn request(options: &str) -> Request {
    let pairs = options.split(' ').map(|word| word.split_once('=').unwrap_or((word, "")));
    pairs.fold(Request::new(NAME), |request, (name, value)| request.with(name, value))
}

pub(super) fn open(options: &str) -> Console {
    let mut console = Console::headless(games());
    console.open(&request(options)).unwrap();
    console
}

pub(super) fn open_on(today: Calendar, storage: &MemoryStorage, options: &str) -> Console {
    let mut console = Console::headless(games().with_calendar(today));
    console.keep_saves(storage.clone());
    console.open(&request(options)).unwrap();
    console
}

pub(super) fn refusal(request: &Request) -> String {
    games().command_line_words().text(games().check(request).unwrap_err().cause())
}

/// Fills in the solution after `seconds`, with no hint.
pub(super) fn solve_after(console: &mut Console, seconds: u32) {
    let givens = console.playing::<Sudoku>().unwrap().game().board().givens();
    let pocketcade_sudoku_solver::Solutions::One(solution) =
        pocketcade_sudoku_solver::solve(givens)
    else {
        panic!()
    };
    let size = solution.size();
    let put = |cell| {
        format!(
            " at:{},{} {}",
            cell / size,
            cell % size,
            pocketcade_sudoku_solver::letter(solution.get(cell))
        )
    };
    let script =
        format!("wait:{}", 60 * seconds) + &solution.indices().map(put).collect::<String>();
    assert_eq!(play(console, &script)["screen"], "done");
}

fn result(console: &Console) -> String {
    let lines = console.playing::<Sudoku>().unwrap().result();
    lines.iter().map(|line| console.words().text(line)).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_option_opens_its_kind_of_puzzle() {
    for (options, boxes, grade) in [
        ("size=4", json!([2, 2]), json!("easy")),
        ("size=6 grade=medium", json!([2, 3]), json!("medium")),
        ("daily=2027-01-01", json!([3, 3]), json!("medium")),
        ("daily=2027-01-01 size=9 grade=hard", json!([3, 3]), json!("hard")),
        ("enter size=6 no-boxes", json!(null), json!(null)),
        ("level=1", json!(null), json!(null)),
        ("puzzle=123.....2..343.1", json!([2, 2]), json!("easy")),
        ("puzzle=https://example.org/?p=123.....2..343.1 boxes=2x2", json!([2, 2]), json!("easy")),
    ] {
        let console = open(options);
        assert_eq!(
            [&console.state()["boxes"], &console.state()["grade"]],
            [&boxes, &grade],
            "{options}"
        );
        let mut again = Console::headless(games());
        again.open(&console.game().unwrap().way().unwrap()).unwrap();
        assert_eq!(again.state(), console.state(), "{options}");
    }
    let console = open("puzzle=123.....2..343.1");
    let sudoku = console.playing::<Sudoku>().unwrap();
    let said = remark(sudoku.game(), sudoku.history()).unwrap();
    assert!(console.words().text(&said).contains("only with boxes"));
    assert_eq!(play(&mut open("practice=x-wing"), "h")["hint"]["technique"], "x-wing");
    assert_eq!(play(&mut open("enter"), "1 right 1")["solutions"], "none");
}

#[test]
fn options_that_do_not_go_together_are_refused_with_the_reason() {
    for (options, reason) in [
        ("daily", "needs its date"),
        ("daily=2027-02-29", "is no date"),
        ("daily=27-01-01", "is no date"),
        ("daily=0000-01-01", "is no date"),
        ("daily=2027-01-01 size=6", "only one of"),
        ("size=4 grade=medium", "always easy"),
        ("size=6 grade=hard", "easy or medium"),
        ("practice=hidden-single", "x-wing"),
        ("practice=x-wing grade=hard", "only one of"),
        ("enter level=1", "only one of"),
        ("enter boxes=2x3", "tile the grid"),
        ("grade=easy no-boxes", "only with puzzle"),
        ("puzzle=123.....2..343.1 no-boxes", "multiple solutions"),
    ] {
        assert!(refusal(&request(options)).contains(reason), "{options}");
    }
}

#[test]
fn a_typo_is_named_by_its_row() {
    let grid = "....6..37\n.75..94.1\n.....5.6.\n.86..17..\n...2.3..2\n..26..89.\n.3.9.....\n5.41..67.\n16..7....";
    let reason = refusal(&Request::new(NAME).with("puzzle", grid));
    assert!(reason.contains("row 5, column 9") && !reason.contains("line 1"), "{reason}");
}

#[test]
fn tidying_is_off_in_a_script_until_told_and_a_recording_holds_it() {
    let script = "note:1 note:2 right 1";
    assert_eq!(play(&mut open(SMALL), script)["notes"][0], "12");
    assert_eq!(play(&mut open(SMALL), &format!("tidy:on {script}"))["notes"][0], "2");

    let (mut live, recording) = (Console::live(games(), || 1), MemoryRecording::default());
    live.record(recording.clone());
    live.open(&request(SMALL)).unwrap();
    let state = play(&mut live, &format!("{script} also:1,0 3 ?"));
    assert_eq!(
        [&state["notes"][0], &state["notes"][4], &state["nudge"]],
        [&json!("2"), &json!("3"), &json!(1)]
    );
    live.close().unwrap();
    assert_eq!(replayed(&recording.text())["notes"], state["notes"]);
}

pub(super) fn replayed(text: &str) -> Value {
    let mut console = Console::headless(games());
    console.watch(Replay::check(text.as_bytes(), &games()).unwrap()).unwrap();
    while console.playback().and_then(|playback| playback.outcome()).is_none() {
        console.tick();
        console.reach_replay_tick();
    }
    assert_eq!(console.playback().and_then(|playback| playback.outcome()), Some(&Ok(())));
    console.state()
}

#[test]
fn next_keeps_to_the_size_except_in_a_replay_of_the_first_release() {
    assert_eq!(play(&mut open(SMALL), &format!("{SOLVE_SMALL} wait:40 right"))["size"], 4);
    assert_eq!(
        replayed(include_str!("../../tests/samples/sudoku/next-after-a-list-1.replay"))["size"],
        9
    );
}

#[test]
fn the_history_keeps_times_and_the_streak() {
    let storage = MemoryStorage::default();
    let days: [(Calendar, u32, &str); 4] = [
        (|| "2027-02-28".into(), 100, "Best 1:40, median 1:40. Daily streak: 1 day."),
        (|| "2027-03-01".into(), 60, "Best 1:00, median 1:20. Daily streak: 2 days."),
        // The same puzzle again, from memory.
        (|| "2027-03-01".into(), 5, "Best 1:00, median 1:20. Daily streak: 2 days."),
        (|| "2027-03-03".into(), 200, "Best 1:00, median 1:40. Daily streak: 1 day."),
    ];
    for (today, seconds, standing) in days {
        let mut console = open_on(today, &storage, "daily");
        solve_after(&mut console, seconds);
        assert!(result(&console).ends_with(standing), "{}", result(&console));
        console.close().unwrap();
    }
    let console = open_on(|| "2027-03-04".into(), &storage, "level=1");
    let history = console.playing::<Sudoku>().unwrap().history();
    assert_eq!((history.streak(), history.lines().len()), (1, 4));
    let latest = console.words().text(&history.lines().next().unwrap());
    assert_eq!(latest, "2027-03-03: daily 9×9 medium, 3:20, no hints");
}

#[test]
fn a_restarted_or_nudged_round_sets_no_best_time_and_notes_are_no_help() {
    for (script, sets_best) in [("select menu down select left", false), ("?", false), ("a", true)]
    {
        let storage = MemoryStorage::default();
        let mut console = open_on(|| "2027-01-01".into(), &storage, "grade=easy");
        play(&mut console, &format!("at:0,0 1 at:0,1 1 at:0,2 1 at:0,3 1 {script}"));
        solve_after(&mut console, 7);
        console.close().unwrap();
        let profile = pocketcade_console::Storage::read(&mut storage.clone(), "profile.save");
        assert_eq!(
            profile.unwrap().is_some_and(|text| String::from_utf8_lossy(&text).contains("easy")),
            sets_best,
            "{script}"
        );
    }
}

#[test]
fn a_shared_puzzle_shows_its_time_and_grade() {
    let mut console = open(SMALL);
    solve_after(&mut console, 65);
    assert_eq!(result(&console), "Solved in 1:05. Grade: easy.");
}

#[test]
fn the_levels_and_free_play_each_remember_their_own_look() {
    let look = |console: &Console| {
        look_switches(console.playing::<Sudoku>().unwrap().game())
            .map(|key| console.settings().is_on(key))
    };
    assert_eq!([look(&open("level=1")), look(&open("size=9"))], [[true, false], [false, true]]);
    let mut console = open(SMALL);
    console.change(Change::Switch(DIGITS, true));
    console.change(Change::Switch(DIGITS, false));
    assert_eq!(look(&console), [false, true]);

    let mut storage = MemoryStorage::default();
    let old = include_str!("../../tests/samples/sudoku/shapes-1.profile");
    pocketcade_console::Storage::write(&mut storage, "profile.save", "profile.save.bak", old)
        .unwrap();
    assert_eq!(look(&open_on(String::new, &storage, SMALL)), [true, false]);
}

#[test]
fn the_frozen_journal_and_save_of_version_2_open_whole() {
    let mut storage = MemoryStorage::default();
    for (name, text) in [
        (
            "shape-sudoku.journal.item",
            include_str!("../../tests/samples/sudoku/shape-sudoku.journal.item"),
        ),
        ("shape-sudoku.1.save", include_str!("../../tests/samples/sudoku/practice-2.save")),
    ] {
        pocketcade_console::Storage::write(&mut storage, name, "unused.bak", text).unwrap();
    }
    let mut console = open_on(|| "2026-12-26".into(), &storage, "practice=x-wing");
    assert_eq!(console.playing::<Sudoku>().unwrap().history().streak(), 1);
    let state = play(&mut console, "select");
    assert_eq!([&state["nudge"], &state["complete"]], [&json!(1), &json!(true)]);
    assert_eq!(state["selected"], json!([[4, 4], [4, 5], [4, 6]]));
}
