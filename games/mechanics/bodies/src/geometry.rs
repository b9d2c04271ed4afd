//! Bounding boxes and polygons.

use pocketcade_vector::{Vector, greater, lesser, within};

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aabb {
    pub(crate) low: Vector,
    pub(crate) high: Vector,
}

impl Aabb {
    pub(crate) fn around(centre: Vector, half_size: Vector) -> Aabb {
        Aabb { low: centre - half_size, high: centre + half_size }
    }

    pub(crate) fn including(self, point: Vector) -> Aabb {
        Aabb { low: self.low.min(point), high: self.high.max(point) }
    }

    pub(crate) fn grown(self, margin: f64) -> Aabb {
        let margin = Vector::new(margin, margin);
        Aabb { low: self.low - margin, high: self.high + margin }
    }

    /// The greater of the gaps along x and y, which is never more than the distance.
    pub(crate) fn gap(self, other: Aabb) -> f64 {
        let (ahead, behind) = (other.low - self.high, self.low - other.high);
        greater(greater(ahead.x, ahead.y), greater(behind.x, behind.y))
    }
}

pub(crate) fn edges(polygon: &[Vector]) -> impl Iterator<Item = (Vector, Vector)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// Whether a rightward ray from `point` crosses an edge. An odd count means that it is inside.
pub(crate) fn ray_crosses(point: Vector, start: Vector, end: Vector) -> bool {
    let ends_above = end.y > point.y;
    (start.y > point.y) != ends_above && ((end - start).cross(point - start) > 0.0) == ends_above
}

/// The distance from `point` to the polygon's edge, which is negative inside.
pub(crate) fn signed_distance(polygon: &[Vector], point: Vector) -> f64 {
    let (mut least_squared, mut is_inside) = (f64::MAX, false);
    for (start, end) in edges(polygon) {
        let (side, offset) = (end - start, point - start);
        let fraction = within(offset.dot(side) / side.length_squared(), 0.0, 1.0);
        least_squared = lesser(least_squared, (offset - side * fraction).length_squared());
        is_inside ^= ray_crosses(point, start, end);
    }
    libm::sqrt(least_squared) * if is_inside { -1.0 } else { 1.0 }
}

/// Positive if the polygon runs counter-clockwise.
pub(crate) fn signed_area(polygon: &[Vector]) -> f64 {
    edges(polygon).map(|(from, to)| (from - polygon[0]).cross(to - polygon[0])).sum::<f64>() / 2.0
}

/// The centre of its area, or the origin if it has none.
pub(crate) fn centroid(polygon: &[Vector]) -> Vector {
    let area = signed_area(polygon);
    if area == 0.0 {
        return Vector::ZERO;
    }
    let arms = edges(polygon).map(|(from, to)| (from - polygon[0], to - polygon[0]));
    polygon[0] + arms.map(|(a, b)| (a + b) * a.cross(b)).sum::<Vector>() * (1.0 / (6.0 * area))
}

/// Whether it has an area, runs counter-clockwise, and has no dent and no corner twice.
pub(crate) fn is_convex(polygon: &[Vector]) -> bool {
    let is_outer = |(from, to): (Vector, Vector)| {
        let side = to - from;
        let slack = -1e-9 * side.length_squared();
        slack < 0.0 && polygon.iter().all(|&corner| side.cross(corner - from) >= slack)
    };
    let is_new = |(index, corner)| !polygon[..index].contains(corner);
    signed_area(polygon) > 0.0
        && edges(polygon).all(is_outer)
        && polygon.iter().enumerate().all(is_new)
}
