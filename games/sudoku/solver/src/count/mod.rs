//! Counting solutions by search.

use pocketcade_kernel::Chance;

use crate::Grid;
mod bands;
mod board;
mod general;
mod tables;
mod weighted;

/// How many solutions a puzzle has. `Display` gives `none`, `one` or `multiple`.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[expect(clippy::large_enum_variant, reason = "a box would cost every solve an allocation")]
pub enum Solutions {
    /// The givens contradict each other, at once or further on.
    None,
    /// Exactly this one.
    One(Grid),
    /// Two or more.
    Multiple,
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        if let Self::One(solution) = self { Some(solution) } else { None }
    }
}

/// Finds out whether `puzzle` has no solution, one or several.
///
/// ```
/// # use pocketcade_sudoku_solver::{Grid, Solutions, solve};
/// let mut grid = Grid::new(4).unwrap();
/// assert_eq!(solve(&grid), Solutions::Multiple);
/// grid.set(0, 3);
/// grid.set(1, 3);
/// assert_eq!(solve(&grid), Solutions::None);
/// ```
pub fn solve(puzzle: &Grid) -> Solutions {
    solve_within(puzzle, &mut { u64::MAX }).expect("no search lasts for so many guesses")
}

/// As [`solve`], but `None` if it runs out of `guesses`, which it counts down. A classic 9×9 is
/// always quick, and takes none of them.
pub fn solve_within(puzzle: &Grid, guesses: &mut u64) -> Option<Solutions> {
    let mut tally = Tally { first: None, wants_second: true };
    let outcome = if puzzle.is_classic() {
        classic(puzzle, &mut tally)
    } else {
        general::search(puzzle, &mut tally, guesses)
    };
    match (outcome, tally.first) {
        (Err(Stop::OutOfGuesses), _) => None,
        (Err(Stop::Enough), _) => Some(Solutions::Multiple),
        (Ok(()), first) => Some(first.map_or(Solutions::None, Solutions::One)),
    }
}

/// Whether a brief search finds two solutions.
pub(crate) fn is_plainly_ambiguous(puzzle: &Grid) -> bool {
    let mut tally = Tally { first: None, wants_second: true };
    general::search(puzzle, &mut tally, &mut 200) == Err(Stop::Enough)
}

/// The first solution of a grid without cages.
pub(crate) fn any_solution(puzzle: &Grid) -> Option<Grid> {
    let mut tally = Tally { first: None, wants_second: false };
    let _ = if puzzle.is_classic() {
        classic(puzzle, &mut tally)
    } else {
        weighted::search(puzzle, &mut tally, None)
    };
    tally.first
}

/// A random solution of a grid without cages.
pub(crate) fn random_solution(puzzle: &Grid, chance: &mut Chance) -> Option<Grid> {
    let mut tally = Tally { first: None, wants_second: false };
    let _ = weighted::search(puzzle, &mut tally, Some(chance));
    tally.first
}

/// Tries the fast search, and the steady one if that runs out of guesses.
fn classic(puzzle: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    let fast = bands::search(puzzle, tally);
    if fast == Err(Stop::OutOfGuesses) { weighted::search(puzzle, tally, None) } else { fast }
}

/// Why a search ended before it had looked everywhere.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    /// The answer is known.
    Enough,
    OutOfGuesses,
}

struct Tally {
    first: Option<Grid>,
    wants_second: bool,
}

impl Tally {
    /// Counts `solution`, unless an earlier search found the same.
    fn add(&mut self, solution: Grid) -> Result<(), Stop> {
        let is_second = self.first.as_ref().is_some_and(|first| *first != solution);
        self.first.get_or_insert(solution);
        if is_second || !self.wants_second { Err(Stop::Enough) } else { Ok(()) }
    }
}
