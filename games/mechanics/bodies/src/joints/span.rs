//! The straight line between two pins, or the common tangent of two circles around them.
//!
//! For the direction t, its left normal n, the length ℓ and the difference δ of the signed radii,
//! the pins lie D = ℓt + δn apart. So d(ℓ − δ·heading) = t·dD, and the heading turns at n·Ḋ/ℓ.

use pocketcade_vector::{Vector, greater};

use super::anchor::Pin;
use super::{Anchor, Rows};
use crate::model::Model;

/// A shorter span turns so wildly that steps do not try to follow it.
const MIN_TIMED_LENGTH: f64 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) pins: [Pin; 2],
    /// From the first pin towards the second.
    pub(super) direction: Vector,
    pub(super) length: f64,
}

impl Span {
    #[inline]
    pub(super) fn new(pins: [Pin; 2], radius_difference: f64) -> Span {
        let (mut direction, mut length) = (pins[1].point - pins[0].point).direction_and_length();
        if radius_difference != 0.0 {
            let squared = length * length - radius_difference * radius_difference;
            length = libm::sqrt(greater(squared, 0.0));
            let slant = Vector::new(length, radius_difference).direction_and_length().0;
            direction = direction.unrotate(slant);
        }
        Span { pins, direction, length }
    }

    /// Subtracts its length from the row that is being built, so that a pull is positive.
    #[inline]
    pub(super) fn add_to(&self, rows: &mut Rows, model: &Model, anchors: [&Anchor; 2]) {
        let Span { pins: [from, to], direction, length } = self;
        rows.add_pin(model, anchors[0], from, *direction);
        rows.add_pin(model, anchors[1], to, -*direction);
        let across = direction.cross(to.velocity - from.velocity);
        let timed_length = greater(*length, MIN_TIMED_LENGTH);
        let row = &mut rows.next;
        row.error -= length;
        row.bias -= across * across / greater(*length, 1e-9);
        row.turn_rate = greater(row.turn_rate, across.abs() / timed_length);
        row.sway += (from.inverse_mass + to.inverse_mass) / timed_length;
    }
}
