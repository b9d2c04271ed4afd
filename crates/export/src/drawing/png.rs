//! A drawing as a PNG file.

use std::io::{self, Write};

use epaint_default_fonts::UBUNTU_LIGHT;
use ttf_parser::{Face, OutlineBuilder};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Affine, BezPath, Cap, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::{Drawing, Mark, Point, Text, level, opened};
use crate::{Picture, write_png};

/// 288 pixels to the inch, which is fine enough to print.
const PIXELS_PER_POINT: f32 = 4.0;

impl Drawing {
    /// Draws on white.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let face = Face::parse(UBUNTU_LIGHT, 0).map_err(io::Error::other)?;
        let [width, height] = self.size.map(|side| (side * PIXELS_PER_POINT).round() as u16);
        let mut canvas = RenderContext::new(width, height);
        canvas.set_transform(Affine::scale(PIXELS_PER_POINT.into()));
        for (mark, grey) in &self.marks {
            canvas.set_paint(AlphaColor::from_rgb8(level(*grey), level(*grey), level(*grey)));
            match mark {
                Mark::Polygon(corners) => canvas.fill_path(&path(corners, true)),
                Mark::Line { points, width, dash } => {
                    let dashes = dash.iter().flat_map(|&length| [f64::from(length); 2]);
                    let pen = Stroke::new((*width).into()).with_caps(Cap::Butt);
                    canvas.set_stroke(pen.with_dashes(0.0, dashes));
                    let (points, is_closed) = opened(points);
                    canvas.stroke_path(&path(points, is_closed));
                }
                Mark::Text(text) => {
                    let letters = letters(text, &face);
                    canvas.set_stroke(Stroke::new(text.outline_width().into()));
                    canvas.fill_path(&letters);
                    canvas.stroke_path(&letters);
                }
            }
        }
        let mut pixels = Pixmap::new(width, height);
        canvas.flush();
        canvas.render(&mut pixels, &mut Resources::new());
        // The white paper shows wherever a pixel is not opaque.
        let greys = pixels.data().iter().map(|pixel| pixel.r.saturating_add(u8::MAX - pixel.a));
        write_png(out, &Picture::of_greys(width, height, greys.collect()), 1)
    }
}

fn path(points: &[Point], is_closed: bool) -> BezPath {
    let mut path = BezPath::new();
    for (index, &[x, y]) in points.iter().enumerate() {
        if index == 0 { path.move_to((x, y)) } else { path.line_to((x, y)) }
    }
    if is_closed {
        path.close_path();
    }
    path
}

fn letters(text: &Text, face: &Face) -> BezPath {
    let (mut letters, mut width) = (BezPath::new(), 0.0);
    for glyph in text.text.chars().filter_map(|letter| face.glyph_index(letter)) {
        let mut outline = Glyph(BezPath::new());
        face.outline_glyph(glyph, &mut outline);
        letters.extend(Affine::translate((f64::from(width), 0.0)) * outline.0);
        width += f32::from(face.glyph_hor_advance(glyph).unwrap_or_default());
    }
    let em = f32::from(face.units_per_em());
    let ([x, y], scale) = (text.start(width / em), text.size / em);
    Affine::new([scale, 0.0, 0.0, -scale, x, y].map(f64::from)) * letters
}

struct Glyph(BezPath);

impl OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
