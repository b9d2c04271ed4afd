//! A sheet of A4 that is filled from the top. Lengths are in points.

use pocketcade_export::drawing::{Drawing, Mark, Point, Text};
use pocketcade_export::pdf::{Font, Paper};

pub(super) const CM: f32 = 72.0 / 2.54;
pub(super) const BLACK: f32 = 0.0;
pub(super) const GREY: f32 = 0.3;
const MARGIN: f32 = 1.5 * CM;
const WIDTH: f32 = 18.0 * CM;
/// A paragraph of more lines than this is set smaller.
const MOST_LINES: usize = 5;

/// The left, the top, the width and the height.
pub(super) type Area = [f32; 4];

pub(super) struct Page<'a> {
    pub(super) drawing: Drawing,
    font: &'a Font,
    /// Where the free part begins.
    pub(super) top: f32,
}

impl<'a> Page<'a> {
    pub(super) fn new(font: &'a Font) -> Self {
        Page { drawing: Drawing { size: Paper::A4.size(), marks: Vec::new() }, font, top: MARGIN }
    }

    pub(super) fn rest(&self) -> Area {
        [MARGIN, self.top, WIDTH, self.drawing.size[1] - MARGIN - self.top]
    }

    pub(super) fn line(&mut self, points: Vec<Point>, width: f32, grey: f32) {
        self.drawing.marks.push((Mark::Line { points, width, dash: None }, grey));
    }

    /// One line around `middle`, smaller if it is wider than its `room`.
    pub(super) fn centred(&mut self, text: &str, [x, y]: Point, size: f32, room: f32) {
        let size = self.fitting(text, size, room);
        let (text, at) = (text.into(), [x, y + size * Font::HEIGHT / 2.0]);
        let text = Text { text, at, is_centred: true, size, is_bold: false };
        self.drawing.marks.push((Mark::Text(text), BLACK));
    }

    fn fitting(&self, text: &str, size: f32, room: f32) -> f32 {
        size.min(room / self.font.measure(text).max(1.0))
    }

    fn write(&mut self, text: &str, left: f32, size: f32, is_bold: bool, grey: f32) {
        let (text, at) = (text.into(), [left, self.top + size]);
        self.drawing
            .marks
            .push((Mark::Text(Text { text, at, is_centred: false, size, is_bold }), grey));
    }

    /// A long line and a short one to write on, each after its name.
    pub(super) fn blanks(&mut self, [first, second]: &[String; 2]) {
        for (name, from, to) in [(first, 0.0, 0.68), (second, 0.72, 1.0)] {
            let ([from, to], y) = ([from, to].map(|share| MARGIN + share * WIDTH), self.top + 12.0);
            self.write(name, from, 10.0, false, GREY);
            self.line(vec![[from + 10.0 * self.font.measure(name) + 6.0, y], [to, y]], 0.4, GREY);
        }
        self.top += 26.0;
    }

    pub(super) fn heading(&mut self, text: &str) {
        self.write(text, MARGIN, self.fitting(text, 17.0, WIDTH), true, BLACK);
        self.top += 26.0;
    }

    pub(super) fn paragraph(&mut self, text: &str, mut size: f32, grey: f32) {
        while self.lines(text, WIDTH / size).len() > MOST_LINES && size > 1.0 {
            size *= 0.9;
        }
        for line in self.lines(text, WIDTH / size) {
            self.write(line, MARGIN, size, false, grey);
            self.top += 1.3 * size;
        }
        self.top += 6.0;
    }

    /// Each is at most so many `ems` wide. Only a word that is wider than that is broken.
    fn lines<'t>(&self, mut text: &'t str, ems: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let mut width = 0.0;
            let overflow = text.char_indices().find(|(_, letter)| {
                width += self.font.measure(letter.encode_utf8(&mut [0; 4]));
                width > ems
            });
            let end = overflow
                .map_or(text.len(), |(at, _)| text[..at].rfind(' ').map_or(at, |it| it + 1));
            lines.push(text[..end].trim_end());
            text = &text[end..];
        }
        lines
    }

    /// It has as many whole rows as fit.
    pub(super) fn table(
        &mut self,
        headings: &[String],
        [left, top, width, height]: Area,
        row: f32,
    ) {
        let (column, rows) = (width / headings.len() as f32, (height / row + 0.01) as u8);
        for (heading, index) in headings.iter().zip(0_u8..) {
            let middle = [left + (f32::from(index) + 0.5) * column, top + row / 2.0];
            self.centred(heading, middle, 10.0, column - 4.0);
        }
        self.grid([left, top], [column, row], [headings.len() as u8, rows], 0.5, GREY);
    }

    /// Whole centimetres, with a fine line every two millimetres.
    pub(super) fn graph_paper(&mut self, [left, top, width, height]: Area) {
        let squares = [width, height].map(|side| (side / CM + 0.01) as u8);
        self.grid([left, top], [CM / 5.0; 2], squares.map(|count| 5 * count), 0.2, 0.75);
        self.grid([left, top], [CM; 2], squares, 0.4, 0.45);
    }

    fn grid(&mut self, [left, top]: Point, cell: [f32; 2], counts: [u8; 2], width: f32, grey: f32) {
        let x = |index: u8| left + f32::from(index) * cell[0];
        let y = |index: u8| top + f32::from(index) * cell[1];
        for index in 0..=counts[0] {
            self.line(vec![[x(index), top], [x(index), y(counts[1])]], width, grey);
        }
        for index in 0..=counts[1] {
            self.line(vec![[left, y(index)], [x(counts[0]), y(index)]], width, grey);
        }
    }
}
