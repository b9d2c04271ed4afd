//! Lines, shapes and text in greys, drawn once for a PDF's page, an SVG and a PNG.

mod pdf;
#[cfg(feature = "images")]
mod png;
#[cfg(feature = "images")]
mod svg;

/// In points, from the top left.
pub type Point = [f32; 2];

pub struct Drawing {
    /// The width and the height.
    pub size: [f32; 2],
    /// Back to front, each with its grey, from 0 for black to 1 for white.
    pub marks: Vec<(Mark, f32)>,
}

pub enum Mark {
    Polygon(Vec<Point>),
    /// It is closed if it ends where it starts. With a `dash`, its dashes and gaps are so long.
    Line {
        points: Vec<Point>,
        width: f32,
        dash: Option<f32>,
    },
    Text(Text),
}

pub struct Text {
    pub text: String,
    /// On the baseline, at the start of the text or in its middle.
    pub at: Point,
    pub is_centred: bool,
    pub size: f32,
    pub is_bold: bool,
}

impl Text {
    /// The font is light, so its letters are outlined with a line this wide.
    fn outline_width(&self) -> f32 {
        self.size * if self.is_bold { 0.06 } else { 0.015 }
    }

    /// Where it starts, if it is so many `ems` wide.
    fn start(&self, ems: f32) -> Point {
        [self.at[0] - if self.is_centred { ems * self.size / 2.0 } else { 0.0 }, self.at[1]]
    }
}

/// The points of a line without a last one that only closes it, and whether there is such a one.
fn opened(points: &[Point]) -> (&[Point], bool) {
    match points {
        [first, .., last] if first == last => (&points[..points.len() - 1], true),
        _ => (points, false),
    }
}

/// To a hundredth of a point, which is finer than print and keeps a file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

#[cfg(feature = "images")]
fn level(grey: f32) -> u8 {
    (grey * 255.0).round() as u8
}
