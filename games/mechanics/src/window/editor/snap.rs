//! Where a body or the end of a link that is being placed comes to lie.

use pocketcade_bodies::{Body, End, Link, Look, Scene, Shape, Vector, World};

use super::grid::{Grid, rounded};

pub(super) fn rotated(way: Vector, degrees: f64) -> Vector {
    way.rotate(Vector::from_angle(degrees.to_radians()))
}

/// In degrees counter-clockwise from the right.
pub(super) fn heading(way: Vector) -> f64 {
    way.y.atan2(way.x).to_degrees()
}

pub(super) fn nearest_on([from, to]: [Vector; 2], point: Vector) -> Vector {
    let way = to - from;
    let share = (point - from).dot(way) / way.dot(way).max(f64::MIN_POSITIVE);
    from + way * share.clamp(0.0, 1.0)
}

pub(super) fn outline(body: &Body) -> Vec<Vector> {
    let corners = match body.shape {
        Shape::Disc { radius } => {
            (0..36).map(|step| rotated(Vector::new(radius, 0.0), f64::from(step) * 10.0)).collect()
        }
        _ => body.shape.corners(),
    };
    corners.into_iter().map(|corner| body.at + rotated(corner, body.angle)).collect()
}

/// The hinge that pins a body to the room, by its index.
pub(super) fn pin_of(scene: &Scene, body: &Body) -> Option<usize> {
    scene.hinges.iter().position(|hinge| hinge.body == body.name && hinge.other.is_none())
}

/// Whether a rope that is led to a body goes around it.
pub(super) fn is_pulley(scene: &Scene, body: &Body) -> bool {
    let is_held = body.fixed || pin_of(scene, body).is_some() || body.look == Some(Look::Pulley);
    matches!(body.shape, Shape::Disc { .. }) && body.soft.is_none() && is_held
}

/// The points on the left and the right of each pulley, from which a rope hangs straight down.
pub(super) fn pulley_sides(scene: &Scene) -> impl Iterator<Item = Vector> {
    let pulleys = scene.bodies.iter().filter(|body| is_pulley(scene, body));
    pulleys
        .flat_map(|it| [-1.0, 1.0].map(|side| it.at + Vector::new(side * it.shape.radius(), 0.0)))
}

/// A point of the grid, or one in line with the nearest of the `guides` that is within `reach`.
pub(super) fn in_line(
    at: Vector,
    guides: impl Iterator<Item = Vector>,
    grid: Grid,
    reach: f64,
) -> Vector {
    let near = guides.map(|guide| guide.x).filter(|x| (x - at.x).abs() < reach);
    let x = near.min_by(|a, b| (a - at.x).abs().total_cmp(&(b - at.x).abs()));
    Vector::new(x.unwrap_or(grid.snap(at).x), grid.snap(at).y)
}

/// The bodies within `reach` of a point, the nearest first.
pub(super) fn bodies_near(world: &World, at: Vector, reach: f64) -> Vec<usize> {
    let gap = |index: &usize| world.body(*index).distance(at);
    let mut near: Vec<_> = (0..world.scene().bodies.len()).filter(|it| gap(it) < reach).collect();
    near.sort_unstable_by(|a, b| gap(a).total_cmp(&gap(b)).then(a.cmp(b)));
    near
}

/// The end that a finger of this radius puts down: a body's centre, a point of it, or a fixed one.
pub(super) fn end_at(world: &World, at: Vector, finger: f64) -> End {
    let (scene, grid) = (world.scene(), Grid::of(world.scene()));
    let mut near = bodies_near(world, at, 0.5 * finger).into_iter().map(|it| &scene.bodies[it]);
    match near.find(|body| !body.fixed) {
        Some(body)
            if body.shape.radius() < 8.0 * grid.step || (at - body.at).length() < 0.7 * finger =>
        {
            End::Body(body.name.clone())
        }
        Some(body) => End::On { body: body.name.clone(), at: on_body(body, at, grid, finger) },
        None => {
            let guides = pulley_sides(scene).chain(scene.bodies.iter().map(|body| body.at));
            End::Point(in_line(at, guides, grid, 0.5 * finger))
        }
    }
}

/// A point on a body's own grid, or on one of its axes if that is near.
pub(super) fn on_body(body: &Body, at: Vector, grid: Grid, finger: f64) -> Vector {
    let local = grid.snap(rotated(at - body.at, -body.angle));
    let [x, y] = [local.x, local.y].map(|it| if it.abs() < 0.5 * finger { 0.0 } else { it });
    body.at + rotated(Vector::new(x, y), body.angle)
}

/// The far ends of the springs, rods and ropes that hold a body, under which it hangs straight.
pub(super) fn hangers(scene: &Scene, body: &Body) -> Vec<Vector> {
    let links = scene.links().filter(|link| !matches!(link, Link::Hinge(_)));
    let far = links.filter_map(|link| {
        let ends = crate::edit::ends_of(scene, link);
        let own = ends.iter().position(|end| end.body() == Some(&body.name))?;
        scene.place_of(&ends[1 - own])
    });
    far.collect()
}

/// Sets a moving body on the surface that it is within `reach` of or has sunk into: a wall, a
/// track, or a side of another body. If it `may_turn`, a box also lies flat on it.
pub(super) fn onto_surface(body: &mut Body, scene: &Scene, reach: f64, may_turn: bool) {
    if body.fixed && !may_turn || !body.collides {
        return;
    }
    let landing = |(foot, outward): (Vector, Vector)| {
        let slope = heading(-outward.perp());
        let quarters = match body.look {
            // These stand on their undersides, and stay upright against a wall or the ceiling.
            Some(Look::Cart | Look::Weight) if outward.y > 0.1 => 0.0,
            Some(Look::Cart | Look::Weight) => -slope / 90.0,
            _ => (body.angle - slope) / 90.0,
        };
        let flat = rounded(slope + quarters.round() * 90.0, 1e-9);
        let turns = may_turn && !body.fixed && matches!(body.shape, Shape::Box { .. });
        let angle = if turns { flat } else { body.angle };
        let depths = body.shape.corners().into_iter().map(|it| -rotated(it, angle).dot(outward));
        let depth = depths.reduce(f64::max).unwrap_or(body.shape.radius());
        let height = (body.at - foot).dot(outward);
        // A fixed body may cross a surface, so it only clings to one that is near.
        let deepest = if body.fixed { depth - reach } else { -reach };
        let is_near = (deepest..depth + reach).contains(&height);
        is_near.then_some(((height - depth).abs(), foot + outward * depth, angle))
    };
    let landings = surfaces(body, scene).into_iter().filter_map(landing);
    if let Some((_, at, angle)) = landings.min_by(|a, b| a.0.total_cmp(&b.0)) {
        (body.at, body.angle) = (at, angle);
    }
}

pub(super) fn lies_on_surface(body: &Body, scene: &Scene) -> bool {
    let (mut lying, reach) = (body.clone(), 0.1 * Grid::of(scene).step);
    lying.at.y += reach / 2.0;
    onto_surface(&mut lying, scene, reach, false);
    lying.at.y < body.at.y + reach / 4.0
}

/// The point under a body's centre on each surface that has one, and the way out of the surface.
fn surfaces(body: &Body, scene: &Scene) -> Vec<(Vector, Vector)> {
    let room = scene.room;
    let walls = vec![Vector::ZERO, Vector::new(0.0, room.y), room, Vector::new(room.x, 0.0)];
    let others = scene.bodies.iter().filter(|other| {
        let has_sides = !matches!(other.shape, Shape::Disc { .. });
        other.name != body.name && other.collides && has_sides && !body.fixed
    });
    let mut feet = Vec::new();
    for polygon in others.map(outline).chain(scene.walls.then_some(walls)) {
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let outward = -(to - from).direction_and_length().0.perp();
            feet.push((nearest_on([from, to], body.at), outward));
        }
    }
    for piece in scene.tracks.iter().filter(|_| !body.fixed).flat_map(|track| track.pieces()) {
        let foot = piece.nearest(body.at);
        let across = piece.tangent(foot).perp();
        // A centre that is all but on a track was meant to be above it.
        let aim = body.at - foot + Vector::new(0.0, 0.5 * body.shape.radius());
        feet.push((foot, across * across.dot(aim).signum()));
    }
    let is_over = |(foot, outward): &(Vector, Vector)| {
        (body.at - *foot).cross(*outward).abs() < 1e-9 * room.x
    };
    feet.into_iter().filter(is_over).collect()
}
