//! One printed page. Lengths are in points, from the top left.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Str};
use pocketcade_export::pdf::Font;
use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Words, message};

use super::{PrintStyle, PrintedPuzzle};
use crate::triangle::triangle;

const MARGIN: f32 = 42.0;
const HEADING: f32 = 44.0;
const GUTTER: f32 = 20.0;
const CAPTION: f32 = 16.0;
/// The height of the key, as a share of its grid's side.
const KEY: f32 = 0.15;

const BLACK: f32 = 0.0;
const GREY: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Puzzles,
    Solutions,
}

/// The font is light, so its letters are outlined with a line of this many ems.
const REGULAR: f32 = 0.015;
const BOLD: f32 = 0.06;

pub(crate) struct Page<'a> {
    pub(crate) style: &'a PrintStyle,
    pub(crate) part: Part,
    /// How many grids there is room for.
    pub(crate) slots: usize,
    pub(crate) puzzles: &'a [PrintedPuzzle],
    /// The number of the first of them.
    pub(crate) first: usize,
}

impl Page<'_> {
    /// The content stream of the page with this `number`.
    pub(crate) fn draw(&self, number: usize, words: &Words, font: &mut Font) -> Vec<u8> {
        let [width, height] = self.style.paper.size();
        let mut pen = Pen::new(height, font);
        let boxes = self.puzzles.iter().any(|puzzle| puzzle.givens.boxes().is_some());
        let [title, advice] = match self.part {
            Part::Solutions => [message!("printed-solutions"), message!("printed-solutions-key")],
            Part::Puzzles => [
                message!("printed-title", digits = self.style.digits),
                message!("printed-rule", digits = self.style.digits, boxes = boxes),
            ],
        };
        pen.text([MARGIN, MARGIN + 12.0], BOLD, 17.0, BLACK, &words.text(&title));
        pen.text([MARGIN, MARGIN + 27.0], REGULAR, 9.5, GREY, &words.text(&advice));

        let (columns, slot, side) = self.arrangement();
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            let left =
                MARGIN + (index % columns) as f32 * slot[0] + (slot[0] - GUTTER - side) / 2.0;
            let top = MARGIN + HEADING + (index / columns) as f32 * slot[1] + CAPTION;
            let mut caption = message!("printed-puzzle", number = self.first + index);
            if let Some(note) = &puzzle.note {
                caption = message!("printed-with-note", puzzle = caption, note = note.clone());
            }
            pen.text([left, top - 6.0], REGULAR, 10.0, BLACK, &words.text(&caption));
            pen.lines(&puzzle.givens, [left, top], side);
            self.cells(&mut pen, puzzle, [left, top], side);
            if !self.style.digits {
                pen.key(puzzle.givens.size(), [left, top + side], side);
            }
        }
        pen.number([width / 2.0, height - MARGIN * 0.7], REGULAR, 9.0, GREY, number);
        pen.content.finish().into_vec()
    }

    /// The number of columns that makes the grids largest, the size of a slot, and a grid's side.
    fn arrangement(&self) -> (usize, [f32; 2], f32) {
        let key = if self.style.digits { 0.0 } else { KEY };
        let [width, height] = self.style.paper.size();
        let room = [width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADING];
        let with = |columns: usize| {
            let rows = self.slots.div_ceil(columns);
            let slot = [(room[0] + GUTTER) / columns as f32, (room[1] + GUTTER) / rows as f32];
            (columns, slot, (slot[0] - GUTTER).min((slot[1] - GUTTER - CAPTION) / (1.0 + key)))
        };
        (2..=3).map(with).fold(with(1), |best, next| if next.2 > best.2 { next } else { best })
    }

    fn cells(&self, pen: &mut Pen, puzzle: &PrintedPuzzle, [left, top]: [f32; 2], side: f32) {
        let shown = if self.part == Part::Puzzles { &puzzle.givens } else { &puzzle.solution };
        let size = shown.size();
        let step = side / f32::from(size);
        for cell in shown.indices().filter(|&cell| shown.get(cell) != 0) {
            let middle = |index: u8| (f32::from(index) + 0.5) * step;
            let centre = [left + middle(cell % size), top + middle(cell / size)];
            let (shape, is_given) = (shown.get(cell), puzzle.givens.get(cell) != 0);
            if self.style.digits {
                let (weight, ink) = if is_given { (BOLD, BLACK) } else { (REGULAR, GREY) };
                pen.number(centre, weight, 0.62 * step, ink, shape.into());
            } else {
                pen.shape(triangle(shape, size), centre, 0.43 * step, is_given);
            }
        }
    }
}

/// Draws with y down, where PDF has it up.
struct Pen<'a> {
    font: &'a mut Font,
    content: Content,
    height: f32,
}

impl<'a> Pen<'a> {
    fn new(height: f32, font: &'a mut Font) -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        content.set_line_join(LineJoinStyle::RoundJoin);
        content.set_text_rendering_mode(TextRenderingMode::FillStroke);
        Self { font, content, height }
    }

    /// To a hundredth of a point, which is finer than print and keeps the file small.
    fn place(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x, self.height - y].map(|length| (length * 100.0).round() / 100.0)
    }

    fn path(&mut self, points: &[[f32; 2]]) -> &mut Content {
        for (index, &point) in points.iter().enumerate() {
            let [x, y] = self.place(point);
            let go_to = if index == 0 { Content::move_to } else { Content::line_to };
            go_to(&mut self.content, x, y);
        }
        &mut self.content
    }

    fn text(&mut self, baseline: [f32; 2], weight: f32, size: f32, ink: f32, text: &str) {
        let ([x, y], (codes, _)) = (self.place(baseline), self.font.encode(text));
        self.content.set_fill_gray(ink).set_stroke_gray(ink).set_line_width(weight * size);
        self.content.begin_text().set_font(Font::NAME, size);
        self.content.next_line(x, y).show(Str(&codes)).end_text();
    }

    fn number(&mut self, [x, y]: [f32; 2], weight: f32, size: f32, ink: f32, number: usize) {
        let digits = number.to_string();
        let width = self.font.encode(&digits).1 * size;
        self.text([x - width / 2.0, y + Font::HEIGHT * size / 2.0], weight, size, ink, &digits);
    }

    fn shape(&mut self, corners: [[f32; 2]; 3], [x, y]: [f32; 2], radius: f32, is_solid: bool) {
        let corners = corners.map(|[right, down]| [x + right * radius, y + down * radius]);
        if is_solid {
            self.content.set_fill_gray(BLACK);
            self.path(&corners).fill_nonzero();
        } else {
            self.content.set_stroke_gray(GREY).set_line_width(0.6);
            self.path(&corners).close_and_stroke();
        }
    }

    /// Thin lines between cells, and over them thick ones around boxes.
    fn lines(&mut self, grid: &Grid, [left, top]: [f32; 2], side: f32) {
        let size = grid.size();
        let at = |index: u8| side * f32::from(index) / f32::from(size);
        let boxes = grid.boxes().unwrap_or((size, size));
        for ((rows, columns), ink, width) in
            [((1, 1), GREY, 0.4), (boxes, BLACK, 0.8 + side / 220.0)]
        {
            self.content.set_stroke_gray(ink).set_line_width(width);
            for y in (0..=size).step_by(rows.into()).map(|row| top + at(row)) {
                self.path(&[[left, y], [left + side, y]]);
            }
            for x in (0..=size).step_by(columns.into()).map(|column| left + at(column)) {
                self.path(&[[x, top], [x, top + side]]);
            }
            self.content.stroke();
        }
    }

    /// Every shape with its number, below the grid whose bottom left corner is given.
    fn key(&mut self, size: u8, [left, bottom]: [f32; 2], side: f32) {
        let step = side / 9.0;
        for shape in 1..=size {
            let x = left + side / 2.0 + (f32::from(shape) - (f32::from(size) + 1.0) / 2.0) * step;
            self.shape(triangle(shape, size), [x, bottom + 0.6 * step], 0.36 * step, true);
            self.number([x, bottom + 1.18 * step], REGULAR, 0.34 * step, GREY, shape.into());
        }
    }
}
