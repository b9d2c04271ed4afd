//! Where the puzzles come from.

use chrono::NaiveDate;
use pocketcade_sudoku_solver::{Grade, Grid, Technique, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleSource {
    /// The five levels, from the title screen.
    Levels,
    /// The five levels, straight into this one.
    Level(u8),
    /// New puzzles of this kind and grade.
    Graded(Variant, Grade),
    /// Puzzles that each have one solution, and after them new ones like the last.
    List { puzzles: Vec<Grid>, begun: u32 },
    /// New puzzles with the size and the boxes of this empty grid, which is no classic 9×9 and no
    /// larger.
    Sized(Grid, Grade),
    /// That day's puzzle, and then new ones like it.
    Daily(NaiveDate, Variant, Grade),
    /// Positions with complete notes, each solved by one step of this technique.
    Practice(Technique),
    /// An empty grid of this kind, to type a puzzle into.
    Typing(Grid),
}
