//! What is almost a puzzle is an error that names its line.

use pocketcade_sudoku_files::{Boxes, read};

use crate::{assert_refuses, grid, outcome, puzzle, rows, solution, spaced};

#[test]
fn a_file_without_a_puzzle_is_an_error() {
    for file in ["", "\n\n", "# nothing\n", "puzzle,solution\n", "123\n456\n789\n", ",,,,\n,,,,\n"]
    {
        assert_refuses(file, "no puzzle found");
    }
}

#[test]
fn a_damaged_line_is_never_skipped() {
    let (good, solution) = (puzzle(9, 0), solution(9, 0));
    let with = |stray: &str| format!("{}{stray}{}", &good[..40], &good[41..]);
    for (line, cause) in [
        (good[1..].to_owned(), "80 cells"),
        (format!("{good}."), "82 cells"),
        (good[..30].to_owned(), "30 cells"),
        (good[..12].to_owned(), "12 cells"),
        (good[..64].to_owned(), "9 is too high for a 8×8"),
        (good.repeat(2), "162 cells"),
        (format!("7 {}", &good[1..]), "80 cells"),
        (format!("{},{solution}", &good[1..]), "80 cells"),
        (format!("1203401230012340,{}", &good[1..]), "80 cells"),
        (format!("{good} {}", puzzle(9, 1)), "two different puzzles"),
        (with("O"), "'O' is not a cell"),
        (with("é"), "'é' is not a cell"),
        (with(" "), "40 cells"),
        (good.replace('.', "?"), "'?' is not a cell"),
        (good.replace('.', " "), ""),
        (spaced(&good[1..], " ", "."), "80 cells"),
        (spaced(&good[1..], ",", ""), "80 cells"),
        (puzzle(4, 0)[1..].to_owned(), "15 cells"),
        ("4.30021E+78,8.64371E+80".to_owned(), "a spreadsheet has rounded"),
        ("1.2.H.A.3.4.5.6.".repeat(16), "H is too high for a 16×16"),
        ("| 157 3 16 | 4 129 79 | 68 5678 59 |".to_owned(), "these look like pencil marks"),
        (good[..9].to_owned(), "the grid that starts here is not square: 1 row of 9"),
    ] {
        assert_refuses(&format!("{good}\n\n{line}\n{good}"), &format!("line 3: {cause}"));
    }
}

#[test]
fn a_damaged_row_is_named() {
    let damage = |row: usize, change: fn(&str) -> String| {
        grid(
            &puzzle(9, 0),
            |number, cells| if number == row { change(cells) } else { cells.into() },
        )
    };
    for row in 1..=9 {
        let start = format!("line {row}: ");
        assert_refuses(
            &damage(row, |cells| cells[1..].replace('.', "0")),
            &(start.clone() + "this row has 8"),
        );
        assert_refuses(
            &damage(row, |cells| cells[1..].into()),
            &(start.clone() + "this row has 8"),
        );
        assert_refuses(
            &damage(row, |cells| format!("{cells}.")),
            &(start.clone() + "this row has 10"),
        );
        assert_refuses(&damage(row, |cells| format!("{}o", &cells[1..])), &(start + "'o' is not"));
    }
}

#[test]
fn a_grid_never_borrows_rows_from_the_next_or_drops_its_own() {
    let puzzle = puzzle(9, 0);
    let rows = rows(&puzzle);
    for height in [8, 10] {
        let first: String =
            rows.iter().cycle().take(height).map(|row| format!("{row}\n")).collect();
        let file = first + &format!("\n{}\n", rows.join("\n")).repeat(9);
        let error = read(file.as_bytes(), Boxes::Usual).next().unwrap().unwrap_err();
        let expected =
            format!("line 1: the grid that starts here is not square: {height} rows of 9 cells");
        assert_eq!(crate::english(&error), expected);
    }
}

#[test]
fn a_message_is_one_short_line_whatever_it_quotes() {
    let noise = "a\u{1b}[2J".repeat(1000);
    for file in [
        format!("<opensudoku></{noise}\n>"),
        format!("<opensudoku><game data='&{noise};'/>"),
        format!("1,0,3,4\n2,0,1,{noise}\n0,1,4,0\n4,3,0,1"),
    ] {
        let message = outcome(file).unwrap_err();
        assert!(message.len() < 200 && !message.contains(char::is_control), "{message:?}");
    }
}

#[test]
fn the_puzzles_above_an_error_are_read_and_none_below() {
    let good = puzzle(9, 0);
    let file = format!("{good}\n{}{}\n{good}", grid(&good, |_, row| row.into()), &good[1..]);
    let items: Vec<_> = read(file.as_bytes(), Boxes::Usual).map(|item| item.is_ok()).collect();
    assert_eq!(items, [true, true, false]);
}
