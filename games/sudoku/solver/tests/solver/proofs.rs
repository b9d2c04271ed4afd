//! Checks that a step follows from the cells that it lights, knowing no technique and no solution.

use pocketcade_kernel::Chance;
use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::{Candidate, Candidates, Step, Technique};

use crate::hints::follow;
use crate::puzzles::{classic, layouts, minimal};

/// Asserts that no way to fill the cells of a step goes against it.
pub(crate) fn check(position: &Grid, steps: &[Step]) {
    let (mut grid, mut board) = (position.clone(), Candidates::new(position));
    for step in steps {
        assert!(holds(&grid, &board, step), "{grid}: {step:?}");
        board.apply(step);
        step.place.iter().for_each(|placed| grid.set(placed.cell, placed.shape));
    }
}

fn holds(grid: &Grid, board: &Candidates, step: &Step) -> bool {
    let cells: Vec<_> = step.cells().collect();
    let options: Vec<_> = grid.indices().map(|cell| board.of(cell)).collect();
    let doubt = Doubt {
        grid,
        units: units(grid),
        may_use_uniqueness: matches!(
            step.rating.technique,
            Technique::UniqueRectangle | Technique::UniqueLoop
        ),
    };
    let is_refuted = |&Candidate { cell, shape }: &Candidate, keeps: fn(u16) -> u16| {
        let mut options = options.clone();
        options[usize::from(cell)] &= keeps(1 << (shape - 1));
        let mut open: Vec<_> =
            cells.iter().copied().filter(|&other| other != cell && grid.get(other) == 0).collect();
        open.push(cell);
        !doubt.can_fill(&options, &open, &open)
    };
    if step.rating.technique == Technique::BivalueGrave {
        let shape = step.place.iter().chain(&step.remove).next().unwrap().shape;
        let left = |cell: u8| board.of(cell) & !(u16::from(cells.contains(&cell)) << (shape - 1));
        let count =
            |unit: &[u8], bit: u8| unit.iter().filter(|&&cell| left(cell) >> bit & 1 == 1).count();
        return grid.indices().all(|cell| grid.get(cell) != 0 || left(cell).count_ones() == 2)
            && doubt.units.iter().all(|unit| (0..9).all(|bit| matches!(count(unit, bit), 0 | 2)));
    }
    step.place.iter().all(|placed| is_refuted(placed, |bit| !bit))
        && step.remove.iter().all(|removed| is_refuted(removed, |bit| bit))
}

fn units(grid: &Grid) -> Vec<Vec<u8>> {
    let size = grid.size();
    let outlines = [(1, size), (size, 1)].into_iter().chain(grid.boxes());
    let tiles = |(rows, columns): (u8, u8)| {
        let tile = move |cell: u8| cell / size / rows * (size / columns) + cell % size / columns;
        (0..size).map(move |index| (0..size * size).filter(|&cell| tile(cell) == index).collect())
    };
    outlines.flat_map(tiles).collect()
}

struct Doubt<'a> {
    grid: &'a Grid,
    units: Vec<Vec<u8>>,
    may_use_uniqueness: bool,
}

impl Doubt<'_> {
    /// Whether the cells of `all` that are still `open` can be filled, leaving every unit a place
    /// for every shape.
    fn can_fill(&self, options: &[u16], open: &[u8], all: &[u8]) -> bool {
        let of = |cell: u8| options[usize::from(cell)];
        let shapes = |&cell: &u8| of(cell) << 1 | 1 << self.grid.get(cell);
        let lacks_a_shape = |unit: &Vec<u8>| {
            (unit.iter().map(shapes).fold(0, |a, b| a | b) >> 1).count_ones() < unit.len() as u32
        };
        if self.units.iter().any(lacks_a_shape) {
            return false;
        }
        let Some(&cell) = open.iter().min_by_key(|&&cell| of(cell).count_ones()) else {
            return !(self.may_use_uniqueness && self.can_swap(options, all));
        };
        let rest: Vec<_> = open.iter().copied().filter(|&other| other != cell).collect();
        (0..9).map(|bit| 1 << bit).filter(|shape| of(cell) & shape != 0).any(|shape| {
            let left = |other| {
                if self.grid.are_peers(cell, other) { of(other) & !shape } else { of(other) }
            };
            let mut options: Vec<_> = self.grid.indices().map(left).collect();
            options[usize::from(cell)] = shape;
            self.can_fill(&options, &rest, all)
        })
    }

    /// Whether two shapes could trade places among `cells`, to give a second solution.
    fn can_swap(&self, shapes: &[u16], cells: &[u8]) -> bool {
        let of = |cell: &u8| shapes[usize::from(*cell)];
        let mut pairs = cells.iter().flat_map(|a| cells.iter().map(move |b| of(a) | of(b)));
        pairs.any(|pair| {
            let mut ring: Vec<_> = cells.iter().filter(|cell| of(cell) & pair != 0).collect();
            while let Some(unit) = self
                .units
                .iter()
                .find(|unit| ring.iter().filter(|cell| unit.contains(cell)).count() == 1)
            {
                ring.retain(|cell| !unit.contains(cell));
            }
            !ring.is_empty()
        })
    }
}

#[test]
fn every_hint_follows_from_the_cells_that_it_lights() {
    let mut chance = Chance::new(7);
    for layout in layouts() {
        for _ in 0..4 {
            let (puzzle, solution) = minimal(&layout, &mut chance);
            check(&puzzle, &follow(&puzzle, &solution).0);
        }
    }
}

#[test]
fn a_step_from_later_on_does_not_pass_for_a_deduction() {
    let (puzzle, solution) = minimal(&classic(), &mut Chance::new(1));
    let (steps, _) = follow(&puzzle, &solution);
    let board = Candidates::new(&puzzle);
    assert!(!steps.iter().all(|step| holds(&puzzle, &board, step)));
}
