//! Holds a run to the bounds from outside, by what it shows of its bodies and its energy.

use pocketcade_bodies::{BodyView, Energy, Shape};

use super::*;

pub(crate) struct Judge {
    first: Energy,
    /// The most that any form of energy has changed by, and the most that has been in motion.
    stake: f64,
    drift: f64,
}

impl Judge {
    pub(crate) fn new(world: &World) -> Judge {
        Judge { first: world.energy(), stake: 0.0, drift: 0.0 }
    }

    /// Runs a scene that must not stop, and returns its end.
    #[track_caller]
    pub(crate) fn run(scene: &Scene, frames: u32) -> World {
        let mut world = start(scene);
        let mut judge = Judge::new(&world);
        for _ in 0..frames {
            run(&mut world, 1);
            judge.look(&world);
        }
        judge.close(&world);
        world
    }

    #[track_caller]
    pub(crate) fn look(&mut self, world: &World) {
        let (now, first) = (world.energy(), self.first);
        assert!(now.total().is_finite());
        let changes =
            [now.kinetic, now.elastic - first.elastic, now.gravity - first.gravity, now.lost];
        self.stake = changes.into_iter().map(f64::abs).fold(self.stake, f64::max);
        self.drift = self.drift.max((now.total() - first.total()).abs());
        if let Err(fault) = check_places(world) {
            panic!("{fault} at frame {} of {:?}", world.frame(), world.scene());
        }
    }

    #[track_caller]
    pub(crate) fn close(&self, world: &World) {
        assert_near(self.drift, 0.0, 1e-3 * self.stake + 1e-9, world.scene());
        assert!(world.energy().lost >= -1e-4 * self.stake - 1e-9, "{:?}", world.energy());
    }
}

fn check_places(world: &World) -> Result<(), String> {
    let size = world.scene().room;
    for body in world.bodies() {
        let (own, points) = (body.description(), points(body));
        let area = |[a, b, c]: [Vector; 3]| (b - a).x * (c - a).y - (b - a).y * (c - a).x;
        if own.soft.is_some()
            && body.patches().iter().map(|patch| area(patch.corners)).sum::<f64>() <= 0.0
        {
            return Err(format!("{} is inside out", own.name));
        }
        let allowed = |is_soft: bool| if is_soft { 0.005 } else { 0.002 };
        for &(point, radius) in points.iter().filter(|_| !own.fixed) {
            let depth = radius - point.x.min(point.y).min(size.x - point.x).min(size.y - point.y);
            if depth >= allowed(own.soft.is_some()) {
                return Err(format!("{} is {depth} m into a wall", own.name));
            }
        }
        let extent = |body: BodyView<'_>| 3.0 * body.description().shape.size().length();
        for other in world.bodies().filter(|other| other.description().name != own.name) {
            let is_far =
                (body.centre() - other.centre()).length() > (extent(body) + extent(other)) / 4.0;
            if is_far || own.fixed && other.description().fixed {
                continue;
            }
            let depth = points
                .iter()
                .map(|&(point, radius)| radius - other.distance(point))
                .fold(0.0, f64::max);
            if depth >= allowed(own.soft.is_some() || other.description().soft.is_some()) {
                return Err(format!("{} is {depth} m into {}", own.name, other.description().name));
            }
        }
    }
    Ok(())
}

/// Discs that lie within a body: a rigid disc itself, or its corners and the middles of its sides.
fn points(body: BodyView<'_>) -> Vec<(Vector, f64)> {
    let outline = body.outline();
    match body.description().shape {
        Shape::Disc { radius } if outline.is_empty() => vec![(body.centre(), radius)],
        _ if body.description().soft.is_some() => {
            outline.iter().map(|&point| (point, 0.0)).collect()
        }
        _ => (0..outline.len())
            .flat_map(|at| [outline[at], (outline[at] + outline[(at + 1) % outline.len()]) * 0.5])
            .map(|point| (point, 0.0))
            .collect(),
    }
}
