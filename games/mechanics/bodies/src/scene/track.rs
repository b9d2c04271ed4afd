//! A fixed curve of lines and arcs.

use alloc::vec::Vec;

use pocketcade_vector::Vector;

/// A fixed curve with no thickness, which is touched from either side.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Its first point.
    pub start: Vector,
    /// How it goes on from there.
    pub legs: Vec<Leg>,
    /// Coulomb's μ.
    pub friction: f64,
    /// The coefficient of restitution.
    pub bounce: f64,
}

/// How a track goes on from its last point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    /// Straight to this point.
    Line(Vector),
    /// Along a circle.
    Arc {
        /// The circle's centre.
        centre: Vector,
        /// Degrees counter-clockwise.
        turn: f64,
    },
}

/// A stretch of a track: a line, or at most a quarter of a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    /// Where it starts.
    pub from: Vector,
    /// Where it ends.
    pub to: Vector,
    /// The centre of an arc.
    pub centre: Vector,
    /// The radians that it turns counter-clockwise, which is 0 for a line.
    pub turn: f64,
}

impl Track {
    /// A smooth track that loses nothing.
    pub fn new(start: Vector, legs: impl Into<Vec<Leg>>) -> Track {
        Track { start, legs: legs.into(), friction: 0.0, bounce: 1.0 }
    }

    /// Its pieces in order, without any of no length.
    pub fn pieces(&self) -> Vec<Piece> {
        let (mut pieces, mut from) = (Vec::new(), self.start);
        for &leg in &self.legs {
            let (first, centre, degrees) = match leg {
                Leg::Line(to) => {
                    pieces.push(Piece { from, to, centre: from, turn: 0.0 });
                    from = to;
                    continue;
                }
                Leg::Arc { centre, turn } => (from - centre, centre, turn),
            };
            // A track that is refused for its turn may still be drawn.
            let count = (libm::ceil(degrees.abs() / 90.0) as u8).min(8);
            let turn = degrees.to_radians() / f64::from(count);
            for number in 1..=count {
                let to = centre + first.rotate(Vector::from_angle(turn * f64::from(number)));
                pieces.push(Piece { from, to, centre, turn });
                from = to;
            }
        }
        pieces.retain(|piece| (piece.to - piece.from).length() > 1e-9 * piece.from.length());
        pieces
    }
}

impl Piece {
    /// Whether it is part of a circle.
    pub fn is_arc(&self) -> bool {
        self.turn != 0.0
    }

    /// The point at this fraction of the way along it.
    pub fn at(&self, fraction: f64) -> Vector {
        if self.is_arc() {
            self.centre + (self.from - self.centre).rotate(Vector::from_angle(self.turn * fraction))
        } else {
            self.from + (self.to - self.from) * fraction
        }
    }

    /// The direction in which it runs through one of its points.
    pub fn tangent(&self, point: Vector) -> Vector {
        let along = (point - self.centre).perp() * self.turn;
        if self.is_arc() { along } else { self.to - self.from }.direction_and_length().0
    }

    /// Its point that is nearest to `point`.
    pub fn nearest(&self, point: Vector) -> Vector {
        self.foot(point).unwrap_or_else(|| {
            let is_first =
                (point - self.from).length_squared() < (point - self.to).length_squared();
            if is_first { self.from } else { self.to }
        })
    }

    /// The foot of the perpendicular from `point`, if that lies on it.
    pub(crate) fn foot(&self, point: Vector) -> Option<Vector> {
        if self.is_arc() {
            let [from, to, out] = [self.from, self.to, point].map(|it| it - self.centre);
            let is_between = from.cross(out) * self.turn >= 0.0 && out.cross(to) * self.turn >= 0.0;
            is_between.then(|| self.centre + out.direction_and_length().0 * from.length())
        } else {
            let chord = self.to - self.from;
            let fraction = (point - self.from).dot(chord) / chord.length_squared();
            (0.0..=1.0).contains(&fraction).then(|| self.from + chord * fraction)
        }
    }
}
