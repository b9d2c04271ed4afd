//! Other rules and larger grids, in the window and the terminal.

use egui::{Event, vec2};
use pocketcade_testing::{Rig, UPRIGHT, pointer, terminal};
use serde_json::json;

use super::console::open;
use super::window::{playing, tap};
use crate::game::LargeSudoku;
use crate::program::Sudoku;

fn game(rig: &Rig) -> &LargeSudoku {
    rig.console().playing::<Sudoku>().unwrap().game()
}

fn place(cell: u8, size: u8) -> String {
    format!("Row {}, column {}", cell / size + 1, cell % size + 1)
}

#[test]
fn a_killer_is_chosen_and_solved_on_a_phone_by_touch_alone() {
    let mut rig = playing(&[("level", "1")], UPRIGHT);
    tap(&mut rig, &["New", "Killer", "easy", "Play"]);
    assert!(rig.state()["rules"] == json!(["killer"]) && rig.shows("add up to its small number"));
    tap(&mut rig, &["More", "Fill notes"]);
    let solution = game(&rig).solution().unwrap().clone();
    let keys = Vec::from_iter((1..=9).map(|shape| rig.clicking(&format!("Shape {shape}"))));
    let first = rig.rect(&place(0, 9));
    let givens = game(&rig).board().givens().clone();
    for cell in givens.indices().filter(|&cell| givens.get(cell) == 0) {
        let at = first.center() + first.size() * vec2((cell % 9).into(), (cell / 9).into());
        let key = &keys[usize::from(solution.get(cell)) - 1];
        let taps = [&pointer(at, true), &pointer(at, false), &key[..]].concat();
        taps.chunks(2).for_each(|edge| rig.frame(edge.to_vec()));
    }
    assert_eq!(rig.state()["screen"], "done");
}

#[test]
fn a_cage_lists_its_combinations_a_selection_shows_its_sum_and_neither_is_help() {
    let mut rig = playing(&[("rules", "killer,jigsaw")], UPRIGHT);
    let solution = game(&rig).solution().unwrap().clone();
    let is_open = |cells: &[u8]| {
        cells.len() == 2 && cells.iter().all(|&it| game(&rig).board().cells().get(it) == 0)
    };
    let cage = solution.rules().cages().iter().find(|cage| is_open(cage.cells())).unwrap();
    let (sum, [first, second]) = (cage.sum.unwrap(), [0, 1].map(|index| cage.cells()[index]));
    let [one, other] = [first, second].map(|cell| solution.get(cell));
    tap(&mut rig, &[&place(first, 9), &format!("Shape {one}")]);
    rig.rect(&format!("Cage of {sum}: {}+{}.", one.min(other), one.max(other)));

    let heard = rig.value(&place(second, 9));
    let region = solution.rules().region_of(second).unwrap().index + 1;
    assert!(
        heard.contains(&format!("In region {region}. In a cage of {sum}, with 2 cells")),
        "{heard}"
    );
    let [from, to] = [first, second].map(|cell| rig.rect(&place(cell, 9)).center());
    rig.send(pointer(from, true));
    rig.send([Event::PointerMoved(to)]);
    rig.send(pointer(to, false));
    assert!(rig.shows(&format!("These 2 cells add up to {sum}.")) && !game(&rig).was_helped);
}

#[test]
fn a_zoomed_grid_is_moved_by_a_drag_and_chosen_by_a_tap() {
    let mut rig = playing(&[("size", "16")], UPRIGHT);
    tap(&mut rig, &["Zoom"]);
    let before = rig.rect("Row 4, column 4");
    assert!(before.width() >= 44.0);
    let to = before.center() - vec2(100.0, 100.0);
    rig.send(pointer(before.center(), true));
    rig.send([Event::PointerMoved(to)]);
    rig.send(pointer(to, false));
    assert_eq!(
        (rig.rect("Row 4, column 4").center(), &rig.state()["cursor"]),
        (to, &json!([0, 0]))
    );
    tap(&mut rig, &["Row 6, column 6"]);
    assert_eq!(rig.state()["cursor"], json!([5, 5]));
    rig.keys(&"ArrowDown ".repeat(10));
    assert!(rig.rect("Puzzle").contains_rect(rig.rect("Row 16, column 6")));
}

#[test]
fn print_makes_a_booklet_of_this_puzzle_and_new_ones() {
    let mut rig = playing(&[("rules", "x"), ("size", "6")], UPRIGHT);
    tap(&mut rig, &["More", "Print", "This one", "More", "Print", "12 puzzles"]);
    for _ in 0..1000 {
        if rig.shows("Cancel") {
            rig.frame([]);
        }
    }
    let pages = |(_, pdf): &(String, Vec<u8>)| {
        String::from_utf8_lossy(pdf).matches("/Type /Page\n").count()
    };
    assert_eq!(Vec::from_iter(rig.outside.borrow().saved.iter().map(pages)), [2, 4]);
}

#[test]
fn a_terminal_of_80_by_24_shows_every_cage_and_follows_the_cursor_in_a_larger_grid() {
    let console = open("rules=killer");
    let screen = terminal::rows(&console).join("\n");
    for cage in console.state()["cages"].as_array().unwrap() {
        assert!(
            ["─", "═"].iter().any(|line| screen.contains(&format!("{}{line}", cage["sum"]))),
            "{screen}"
        );
    }
    assert!(screen.contains('╝'), "{screen}");
    let mut console = open("rules=jigsaw size=16");
    pocketcade_testing::play(&mut console, "up left");
    assert!(terminal::rows(&console).iter().any(|row| row.contains("]│")));
}
