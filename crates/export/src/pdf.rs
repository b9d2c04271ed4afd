//! Sudoku puzzles on paper: pages of puzzles, and then pages of their solutions.

use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Pdf, Rect, Ref, TextStr};
use pocketcade_latin::Grid;
use pocketcade_words::Words;

use crate::pdf_font::Font;
use crate::pdf_page::{Page, Part};

/// A puzzle to print.
#[derive(Clone, Debug)]
pub struct PrintedPuzzle {
    /// What is given.
    pub givens: Grid,
    /// The same grid, filled in.
    pub solution: Grid,
    /// A word or two to put after its number, such as its grade. Latin, Greek and Cyrillic letters
    /// are printed, and any other is `?`.
    pub note: String,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// How the pages look. The default is four puzzles in shapes on A4, in English, with solutions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PrintStyle {
    /// Digits in place of shapes.
    pub digits: bool,
    /// The size of the pages.
    pub paper: Paper,
    /// Puzzles on a page, from 1 to 12.
    pub per_page: u8,
    /// Whether the solutions follow.
    pub solutions: bool,
    /// The code of the language of the headings, such as `ro`.
    pub language: &'static str,
}

impl Default for PrintStyle {
    fn default() -> Self {
        Self {
            digits: false,
            paper: Paper::A4,
            per_page: 4,
            solutions: true,
            language: Words::ENGLISH,
        }
    }
}

const MOST_PER_PAGE: u8 = 12;

/// Writes `puzzles` as a PDF, in black and grey. The same puzzles always give the same bytes.
///
/// # Errors
/// Fails if `out` does, or, before writing, if there is no puzzle or `per_page` is out of range.
pub fn write_pdf(
    mut out: impl Write,
    puzzles: &[PrintedPuzzle],
    style: &PrintStyle,
) -> io::Result<()> {
    if puzzles.is_empty() || !(1..=MOST_PER_PAGE).contains(&style.per_page) {
        let message = format!("a page holds 1 to {MOST_PER_PAGE} puzzles");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    let size = match style.paper {
        Paper::A4 => [595.28, 841.89],
        Paper::Letter => [612.0, 792.0],
    };
    // Small triangles are harder to tell apart than small digits.
    let solutions_per_page = if style.digits { MOST_PER_PAGE } else { style.per_page.max(6) };
    let parts = [(Part::Puzzles, style.per_page), (Part::Solutions, solutions_per_page)];
    let (mut document, words) = (Document::new(), Words::new(style.language));
    let mut font = Font::read().ok_or(io::ErrorKind::InvalidData)?;
    for &(part, slots) in &parts[..if style.solutions { 2 } else { 1 }] {
        let slots = usize::from(slots);
        for (first, puzzles) in (1..).step_by(slots).zip(puzzles.chunks(slots)) {
            let page =
                Page { size, part, slots, digits: style.digits, number: document.pages.len() + 1 };
            document.add(&page.draw(first, puzzles, &words, &mut font));
        }
    }
    out.write_all(&document.finish(size, &font, style.language))?;
    out.flush()
}

struct Document {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    pages: Vec<Ref>,
}

impl Document {
    fn new() -> Self {
        let mut next = Ref::new(1);
        Self { pdf: Pdf::new(), tree: next.bump(), next, pages: Vec::new() }
    }

    fn add(&mut self, drawing: &[u8]) {
        let (page, contents) = (self.next.bump(), self.next.bump());
        self.pdf.stream(contents, &compress_to_vec_zlib(drawing, 3)).filter(Filter::FlateDecode);
        self.pdf.page(page).parent(self.tree).contents(contents);
        self.pages.push(page);
    }

    fn finish(mut self, [width, height]: [f32; 2], font: &Font, language: &str) -> Vec<u8> {
        let font = font.embed(&mut self.pdf, &mut self.next);
        self.pdf.catalog(self.next.bump()).pages(self.tree).lang(TextStr(language));
        self.pdf
            .document_info(self.next.bump())
            .title(TextStr("Sudoku"))
            .creator(TextStr("Pocketcade"));
        self.pdf
            .pages(self.tree)
            .count(self.pages.len() as i32)
            .kids(self.pages)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .resources()
            .fonts()
            .pair(Font::NAME, font);
        self.pdf.finish()
    }
}
