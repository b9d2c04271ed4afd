//! Random 9×9 puzzles with one solution, of whatever difficulty.

use std::array;

use pocketcade_kernel::Chance;

use crate::sets::{Cells, DIGITS};
use crate::{Grid, Solutions, count, solve};

/// Empties pairs of opposite cells of a random grid, while there is one solution and there are
/// more than `givens`.
pub(crate) fn puzzle(givens: u8, chance: &mut Chance) -> Grid {
    let mut draft = Draft::new(full_grid(chance));
    let mut order: [u8; 41] = array::from_fn(|cell| cell as u8);
    chance.shuffle(&mut order);
    for cell in order {
        let mut sparser = draft.clone();
        // Not `&&`, as both cells must go.
        let is_plain = sparser.take(cell) & sparser.take(80 - cell);
        if is_plain || matches!(solve(&sparser.grid), Solutions::One(_)) {
            draft = sparser;
        }
        if 81 - draft.empty.len() <= givens.into() {
            break;
        }
    }
    draft.grid
}

#[derive(Clone)]
struct Draft {
    grid: Grid,
    holders: [Cells; DIGITS],
    empty: Cells,
}

impl Draft {
    fn new(grid: Grid) -> Self {
        let mut holders = [Cells::NONE; DIGITS];
        for (cell, &shape) in (0..).zip(grid.cells()) {
            holders[usize::from(shape)] |= Cells::of(cell);
        }
        Self { grid, holders, empty: Cells::NONE }
    }

    /// Empties `cell`, and tells whether a single would fill it again, which spares a search.
    fn take(&mut self, cell: u8) -> bool {
        let shape = usize::from(self.grid.get(cell));
        self.grid.set(cell, 0);
        let rules = self.grid.rules();
        self.holders[shape] -= Cells::of(cell);
        self.empty |= Cells::of(cell);
        let blocked: Cells = self.holders[shape].iter().map(|holder| rules.peers(holder)).collect();
        let other_places = self.empty - blocked - Cells::of(cell);
        let in_sight = self.holders.iter().filter(|holders| holders.meets(rules.peers(cell)));
        in_sight.count() == 8
            || rules
                .houses()
                .iter()
                .any(|house| house.cells.has(cell) && !house.cells.meets(other_places))
    }
}

/// A random solved grid.
fn full_grid(chance: &mut Chance) -> Grid {
    let mut shuffled_shapes = || {
        let mut shapes: [u8; 9] = array::from_fn(|index| index as u8 + 1);
        chance.shuffle(&mut shapes);
        shapes
    };
    // The boxes on the diagonal share no line, and can be completed however they are filled.
    let mut grid = Grid::classic();
    for corner in [0, 30, 60] {
        for (position, shape) in (0..).zip(shuffled_shapes()) {
            grid.set(corner + position / 3 * 9 + position % 3, shape);
        }
    }
    let solved = count::any_solution(&grid).unwrap_or_else(|| grid.clone());
    // The search tries low shapes first, which renaming hides.
    let names = shuffled_shapes();
    for (cell, &shape) in (0..).zip(solved.cells()) {
        grid.set(cell, names[usize::from(shape.saturating_sub(1))]);
    }
    grid
}
