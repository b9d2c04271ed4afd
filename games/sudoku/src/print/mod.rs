//! Sudoku puzzles on paper: pages of puzzles, and then pages of their solutions.

mod page;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use pocketcade_export::pdf::{Document, Font, Paper};
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, Words};

use self::page::{Page, Part};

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
    /// Digits in place of shapes.
    pub digits: bool,
    pub paper: Paper,
    /// Puzzles on a page, from 1 to 12.
    pub per_page: u8,
    /// Whether the solutions follow.
    pub solutions: bool,
    /// The code of the language of the headings, such as `ro`.
    pub language: &'static str,
}

const MOST_PER_PAGE: u8 = 12;

/// Writes `puzzles` as a PDF, in black and grey. The same puzzles always give the same bytes.
/// Fails if `out` does, or, before writing, if there is no puzzle or `per_page` is out of range.
pub(crate) fn write_pdf(
    mut out: impl Write,
    puzzles: &[PrintedPuzzle],
    style: &PrintStyle,
) -> io::Result<()> {
    if puzzles.is_empty() || !(1..=MOST_PER_PAGE).contains(&style.per_page) {
        let message = format!("a page holds 1 to {MOST_PER_PAGE} puzzles");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    // Small triangles are harder to tell apart than small digits.
    let solutions_per_page = if style.digits { MOST_PER_PAGE } else { style.per_page.max(6) };
    let parts = [(Part::Puzzles, style.per_page), (Part::Solutions, solutions_per_page)];
    let (mut document, words) =
        (Document::default(), Words::new(style.language).with_locales(crate::LOCALES));
    let mut font = Font::read().ok_or(io::ErrorKind::InvalidData)?;
    for &(part, slots) in &parts[..if style.solutions { 2 } else { 1 }] {
        let slots = usize::from(slots);
        for (first, puzzles) in (1..).step_by(slots).zip(puzzles.chunks(slots)) {
            let page = Page { style, part, slots, puzzles, first };
            document.add(&page.draw(document.page_count() + 1, &words, &mut font));
        }
    }
    out.write_all(&document.finish(style.paper, &font, "Sudoku", style.language))?;
    out.flush()
}
