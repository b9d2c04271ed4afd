//! Which boxes the puzzles have, since few formats say.

use std::str::FromStr;

use pocketcade_sudoku_solver::{Rule, with_missing_boxes};
use pocketcade_words::{Message, message};

use crate::{Guess, Puzzle};

/// The boxes to give each puzzle. `FromStr` takes `auto`, or rows and columns as in `2x3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Boxes {
    /// Those that the file names, or else the usual ones from 9×9 up, and none on a smaller grid.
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
    pub(crate) fn apply(self, puzzle: &mut Puzzle) -> Result<(), Message> {
        let grid = &mut puzzle.grid;
        let (size, is_jigsaw) = (grid.size(), || grid.rules().names().contains(&Rule::Jigsaw));
        match self {
            Self::Auto if let Some(boxed) = with_missing_boxes(grid) => {
                (*grid, puzzle.guess) = (boxed, Some(Guess::Boxes));
            }
            Self::None if !is_jigsaw() => *grid = grid.without_boxes(),
            Self::Usual | Self::Auto | Self::None => {}
            Self::Of(..) if is_jigsaw() => return Err(message!("puzzles-boxes-of-jigsaw")),
            Self::Of(rows, columns) => {
                *grid = grid.clone().with_boxes(rows, columns).ok_or_else(|| {
                    message!("puzzles-boxes", rows = rows, columns = columns, size = size)
                })?;
            }
        }
        Ok(())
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
