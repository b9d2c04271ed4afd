//! Printed puzzles, checked by reading the pages' drawing operators back.

use std::io::ErrorKind;

use miniz_oxide::inflate::decompress_to_vec_zlib;
use pocketcade_export::pdf::Paper;
use pocketcade_sudoku_solver::{Diagonal, Grid};
use pocketcade_words::Message;

use crate::print::{PrintStyle, PrintedPuzzle, booklet};

const GIVENS: &str = "1.342.1..14.43.1";
const SOLUTION: &str = "1234241331424321";

fn puzzle(note: &str) -> PrintedPuzzle {
    let [givens, solution] = [GIVENS, SOLUTION].map(|cells| {
        let mut grid = Grid::new(4).unwrap();
        (0..).zip(cells.bytes()).for_each(|(cell, byte)| grid.set(cell, byte.saturating_sub(b'0')));
        grid
    });
    PrintedPuzzle { givens, solution, note: (!note.is_empty()).then(|| Message::verbatim(note)) }
}

fn pages(puzzles: &[PrintedPuzzle], change: impl Fn(&mut PrintStyle)) -> Vec<String> {
    let mut style = PrintStyle::default();
    change(&mut style);
    let file = booklet(puzzles, &style).unwrap();
    let starts = (0..file.len()).filter(|&at| file[at..].starts_with(b">>\nstream\n"));
    let text = |at| String::from_utf8(decompress_to_vec_zlib(&file[at + 10..]).ok()?).ok();
    starts.filter_map(text).filter(|page| page.contains(" Tj")).collect()
}

fn texts(page: &str) -> Vec<String> {
    let decoded = |string: &str| {
        let bytes = bytes(string);
        let codes = bytes.as_chunks().0.iter().map(|&code| u16::from_be_bytes(code));
        String::from_utf16(&Vec::from_iter(codes)).unwrap()
    };
    page.lines().filter_map(|line| line.strip_suffix(" Tj")).map(decoded).collect()
}

/// A string is hex in angle brackets, or ASCII with escapes in round ones.
fn bytes(string: &str) -> Vec<u8> {
    let (mut rest, mut bytes) = (&string[1..string.len() - 1], Vec::new());
    while !rest.is_empty() {
        let (byte, length) = match rest.as_bytes() {
            _ if string.starts_with('<') => (u8::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'1', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', escaped, ..] => (*escaped, 2),
            plain => (plain[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}

fn points(page: &str) -> Vec<[f32; 2]> {
    let point = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [x, y, "m" | "l" | "Td"] => Some([x, y].map(|length| length.parse().unwrap())),
        _ => None,
    };
    page.lines().filter_map(point).collect()
}

#[test]
fn the_solutions_follow_the_puzzles() {
    let puzzles = vec![puzzle("easy"); 5];
    let all = pages(&puzzles, |_| {});
    let titles: Vec<_> = all.iter().map(|page| texts(page).remove(0)).collect();
    assert_eq!(titles, ["Shape Sudoku", "Shape Sudoku", "Solutions"]);
    assert!(texts(&all[1]).contains(&"Puzzle 5 (easy)".into()));
    assert_eq!(pages(&puzzles, |style| style.solutions = false), all[..2]);
}

#[test]
fn digits_show_the_givens_and_then_the_solution() {
    let pages = pages(&[puzzle("")], |style| style.digits = true);
    // After the title, the advice and the caption, and before the page's number.
    assert_eq!(texts(&pages[0])[3..].concat(), GIVENS.replace('.', "") + "1");
    assert_eq!(texts(&pages[1])[3..].concat(), SOLUTION.to_owned() + "2");
}

#[test]
fn shapes_point_up_right_down_and_left_with_a_key_below() {
    let page = &pages(&[puzzle("")], |_| {})[0];
    let shape = |drawing: &str| {
        let &[tip, base, _] = points(drawing).last_chunk()?;
        let (right, up) = (tip[0] - base[0], tip[1] - base[1]);
        let leads = |along: f32, across: f32| along > across.abs();
        let ways = [leads(up, right), leads(right, up), leads(-up, right), leads(-right, up)];
        ways.iter().position(|&way| way).map(|index| (index + 1).to_string())
    };
    let shapes: String = page.split("\nf\n").filter_map(shape).collect();
    assert_eq!(shapes, GIVENS.replace('.', "") + "1234");
}

#[test]
fn nothing_is_drawn_where_a_printer_cannot_reach() {
    for paper in Paper::NAMES.map(Paper::named) {
        let [width, height] = paper.size();
        for (per_page, digits) in (1..=12).flat_map(|count| [(count, false), (count, true)]) {
            let change = |style: &mut PrintStyle| {
                (style.paper, style.per_page, style.digits) = (paper, per_page, digits);
            };
            for [x, y] in points(&pages(&vec![puzzle(""); 12], change).concat()) {
                assert!((20.0..width - 20.0).contains(&x) && (20.0..height - 20.0).contains(&y));
            }
        }
    }
}

#[test]
fn a_note_stays_text_and_keeps_the_letters_that_the_font_has() {
    let page = &pages(&[puzzle("ăâîșț ĂÂÎȘȚ 猫) Tj\n")], |_| {})[0];
    assert_eq!(texts(page)[2], "Puzzle 1 (ăâîșț ĂÂÎȘȚ ?) Tj?)");
}

#[test]
fn empty_and_overfull_pages_are_refused() {
    for (count, per_page) in [(0, 4), (1, 0), (1, 13)] {
        let style = PrintStyle { per_page, ..PrintStyle::default() };
        let error = booklet(&vec![puzzle(""); count], &style).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
    }
}

#[test]
fn a_romanian_sheet_has_romanian_headings() {
    let pages = pages(&[puzzle("ușor")], |style| style.language = "ro");
    assert_eq!(texts(&pages[0])[2], "Grila 1 (ușor)");
    assert_eq!(texts(&pages[1])[0], "Soluții");
}

#[test]
fn a_title_heads_every_page_and_the_numbers_start_where_they_are_told() {
    let pages = pages(&[puzzle(""), puzzle("")], |style| {
        (style.title, style.first_number, style.digits) = (Some("Week 3".into()), 1041, true);
    });
    let [puzzles, solutions] = [0, 1].map(|page| texts(&pages[page]));
    assert_eq!([&puzzles[0], &solutions[0]], ["Week 3", "Week 3: Solutions"]);
    assert!(puzzles[2] == "Puzzle 1041" && solutions.contains(&"Puzzle 1042".into()));
}

#[test]
fn each_rule_is_stated_and_a_cage_shows_its_sum() {
    let mut puzzle = puzzle("");
    let rules = puzzle.givens.rules().clone().with_diagonal(Diagonal::Rising);
    puzzle.givens = puzzle.givens.with_rules(rules.with_cage(&[0, 1], Some(7)).unwrap()).unwrap();
    let texts = texts(&pages(&[puzzle], |style| style.digits = true)[0]);
    assert!(texts[2].contains("diagonal") && texts[3].contains("cage"), "{texts:?}");
    assert_eq!(texts[5], "7");
}

#[test]
fn a_large_grid_has_digits_and_letters_in_place_of_shapes() {
    let mut givens = Grid::boxed(16).unwrap();
    givens.set(255, 16);
    let puzzle = PrintedPuzzle { solution: givens.clone(), givens, note: None };
    assert_eq!(texts(&pages(&[puzzle], |_| {})[0])[3..], ["G", "1"]);
}
