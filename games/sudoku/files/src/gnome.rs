//! The code that GNOME Sudoku shares a puzzle by.
//!
//! After `#`, each character is `!` plus a number and nine times another. The first five count the
//! givens of 1 and 2, of 3 and 4, and so on. The rest are the row and the column of each given,
//! with the ones first.

use std::iter::repeat_n;

use pocketcade_sudoku_solver::Grid;

/// No puzzle has fewer, and a short comment is then not taken for a code.
const FEWEST_GIVENS: usize = 17;

/// The puzzle of a `line` that is a code and nothing else.
pub(crate) fn code(line: &[u8]) -> Option<Grid> {
    let (counts, places) = line.trim_ascii().strip_prefix(b"#")?.split_at_checked(5)?;
    let numbers =
        |&byte: &u8| byte.checked_sub(b'!').filter(|&it| it < 81).map(|it| [it % 9, it / 9]);
    let counts: Vec<[u8; 2]> = counts.iter().map(numbers).collect::<Option<_>>()?;
    let shapes =
        (1..).zip(counts.as_flattened()).flat_map(|(it, &count)| repeat_n(it, count.into()));
    let shapes: Vec<u8> = shapes.collect();
    if shapes.len() != places.len() || places.len() < FEWEST_GIVENS || shapes.contains(&10) {
        return None;
    }
    let mut grid = Grid::boxed(9)?;
    for (place, shape) in places.iter().zip(shapes) {
        let [row, column] = numbers(place)?;
        grid.set(9 * row + column, shape);
    }
    (grid.count_filled() == places.len()).then_some(grid)
}
