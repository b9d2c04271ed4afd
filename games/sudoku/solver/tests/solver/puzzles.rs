//! Puzzles of every kind, and a plain search to check the solver against.

use pocketcade_kernel::Chance;
use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::{Solutions, solve};

pub(crate) fn classic() -> Grid {
    Grid::new(9).unwrap().with_boxes(3, 3).unwrap()
}

/// An empty grid of each size, without boxes and with each kind that tiles it.
pub(crate) fn layouts() -> impl Iterator<Item = Grid> {
    (4..=9).flat_map(|size| {
        let plain = move || Grid::new(size).unwrap();
        (2..size).filter_map(move |rows| plain().with_boxes(rows, size / rows)).chain([plain()])
    })
}

pub(crate) fn parse(mut grid: Grid, cells: &str) -> Grid {
    assert_eq!(cells.len(), usize::from(grid.area()));
    for (cell, letter) in (0..).zip(cells.chars()) {
        grid.set(cell, letter.to_digit(10).unwrap_or(0) as u8);
    }
    grid
}

pub(crate) fn shuffled(numbers: impl Iterator<Item = u8>, chance: &mut Chance) -> Vec<u8> {
    let mut numbers: Vec<_> = numbers.collect();
    chance.shuffle(&mut numbers);
    numbers
}

pub(crate) fn fits(grid: &Grid, cell: u8, shape: u8) -> bool {
    grid.indices().all(|other| grid.get(other) != shape || !grid.are_peers(cell, other))
}

/// Up to `limit` solutions, by trying every shape in every cell.
pub(crate) fn search(grid: &Grid, limit: usize, chance: &mut Chance) -> Vec<Grid> {
    let Some(cell) = grid.indices().find(|&cell| grid.get(cell) == 0) else {
        return vec![grid.clone()];
    };
    let (mut found, mut grid) = (Vec::new(), grid.clone());
    for shape in shuffled(1..=grid.size(), chance) {
        if found.len() < limit && fits(&grid, cell, shape) {
            grid.set(cell, shape);
            found.extend(search(&grid, limit - found.len(), chance));
        }
    }
    found
}

/// A puzzle with no given to spare, and its solution.
pub(crate) fn minimal(layout: &Grid, chance: &mut Chance) -> (Grid, Grid) {
    let solution = search(layout, 1, chance).remove(0);
    let mut puzzle = solution.clone();
    for cell in shuffled(puzzle.indices(), chance) {
        puzzle.set(cell, 0);
        if solve(&puzzle) == Solutions::Multiple {
            puzzle.set(cell, solution.get(cell));
        }
    }
    (puzzle, solution)
}
