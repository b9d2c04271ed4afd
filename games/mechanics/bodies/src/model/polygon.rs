//! A box or a convex polygon, in its own frame.

use alloc::vec::Vec;

use pocketcade_vector::Vector;

use crate::geometry::edges;

#[derive(Debug)]
pub(crate) struct Polygon {
    /// Counter-clockwise.
    pub(crate) corners: Vec<Vector>,
    /// Each starts at the corner with its index.
    pub(crate) faces: Vec<Face>,
    /// For each corner, whether it lies in a seam with another fixed body, where nothing feels it.
    pub(crate) is_buried: Vec<bool>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub(crate) middle: Vector,
    /// Outward.
    pub(crate) normal: Vector,
    pub(crate) half_length: f64,
}

impl Polygon {
    pub(super) fn new(corners: Vec<Vector>) -> Polygon {
        let faces = edges(&corners).map(|(from, to)| {
            let (along, length) = (to - from).direction_and_length();
            Face { middle: (from + to) * 0.5, normal: -along.perp(), half_length: length / 2.0 }
        });
        Polygon { faces: faces.collect(), is_buried: alloc::vec![false; corners.len()], corners }
    }
}
