//! Pencil marks. A cell with one candidate counts as given.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Message;

use crate::cells::{self, is_cell, is_given, words};

/// Nine places for each cell of a 9×9 grid.
const PLACES: usize = 729;

pub(crate) struct Marks {
    /// The cells that have one candidate.
    pub(crate) singles: Grid,
    /// The cells that have none, which is how some programs write a given.
    unmarked: Vec<u8>,
}

impl Marks {
    /// From the candidates of each cell, among which anything but 1 to 9 is padding.
    pub(crate) fn new<'a>(cells: impl Iterator<Item = &'a [u8]>) -> Result<Self, Message> {
        let (mut singles, mut unmarked) = (Vec::new(), Vec::new());
        for (cell, marks) in (0..).zip(cells) {
            let mut candidates = marks.iter().filter(|&&mark| is_given(mark));
            singles.push(match (candidates.next(), candidates.next()) {
                (Some(&only), None) => only,
                (Some(_), Some(_)) => b'.',
                (None, _) => {
                    unmarked.push(cell);
                    b'.'
                }
            });
        }
        Ok(Self { singles: cells::grid(&singles)?, unmarked })
    }

    /// The word of `line` that has a place for every candidate of every cell.
    pub(crate) fn word_in(line: &str) -> Option<&str> {
        let is_in_place = |(mark, own): (u8, u8)| mark == own || is_cell(mark) && !is_given(mark);
        words(line).find(|word| {
            word.len() == PLACES && word.bytes().zip((b'1'..=b'9').cycle()).all(is_in_place)
        })
    }

    /// Whether these are the marks of the puzzle `givens`.
    pub(crate) fn belong_to(&self, givens: &Grid) -> bool {
        let mut filled = self.singles.clone();
        self.unmarked.iter().for_each(|&cell| filled.set(cell, givens.get(cell)));
        filled.extends(givens)
    }
}
