//! Where a body that is being placed comes to lie.

use pocketcade_bodies::{Body, Shape, Vector, World};

pub(super) fn rounded(value: f64, step: f64) -> f64 {
    ((value / step).round() * step * 1e6).round() / 1e6 + 0.0
}

pub(super) fn to_grid(point: Vector) -> Vector {
    Vector::new(rounded(point.x, 0.05), rounded(point.y, 0.05))
}

pub(super) fn rotated(way: Vector, degrees: f64) -> Vector {
    way.rotate(Vector::from_angle(degrees.to_radians()))
}

pub(super) fn nearest_on([from, to]: [Vector; 2], point: Vector) -> Vector {
    let way = to - from;
    from + way * ((point - from).dot(way) / way.dot(way).max(1e-12)).clamp(0.0, 1.0)
}

pub(super) fn outline(body: &Body) -> Vec<Vector> {
    let Vector { x, y } = body.shape.size() * 0.5;
    let corners: Vec<_> = match body.shape {
        Shape::Disc { radius } => {
            (0..36).map(|step| rotated(Vector::new(radius, 0.0), f64::from(step) * 10.0)).collect()
        }
        _ => [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(x, y)| Vector::new(x, y)).into(),
    };
    corners.into_iter().map(|corner| body.at + rotated(corner, body.angle)).collect()
}

/// Sets a moving body on the surface that it is within `reach` of or has sunk into: a wall, or a
/// side of another box. If it `may_turn`, a box also lies flat on it.
pub(super) fn onto_surface(
    body: &mut Body,
    index: usize,
    world: &World,
    reach: f64,
    may_turn: bool,
) {
    let room = world.scene().room;
    let walls = vec![Vector::ZERO, Vector::new(0.0, room.y), room, Vector::new(room.x, 0.0)];
    let others = world.scene().bodies.iter().enumerate();
    let boxes =
        others.filter(|(own, other)| *own != index && matches!(other.shape, Shape::Box { .. }));
    let mut best: Option<(f64, Vector, f64)> = None;
    for polygon in boxes.map(|(_, other)| outline(other)).chain([walls]).filter(|_| !body.fixed) {
        for side in (0..4).map(|corner| [polygon[corner], polygon[(corner + 1) % 4]]) {
            let along = (side[1] - side[0]) * (1.0 / (side[1] - side[0]).length());
            let (outward, foot) = (-along.perp(), nearest_on(side, body.at));
            let slope = along.y.atan2(along.x).to_degrees();
            let flat = rounded(slope + ((body.angle - slope) / 90.0).round() * 90.0, 1e-6);
            let (angle, depth) = match body.shape {
                Shape::Disc { radius } => (body.angle, radius),
                ref shape => {
                    let angle = if may_turn { flat } else { body.angle };
                    let (local, size) = (rotated(outward, -angle), shape.size());
                    (angle, (local.x.abs() * size.x + local.y.abs() * size.y) / 2.0)
                }
            };
            let height = (body.at - foot).dot(outward);
            let is_over = (body.at - foot).dot(along).abs() < 1e-9;
            let miss = (height - depth).abs();
            if is_over
                && (-reach..depth + reach).contains(&height)
                && best.is_none_or(|(least, ..)| miss < least)
            {
                best = Some((miss, foot + outward * depth, angle));
            }
        }
    }
    if let Some((_, at, angle)) = best {
        (body.at, body.angle) = (at, angle);
    }
}
