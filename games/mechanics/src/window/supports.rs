//! The surfaces that a body lies against, and the normal force of each.

use pocketcade_bodies::{BodyView, Force, Vector, World};

/// The share of a body's radius within which it touches a surface.
const TOUCH: f64 = 0.02;
/// The sine of the angle within which two directions count as one.
const ALIKE: f64 = 0.02;

/// The world adds up a body's normal forces. In a corner, this parts them again.
pub(super) fn normals(world: &World, index: usize) -> Vec<Vector> {
    let sum = world.body(index).force(Force::Normal);
    let ways = if sum == Vector::ZERO { Vec::new() } else { surfaces(world, index) };
    let is_single = ways.iter().any(|way| way.cross(sum).abs() < 1e-3 * way.dot(sum));
    let pairs = ways.iter().flat_map(|&one| ways.iter().map(move |&other| (one, other)));
    let mut corners = pairs.filter(|(one, other)| !is_single && one.cross(*other) > ALIKE);
    let parts = corners.find_map(|(one, other)| {
        let [first, second] = [sum.cross(other), one.cross(sum)].map(|it| it / one.cross(other));
        (first > 0.0 && second > 0.0).then(|| vec![one * first, other * second])
    });
    parts.unwrap_or(vec![sum])
}

/// The way out of each wall, track and other body that a body touches.
fn surfaces(world: &World, index: usize) -> Vec<Vector> {
    let (scene, body) = (world.scene(), world.body(index));
    let radius = body.description().shape.radius();
    // It is probed from just inside its corners, where no neighbour's corner can mislead.
    let inset = |corner: &Vector| *corner + (body.centre() - *corner) * TOUCH;
    let (probes, reach) = match &body.outline()[..] {
        [] => (vec![body.centre()], (1.0 + TOUCH) * radius),
        corners => (corners.iter().map(inset).collect(), 2.0 * TOUCH * radius),
    };
    let walls = [
        (Vector::X, Vector::ZERO),
        (Vector::Y, Vector::ZERO),
        (-Vector::X, scene.room),
        (-Vector::Y, scene.room),
    ];
    let pieces: Vec<_> = scene.tracks.iter().flat_map(|track| track.pieces()).collect();
    let is_near = |other: &BodyView<'_>| {
        let own = other.description();
        own.collides
            && own.name != body.description().name
            && other.distance(body.centre()) < radius + reach
    };
    let others: Vec<_> = world.bodies().filter(is_near).collect();
    let mut ways = Vec::new();
    for at in probes {
        let walls =
            walls.iter().filter(|_| scene.walls).map(|&(way, on)| (way, (at - on).dot(way)));
        let tracks = pieces.iter().map(|piece| (at - piece.nearest(at)).direction_and_length());
        let bodies = others.iter().map(|&it| (outward(it, at, 1e-4 * radius), it.distance(at)));
        ways.extend(walls.chain(tracks).chain(bodies).filter(|it| it.1 < reach).map(|it| it.0));
    }
    ways
}

/// The way in which the distance from a body grows fastest.
fn outward(body: BodyView<'_>, at: Vector, step: f64) -> Vector {
    let rise = |way: Vector| body.distance(at + way * step) - body.distance(at - way * step);
    Vector::new(rise(Vector::X), rise(Vector::Y)).direction_and_length().0
}
