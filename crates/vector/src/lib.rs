//! Vectors in the plane that give the same bits on every platform.
//!
//! Rotations go from the x axis towards the y axis, which is counter-clockwise where y points up.
//! Everything is `#[inline]`, so that it is optimised as part of the physics that calls it.

#![no_std]

use core::iter::Sum;
use core::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A point or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    /// Rightward.
    pub x: f64,
    /// Upward or downward, as each laboratory chooses.
    pub y: f64,
}

impl Vector {
    /// The origin.
    pub const ZERO: Vector = Vector::new(0.0, 0.0);
    /// The unit vector along x.
    pub const X: Vector = Vector::new(1.0, 0.0);
    /// The unit vector along y.
    pub const Y: Vector = Vector::new(0.0, 1.0);

    /// The vector with these components.
    #[inline]
    pub const fn new(x: f64, y: f64) -> Vector {
        Vector { x, y }
    }

    /// The unit vector (cos, sin), which stands for a rotation by this angle.
    #[inline]
    pub fn from_angle(radians: f64) -> Vector {
        let (sin, cos) = libm::sincos(radians);
        Vector::new(cos, sin)
    }

    /// The two coordinates that start at `index`.
    #[inline]
    pub fn read(coordinates: &[f64], index: usize) -> Vector {
        Vector::new(coordinates[index], coordinates[index + 1])
    }

    /// Adds it to the two coordinates that start at `index`.
    #[inline]
    pub fn add_to(self, coordinates: &mut [f64], index: usize) {
        coordinates[index] += self.x;
        coordinates[index + 1] += self.y;
    }

    /// Its length.
    #[inline]
    pub fn length(self) -> f64 {
        libm::sqrt(self.length_squared())
    }

    /// The square of its length.
    #[inline]
    pub fn length_squared(self) -> f64 {
        self.dot(self)
    }

    /// Its unit vector and its length. The zero vector has the direction [`Vector::Y`].
    #[inline]
    pub fn direction_and_length(self) -> (Vector, f64) {
        let length = self.length();
        (if length > 0.0 { self * (1.0 / length) } else { Vector::Y }, length)
    }

    /// The scalar product.
    #[inline]
    pub fn dot(self, other: Vector) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The z component of the vector product.
    #[inline]
    pub fn cross(self, other: Vector) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The vector rotated by a right angle.
    #[inline]
    pub fn perp(self) -> Vector {
        Vector::new(-self.y, self.x)
    }

    /// The product as complex numbers, which rotates the vector if `rotation` has length 1.
    #[inline]
    pub fn rotate(self, rotation: Vector) -> Vector {
        rotation * self.x + rotation.perp() * self.y
    }

    /// The inverse of [`Vector::rotate`] for a `rotation` of length 1.
    #[inline]
    pub fn unrotate(self, rotation: Vector) -> Vector {
        Vector::new(self.dot(rotation), rotation.cross(self))
    }

    /// The lesser of each component.
    #[inline]
    pub fn min(self, other: Vector) -> Vector {
        Vector::new(lesser(self.x, other.x), lesser(self.y, other.y))
    }

    /// The greater of each component.
    #[inline]
    pub fn max(self, other: Vector) -> Vector {
        Vector::new(greater(self.x, other.x), greater(self.y, other.y))
    }

    /// The nearest point of the box between `low` and `high`.
    #[inline]
    pub fn within(self, [low, high]: [Vector; 2]) -> Vector {
        self.max(low).min(high)
    }
}

/// Like `f64::min`, which leaves it to the platform to choose between 0 and −0. A tie gives `a`.
#[inline]
pub fn lesser(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// Like `f64::max`, but a tie gives `a` on every platform.
#[inline]
pub fn greater(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

/// Like `f64::clamp`, but it never panics, and is the same on every platform.
#[inline]
pub fn within(value: f64, low: f64, high: f64) -> f64 {
    lesser(greater(value, low), high)
}

impl Add for Vector {
    type Output = Vector;

    #[inline]
    fn add(self, other: Vector) -> Vector {
        Vector::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    #[inline]
    fn add_assign(&mut self, other: Vector) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Vector;

    #[inline]
    fn sub(self, other: Vector) -> Vector {
        Vector::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Vector;

    #[inline]
    fn neg(self) -> Vector {
        Vector::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Vector;

    #[inline]
    fn mul(self, factor: f64) -> Vector {
        Vector::new(self.x * factor, self.y * factor)
    }
}

impl Sum for Vector {
    #[inline]
    fn sum<I: Iterator<Item = Vector>>(vectors: I) -> Vector {
        vectors.fold(Vector::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_between_zeros_keeps_the_first_sign() {
        for pick in [lesser, greater] {
            assert!(pick(0.0, -0.0).is_sign_positive());
            assert!(pick(-0.0, 0.0).is_sign_negative());
        }
    }

    #[test]
    fn rotations_go_from_x_towards_y() {
        let (vector, rotation) = (Vector::new(3.0, 4.0), Vector::from_angle(0.5));
        assert_eq!(vector.rotate(Vector::Y), Vector::new(-4.0, 3.0));
        assert!((vector.rotate(rotation).unrotate(rotation) - vector).length() < 1e-14);
    }

    #[test]
    fn the_zero_vector_has_a_direction() {
        assert_eq!(Vector::ZERO.direction_and_length(), (Vector::Y, 0.0));
    }
}
