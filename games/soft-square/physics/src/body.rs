//! The four corners, and the changes of shape and position that take no time.

use pocketcade_vector::Vector;

use crate::WALLS;

/// The corners of an upright square of side 1 about its centre.
const UNIT_SQUARE: [Vector; 4] = [
    Vector::new(-0.5, -0.5),
    Vector::new(0.5, -0.5),
    Vector::new(0.5, 0.5),
    Vector::new(-0.5, 0.5),
];

/// Four corners of mass 1, clockwise on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub positions: [Vector; 4],
    pub velocities: [Vector; 4],
    /// The side at rest.
    pub side: u8,
    pub soft: bool,
}

impl Body {
    /// The body at the start, which may lie outside the walls.
    pub fn new(centre: Vector, tilt: f64) -> Body {
        let side = 20;
        let positions = square(centre, side, rotation(tilt));
        Body { positions, velocities: [Vector::ZERO; 4], side, soft: false }
    }

    pub fn centre(&self) -> Vector {
        mean(self.positions)
    }

    /// The velocity of the centre of mass.
    pub fn velocity(&self) -> Vector {
        mean(self.velocities)
    }

    /// The least and the greatest coordinates of the corners.
    pub fn extent(&self) -> [Vector; 2] {
        [Vector::min, Vector::max]
            .map(|pick| self.positions.into_iter().fold(self.positions[0], pick))
    }

    /// The least and the greatest shift that leave the body inside the walls.
    pub fn leeway(&self) -> [Vector; 2] {
        let [low, high] = self.extent();
        [WALLS[0] - low, WALLS[1] - high]
    }

    pub fn is_inside(&self) -> bool {
        self.positions.iter().all(|&position| position.within(WALLS) == position)
    }

    /// Whether it is inside the walls and not inside out, and, if rigid, a square with no spin.
    pub fn is_valid(&self) -> bool {
        let is_square = self.springs().iter().all(|spring| spring.stretch().abs() < 1e-3);
        let moves_as_one = self.velocities.iter().all(|&own| own == self.velocities[0]);
        self.is_inside()
            && self.areas().iter().all(|&area| area > 0.0)
            && (self.soft || is_square && moves_as_one)
    }

    /// Moves the body, and stops it at the walls. A body outside them comes in.
    pub fn shift(&mut self, by: Vector) {
        let by = by.within(self.leeway());
        self.positions = self.positions.map(|position| (position + by).within(WALLS));
    }

    /// Scales the body about `fixed` to a new side.
    pub fn resize(&mut self, side: u8, fixed: Vector) {
        if side != self.side {
            let (new, old) = (f64::from(side), f64::from(self.side));
            let scaled = |arm: Vector| Vector::new(arm.x * new / old, arm.y * new / old);
            self.positions = self.positions.map(|position| fixed + scaled(position - fixed));
            self.side = side;
            self.shift(Vector::ZERO);
        }
    }

    /// Makes the body the rigid square that is nearest to its corners.
    pub fn make_rigid(&mut self) {
        self.positions = square(self.centre(), self.side, self.heading());
        self.velocities = [self.velocity(); 4];
        self.soft = false;
        self.shift(Vector::ZERO);
    }

    /// Turns the body to this tilt, unless it is too long to fit that way.
    pub fn tilt(&mut self, degrees: f64) {
        let (centre, velocity, heading) = (self.centre(), self.velocity(), self.heading());
        let turn = rotation(degrees).rotate(Vector::new(heading.x, -heading.y));
        let turned = Body {
            positions: self.positions.map(|position| centre + (position - centre).rotate(turn)),
            velocities: self.velocities.map(|own| velocity + (own - velocity).rotate(turn)),
            ..*self
        };
        let [low, high] = turned.leeway();
        if low.x <= high.x && low.y <= high.y {
            *self = turned;
            self.shift(Vector::ZERO);
        }
    }

    /// Turns the velocity of the centre of mass counter-clockwise.
    pub fn steer(&mut self, degrees: f64) {
        // A rounded cosine would scale the speed a little, and the same way in every frame.
        let (sin, cos) = libm::sincos(degrees.to_radians() / 2.0);
        let change = self.velocity().rotate(Vector::new(sin, cos) * (-2.0 * sin));
        self.velocities = self.velocities.map(|velocity| velocity + change);
    }

    /// The least-squares tilt, as a unit vector. No convex body makes the sum vanish.
    fn heading(&self) -> Vector {
        let centre = self.centre();
        let arms = UNIT_SQUARE.iter().zip(self.positions.map(|position| position - centre));
        let sum: Vector = arms.map(|(unit, arm)| Vector::new(unit.dot(arm), unit.cross(arm))).sum();
        Vector::new(sum.x / sum.length(), sum.y / sum.length())
    }
}

/// The unit vector of a rotation that is counter-clockwise on the screen. Right angles are exact.
fn rotation(degrees: f64) -> Vector {
    let (rest, quarters) = libm::remquo(degrees, 90.0);
    let (sin, cos) = libm::sincos(rest.to_radians());
    (0..quarters.rem_euclid(4)).fold(Vector::new(cos, -sin), |v, _| -v.perp())
}

fn square(centre: Vector, side: u8, heading: Vector) -> [Vector; 4] {
    UNIT_SQUARE.map(|unit| centre + (unit * f64::from(side)).rotate(heading))
}

/// Summed in pairs, so that the mean of equal vectors is exact.
fn mean([a, b, c, d]: [Vector; 4]) -> Vector {
    ((a + c) + (b + d)) * 0.25
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A soft body that has been pulled out to this length, about the middle of the field.
    fn stretched(length: f64) -> Body {
        let position = |unit: Vector| Vector::new(320.0 + unit.x * length, 240.0 + unit.y * 20.0);
        Body { positions: UNIT_SQUARE.map(position), soft: true, ..Body::new(Vector::ZERO, 0.0) }
    }

    #[test]
    fn a_body_too_long_to_fit_when_tilted_stays_as_it_is() {
        // The field is 595 wide and 435 high.
        let mut body = stretched(500.0);
        body.tilt(90.0);
        assert_eq!(body, stretched(500.0));

        for (length, degrees) in [(500.0, 30.0), (430.0, 90.0)] {
            let mut body = stretched(length);
            body.tilt(degrees);
            assert!((body.heading() - rotation(degrees)).length() < 1e-12);
            assert!(((body.positions[1] - body.positions[0]).length() - length).abs() < 1e-9);
            assert!(body.is_inside());
        }
    }
}
