//! A box or a convex polygon, in its own frame.

use alloc::vec::Vec;

use pocketcade_vector::{Vector, greater};

use crate::geometry::edges;
use crate::scene::Shape;

#[derive(Debug)]
pub(crate) struct Polygon {
    /// Counter-clockwise.
    pub(crate) corners: Vec<Vector>,
    /// Each starts at the corner with its index.
    pub(crate) faces: Vec<Face>,
    /// For each corner, whether it lies in a seam with another fixed body, where nothing feels it.
    pub(crate) is_buried: Vec<bool>,
    /// Of a box, whose reach is quicker to find.
    half_size: Option<Vector>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub(crate) middle: Vector,
    /// Outward.
    pub(crate) normal: Vector,
    pub(crate) half_length: f64,
}

impl Polygon {
    pub(super) fn new(shape: &Shape) -> Polygon {
        let corners = shape.corners();
        let half_size = matches!(shape, Shape::Box { .. }).then(|| shape.size() * 0.5);
        let faces = edges(&corners).map(|(from, to)| {
            let (along, length) = (to - from).direction_and_length();
            Face { middle: (from + to) * 0.5, normal: -along.perp(), half_length: length / 2.0 }
        });
        Polygon {
            faces: faces.collect(),
            is_buried: alloc::vec![false; corners.len()],
            corners,
            half_size,
        }
    }

    /// How far it extends from its centre in a `direction`: its support function.
    #[inline]
    pub(crate) fn reach(&self, direction: Vector) -> f64 {
        match self.half_size {
            Some(half) => half.x * direction.x.abs() + half.y * direction.y.abs(),
            None => self.corners.iter().map(|corner| corner.dot(direction)).fold(0.0, greater),
        }
    }
}
