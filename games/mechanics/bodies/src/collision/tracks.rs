//! Contacts with a track, whose curves are exact.

use pocketcade_vector::{Vector, greater, lesser};

use super::polygons::{ManifoldPoint, PlacedPolygon};
use super::{BodyPoint, GRAZE, PairQuery, Probe, Separation};
use crate::geometry::Aabb;
use crate::model::{BodyKind, Course, Stretch, is_corner};
use crate::scene::Piece;
use crate::soft::SKIN;

/// A polygon's corner that is nearer to a track than this may have sunk through it.
const MAX_SUNK: f64 = 0.002;
/// How many times shorter steps are at the ends of an arc.
const JOIN_CARE: f64 = 8.0;

/// A disc, a soft body's node with its skin, or a polygon's corner.
#[derive(Clone, Copy)]
struct Feeler {
    /// Its number among those of its body.
    id: usize,
    centre: Vector,
    radius: f64,
    /// The offset of its own coordinates, which a corner lacks.
    offset: Option<usize>,
}

impl PairQuery<'_> {
    /// Adds the contacts of the pair's first body with its second, which is this track, and
    /// returns a lower bound on their distance.
    pub(super) fn collide_track(&mut self, course: &Course) -> f64 {
        let (body, proxy) = (&self.model.bodies[self.pair[0]], &self.proxies[self.pair[0]]);
        let passed = proxy.ride.map_or(0, |ride| ride.passed_of(self.pair[1]));
        let (centre, mut least) = (body.mean(self.positions), f64::MAX);
        for (index, stretch) in course.pieces.iter().enumerate() {
            let mut gap = stretch.aabb.gap(proxy.aabb);
            if gap <= self.max_gap && body.soft().is_none() {
                gap = greater(gap, stretch.distance(centre) - body.radius);
            }
            least = lesser(least, gap);
            if gap > self.max_gap || passed >> index & 1 == 1 {
                continue;
            }
            if let Some(polygon) = self.placed_polygon(self.pair[0]) {
                self.touch_polygon(&polygon, stretch, index);
            } else if let BodyKind::Soft(soft) = &body.kind {
                self.touch_soft(body.offset, &soft.boundary, stretch, index);
            } else {
                let offset = Some(body.offset);
                self.touch(Feeler { id: 0, centre, radius: body.radius, offset }, stretch);
            }
        }
        least
    }

    fn touch_polygon(&mut self, polygon: &PlacedPolygon<'_>, stretch: &Stretch, index: usize) {
        for id in 0..polygon.polygon.corners.len() {
            self.touch(
                Feeler { id, centre: polygon.corner(id), radius: 0.0, offset: None },
                stretch,
            );
        }
        // The track's own corners press on the polygon's faces, and so does the crest of an arc.
        let piece = &stretch.piece;
        let radius = (piece.from - piece.centre).length();
        let is_outside = piece.is_arc() && (polygon.centre - piece.centre).length() > radius;
        let crest = is_outside.then(|| {
            piece.nearest(piece.centre - polygon.point_separation(piece.centre).0.normal * radius)
        });
        let [start, end] = stretch.corners();
        for (id, point) in [start, end, crest].into_iter().enumerate() {
            let Some(point) = point else { continue };
            let (Separation { gap, normal }, inset) = polygon.point_separation(point);
            let separation = Separation { gap, normal: -normal };
            let feature = (if id == 2 { stretch.run } else { index }) << 8 | (250 + id);
            let at = ManifoldPoint { point, separation, feature, is_grazing: inset < GRAZE };
            self.add_rigid(self.pair, at);
        }
    }

    fn touch_soft(&mut self, offset: usize, boundary: &[usize], stretch: &Stretch, index: usize) {
        for (id, node) in boundary.iter().map(|node| offset + node).enumerate() {
            let centre = Vector::read(self.positions, node);
            if stretch.aabb.gap(Aabb::around(centre, Vector::ZERO)) <= self.max_gap + SKIN {
                self.touch(Feeler { id, centre, radius: SKIN, offset: Some(node) }, stretch);
            }
        }
        for (id, corner) in stretch.corners().into_iter().enumerate() {
            if let Some(corner) = corner {
                self.touch_boundary(corner, 128 + (2 * index + id) % 128);
            }
        }
    }

    /// Raises the turn rate to a feeler's on an arc, and further where the curvature jumps.
    fn time_arc(&mut self, Feeler { centre, radius, .. }: Feeler, piece: &Piece) {
        let body = &self.model.bodies[self.pair[0]];
        if !piece.is_arc() || body.soft().is_some() {
            return;
        }
        let is_at = |end: Vector| {
            (centre - end).length() <= radius + 2.0 * self.max_gap
                && (centre - end).dot(piece.tangent(end)).abs() <= self.max_gap
        };
        let care = if is_at(piece.from) || is_at(piece.to) { JOIN_CARE } else { 1.0 };
        let way = greater((centre - piece.centre).length(), 0.05 * body.radius);
        *self.turn_rate =
            greater(*self.turn_rate, care * body.mean(self.velocities).length() / way);
    }

    fn touch(&mut self, feeler: Feeler, stretch: &Stretch) {
        let (piece, Feeler { centre, radius, .. }) = (&stretch.piece, feeler);
        self.time_arc(feeler, piece);
        // A long step may have carried it across, so its side is the one where the step began.
        let origin =
            centre - self.body_point(feeler, centre).velocity(self.velocities) * self.half_step;
        let middle = || self.model.bodies[self.pair[0]].mean(self.positions);
        let side = |foot: Vector| {
            let left = piece.tangent(foot).perp();
            let is_clear = radius > 0.0 || (origin - foot).dot(left).abs() > MAX_SUNK;
            (left, if is_clear { origin - foot } else { middle() - centre }.dot(left).signum())
        };
        if let Some(foot) = piece.foot(centre) {
            let (left, side) = side(foot);
            let is_hollow = piece.turn * side > 0.0;
            let curvature =
                if is_hollow { 1.0 / greater((centre - piece.centre).length(), 1e-4) } else { 0.0 };
            return self.add_touch(feeler, stretch, foot, left * side, curvature, false);
        }
        let is_past_end = piece.nearest(centre) == piece.to;
        let (end, kink) =
            if is_past_end { (piece.to, stretch.kinks[1]) } else { (piece.from, stretch.kinks[0]) };
        let ((left, side), (normal, distance)) = (side(end), (centre - end).direction_and_length());
        let Some(turn) = kink else {
            if radius > 0.0 {
                self.add_touch(feeler, stretch, end, normal, 0.0, true);
            }
            return;
        };
        let onward = piece.tangent(end).rotate(Vector::from_angle(turn));
        if turn * side > 0.0 && is_corner(kink) {
            // Into a hollow corner a piece runs on, so that a body sees it coming.
            if distance <= radius + self.max_gap + MAX_SUNK {
                self.add_touch(feeler, stretch, end, left * side, 0.0, false);
            }
        } else if radius > 0.0 && is_past_end && normal.dot(onward) <= 1e-9 {
            // A join belongs to the piece before it, up to where the next one takes over.
            self.add_touch(feeler, stretch, end, normal, 0.0, is_corner(kink));
        }
    }

    /// A `point` that moves with a feeler.
    fn body_point(&self, feeler: Feeler, point: Vector) -> BodyPoint {
        let body = &self.model.bodies[self.pair[0]];
        match feeler.offset.filter(|_| body.soft().is_some()) {
            Some(node) => BodyPoint::node(node),
            None => BodyPoint::on_rigid(body, self.positions, point),
        }
    }

    /// `curvature` is that of the way that a hollow makes the feeler's centre go.
    fn add_touch(
        &mut self,
        feeler @ Feeler { id, centre, radius, offset }: Feeler,
        stretch: &Stretch,
        foot: Vector,
        normal: Vector,
        curvature: f64,
        meets_corner: bool,
    ) {
        let body = &self.model.bodies[self.pair[0]];
        let on_body = |point| self.body_point(feeler, point);
        let along = on_body(centre).velocity(self.velocities).cross(normal);
        let mut bias = -along * along * curvature;
        if offset.is_none() && curvature > 0.0 {
            let spin = self.velocities[body.offset + 2];
            bias =
                lesser(bias - spin * spin * (centre - body.mean(self.positions)).dot(normal), 0.0);
        }
        let separation = Separation { gap: (centre - foot).dot(normal) - radius, normal };
        let points = [on_body(centre - normal * radius), BodyPoint::Fixed];
        if let Some(contact) = self.add(self.pair, points, separation, stretch.run << 8 | id) {
            contact.bias = bias;
            contact.probe = offset.map(|offset| Probe { offset, radius, meets_corner });
        }
    }
}
