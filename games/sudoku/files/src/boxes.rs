//! Which boxes the puzzles have, since few formats say.

use std::str::FromStr;

use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::with_missing_boxes;
use pocketcade_words::{Message, message};

/// The boxes to give each puzzle. `FromStr` takes `auto`, or rows and columns as in `2x3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Boxes {
    /// Those that the file names, or else 3×3 on a 9×9 grid and none on a smaller one.
    Usual,
    /// The same, but a 4×4 or 6×6 gets boxes if only they give it one solution.
    #[default]
    Auto,
    /// None at any size.
    None,
    /// Boxes of so many rows and columns. A puzzle that they do not tile is an error.
    Of(u8, u8),
}

impl Boxes {
    pub(crate) fn apply(self, grid: Grid) -> Result<Grid, Message> {
        let size = grid.size();
        match self {
            Self::Usual | Self::Auto if size == 9 => Self::Of(3, 3).apply(grid),
            Self::Usual => Ok(grid),
            Self::Auto => Ok(with_missing_boxes(&grid).unwrap_or(grid)),
            Self::None => Ok(grid.without_boxes()),
            Self::Of(rows, columns) => grid.with_boxes(rows, columns).ok_or_else(|| {
                message!("puzzles-boxes", rows = rows, columns = columns, size = size)
            }),
        }
    }
}

impl FromStr for Boxes {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let side = |text: &str| text.parse().map_err(drop);
        match text.split_once(['x', 'X', '×']) {
            Some((rows, columns)) => Ok(Self::Of(side(rows)?, side(columns)?)),
            None => text.eq_ignore_ascii_case("auto").then_some(Self::Auto).ok_or(()),
        }
    }
}
