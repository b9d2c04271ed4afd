//! Grids of more than nine shapes.

use pocketcade_sudoku_files::{Boxes, Guess, read};
use pocketcade_sudoku_solver::Grid;

use crate::{assert_reads, assert_refuses, assert_rules};

/// A puzzle with boxes of `rows` × `columns`, of which two cells in five are empty.
fn puzzle(rows: u8, columns: u8) -> Grid {
    let size = rows * columns;
    let mut grid = Grid::new(size).unwrap().with_boxes(rows, columns).unwrap();
    for cell in
        grid.indices().filter(|&cell| (u32::from(cell).pow(2) + u32::from(cell / size)) % 5 < 3)
    {
        let (row, column) = (cell / size, cell % size);
        grid.set(cell, (row % rows * columns + row / rows + column + 4) % size + 1);
    }
    grid
}

/// Each row with its number, as `cell` writes each shape.
fn rows(grid: &Grid, between: &str, cell: impl Fn(u8) -> String) -> Vec<String> {
    let row = |row: &[u8]| Vec::from_iter(row.iter().copied().map(&cell)).join(between);
    grid.cells().chunks(grid.size().into()).map(row).collect()
}

#[test]
fn numbers_are_read_with_any_spacing_rules_and_coordinates() {
    for grid in [puzzle(3, 4), puzzle(4, 3), puzzle(4, 4), puzzle(2, 5)] {
        let numbers = |between, empty: &str| {
            rows(&grid, between, |it| if it == 0 { empty.into() } else { it.to_string() })
        };
        let heading = Vec::from_iter((1..=grid.size()).map(|it| it.to_string())).join(",");
        let named = (1..).zip(numbers(",", "")).map(|(number, row)| format!("{number},{row}\n"));
        for file in [
            numbers(" ", "0").join(" "),
            format!("Monday\n{}", numbers("  ", ".").join("\n")),
            numbers(" | ", "-").join("\n-----+-----\n"),
            numbers(" ", "-1").join(" # a row\n"),
            numbers("\t", "").join("\r\n"),
            format!("{heading}\n{}", numbers(",", "").join("\n")),
            format!(",{heading}\n{}", String::from_iter(named)),
            format!("[[{}]]", numbers(", ", "0").join("],\n[")),
            format!("{{\"grid\": [{}]}}", numbers(", ", "null").join(", ")),
        ] {
            assert_rules(&file, &grid);
        }
    }
}

#[test]
fn characters_count_from_one_from_zero_or_from_a() {
    let grid = puzzle(4, 4);
    for alphabet in
        [".123456789ABCDEFG", "0123456789abcdefg", ".0123456789ABCDEF", "-ABCDEFGHIJKLMNOP"]
    {
        let letters = |between| rows(&grid, between, |it| alphabet[it.into()..][..1].into());
        for file in [
            letters("").concat(),
            letters("").join("\n"),
            letters(" ").join("\n"),
            format!("{:?}", letters("")),
        ] {
            assert_rules(&file, &grid);
        }
        let cells = grid.to_string();
        assert_reads(&(letters("").join("\n") + "\n").repeat(2), &[&cells, &cells]);
    }
}

#[test]
fn an_ambiguous_alphabet_is_told() {
    let cells = puzzle(4, 4).to_string().replace('G', ".");
    let puzzle = read(cells.as_bytes(), Boxes::Auto).next().unwrap().unwrap();
    assert_eq!((puzzle.grid.to_string(), puzzle.guess), (cells.clone(), Some(Guess::Alphabet)));
    assert_refuses(&cells.replace(char::is_numeric, "."), "line 1: the alphabet is ambiguous");
}

#[test]
fn a_damaged_or_too_large_grid_is_refused() {
    let mut rows = rows(&puzzle(4, 4), " ", |shape| shape.to_string());
    assert_refuses(&puzzle(4, 4).to_string()[1..], "line 1: 255 cells");
    assert_refuses(&rows[1..].join("\n"), "line 1: the grid that starts here is not square: 15");
    let with_typo = rows[..9].join("\n") + "\n?" + rows[9].trim_start_matches(char::is_numeric);
    assert_refuses(&with_typo, "line 10: \"?\" is not a cell");
    rows[9] += " 0";
    assert_refuses(&rows.join("\n"), "line 10: this row has 17 cells");
    let row = "0 25 0 11 0 ".repeat(5);
    for file in [format!("{row}\n").repeat(25), row.repeat(25), ".Y.K.".repeat(125)] {
        assert_refuses(&file, "line 1: the grid is 25×25");
    }
}
