//! Soft bodies: linear finite elements between nodes that carry the mass.
//!
//! Slices of coordinates here are one body's own: x and y of each node in turn. A node's offset is
//! the index of its x.

mod damping;
mod elastic;
mod mesh;

use alloc::vec::Vec;

use pocketcade_vector::{Vector, greater, lesser};

use crate::scene::{Shape, Soft};

use damping::Damping;
use elastic::Triangle;
use mesh::Mesh;

/// The boundary's nodes lie this far inside the outline, so that touching never means crossing.
pub(crate) const SKIN: f64 = 0.003;

/// What never changes about a soft body.
#[derive(Debug)]
pub(crate) struct SoftBody {
    /// Each node at rest, from the centre of mass.
    pub(crate) rest_shape: Vec<Vector>,
    /// Each node's fraction of the mass.
    pub(crate) weights: Vec<f64>,
    /// The offset of each outer node, counter-clockwise.
    pub(crate) boundary: Vec<usize>,
    pub(crate) triangles: Vec<Triangle>,
    /// Young's modulus.
    pub(crate) stiffness: f64,
    /// An estimate of the angular frequency of its fastest mode, at rest.
    pub(crate) max_frequency: f64,
    pub(crate) damping: Option<Damping>,
    /// Whether it is slender enough to touch itself.
    pub(crate) self_collides: bool,
}

/// The rigid motion with the same momentum and angular momentum as a soft body.
struct RigidMotion {
    centre: Vector,
    velocity: Vector,
    spin: f64,
}

impl SoftBody {
    pub(crate) fn new(shape: &Shape, material: Soft, mass: f64) -> SoftBody {
        let Mesh { nodes, boundary, faces } = Mesh::new(shape);
        let triangles: Vec<_> = faces.iter().map(|&face| Triangle::new(face, &nodes)).collect();
        let area: f64 = triangles.iter().map(|triangle| triangle.area).sum();
        // The diagonals of the lumped mass matrix and of the stiffness matrix, for m = E = 1.
        let mut weights = alloc::vec![0.0; nodes.len()];
        let mut stiffnesses = weights.clone();
        for (face, triangle) in faces.iter().zip(&triangles) {
            for (&node, gradient) in face.iter().zip(triangle.gradients()) {
                weights[node] += triangle.area / area / 3.0;
                stiffnesses[node] += triangle.area * gradient.length_squared();
            }
        }
        let max_ratio = stiffnesses.iter().zip(&weights).map(|(k, m)| k / m).fold(0.0, greater);
        let size = shape.size();
        let (long, short) = (greater(size.x, size.y), lesser(size.x, size.y));
        let mut body = SoftBody {
            rest_shape: nodes,
            weights,
            boundary: boundary.iter().map(|node| 2 * node).collect(),
            triangles,
            stiffness: material.stiffness,
            max_frequency: libm::sqrt(2.0 * max_ratio * material.stiffness / mass),
            damping: None,
            self_collides: long > 2.5 * short,
        };
        if material.damping > 0.0 {
            let min_frequency = libm::sqrt(material.stiffness * area / mass) / long;
            body.damping = Some(Damping::new(&body, material.damping, mass, min_frequency));
        }
        body
    }

    /// Each node's fraction of the mass, with its two `coordinates`.
    pub(crate) fn nodes(&self, coordinates: &[f64]) -> impl Iterator<Item = (f64, Vector)> {
        let vectors = coordinates.as_chunks().0.iter().map(|&[x, y]| Vector::new(x, y));
        self.weights.iter().copied().zip(vectors)
    }

    pub(crate) fn mean(&self, coordinates: &[f64]) -> Vector {
        self.nodes(coordinates).map(|(weight, vector)| vector * weight).sum()
    }

    fn rigid_motion(&self, positions: &[f64], velocities: &[f64]) -> RigidMotion {
        let (centre, velocity) = (self.mean(positions), self.mean(velocities));
        let (mut angular_momentum, mut inertia) = (0.0, 0.0);
        for ((weight, position), (_, own)) in self.nodes(positions).zip(self.nodes(velocities)) {
            angular_momentum += weight * (position - centre).cross(own - velocity);
            inertia += weight * (position - centre).length_squared();
        }
        RigidMotion { centre, velocity, spin: angular_momentum / inertia }
    }

    /// The least-squares rotation of the rest shape, as the angle that is nearest to `previous`.
    pub(crate) fn angle(&self, positions: &[f64], previous: f64) -> f64 {
        let centre = self.mean(positions);
        let nodes = self.nodes(positions).zip(&self.rest_shape);
        let fit: Vector =
            nodes.map(|((weight, at), &rest)| (at - centre).unrotate(rest) * weight).sum();
        let change = fit.unrotate(Vector::from_angle(previous));
        previous + libm::atan2(change.y, change.x)
    }

    /// Every node's position, with those of the boundary moved out to the outline.
    pub(crate) fn with_skin(&self, positions: &[f64]) -> Vec<Vector> {
        let mut points: Vec<_> = self.nodes(positions).map(|(_, point)| point).collect();
        let count = self.boundary.len();
        let node = |i: usize| Vector::read(positions, self.boundary[i % count]);
        let normal = |i: usize| -(node(i + 1) - node(i)).direction_and_length().0.perp();
        for i in 0..count {
            let (before, after) = (normal(i + count - 1), normal(i));
            // A mitre, which corners sharper than a right angle do not lengthen.
            let mitre = (before + after) * (1.0 / greater(1.0 + before.dot(after), 1.0));
            points[self.boundary[i] / 2] += mitre * SKIN;
        }
        points
    }
}
