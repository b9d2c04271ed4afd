//! Hints are whole sentences in Romanian, with its genders and plurals.

use std::collections::BTreeSet;
use std::iter;

use pocketcade_sudoku_solver::{Candidates, Grid, Technique};

use crate::puzzles::{classic, parse};
use crate::techniques::{positions, variant_puzzles};
use crate::words::{said, words};

/// Each hint of `position`, after the name of its technique.
fn hints(position: &Grid) -> impl Iterator<Item = String> + use<> {
    let (words, mut board) = (words("ro"), Candidates::new(position));
    iter::from_fn(move || {
        let step = board.next_step()?;
        board.apply(&step);
        Some(format!("{}: {}", step.rating.technique, said(&step, &words)))
    })
}

#[test]
fn each_technique_has_its_sentences() {
    let said: BTreeSet<_> = positions()
        .map(|(_, position)| position)
        .chain(variant_puzzles())
        .flat_map(|position| hints(&position))
        .collect();
    let expected = include_str!("romanian.txt");
    for line in expected.lines() {
        assert!(said.contains(line), "no hint says {line}");
    }
    let covered: BTreeSet<_> = expected.lines().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(covered, Technique::all().map(Technique::name).collect());
}

#[test]
fn a_grid_without_boxes_names_none() {
    let cells = format!("{:.<81}", ".1234....5........6........7........8");
    assert_eq!(
        hints(&parse(Grid::new(9).unwrap(), &cells)).next().unwrap(),
        "naked-single: Doar 9 se potrivește în rândul 1, coloana 1: toate celelalte simboluri apar \
         deja în același rând sau în aceeași coloană. Deci pune 9 în rândul 1, coloana 1."
    );
}

#[test]
fn boxes_are_named_by_where_they_are() {
    let name = |mut grid: Grid, corner: u8| {
        let (size, (_, columns)) = (grid.size(), grid.boxes().unwrap());
        (1..size).for_each(|i| grid.set(corner + i / columns * size + i % columns, i));
        let hint = hints(&grid).next().unwrap();
        hint.split_once(" a rămas").unwrap().0.replace("hidden-single: În blocul ", "")
    };
    let eight = |rows| Grid::new(8).unwrap().with_boxes(rows, 8 / rows).unwrap();
    assert_eq!(
        [0, 3, 27, 30, 60].map(|corner| name(classic(), corner)),
        [
            "din stânga sus",
            "din centru sus",
            "din stânga de la mijloc",
            "central",
            "din dreapta jos"
        ]
    );
    assert_eq!(
        [16, 36].map(|corner| name(eight(2), corner)),
        ["din stânga de deasupra mijlocului", "din dreapta de sub mijloc"]
    );
    assert_eq!(
        [2, 36].map(|corner| name(eight(4), corner)),
        ["din centru-stânga sus", "din centru-dreapta jos"]
    );
}
