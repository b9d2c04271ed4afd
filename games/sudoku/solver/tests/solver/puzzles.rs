//! Puzzles of every kind, and a plain search to check the solver against.

use pocketcade_kernel::Chance;
use pocketcade_sudoku_solver::{Dealer, Diagonal, Grade, Grid, Rule, Solutions, Variant, solve};

pub(crate) fn classic() -> Grid {
    Grid::classic()
}

/// An empty grid of each size, without boxes and with each kind that tiles it.
pub(crate) fn layouts() -> impl Iterator<Item = Grid> {
    (4..=9).flat_map(|size| {
        let plain = move || Grid::new(size).unwrap();
        (2..size).filter_map(move |rows| plain().with_boxes(rows, size / rows)).chain([plain()])
    })
}

pub(crate) fn parse(mut grid: Grid, cells: &str) -> Grid {
    assert_eq!(cells.len(), grid.area());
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
    let is_new =
        grid.indices().all(|other| grid.get(other) != shape || !grid.are_peers(cell, other));
    is_new
        && grid.rules().cage_of(cell).is_none_or(|cage| {
            let others =
                cage.cells().iter().filter(|&&other| other != cell).map(|&other| grid.get(other));
            let is_open = others.clone().any(|held| held == 0);
            is_open || cage.sum.is_none_or(|sum| others.sum::<u8>() + shape == sum)
        })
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
    pared(search(layout, 1, chance).remove(0), chance)
}

fn pared(solution: Grid, chance: &mut Chance) -> (Grid, Grid) {
    let mut puzzle = solution.clone();
    for cell in shuffled(puzzle.indices(), chance) {
        puzzle.set(cell, 0);
        if solve(&puzzle) == Solutions::Multiple {
            puzzle.set(cell, solution.get(cell));
        }
    }
    (puzzle, solution)
}

/// Every size with every set of rules that is dealt, but for the plain grids up to 9×9.
pub(crate) fn variants() -> impl Iterator<Item = Variant> {
    let sets =
        (0..16).map(|bits| Rule::ALL.into_iter().filter(move |&it| bits >> it as u8 & 1 == 1));
    sets.flat_map(|rules| {
        let rules: Vec<_> = rules.collect();
        let sizes = if rules.is_empty() { 12..=16 } else { 4..=16 };
        sizes.filter_map(move |size| Variant::new(size, &rules).ok())
    })
}

/// A minimal 6×6 and its solution, with rules that only a file brings: perhaps one diagonal, extra
/// regions that overlap, and scattered cages, some with no sum.
pub(crate) fn odd_rules(chance: &mut Chance) -> (Grid, Grid) {
    let base = [Rule::X, Rule::Jigsaw][usize::from(chance.below(2))];
    let dealt =
        Dealer::like(Variant::new(6, &[base]).unwrap(), Grade::Easy, chance.bits()).finish();
    let solution = solve(&dealt).unique().unwrap();
    let mut rules = match base {
        Rule::X => Grid::boxed(6).unwrap().rules().clone().with_diagonal(Diagonal::Rising),
        _ => solution.rules().clone(),
    };
    for _ in 0..chance.below(3) {
        let cells = shuffled(solution.indices(), chance);
        let holder = |shape| *cells.iter().find(|&&cell| solution.get(cell) == shape).unwrap();
        rules = rules.with_extra(&Vec::from_iter((1..=6).map(holder))).unwrap();
    }
    for _ in 0..chance.below(30) {
        let start = chance.below(36);
        let near = shuffled([0, 1, 2, 6, 7, 12].into_iter(), chance);
        let cells: Vec<_> =
            near[..2 + usize::from(chance.below(3))].iter().map(|it| (start + it) % 36).collect();
        let digits = cells.iter().map(|&cell| u16::from(solution.get(cell)));
        let sum = (chance.below(4) != 0).then(|| digits.clone().sum());
        if digits.fold(0u8, |set, digit| set | 1 << digit).count_ones() as usize == cells.len() {
            rules = rules.clone().with_cage(&cells, sum).unwrap_or(rules);
        }
    }
    pared(solution.with_rules(rules).unwrap(), chance)
}
