//! What the rules say of the cells that were read.

use pocketcade_sudoku_solver::{Grid, Solutions, likely_typos, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    OneSolution,
    NoSolution,
    SeveralSolutions,
    /// There is nothing left to solve.
    Full,
}

impl Verdict {
    pub fn of(cells: &[u8]) -> Self {
        match grid_of(cells).map(|grid| (solve(&grid), grid.is_full())) {
            Some((Solutions::One(_), false)) => Self::OneSolution,
            Some((Solutions::One(_), true)) => Self::Full,
            Some((Solutions::None, _)) => Self::NoSolution,
            _ => Self::SeveralSolutions,
        }
    }

    /// As messages know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneSolution => "one",
            Self::NoSolution => "none",
            Self::SeveralSolutions => "multiple",
            Self::Full => "full",
        }
    }

    /// Those of the `cells` that most likely keep them from having a solution.
    pub fn typos(self, cells: &[u8]) -> Vec<u8> {
        let unsolvable = grid_of(cells).filter(|_| self == Self::NoSolution);
        unsolvable.map(|grid| likely_typos(&grid)).unwrap_or_default()
    }
}

fn grid_of(cells: &[u8]) -> Option<Grid> {
    let mut grid = Grid::boxed(9)?;
    (0..81).zip(cells).for_each(|(cell, &digit)| grid.set(cell, digit));
    Some(grid)
}
