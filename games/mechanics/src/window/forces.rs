//! The forces and torques on each body, by name and where they act.

use pocketcade_bodies::{BodyView, Force, Link, Look, Strand, Vector, World};

use super::supports;
use crate::figures;

/// The sine of the angle from the vertical within which a body simply hangs.
const PLUMB: f64 = 0.08;

/// One force on a moving body.
#[derive(Clone, Copy)]
pub(super) struct Applied {
    pub(super) kind: Force,
    pub(super) at: Vector,
    pub(super) force: Vector,
}

/// The forces on a body. A pulley shows only what holds it up, as the rest would crowd its ropes.
pub(super) fn shown(world: &World, index: usize) -> Vec<Applied> {
    let (mut all, body) = (on(world, index), world.body(index));
    let is_roped =
        world.scene().ropes.iter().any(|it| it.around.contains(&body.description().name));
    if is_roped && figures::look(world.scene(), body.description()) == Look::Pulley {
        let support = if pivot(world, body).is_some() { Force::Hinge } else { Force::Tension };
        all.retain(|it| it.kind == support);
    }
    all
}

/// The point that a body turns about, and each torque on it with the side on which it acts. Those
/// of forces are given only for a body that is hinged to the room.
pub(super) fn torques(world: &World, index: usize) -> (Vector, Vec<(Vector, f64)>) {
    let body = world.body(index);
    let drive = (Vector::Y, body.torque());
    let Some(pivot) = pivot(world, body) else { return (body.centre(), vec![drive]) };
    let own = on(world, index)
        .into_iter()
        .filter(|it| !matches!(it.kind, Force::Normal | Force::Friction));
    let torque = |it: Applied| (it.at - pivot, (it.at - pivot).cross(it.force));
    (pivot, own.chain(loads(world, index)).map(torque).chain([drive]).collect())
}

/// Those of links act each at its own point. The others act at the centre.
fn on(world: &World, index: usize) -> Vec<Applied> {
    use Force::*;
    let body = world.body(index);
    let summed = [Weight, Friction, Drag, Push, Hand].map(|kind| (kind, body.force(kind)));
    let normals = supports::normals(world, index).into_iter().map(|force| (Normal, force));
    let central = summed.into_iter().chain(normals);
    let mut all: Vec<_> =
        central.map(|(kind, force)| Applied { kind, at: body.centre(), force }).collect();
    for view in world.links() {
        for Strand { points, bodies, tension, .. } in view.strands() {
            let pull = (points[1] - points[0]).direction_and_length().0 * tension;
            let (kind, force) = match view.link {
                Link::Spring(_) => (Spring, pull),
                Link::Rod(_) => (Rod, pull),
                Link::Rope(_) => (Tension, pull),
                Link::Hinge(_) => (Hinge, view.reaction()),
            };
            let ends =
                [(0, force), (1, -force)].into_iter().filter(|end| bodies[end.0] == Some(index));
            all.extend(ends.map(|(side, force)| Applied { kind, at: points[side], force }));
        }
    }
    all
}

/// The direction across the surface that a body lies on, or else along the one link that holds it.
pub(super) fn across(forces: &[Applied]) -> Option<Vector> {
    let acting = |kinds: &[Force]| -> Vec<Vector> {
        let own = forces.iter().filter(|it| kinds.contains(&it.kind) && it.force != Vector::ZERO);
        own.map(|it| it.force.direction_and_length().0).collect()
    };
    match (&*acting(&[Force::Normal]), &*acting(&[Force::Rod, Force::Tension])) {
        ([], [way]) => Some(*way).filter(|way| way.x.abs() > PLUMB),
        // In a corner, it lies on the more level side.
        (ways, _) => ways.iter().copied().max_by(|a, b| a.y.total_cmp(&b.y)),
    }
}

/// Where a body is hinged to the room.
fn pivot(world: &World, body: BodyView<'_>) -> Option<Vector> {
    let mut hinges = world.scene().hinges.iter();
    Some(hinges.find(|it| it.other.is_none() && it.body == body.description().name)?.at)
}

/// The push of each body that lies on this one, taken to act under that body's centre.
fn loads(world: &World, index: usize) -> impl Iterator<Item = Applied> {
    let carrier = world.body(index);
    let touches = move |body: BodyView<'_>| {
        let gap = 0.02 * body.description().shape.radius();
        figures::edge(body).into_iter().any(|point| carrier.distance(point) < gap)
    };
    let others =
        world.moving_bodies().filter(move |&(other, body)| other != index && touches(body));
    others.map(|(_, body)| {
        let force = -(body.force(Force::Normal) + body.force(Force::Friction));
        Applied { kind: Force::Normal, at: body.centre(), force }
    })
}
