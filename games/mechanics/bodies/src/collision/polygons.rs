//! A polygon against a point, and against another polygon by separating axes and clipping.

use pocketcade_vector::{Vector, greater, lesser, within};

use super::{GRAZE, Separation};
use crate::model::{Face, Polygon};

#[derive(Clone, Copy)]
pub(super) struct PlacedPolygon<'a> {
    pub(super) polygon: &'a Polygon,
    pub(super) centre: Vector,
    pub(super) rotation: Vector,
}

pub(super) struct ManifoldPoint {
    pub(super) point: Vector,
    pub(super) separation: Separation,
    /// Tells this point from the manifold's other one, from step to step.
    pub(super) feature: usize,
    pub(super) is_grazing: bool,
}

type Manifold = [ManifoldPoint; 2];

impl PlacedPolygon<'_> {
    pub(super) fn corner(&self, index: usize) -> Vector {
        self.centre + self.polygon.corners[index].rotate(self.rotation)
    }

    /// The separation of a point, and how far it lies from the nearest end of the face that it is
    /// over. That is negative beyond a corner.
    pub(super) fn point_separation(&self, point: Vector) -> (Separation, f64) {
        let local = (point - self.centre).unrotate(self.rotation);
        let (height, face) = self.best_face(|face| (local - face.middle).dot(face.normal));
        let along = (local - face.middle).dot(face.normal.perp());
        let inset = face.half_length - along.abs();
        let (normal, gap) = if inset < 0.0 && height > 0.0 {
            (face.normal * height + face.normal.perp() * inset.copysign(along))
                .direction_and_length()
        } else {
            (face.normal, height)
        };
        (Separation { gap, normal: normal.rotate(self.rotation) }, inset)
    }

    /// The widest gap along any face's normal, and the manifold if that is at most `max_gap`.
    pub(super) fn collide(&self, other: &Self, max_gap: f64) -> (f64, Option<Manifold>) {
        let (own_gap, own_face) = self.separating_face(other);
        if own_gap > max_gap {
            return (own_gap, None);
        }
        let (other_gap, other_face) = other.separating_face(self);
        if other_gap > max_gap {
            return (other_gap, None);
        }
        // The bias keeps rounding from switching between two parallel faces at every step.
        let manifold = if own_gap > other_gap + 1e-6 {
            clip(&own_face, &other.face_towards(-own_face.normal), -1.0)
        } else {
            clip(&other_face, &self.face_towards(-other_face.normal), 1.0)
        };
        (greater(own_gap, other_gap), Some(manifold))
    }

    /// The face that `other` is farthest beyond, and how far.
    fn separating_face(&self, other: &Self) -> (f64, Face) {
        let offset = (other.centre - self.centre).unrotate(self.rotation);
        let relative = other.rotation.unrotate(self.rotation);
        let (gap, face) = self.best_face(|face| {
            let reach = other.polygon.reach(-face.normal.unrotate(relative));
            (offset - face.middle).dot(face.normal) - reach
        });
        (gap, self.placed(face))
    }

    fn face_towards(&self, direction: Vector) -> Face {
        let local = direction.unrotate(self.rotation);
        self.placed(self.best_face(|face| face.normal.dot(local)).1)
    }

    #[inline]
    fn best_face(&self, score: impl Fn(&Face) -> f64) -> (f64, &Face) {
        let scored = self.polygon.faces.iter().map(|face| (score(face), face));
        let first = (f64::MIN, &self.polygon.faces[0]);
        scored.fold(first, |best, it| if it.0 > best.0 { it } else { best })
    }

    fn placed(&self, face: &Face) -> Face {
        let middle = self.centre + face.middle.rotate(self.rotation);
        Face { middle, normal: face.normal.rotate(self.rotation), ..*face }
    }
}

/// Clips the `incident` face to the `reference` face. `sign` flips the normal, so that it always
/// points at the pair's first body.
fn clip(reference: &Face, incident: &Face, sign: f64) -> Manifold {
    let tangent = reference.normal.perp() * sign;
    let (direction, half) = (incident.normal.perp() * -sign, incident.half_length);
    let (middle, cos) = ((incident.middle - reference.middle).dot(tangent), direction.dot(tangent));
    let low = greater(middle - half * cos, -reference.half_length);
    let high = lesser(middle + half * cos, reference.half_length);
    let is_grazing = high - low < GRAZE;
    [(0, low), (1, high)].map(|(feature, end)| {
        let point = incident.middle + direction * within((end - middle) / cos, -half, half);
        let gap = (point - reference.middle).dot(reference.normal);
        let separation = Separation { gap, normal: reference.normal * sign };
        ManifoldPoint { point, separation, feature, is_grazing }
    })
}
