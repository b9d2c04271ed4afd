//! A graph and its fit as a page to print or to put in a report.

use egui::{Rect, pos2, vec2};
use pocketcade_export::drawing::{Drawing, Mark, Text};
use pocketcade_export::pdf::{Document, Font, Paper};

use super::chart::{Chart, WORDS, words};

const PAPER: Paper = Paper::A4;
const MARGIN: f32 = 56.0;
const LINE: f32 = 20.0;
/// The heights of the graph, and of its residuals.
const HEIGHTS: [f32; 2] = [340.0, 140.0];

/// A PDF with a `title`, the `charts`, and `lines` of results under them.
pub(super) fn pdf(
    title: &str,
    charts: &[Chart<'_>],
    lines: &[String],
    language: &str,
) -> Option<Vec<u8>> {
    let (mut font, size, mut marks) = (Font::read()?, PAPER.size(), Vec::new());
    let (measure, width) = (&|text: &str| font.measure(text), size[0] - 2.0 * MARGIN);
    let write = |text: &str, size, y| {
        (Mark::Text(Text { at: [MARGIN, y], ..words(text, size, width, measure) }), WORDS)
    };
    marks.push(write(title, 18.0, MARGIN + LINE));
    let mut y = MARGIN + 2.0 * LINE;
    for (chart, height) in charts.iter().zip(HEIGHTS) {
        chart.draw(Rect::from_min_size(pos2(MARGIN, y), vec2(width, height)), measure, &mut marks);
        y += height;
    }
    for line in lines {
        y += LINE;
        marks.push(write(line, 13.0, y));
    }
    let mut document = Document::default();
    document.add(&Drawing { size, marks }.page(&mut font));
    Some(document.finish(PAPER, &font, title, language))
}
