//! The formats of other Sudoku programs.

use pocketcade_sudoku_files::{Boxes, read};

use crate::{assert_reads, assert_refuses, grid, puzzle, solution};

fn plain(puzzle: &str) -> String {
    grid(puzzle, |_, row| row.into())
}

#[test]
fn simple_sudokus_saved_moves_are_not_givens() {
    let puzzle = puzzle(9, 0);
    for gap in ["", "\n"] {
        assert_reads(&format!("{}{gap}I123\nI456\nE12003\nE45006\n", plain(&puzzle)), &[&puzzle]);
    }
}

#[test]
fn only_sadmans_puzzle_section_holds_givens() {
    let (first, second) = (puzzle(9, 0), puzzle(9, 1));
    let play = format!(
        "[State]\n{}[PencilMarks]\n{}[Colours]\n{}",
        plain(&solution(9, 0)),
        ",12,,345,,,6,,\n".repeat(9),
        "..11.....\n".repeat(9)
    );
    let file = format!("#A Someone\n#B 05-01-2031\n[Puzzle]\n{}{play}", plain(&first));
    assert_reads(&format!("{file}[Puzzle]\n{}", plain(&second)), &[&first, &second]);
    assert_reads(&format!("{file}{second}"), &[&first, &second]);
}

#[test]
fn qqwings_remarks_are_passed_over() {
    let puzzle = puzzle(9, 0);
    let remarks = "1. Round: 1 - Mark given (Row: 1 - Column: 1 - Value: 2)\n\
        Time: 10.344 milliseconds\nNumber of Givens: 24\nDifficulty: Easy\n";
    assert_reads(&(plain(&puzzle) + "\n" + remarks).repeat(2), &[&puzzle, &puzzle]);
    let table = format!("Puzzle,Solution,Givens,\n{puzzle},{},24,\n", solution(9, 0));
    assert_reads(&table, &[&puzzle]);
}

#[test]
fn solos_ids_bring_their_own_boxes() {
    assert_reads("2x2:1a3_4_2a1b1_4a4_3a1", &["1.342.1..14.43.1"]);
    assert_reads("1. https://example.org/solo.html#2x2db:o3", &["...............3"]);
    assert_reads("3x3:zzz7b", &[&(".".repeat(78) + "7..")]);
    let boxes = |boxes| read(&b"3x2:z5i"[..], boxes).next().unwrap().unwrap().grid.boxes();
    assert_eq!(boxes(Boxes::Usual), Some((3, 2)));
    assert_eq!(boxes(Boxes::None), None);
}

#[test]
fn solos_damaged_ids_and_seeds_are_refused() {
    assert_refuses("3x3:zzz7a", "line 1: the game ID describes 80 cells, but its size needs 81");
    assert_refuses("3x3db#123456789012345", "line 1: this is a random seed");
}

#[test]
fn open_sudokus_collections_are_read() {
    let (first, second) = (puzzle(9, 0), puzzle(9, 1));
    let [a, b] = [&first, &second].map(|puzzle| puzzle.replace('.', "0"));
    let body = format!(
        "<opensudoku>\n<name>A &amp; B</name><comment>{a}</comment><!-- <game data='{a}'/> -->\n\
         <game data=\"{a}\"/><game id='2'\n data = '{b}'></game>\n</opensudoku>"
    );
    assert_reads(&body, &[&first, &second]);
    assert_reads(&format!("<?xml version=\"1.0\"?>\n{body}"), &[&first, &second]);
}

#[test]
fn open_sudokus_exports_give_only_the_givens() {
    let puzzle = puzzle(9, 0);
    for (version, notes) in [(1, "1,2,"), (2, "3|"), (3, "96"), (4, "3|0"), (5, "3|0|1")] {
        let cell =
            |cell| if cell == '.' { format!("5|{notes}|1|") } else { format!("{cell}|{notes}|0|") };
        let cells: String = puzzle.chars().map(cell).collect();
        let game = format!("<game data='version: {version}&#10;{cells}'/>");
        assert_reads(
            &format!("<opensudoku version='2'><folder>{game}</folder></opensudoku>"),
            &[&puzzle],
        );
    }
}

#[test]
fn damaged_xml_is_refused_with_its_line() {
    let puzzle = puzzle(9, 0);
    let file = |line: &str| format!("<opensudoku>\n<game data='{puzzle}'/>\n{line}");
    assert_refuses(&file(&format!("<game data='{}'/>", &puzzle[1..])), "line 3: 80 cells");
    assert_refuses(&file("<game/>"), "line 3: bad XML: this game has no `data`");
    assert_refuses(
        &file("<game data='version: 1 5|-|0|'/>"),
        "line 3: bad XML: this game's `data`",
    );
    assert_refuses(&file("<game data='12"), "line 3: bad XML");
    assert_refuses(&file("</other>"), "line 3: bad XML");
    assert_refuses(&file(""), "line 3: bad XML: the file is cut short");
    assert_refuses("<opensudoku/>", "no puzzle found");
}

#[test]
fn ksudoku_names_its_boxes_and_its_other_games_are_refused() {
    let file = |graph: &str| {
        format!(
            "<ksudoku><game><puzzle>\n<graph {graph}/><values>bc_____________e</values></puzzle></game></ksudoku>"
        )
    };
    let plain = file("order='4' type='sudoku'");
    assert_reads(&plain, &["1...2..........4"]);
    assert_eq!(
        read(plain.as_bytes(), Boxes::Usual).next().unwrap().unwrap().grid.boxes(),
        Some((2, 2))
    );
    assert_refuses(&file("order='4' type='roxdoku'"), "line 2: the puzzle has the rule “roxdoku”");
    assert_refuses(&file("order='9' type='sudoku'"), "line 2: bad XML: 16 values");
    assert_refuses(&file("order='25' type='sudoku'"), "line 2: the grid is 25×25");
}

#[test]
fn hodokus_placed_digits_are_not_givens() {
    let puzzle = puzzle(9, 0);
    assert_reads(
        &format!(":0901-1:37:{}:311 712:333::", puzzle.replacen('.', "+5", 9)),
        &[&puzzle],
    );
    assert_refuses(&format!(":0000:x:{}:::", &puzzle[1..]), "line 1: 80 cells");
}
