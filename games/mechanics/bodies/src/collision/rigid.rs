//! Contacts between rigid bodies.

use pocketcade_vector::Vector;

use super::polygons::{ManifoldPoint, PlacedPolygon};
use super::{BodyPoint, Contact, PairQuery, Probe, Separation};
use crate::model::BodyKind;

impl<'a> PairQuery<'a> {
    /// Adds the pair's contacts, and returns a lower bound on its distance.
    pub(super) fn collide_rigid(&mut self) -> f64 {
        let [a, b] = self.pair;
        let bodies = match (self.placed_polygon(a), self.placed_polygon(b)) {
            (Some(first), Some(second)) => {
                let (gap, manifold) = first.collide(&second, self.max_gap);
                for point in manifold.into_iter().flatten() {
                    self.add_rigid([a, b], point);
                }
                return gap;
            }
            (None, _) => [a, b],
            _ => [b, a],
        };
        let disc = &self.model.bodies[bodies[0]];
        let centre = Vector::read(self.positions, disc.offset);
        let (separation, probe) = self.probe_rigid(disc.offset, centre, disc.radius, bodies[1]);
        let point = centre - separation.normal * disc.radius;
        let at = ManifoldPoint { point, separation, feature: 0, is_grazing: false };
        if let Some(contact) = self.add_rigid(bodies, at) {
            contact.probe = probe;
        }
        separation.gap
    }

    /// The separation of a disc from the rigid body with this index, and the disc as a probe if
    /// that body is a polygon.
    pub(super) fn probe_rigid(
        &self,
        offset: usize,
        centre: Vector,
        radius: f64,
        index: usize,
    ) -> (Separation, Option<Probe>) {
        let (Separation { gap, normal }, probe) = if let Some(polygon) = self.placed_polygon(index)
        {
            let (separation, inset) = polygon.point_separation(centre);
            (separation, Some(Probe { offset, radius, meets_corner: inset < 0.0 }))
        } else {
            let disc = &self.model.bodies[index];
            let offset = centre - Vector::read(self.positions, disc.offset);
            let (normal, distance) = offset.direction_and_length();
            (Separation { gap: distance - disc.radius, normal }, None)
        };
        (Separation { gap: gap - radius, normal }, probe)
    }

    pub(super) fn placed_polygon(&self, index: usize) -> Option<PlacedPolygon<'a>> {
        let body = &self.model.bodies[index];
        let BodyKind::Polygon(polygon) = &body.kind else { return None };
        let centre = Vector::read(self.positions, body.offset);
        Some(PlacedPolygon { polygon, centre, rotation: self.proxies[index].rotation })
    }

    /// Adds a contact if its gap is narrow enough.
    pub(super) fn add_rigid(
        &mut self,
        bodies: [usize; 2],
        at: ManifoldPoint,
    ) -> Option<&mut Contact> {
        let ManifoldPoint { point, separation, feature, is_grazing } = at;
        let on = |index| BodyPoint::on_rigid(&self.model.bodies[index], self.positions, point);
        let points = bodies.map(on);
        let contact = self.add(bodies, points, separation, feature)?;
        contact.is_grazing = is_grazing;
        Some(contact)
    }
}
