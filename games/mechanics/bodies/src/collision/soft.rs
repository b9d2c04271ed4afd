//! Contacts in which at least one body is soft: each vertex of one against the other's outline.

use pocketcade_vector::{Vector, lesser};

use super::{BodyPoint, Contact, PairQuery, Separation};
use crate::geometry::{Aabb, ray_crosses};
use crate::model::{BodyKind, BodyModel};
use crate::soft::SKIN;

/// A corner of a polygon or a track, a soft body's node with its skin, or a whole rigid disc.
#[derive(Clone, Copy)]
struct Vertex {
    /// Its own body, and the one that it is tested against.
    bodies: [usize; 2],
    /// Its number among the pair's vertices.
    id: usize,
    centre: Vector,
    radius: f64,
    /// Its offset, if it is a soft body's node.
    node: Option<usize>,
}

/// A point of a soft body's boundary where the distance to a vertex has a local minimum.
#[derive(Clone, Copy)]
struct Projection {
    edge: usize,
    point: BodyPoint,
    to_vertex: Vector,
}

/// How many vertices a body is tested by.
pub(super) fn vertex_count(body: &BodyModel) -> usize {
    match &body.kind {
        BodyKind::Disc => 1,
        BodyKind::Polygon(polygon) => polygon.corners.len(),
        BodyKind::Soft(soft) => soft.boundary.len(),
        BodyKind::Track(_) => 0,
    }
}

impl PairQuery<'_> {
    /// Tests the vertices whose clearance is used up, and returns the least of the `clearances`.
    pub(super) fn collide_soft(&mut self, clearances: &mut [f64], swept: f64) -> f64 {
        let [a, b] = self.pair;
        let (mut least, mut first) = (f64::MAX, 0);
        for bodies in [[a, b], [b, a]].into_iter().take(if a == b { 1 } else { 2 }) {
            let count = match bodies.map(|index| &self.model.bodies[index].kind) {
                // The disc against the boundary finds these already.
                [BodyKind::Soft(_), BodyKind::Disc] => 0,
                _ => vertex_count(&self.model.bodies[bodies[0]]),
            };
            for (index, clearance) in clearances[first..first + count].iter_mut().enumerate() {
                if *clearance <= swept + self.max_gap {
                    *clearance = swept + self.collide_vertex(bodies, index, first + index);
                }
                least = lesser(least, *clearance);
            }
            first += count;
        }
        least
    }

    /// Adds the contacts of a vertex of the first body, and returns a lower bound on its distance.
    fn collide_vertex(&mut self, bodies: [usize; 2], index: usize, id: usize) -> f64 {
        let [own, other] = bodies.map(|index| &self.model.bodies[index]);
        let origin = Vector::read(self.positions, own.offset);
        let (centre, radius, node) = match &own.kind {
            BodyKind::Disc | BodyKind::Track(_) => (origin, own.radius, None),
            BodyKind::Polygon(polygon) if polygon.is_buried[index] => return f64::MAX,
            BodyKind::Polygon(polygon) => (
                origin + polygon.corners[index].rotate(self.proxies[bodies[0]].rotation),
                0.0,
                None,
            ),
            BodyKind::Soft(soft) => {
                let node = own.offset + soft.boundary[index];
                (Vector::read(self.positions, node), SKIN, Some(node))
            }
        };
        let vertex = Vertex { bodies, id, centre, radius, node };
        let Some(soft) = other.soft() else {
            let (separation, probe) =
                self.probe_rigid(node.unwrap_or(own.offset), centre, radius, bodies[1]);
            let point =
                BodyPoint::on_rigid(other, self.positions, centre - separation.normal * radius);
            if let Some(contact) = self.add_soft(vertex, 0, separation, point) {
                contact.probe = probe;
            }
            return separation.gap;
        };
        let box_gap = self.proxies[bodies[1]].aabb.gap(Aabb::around(centre, Vector::ZERO)) - radius;
        if box_gap > 2.0 * self.max_gap {
            return box_gap;
        }
        self.collide_boundary(vertex, other.offset, &soft.boundary)
    }

    /// Adds the contacts of a track's corner with the pair's first body, which is soft.
    pub(super) fn touch_boundary(&mut self, corner: Vector, id: usize) {
        let ([body, track], model) = (self.pair, self.model);
        let vertex = Vertex { bodies: [track, body], id, centre: corner, radius: 0.0, node: None };
        if let Some(soft) = model.bodies[body].soft() {
            self.collide_boundary(vertex, model.bodies[body].offset, &soft.boundary);
        }
    }

    /// A vertex outside the boundary gets a contact with every projection in range. One inside gets
    /// only the nearest, which pushes it out.
    fn collide_boundary(&mut self, vertex: Vertex, offset: usize, boundary: &[usize]) -> f64 {
        let (earlier_contacts, range) = (self.contacts.len(), vertex.radius + SKIN + self.max_gap);
        let (mut nearest, mut least_squared, mut is_inside) = (None, f64::MAX, false);
        let mut from = offset + boundary[boundary.len() - 1];
        let mut start = Vector::read(self.positions, from);
        let previous = Vector::read(self.positions, offset + boundary[boundary.len() - 2]);
        let mut is_past_previous = (vertex.centre - start).dot(start - previous) >= 0.0;
        for (edge, to) in boundary.iter().map(|node| offset + node).enumerate() {
            let end = Vector::read(self.positions, to);
            let (side, arm) = (end - start, vertex.centre - start);
            let (along, side_squared) = (arm.dot(side), side.length_squared());
            is_inside ^= ray_crosses(vertex.centre, start, end);

            // The vertex is in the Voronoi region of this edge, or of the node at its start.
            let is_in_region = along < side_squared && (along > 0.0 || is_past_previous);
            if is_in_region && vertex.node != Some(from) && vertex.node != Some(to) {
                let fraction = if along > 0.0 { along / side_squared } else { 0.0 };
                let point = BodyPoint::Edge { nodes: [from, to], fraction };
                let projection = Projection { edge, point, to_vertex: arm - side * fraction };
                let distance_squared = projection.to_vertex.length_squared();
                if distance_squared < least_squared {
                    (nearest, least_squared) = (Some(projection), distance_squared);
                }
                if distance_squared < range * range && (side.cross(arm) <= 0.0 || along <= 0.0) {
                    self.add_projection(vertex, projection, 1.0);
                }
            }
            (from, start, is_past_previous) = (to, end, along >= side_squared);
        }
        if vertex.bodies[0] == vertex.bodies[1] {
            // A node's own edges were left out, so a nearer projection may appear at any time.
            0.25 * (libm::sqrt(least_squared).min(0.1) - vertex.radius - SKIN)
        } else if let Some(projection) = nearest.filter(|_| is_inside) {
            self.contacts.truncate(earlier_contacts);
            self.add_projection(vertex, projection, -1.0);
            0.0
        } else {
            libm::sqrt(least_squared) - vertex.radius - SKIN
        }
    }

    /// `sign` is 1 for a vertex outside the boundary and −1 for one inside.
    fn add_projection(&mut self, vertex: Vertex, projection: Projection, sign: f64) {
        let (direction, distance) = projection.to_vertex.direction_and_length();
        let (gap, normal) = (sign * distance - vertex.radius - SKIN, direction * sign);
        self.add_soft(vertex, projection.edge, Separation { gap, normal }, projection.point);
    }

    fn add_soft(
        &mut self,
        vertex: Vertex,
        edge: usize,
        separation: Separation,
        other: BodyPoint,
    ) -> Option<&mut Contact> {
        let point = vertex.centre - separation.normal * vertex.radius;
        let own = match vertex.node {
            Some(node) => BodyPoint::node(node),
            None => {
                BodyPoint::on_rigid(&self.model.bodies[vertex.bodies[0]], self.positions, point)
            }
        };
        self.add(vertex.bodies, [own, other], separation, vertex.id << 8 | edge)
    }
}
