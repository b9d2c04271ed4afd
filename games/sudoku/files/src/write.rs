//! A puzzle as one line.

use pocketcade_sudoku_solver::Grid;

use crate::{fpuzzles, large, solo};

/// A way to write a puzzle on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A character for each cell. It leaves the boxes unsaid, and can hold no other rule.
    Cells,
    /// A game ID of Solo.
    Solo,
    /// The JSON of f-puzzles, which holds every rule.
    Fpuzzles,
}

impl Form {
    /// `grid` in this form, unless it would lose a rule other than boxes.
    pub fn write(self, grid: &Grid) -> Option<String> {
        match self {
            Self::Cells => grid.rules().is_plain().then(|| grid.to_string()),
            Self::Solo => solo::write(grid),
            Self::Fpuzzles => Some(fpuzzles::write(grid)),
        }
    }
}

/// `grid` in the shortest form from which it is read back whole.
pub fn line_of(grid: &Grid) -> String {
    let says_all = |cells: &String| match grid.size() {
        ..9 => grid.boxes().is_none(),
        9 => grid.boxes().is_some(),
        _ => matches!(large::find(cells), Ok(Some((read, None))) if read == *grid),
    };
    let short = Form::Cells.write(grid).filter(says_all).or_else(|| solo::write(grid));
    short.unwrap_or_else(|| fpuzzles::write(grid))
}
