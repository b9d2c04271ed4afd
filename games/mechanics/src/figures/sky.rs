//! Stars, planets and what circles them.

use pocketcade_bodies::Vector;

use super::colours::{BRASS, SPACE, mix, shade};
use super::sketch::{Sketch, block};
use super::{Rgb, arc};

const LAND: Rgb = [92, 188, 112];
const PANEL: Rgb = [84, 140, 240];
/// Convex pieces of land on a globe of radius 1.
const CONTINENTS: [&[[f64; 2]]; 6] = [
    &[[-0.8, 0.42], [-0.62, 0.16], [-0.44, 0.1], [-0.2, 0.5], [-0.3, 0.76], [-0.56, 0.7]],
    &[[-0.5, 0.0], [-0.52, -0.24], [-0.36, -0.78], [-0.1, -0.3], [-0.2, -0.08]],
    &[[-0.56, 0.2], [-0.46, -0.06], [-0.36, -0.06], [-0.46, 0.2]],
    &[
        [0.1, 0.08],
        [0.2, -0.12],
        [0.46, -0.62],
        [0.62, -0.4],
        [0.7, 0.0],
        [0.5, 0.24],
        [0.22, 0.28],
    ],
    &[[0.2, 0.4], [0.84, 0.22], [0.82, 0.46], [0.6, 0.72], [0.3, 0.66]],
    &[[-0.06, 0.72], [0.1, 0.8], [0.06, 0.92], [-0.14, 0.9]],
];

/// The far stars: each one's place as shares of the width and the height, and its colour.
pub(crate) fn stars() -> impl Iterator<Item = ([f64; 2], Rgb)> {
    let scattered = |number: u32| {
        let mixed = number.wrapping_mul(0x9E37_79B9);
        f64::from((mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B)) / f64::from(u32::MAX)
    };
    (1..90).map(move |star| {
        let brightness = 0.2 + 0.15 * f64::from(star % 4);
        ([scattered(2 * star), scattered(2 * star + 1)], shade(SPACE, brightness))
    })
}

impl Sketch<'_> {
    pub(super) fn earth(&mut self, sea: Rgb) {
        self.disc([0.0; 2], 1.015, mix(SPACE, sea, 0.45));
        self.disc([0.0; 2], 1.0, sea);
        CONTINENTS.iter().for_each(|land| self.patch(land, LAND));
    }

    pub(super) fn moon(&mut self, fill: Rgb) {
        self.disc([0.0; 2], 1.0, shade(fill, 0.3));
        for (crater, radius) in [([-0.35, 0.3], 0.26), ([0.4, -0.1], 0.18), ([-0.1, -0.55], 0.14)] {
            self.disc(crater, radius, shade(fill, -0.12));
        }
    }

    /// It has belts of cloud.
    pub(super) fn planet(&mut self, fill: Rgb) {
        self.disc([0.0; 2], 1.0, fill);
        for (latitude, span, tint) in [(0.3, 0.3, 0.4), (-0.45, 0.35, -0.2)] {
            let ends = [latitude, std::f64::consts::PI - latitude - span].map(Vector::from_angle);
            let belt = ends.map(|end| arc(self.centre, self.at([end.x, end.y]), span));
            self.drawing.area(belt.concat(), shade(fill, tint));
        }
    }

    pub(super) fn star(&mut self, fill: Rgb) {
        for (radius, glow) in [(1.55, 0.1), (1.25, 0.28), (1.0, 1.0)] {
            self.disc([0.0; 2], radius, mix(SPACE, fill, glow));
        }
        self.disc([0.0; 2], 0.7, shade(fill, 0.45));
    }

    pub(super) fn satellite(&mut self, fill: Rgb) {
        self.line(&[[-0.5, 0.0], [0.5, 0.0]], 0.1, fill);
        for left in [-1.0, 0.36] {
            self.patch(&block([left, -0.26], [left + 0.64, 0.26]), PANEL);
            self.line(&[[left + 0.32, -0.26], [left + 0.32, 0.26]], 0.05, fill);
        }
        self.patch(&[[0.0, 0.25], [0.2, 0.55], [-0.2, 0.55]], shade(fill, 0.6));
        self.patch(&block([-0.24, -0.34], [0.24, 0.34]), BRASS);
    }
}
