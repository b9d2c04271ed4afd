//! A drawing as a page of a PDF, whose y goes up.

use pdf_writer::types::{LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Str};

use super::{Drawing, Mark, Point, opened, rounded};
use crate::pdf::Font;

impl Drawing {
    /// The operators of the page's content stream.
    pub fn page(&self, font: &mut Font) -> Vec<u8> {
        let mut page = Content::new();
        page.set_line_join(LineJoinStyle::RoundJoin);
        page.set_text_rendering_mode(TextRenderingMode::FillStroke);
        for (mark, grey) in &self.marks {
            page.set_fill_gray(*grey).set_stroke_gray(*grey);
            match mark {
                Mark::Polygon(corners) => self.path(&mut page, corners).fill_nonzero(),
                Mark::Line { points, width, dash } => {
                    page.save_state().set_line_width(rounded(*width));
                    page.set_dash_pattern(dash.map(rounded), 0.0);
                    let (points, is_closed) = opened(points);
                    let stroke =
                        if is_closed { Content::close_and_stroke } else { Content::stroke };
                    stroke(self.path(&mut page, points)).restore_state()
                }
                Mark::Text(text) => {
                    let (codes, ems) = font.encode(&text.text);
                    let [x, y] = self.upturned(text.start(ems));
                    page.set_line_width(rounded(text.outline_width()));
                    page.begin_text().set_font(Font::NAME, rounded(text.size));
                    page.next_line(x, y).show(Str(&codes)).end_text()
                }
            };
        }
        page.finish().into_vec()
    }

    fn upturned(&self, [x, y]: Point) -> Point {
        [x, self.size[1] - y].map(rounded)
    }

    fn path<'a>(&self, page: &'a mut Content, points: &[Point]) -> &'a mut Content {
        for (index, &point) in points.iter().enumerate() {
            let [x, y] = self.upturned(point);
            let go_to = if index == 0 { Content::move_to } else { Content::line_to };
            go_to(page, x, y);
        }
        page
    }
}
