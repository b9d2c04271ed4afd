//! Sudoku puzzles on paper: pages of puzzles, and then pages of their solutions.

mod board;
mod page;
#[cfg(test)]
mod tests;

use std::io;

use pocketcade_export::pdf::{Document, Paper};
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, Words};

pub(crate) use self::page::Typesetter;

/// A puzzle to print.
#[derive(Clone, Debug)]
pub(crate) struct PrintedPuzzle {
    pub givens: Grid,
    pub solution: Grid,
    /// A word or two to put after its number, such as its grade.
    pub note: Option<Message>,
}

/// How the pages look.
#[derive(Clone, Debug)]
pub(crate) struct PrintStyle {
    /// Digits in place of shapes. A grid larger than 9×9 always has them.
    pub digits: bool,
    pub paper: Paper,
    /// Puzzles on a page, from 1 to 12.
    pub per_page: u8,
    /// Whether the solutions follow.
    pub solutions: bool,
    /// The code of the language of the headings, such as `ro`.
    pub language: &'static str,
    /// Heads each page in place of the game's name.
    pub title: Option<String>,
    pub first_number: u32,
}

impl Default for PrintStyle {
    fn default() -> Self {
        Self {
            digits: false,
            paper: Paper::A4,
            per_page: 4,
            solutions: true,
            language: Words::ENGLISH,
            title: None,
            first_number: 1,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Puzzles,
    Solutions,
}

const MOST_PER_PAGE: u8 = 12;

/// `puzzles` as a PDF, in black and grey. The same puzzles always give the same bytes.
/// Fails if there is no puzzle, or if `per_page` is out of range.
pub(crate) fn booklet(puzzles: &[PrintedPuzzle], style: &PrintStyle) -> io::Result<Vec<u8>> {
    if puzzles.is_empty() || !(1..=MOST_PER_PAGE).contains(&style.per_page) {
        let message = format!("a page holds 1 to {MOST_PER_PAGE} puzzles");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    let (mut document, mut typesetter) = (Document::default(), Typesetter::new(style)?);
    // Small triangles, sums and large grids are harder to read than small digits.
    let is_fine =
        |it: &PrintedPuzzle| it.givens.size() > 9 || !it.givens.rules().cages().is_empty();
    let is_roomy = !style.digits || puzzles.iter().any(is_fine);
    let halvings = u8::from(is_roomy) + u8::from(style.paper == Paper::A5);
    let solutions_per_page = [MOST_PER_PAGE, 6, 4][usize::from(halvings)].max(style.per_page);
    let parts = [(Part::Puzzles, style.per_page), (Part::Solutions, solutions_per_page)];
    for &(part, slots) in &parts[..if style.solutions { 2 } else { 1 }] {
        let slots = usize::from(slots);
        for (first, puzzles) in (0..).step_by(slots).zip(puzzles.chunks(slots)) {
            let page = typesetter.page(part, slots, puzzles, first, document.page_count() + 1);
            document.add(&page.page(&mut typesetter.font));
        }
    }
    let title = style.title.as_deref().unwrap_or("Sudoku");
    Ok(document.finish(style.paper, &typesetter.font, title, style.language))
}
