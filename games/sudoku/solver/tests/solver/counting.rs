use pocketcade_kernel::Chance;
use pocketcade_sudoku_solver::{Grid, Solutions, solve};

use crate::puzzles::{classic, fits, layouts, minimal, odd_rules, search, shuffled};

fn tally(found: &[Grid]) -> Solutions {
    match found {
        [] => Solutions::None,
        [solution] => Solutions::One(solution.clone()),
        _ => Solutions::Multiple,
    }
}

#[test]
fn counts_agree_with_a_plain_search() {
    let mut chance = Chance::new(1);
    let mut seen = [0; 3];
    for layout in layouts() {
        for _ in 0..60 {
            // Empty over half of a solved grid, then perhaps put in a shape that may be wrong.
            let mut grid = search(&layout, 1, &mut chance).remove(0);
            let emptied = shuffled(grid.indices(), &mut chance);
            emptied[..emptied.len() * 5 / 9].iter().for_each(|&cell| grid.set(cell, 0));
            let shape = chance.below(grid.size()) + 1;
            if fits(&grid, emptied[0], shape) {
                grid.set(emptied[0], shape);
            }
            let found = search(&grid, 2, &mut chance);
            seen[found.len()] += 1;
            assert_eq!(solve(&grid), tally(&found), "{grid}");
        }
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn counts_under_any_rules_agree_with_a_plain_search() {
    let (mut chance, mut seen) = (Chance::new(4), [0; 3]);
    for _ in 0..150 {
        let (mut grid, solution) = odd_rules(&mut chance);
        let cells = shuffled(grid.indices(), &mut chance);
        cells[..6].iter().for_each(|&cell| grid.set(cell, solution.get(cell)));
        cells[6..20].iter().for_each(|&cell| grid.set(cell, 0));
        let shape = chance.below(6) + 1;
        if chance.below(2) == 0 && fits(&grid, cells[6], shape) {
            grid.set(cells[6], shape);
        }
        let found = search(&grid, 2, &mut chance);
        seen[found.len()] += 1;
        assert_eq!(solve(&grid), tally(&found), "{grid:?}");
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn sparse_puzzles_give_back_their_solution() {
    let mut chance = Chance::new(2);
    for _ in 0..200 {
        let (puzzle, solution) = minimal(&classic(), &mut chance);
        assert_eq!(solve(&puzzle), Solutions::One(solution.clone()));
        assert_eq!(solve(&solution), Solutions::One(solution));
    }
}

#[test]
fn two_givens_are_impossible_only_if_they_clash() {
    for layout in layouts() {
        assert_eq!(solve(&layout), Solutions::Multiple);
        for other in layout.indices().skip(1) {
            let mut grid = layout.clone();
            grid.set(0, 2);
            grid.set(other, 2);
            let expected =
                if grid.are_peers(0, other) { Solutions::None } else { Solutions::Multiple };
            assert_eq!(solve(&grid), expected, "{grid}");
        }
    }
}

#[test]
fn a_full_grid_with_a_clash_has_no_solution() {
    let mut chance = Chance::new(3);
    for layout in layouts() {
        let solution = search(&layout, 1, &mut chance).remove(0);
        for cell in layout.indices() {
            let mut grid = solution.clone();
            grid.set(cell, grid.get(cell) % grid.size() + 1);
            assert_eq!(solve(&grid), Solutions::None, "{grid}");
        }
    }
}

/// Four shapes have three cells left in one box. A search that does not learn refutes that anew
/// for each way to fill the rest of the grid.
#[test]
fn a_contradiction_hidden_in_a_sparse_grid_is_found() {
    for shift in 0..9 {
        let mut grid = classic();
        let mut put = |row: u8, column: u8, shape| {
            grid.set((row + shift / 3 * 3) % 9 * 9 + (column + shift % 3 * 3) % 9, shape);
        };
        for shape in 1..=4 {
            put(0, 3 + shape, shape);
            put(3 + shape, 0, shape);
        }
        put(1, 1, 9);
        assert_eq!(solve(&grid), Solutions::None, "{grid}");
    }
}
