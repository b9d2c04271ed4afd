//! One cell as a camera or a screen might give it. Lengths are in cells.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use fastrand::Rng;
use nalgebra::Matrix2;
use pocketcade_sudoku_photo::network::{self, SIDE, TURNED};
use pocketcade_sudoku_photo::{Plane, Point};

use super::fonts::Digits;

/// It is drawn with this many pixels for each of the network's.
const FINENESS: usize = 2;
const PIXELS: usize = FINENESS * SIDE;

/// The network's input, and the class that it should give.
pub(super) fn draw(fonts: &[Digits], rng: &mut Rng) -> (Vec<f32>, usize) {
    let mut pen = Pen {
        font: &fonts[rng.usize(..fonts.len())],
        rng,
        ink: Plane::from_fn(PIXELS, PIXELS, |_| 0.0),
    };
    // The grid is never found exactly.
    let reach = if pen.sometimes(0.25) { 0.16 } else { 0.07 };
    let centre = pen.around(reach);
    let class = pen.contents(centre);
    // A digit's contrast is what is left of it after the blur, and the grid's other digits have about that.
    let blur = 0.085 * pen.rng.f32().powf(1.5);
    let blur = [(); 2].map(|()| blur * pen.within(0.75..1.25) * PIXELS as f32);
    let mut other =
        Pen { font: pen.font, rng: &mut pen.rng.fork(), ink: pen.ink.clone().map(|_| 0.0) };
    other.digit(8, Point::zeros(), 0.55, 0, 1.0);
    let strength = network::contrast(
        &if class == 0 { &other.ink } else { &pen.ink }.blurred(blur).shrunk(FINENESS as f32),
    );
    pen.lines(centre);
    pen.print_through(strength);
    let cell = pen.photographed(blur, strength);
    (network::input(&cell, strength * pen.within(-0.5..0.8).exp()), class)
}

struct Pen<'a> {
    font: &'a Digits,
    rng: &'a mut Rng,
    /// 0 is paper, and 1 the ink of a digit.
    ink: Plane,
}

impl Pen<'_> {
    fn contents(&mut self, centre: Point) -> usize {
        let (digit, height) = (self.rng.usize(1..=9), self.within(0.38..0.8));
        let at = centre + self.around(0.05);
        match self.rng.u8(..100) {
            0..14 => 0,
            14..22 => {
                self.pencil_marks(centre);
                0
            }
            22..34 => {
                // Half a turn makes a digit of these.
                let turns = if [1, 6, 8, 9].contains(&digit) {
                    1 + 2 * self.rng.u8(..2)
                } else {
                    self.rng.u8(1..4)
                };
                self.digit(digit, at, height, turns, 1.0);
                TURNED
            }
            _ => {
                self.digit(digit, at, height, 0, 1.0);
                digit
            }
        }
    }

    /// Small digits, each in its own place of three by three, or else in a row.
    fn pencil_marks(&mut self, centre: Point) {
        let (height, ink, share) =
            (self.within(0.13..0.27), self.within(0.3..1.1), self.within(0.1..0.9));
        let mut digits = Vec::from_iter((1..=9).filter(|_| self.rng.f32() < share));
        let (spacing, row) = (
            self.within(0.25..0.33),
            self.sometimes(0.4).then(|| [-0.3, 0.0, 0.3][self.rng.usize(..3)]),
        );
        digits.truncate(if row.is_some() { 4 } else { 9 });
        for (index, &digit) in digits.iter().enumerate() {
            let own = spacing
                * Point::new(((digit - 1) % 3) as f32 - 1.0, ((digit - 1) / 3) as f32 - 1.0);
            let in_row =
                |y| Point::new(0.8 * height * (index as f32 - (digits.len() - 1) as f32 / 2.0), y);
            self.digit(digit, centre + row.map_or(own, in_row), height, 0, ink);
        }
    }

    fn digit(&mut self, digit: usize, at: Point, height: f32, turns: u8, ink: f32) {
        let (sine, cosine) = (f32::from(turns) * FRAC_PI_2 + self.within(-0.07..0.07)).sin_cos();
        let slant =
            if self.sometimes(0.08) { self.within(0.0..0.25) } else { self.within(-0.05..0.05) };
        let back = Matrix2::new(self.within(0.8..1.4), slant, 0.0, 1.0)
            * Matrix2::new(cosine, sine, -sine, cosine)
            / height;
        // Ink spreads, or fails to take.
        let (font, edge) = (self.font, self.within(0.2..0.6));
        self.add(|place| {
            let own = back * (place - at);
            if own.amax() < 0.75 {
                ink * (0.5 + 2.5 * (font.ink(digit, own) - edge)).clamp(0.0, 1.0)
                    * f32::from(font.ink(digit, own) > 0.02)
            } else {
                0.0
            }
        });
    }

    /// The cell's four sides, and the tint of the cells beyond them.
    fn lines(&mut self, centre: Point) {
        let (ink, half) = (self.within(-1.2..0.8).exp(), self.within(0.46..0.54));
        for way in [Point::x(), Point::y(), -Point::x(), -Point::y()] {
            let width = if self.sometimes(0.35) {
                self.within(0.04..0.14)
            } else {
                self.within(0.0..0.045)
            };
            let tint = if self.sometimes(0.15) { self.within(-0.6..0.8) } else { 0.0 };
            let across = way + self.around(0.05).component_mul(&way.yx());
            self.add(|place| {
                let past = (place - centre).dot(&across) - half;
                let line = ((width / 2.0 - past.abs()) * PIXELS as f32 + 0.5)
                    .clamp(0.0, (width * PIXELS as f32).min(1.0));
                ink * line + if past > 0.0 { tint } else { 0.0 }
            });
        }
    }

    /// What shows of the other side of the page, a crease, and a speck.
    fn print_through(&mut self, strength: f32) {
        if self.sometimes(0.3) {
            let (digit, at, height) =
                (self.rng.usize(1..=9), self.around(0.4), self.within(0.3..1.2));
            let (turns, ink) = (self.rng.u8(..4), strength * self.within(0.0..0.2));
            self.digit(digit, at, height, turns, ink);
        }
        if self.sometimes(0.2) {
            let (through, way, soft) =
                (self.around(0.5), self.around(1.0).normalize(), self.within(0.01..0.2));
            let [step, fold] = [(); 2].map(|()| strength * self.within(-0.35..0.35));
            self.add(|place| {
                let past = ((place - through).dot(&way) / soft).clamp(-1.0, 1.0);
                step * past / 2.0 + fold * (1.0 - past.abs())
            });
        }
        if self.sometimes(0.08) {
            let (at, radius) = (self.around(0.45), self.within(0.01..0.05));
            self.add(|place| f32::from((place - at).norm() < radius));
        }
    }

    /// With blur, a phone's sharpening, uneven light and noise. Some screens show a cell inverted.
    fn photographed(&mut self, blur: [f32; 2], strength: f32) -> Plane {
        let mut ink = self.ink.blurred(blur);
        if self.sometimes(0.15) {
            // The hand shook.
            let shake = self.around(0.06 * PIXELS as f32);
            ink = Plane::from_fn(PIXELS, PIXELS, |at| {
                (ink.at(at - shake) + ink.at(at) + ink.at(at + shake)) / 3.0
            });
        }
        let ink = ink.shrunk(FINENESS as f32);
        let (grain, amount) = (self.within(0.3..1.3), strength * 0.3 * self.rng.f32().powi(2));
        let noise = Plane::from_fn(SIDE, SIDE, |_| self.within(-1.0..1.0)).blurred([grain; 2]);
        let (halo, sharpening) = (ink.blurred([1.5; 2]), self.within(-1.0..1.2).max(0.0));
        let (light, sign) = (
            strength * self.around(0.3) / SIDE as f32,
            if self.sometimes(0.06) { 1.0 } else { -1.0 },
        );
        Plane::from_fn(SIDE, SIDE, |at| {
            sign * (ink.at(at) + sharpening * (ink.at(at) - halo.at(at)))
                + amount * grain * noise.at(at)
                + light.dot(&at)
        })
    }

    /// Adds the `ink` of each place, from the middle of the picture.
    fn add(&mut self, ink: impl Fn(Point) -> f32) {
        let more =
            Plane::from_fn(PIXELS, PIXELS, |at| ink(at / PIXELS as f32 - Point::repeat(0.5)));
        self.ink.levels.iter_mut().zip(more.levels).for_each(|(own, more)| *own += more);
    }

    fn within(&mut self, range: Range<f32>) -> f32 {
        range.start + self.rng.f32() * (range.end - range.start)
    }

    fn around(&mut self, reach: f32) -> Point {
        Point::new(self.within(-reach..reach), self.within(-reach..reach))
    }

    fn sometimes(&mut self, chance: f32) -> bool {
        self.rng.f32() < chance
    }
}
