//! What never changes about a body, a track or a wall.

use alloc::vec::Vec;
use core::ops::Range;

use pocketcade_vector::{Vector, greater};

use super::{Course, Polygon};
use crate::scene::{Body, Drive, Shape};
use crate::soft::SoftBody;

#[derive(Debug)]
pub(crate) struct BodyModel {
    pub(crate) kind: BodyKind,
    /// The index of its first coordinate.
    pub(crate) offset: usize,
    coordinate_count: usize,
    /// From the centre to the farthest point, at rest.
    pub(crate) radius: f64,
    pub(crate) mass: f64,
    force: [Drive; 2],
    pub(crate) torque: Drive,
    pub(crate) is_fixed: bool,
    pub(crate) collides: bool,
    pub(crate) is_sticky: bool,
    pub(crate) friction: f64,
    pub(crate) static_friction: f64,
    pub(crate) restitution: f64,
}

#[derive(Debug)]
pub(crate) enum BodyKind {
    Disc,
    Polygon(Polygon),
    Soft(SoftBody),
    Track(Course),
}

impl BodyKind {
    pub(super) fn of(body: &Body) -> BodyKind {
        match (&body.shape, body.soft.filter(|_| !body.fixed)) {
            (shape, Some(material)) => BodyKind::Soft(SoftBody::new(shape, material, body.mass)),
            (Shape::Disc { .. }, None) => BodyKind::Disc,
            (shape, None) => BodyKind::Polygon(Polygon::new(shape)),
        }
    }
}

impl BodyModel {
    pub(super) fn new(body: &Body, kind: BodyKind, coordinates: Range<usize>) -> BodyModel {
        BodyModel {
            kind,
            offset: coordinates.start,
            coordinate_count: coordinates.len(),
            radius: body.shape.radius(),
            mass: body.mass,
            force: body.force.clone(),
            torque: body.torque.clone(),
            is_fixed: body.fixed,
            collides: body.collides,
            is_sticky: body.sticky,
            friction: body.friction,
            static_friction: body.static_friction.unwrap_or(body.friction),
            restitution: body.bounce,
        }
    }

    pub(crate) fn coordinates(&self) -> Range<usize> {
        self.offset..self.offset + self.coordinate_count
    }

    pub(crate) fn soft(&self) -> Option<&SoftBody> {
        if let BodyKind::Soft(soft) = &self.kind { Some(soft) } else { None }
    }

    /// The scene's `force` on it.
    #[inline]
    pub(crate) fn push(&self, time: f64) -> Vector {
        Vector::new(self.force[0].at(time), self.force[1].at(time))
    }

    /// Whether it has a force or a torque of its own.
    pub(crate) fn is_pushed(&self) -> bool {
        !(self.force.iter().all(Drive::is_idle) && self.torque.is_idle())
    }

    /// Whether its force or its torque changes with time.
    pub(crate) fn is_driven(&self) -> bool {
        self.force.iter().any(Drive::varies) || self.torque.varies()
    }

    /// Whether the `other` stays joined to it after a hit.
    pub(crate) fn catches(&self, other: &BodyModel) -> bool {
        self.is_sticky && !other.is_fixed && other.soft().is_none()
    }

    /// The offset of each node, with its fraction of the mass. A rigid body has only its centre.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = (usize, f64)> + Clone {
        let weights = self.soft().map_or(&[1.0][..], |soft| &soft.weights);
        weights.iter().enumerate().map(|(node, &weight)| (self.offset + 2 * node, weight))
    }

    /// The position or the velocity of its centre of mass, given those of `all` coordinates.
    pub(crate) fn mean(&self, all: &[f64]) -> Vector {
        match &self.kind {
            BodyKind::Soft(soft) => soft.mean(&all[self.coordinates()]),
            _ => Vector::read(all, self.offset),
        }
    }

    /// The cosine and the sine of a rigid body's angle.
    pub(crate) fn rotation(&self, positions: &[f64]) -> Vector {
        Vector::from_angle(positions[self.offset + 2])
    }

    /// Gives each coordinate that counts towards its spin, and by how much. A soft body's spin is
    /// its angular momentum over its moment of inertia.
    pub(crate) fn spin_terms(&self, positions: &[f64], mut add: impl FnMut(usize, f64)) {
        if self.soft().is_none() {
            return add(self.offset + 2, 1.0);
        }
        let centre = self.mean(positions);
        let arms =
            self.nodes().map(|(node, mass)| (node, mass, Vector::read(positions, node) - centre));
        let inertia: f64 = arms.clone().map(|(_, mass, arm)| mass * arm.length_squared()).sum();
        for (node, mass, arm) in arms {
            add(node, -arm.y * mass / inertia);
            add(node + 1, arm.x * mass / inertia);
        }
    }

    pub(crate) fn spin(&self, positions: &[f64], velocities: &[f64]) -> f64 {
        let mut spin = 0.0;
        self.spin_terms(positions, |coordinate, factor| spin += factor * velocities[coordinate]);
        spin
    }

    /// An upper bound on the speed of its points.
    pub(crate) fn max_speed(&self, velocities: &[f64]) -> f64 {
        let own = &velocities[self.coordinates()];
        match self.soft().map(|soft| soft.nodes(own)) {
            Some(nodes) => libm::sqrt(nodes.map(|(_, it)| it.length_squared()).fold(0.0, greater)),
            None => Vector::read(own, 0).length() + own[2].abs() * self.radius,
        }
    }

    /// An upper bound on how fast its outline moves. A disc's spin does not move its outline.
    #[inline]
    pub(crate) fn outline_speed(&self, velocities: &[f64]) -> f64 {
        match self.kind {
            BodyKind::Disc => Vector::read(velocities, self.offset).length(),
            _ => self.max_speed(velocities),
        }
    }

    /// Its outline as a counter-clockwise polygon, which is empty for a rigid disc.
    pub(crate) fn outline(&self, positions: &[f64]) -> Vec<Vector> {
        match &self.kind {
            BodyKind::Disc | BodyKind::Track(_) => Vec::new(),
            BodyKind::Polygon(polygon) => {
                let (centre, rotation) = (self.mean(positions), self.rotation(positions));
                polygon.corners.iter().map(|corner| centre + corner.rotate(rotation)).collect()
            }
            BodyKind::Soft(soft) => {
                let points = soft.with_skin(&positions[self.coordinates()]);
                soft.boundary.iter().map(|offset| points[offset / 2]).collect()
            }
        }
    }

    /// How far `point` is from its edge: negative inside.
    pub(crate) fn distance(&self, positions: &[f64], point: Vector) -> f64 {
        match &self.kind {
            BodyKind::Disc => (point - self.mean(positions)).length() - self.radius,
            BodyKind::Track(course) => course.nearest(point, 0).map_or(f64::MAX, |it| it.1),
            _ => crate::geometry::signed_distance(&self.outline(positions), point),
        }
    }
}
