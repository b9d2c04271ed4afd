//! `pocketcade sudoku`, through the real binary.

#[path = "variants.rs"]
mod variants;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const SMALL: &str = "1.342.1..14.43.1";
const SOLVED: &str = "1234241331424321";
const CONTRADICTORY: &str = "11..............";
const OPEN: &str = "1...............";

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pocketcade"));
    command.arg("sudoku").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn outcome(args: &[&str], input: &str) -> (i32, String, String) {
    let mut child = start(args);
    // A command may rightly end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into());
    (output.status.code().unwrap(), out, errors)
}

#[track_caller]
fn answers(call: &str, input: &str) -> String {
    let (status, out, errors) = outcome(&call.split(' ').collect::<Vec<_>>(), input);
    assert_eq!((status, errors.as_str()), (0, ""), "{call}");
    out
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_level_has_its_size_and_one_solution() {
    for (level, cells) in (1..).zip([16, 16, 25, 36, 36]) {
        let puzzles = answers(&format!("generate --level {level} --count 3 --seed 0"), "");
        let lengths: Vec<_> = answers("solve", &puzzles).lines().map(str::len).collect();
        assert_eq!(lengths, [cells; 3]);
    }
}

#[test]
fn each_grade_is_graded_as_generated() {
    for grade in ["easy", "medium", "hard", "expert"] {
        let puzzles = answers(&format!("generate --size 9 --grade {grade} --count 2 --seed 3"), "");
        let grades = answers("grade", &puzzles);
        let words: Vec<Vec<_>> = grades.lines().map(|line| line.split(' ').collect()).collect();
        assert!(
            matches!(&words[..], [a, b] if a[0] == grade && b[0] == grade && a.len() == 3),
            "{grades}"
        );
    }
}

#[test]
fn small_grids_have_boxes_and_their_grade() {
    for (size, boxes, grade) in [(4, "2x2", "easy"), (6, "2x3", "easy"), (6, "2x3", "medium")] {
        let puzzles =
            answers(&format!("generate --size {size} --grade {grade} --count 9 --seed 3"), "");
        let grades = answers(&format!("grade --boxes {boxes}"), &puzzles);
        assert_eq!(grades.lines().filter(|line| line.starts_with(grade)).count(), 9, "{grades}");
    }
}

#[test]
fn a_technique_is_the_hardest_step_of_its_puzzles() {
    let grades = answers("grade", &answers("generate --technique X-Wing --count 3 --seed 1", ""));
    assert_eq!(grades, "hard 3.2 x-wing\n".repeat(3));
}

#[test]
fn a_long_list_is_answered_in_its_order() {
    let puzzles = answers("generate --grade easy --count 300 --seed 1", "");
    assert!(puzzles.starts_with(&answers("generate --grade easy --count 7 --seed 1", "")));
    let solutions = answers("solve", &puzzles);
    let keeps = |(given, shape): (char, char)| given == shape || given == '.';
    assert!(solutions.len() == puzzles.len() && puzzles.chars().zip(solutions.chars()).all(keeps));
}

#[test]
fn a_seed_repeats_and_no_seed_does_not() {
    let generate = |seed| answers(&format!("generate --level 4 --count 2{seed}"), "");
    assert_eq!(generate(" --seed 5"), generate(" --seed 5"));
    assert_ne!(generate(" --seed 5"), generate(" --seed 6"));
    assert_ne!(generate(""), generate(""));
}

#[test]
fn a_seed_gives_the_puzzle_that_the_game_deals() {
    for kind in [&["--level", "3"][..], &["--size", "9", "--grade", "medium"]] {
        let mut run = Command::new(env!("CARGO_BIN_EXE_pocketcade"));
        let state = run.args(["run", "shape-sudoku", "--seed", "8"]).args(kind).output().unwrap();
        let state: Value = serde_json::from_slice(&state.stdout).unwrap();
        assert_eq!(
            state["givens"],
            answers(&format!("generate --seed 8 {}", kind.join(" ")), "").trim()
        );
    }
}

#[test]
fn every_puzzle_gets_one_line_in_order() {
    let list = [SMALL, CONTRADICTORY, OPEN, SOLVED].join("\n");
    assert_eq!(answers("convert -", &list.replace('.', "0")), format!("{list}\n"));
    assert_eq!(answers("solve", &list), format!("{SOLVED}\nnone\nmultiple\n{SOLVED}\n"));
    let grades = answers("grade", &list);
    assert!(grades.ends_with("\nnone\nmultiple\neasy 0.0 already-solved\n"), "{grades}");
    let hints = answers("hint", &list);
    assert!(hints.ends_with("\nnone\nmultiple\nalready solved: No cell is empty.\n"), "{hints}");
    assert_eq!([grades.lines().count(), hints.lines().count()], [4, 4]);
}

#[test]
fn boxes_can_be_given_and_taken_away() {
    let puzzle = "123.....2..343.1";
    let (status, out, errors) = outcome(&["solve"], &[puzzle; 2].join("\n"));
    assert_eq!((status, out.as_str()), (0, "1234341221434321\n1234341221434321\n"));
    assert_eq!((errors.lines().count(), errors.contains("--no-boxes")), (1, true));
    assert_eq!(answers("solve --no-boxes", puzzle), "multiple\n");
    let both = [puzzle, SMALL].join("\n");
    assert_eq!(answers("solve --boxes auto", &both), format!("1234341221434321\n{SOLVED}\n"));
    assert_eq!(answers("solve --boxes 2x2", puzzle), "1234341221434321\n");
    let classic = answers("generate --size 9 --grade hard --seed 1", "");
    assert_eq!(answers("solve --no-boxes", &classic), "multiple\n");
    assert_eq!(outcome(&["solve", "--boxes", "2x3"], SMALL).0, 1);
}

#[test]
fn all_the_hints_lead_to_the_solution() {
    let puzzle = answers("generate --size 9 --grade expert --seed 2", "");
    let [all, first] =
        ["hint --all --json", "hint --json"].map(|call| objects(&answers(call, &puzzle)).remove(0));
    let steps = all["steps"].as_array().unwrap();
    assert_eq!(all["solved"], true);
    assert_eq!(first, json!({"solved": false, "steps": [steps[0]]}));

    let mut cells = puzzle.clone().into_bytes();
    for place in steps.iter().flat_map(|step| step["place"].as_array().unwrap()) {
        let [row, column, shape]: [u8; 3] = serde_json::from_value(place.clone()).unwrap();
        cells[usize::from(9 * row + column)] = b'0' + shape;
    }
    assert_eq!(cells, answers("solve", &puzzle).as_bytes());
    let words = answers("hint --all", &puzzle.repeat(2));
    assert_eq!(
        words.split("\n\n").map(|hints| hints.lines().count()).collect::<Vec<_>>(),
        [steps.len(); 2]
    );
}

#[test]
fn json_hints_say_why_they_stop() {
    let hints = objects(&answers("hint --all --json", &[CONTRADICTORY, OPEN, SOLVED].join("\n")));
    let stopped = |why| json!({"solved": false, "steps": [], "stopped": why});
    assert_eq!(hints, [stopped("none"), stopped("multiple"), json!({"solved": true, "steps": []})]);
}

#[test]
fn a_bad_file_ends_with_1_and_names_its_line() {
    let (status, out, errors) = outcome(&["solve"], &format!("{SMALL}\n{}\n{SMALL}", &SMALL[1..]));
    assert_eq!((status, out), (1, format!("{SOLVED}\n")));
    assert!(errors.starts_with("error: standard input: line 2: 15 cells"), "{errors}");
    for command in ["convert", "solve", "grade", "hint"] {
        assert!(matches!(outcome(&[command], ""), (1, _, errors) if errors.contains("no puzzle")));
        assert!(
            matches!(outcome(&[command, "absent.sdk"], ""), (1, _, errors) if errors.contains("absent.sdk"))
        );
    }
}

#[test]
fn a_wrong_call_ends_with_2() {
    for call in [
        "generate",
        "generate --level 0",
        "generate --level 6",
        "generate --size 9",
        "generate --size 5 --grade easy",
        "generate --size 6 --grade hard",
        "generate --size 4 --grade medium",
        "generate --technique guess",
        "generate --technique x-wing --grade hard",
        "generate --technique x-wing --size 9",
        "generate --level 1 --grade easy",
        "generate --level 1 --size 9",
        "generate --size 9 --grade tough",
        "generate --level 1 --count -1",
        "generate --level 1 --seed 4294967296",
        "solve --boxes 3",
        "solve --boxes 1x9",
        "solve --boxes 5x5",
        "solve --boxes 2x2 --no-boxes",
        "generate --rules thermo",
        "generate --rules killer --size 16",
        "generate --rules x --size 12 --grade hard",
        "generate --rules x --level 1",
        "generate --daily 2027-02-30",
        "convert --to ipuz",
        "print",
        "print --out a.jpg",
        "print --out a.pdf --title 猫",
        "print --out a.pdf --per-page 0",
    ] {
        let (status, out, _) = outcome(&call.split(' ').collect::<Vec<_>>(), SMALL);
        assert_eq!((status, out.as_str()), (2, ""), "{call}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["generate", "--level", "1", "--count", "1000000000000"]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_answer_comes_before_the_next_question() {
    let mut child = start(&["solve"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (puzzle, answer) in [(SMALL, SOLVED), (OPEN, "multiple")] {
        writeln!(child.stdin.as_mut().unwrap(), "{puzzle}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn print_writes_a_pdf_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.pdf");
    let print = ["print", "--out", path.to_str().unwrap(), "--per-page", "2"];
    assert_eq!(outcome(&print, &[SMALL; 3].join("\n")), (0, String::new(), String::new()));
    let pdf = fs::read(&path).unwrap();
    assert!(pdf.starts_with(b"%PDF") && String::from_utf8_lossy(&pdf).contains("/Count 3"));

    for (list, cause) in [
        (format!("{SMALL}\n{CONTRADICTORY}"), "line 2: the puzzle has no solution"),
        (OPEN.to_owned(), "line 1: the puzzle has multiple solutions"),
        (format!("{SMALL}\n").repeat(10_001), "at most 10,000 puzzles"),
    ] {
        assert!(
            matches!(outcome(&print, &list), (1, _, errors) if errors.contains(cause)),
            "{cause}"
        );
    }
    assert_eq!(
        outcome(&[&print[..], &print[2..3]].concat(), "").0,
        2,
        "it would replace its input"
    );
    assert_eq!(fs::read(&path).unwrap(), pdf);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(
        answers("print --out - --digits --paper letter", SMALL).contains("/MediaBox [0 0 612 792]")
    );
}

#[test]
fn the_boxes_of_a_small_puzzle_travel_through_a_pipe() {
    for size in [4, 6] {
        let made = answers(&format!("generate --size {size} --grade easy --count 20 --seed 1"), "");
        assert!(made.lines().all(|line| line.starts_with("2x")), "{made}");
        assert_eq!(answers("convert", &made), made);
        assert!(!answers("solve", &made).contains("multiple"));
        assert!(answers("convert --to cells", &made).lines().all(|line| line.len() == size * size));
    }
}

#[test]
fn a_list_of_over_a_thousand_puzzles_says_that_the_rest_is_left_out() {
    let warnings = |count| {
        crate::Desk::new()
            .sh(&format!("yes {SMALL} | head -{count} > p; pocketcade run shape-sudoku --puzzle p"))
            .errors
    };
    assert!(warnings(1001).contains("left out") && !warnings(1000).contains("left out"));
}

#[test]
fn a_daily_link_is_read_as_the_puzzle_of_its_day() {
    let givens = crate::Desk::new()
        .state("pocketcade run shape-sudoku --daily 2026-03-01 --grade easy")["givens"]
        .clone();
    let link = "https://example.org/?game=shape-sudoku&daily=2026-03-01&grade=easy";
    assert_eq!(answers("convert", link).trim(), givens);
}

const SHEET: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/sudoku/tests/pictures/sheet.png");
const ON_SHEET: &str =
    "....6..37.75..94.1.....5.6..86..17.....2.3.....26..89..3.9.....5.41..67.16..7....";

#[test]
fn a_picture_of_a_printed_sheet_is_a_puzzle_file() {
    let desk = crate::Desk::new();
    assert_eq!(desk.sh(&format!("pocketcade sudoku convert '{SHEET}'")).out.trim(), ON_SHEET);
    assert_eq!(
        desk.sh(&format!("pocketcade sudoku grade < '{SHEET}'")).out,
        answers("grade", ON_SHEET)
    );
    assert_eq!(
        desk.state(&format!("pocketcade run shape-sudoku --puzzle '{SHEET}'"))["givens"],
        ON_SHEET
    );
}

#[test]
fn a_picture_that_gives_no_sure_puzzle_says_why() {
    let misprint = SHEET.replace("sheet.png", "misprint.png");
    for (making, cause) in [
        ("pocketcade run soft-square --png p".into(), "no 9×9 grid"),
        (format!("head -c 900 '{SHEET}' > p"), "damaged"),
        ("echo 0000ftypheic > p".into(), "HEIC"),
        (format!("cp '{misprint}' p"), "reads as ....3..37.75..94.1"),
        (format!("cp '{misprint}' p"), "no solution; check row 1, column 5"),
    ] {
        let outcome = crate::Desk::new().sh(&format!("{making} ; pocketcade sudoku solve p > out"));
        assert!(
            outcome.status == 1 && outcome.errors.contains(cause),
            "{making}: {}",
            outcome.errors
        );
    }
}
