//! Drawing on a body, in its own coordinates.

use pocketcade_bodies::Vector;

use super::{Drawing, Rgb};

/// A canvas on which x and y run from −1 to 1 across a body, with y up.
pub(super) struct Sketch<'a> {
    pub(super) drawing: &'a mut Drawing,
    pub(super) centre: Vector,
    /// The cosine and the sine of its angle.
    pub(super) rotation: Vector,
    /// Half its width and height, in metres.
    pub(super) half: Vector,
}

impl Sketch<'_> {
    pub(super) fn at(&self, [x, y]: [f64; 2]) -> Vector {
        self.centre + Vector::new(x * self.half.x, y * self.half.y).rotate(self.rotation)
    }

    pub(super) fn path(&self, points: &[[f64; 2]]) -> Vec<Vector> {
        points.iter().map(|&point| self.at(point)).collect()
    }

    /// Half of its shorter side, by which radii and widths are measured.
    pub(super) fn unit(&self) -> f64 {
        self.half.x.min(self.half.y)
    }

    /// Fills a convex polygon.
    pub(super) fn patch(&mut self, corners: &[[f64; 2]], fill: Rgb) {
        self.drawing.area(self.path(corners), fill);
    }

    /// The same, with a darker edge.
    pub(super) fn solid(&mut self, corners: &[[f64; 2]], fill: Rgb) {
        self.patch(corners, fill);
        self.drawing.rim(self.path(corners), fill);
    }

    pub(super) fn disc(&mut self, centre: [f64; 2], radius: f64, fill: Rgb) {
        self.drawing.disc(self.at(centre), radius * self.unit(), fill);
    }

    pub(super) fn button(&mut self, centre: [f64; 2], radius: f64, fill: Rgb) {
        self.drawing.button(self.at(centre), radius * self.unit(), fill);
    }

    pub(super) fn line(&mut self, points: &[[f64; 2]], width: f64, colour: Rgb) {
        self.drawing.line(self.path(points), width * self.unit() / self.drawing.pen, colour);
    }
}

/// The corners of the box between a bottom left and a top right.
pub(super) fn block([left, bottom]: [f64; 2], [right, top]: [f64; 2]) -> [[f64; 2]; 4] {
    [[left, bottom], [right, bottom], [right, top], [left, top]]
}

/// `count` points spread evenly on a circle about the middle.
pub(super) fn around(count: u8, radius: f64) -> impl Iterator<Item = [f64; 2]> {
    let turn = move |step| std::f64::consts::TAU * f64::from(step) / f64::from(count);
    (0..count).map(move |step| Vector::from_angle(turn(step)) * radius).map(|it| [it.x, it.y])
}
