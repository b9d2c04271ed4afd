//! How far, how fast and how hard things go in a scene, so that the view and the arrows can be set
//! before the run and hold still during it.

use std::time::Duration;

use pocketcade_bodies::{FRAME_RATE, Force, Scene, Vector, World};
use web_time::Instant;

use crate::figures::Extent;
use crate::game::Mechanics;

/// How long one frame on screen may spend on the rehearsal.
const SLICE: Duration = Duration::from_millis(20);
/// A rehearsal that takes longer in all is given up for a view of the whole room.
const BUDGET: Duration = Duration::from_millis(1500);
/// The least and the most frames that are rehearsed.
const REHEARSED: [f64; 2] = [180.0, 600.0];
/// More moving bodies than this take too long to rehearse, and go everywhere anyway.
const MOST_BODIES: usize = 24;
/// The view makes room for where a body will be in this many seconds on screen.
const FORESIGHT: f64 = 0.6;
/// A body that is more rooms away than this is let go, while another is nearer.
const FARTHEST: f64 = 4.0;

pub(super) struct Survey {
    scene: Scene,
    run: u32,
    /// A copy of the run that goes ahead unseen, and its last frame.
    rehearsal: Option<(World, u64)>,
    spent: Duration,
    /// Where things have been. It grows across the settings of the sliders, so that those compare.
    pub(super) extent: Extent,
    /// The greatest speeds along x and along y.
    pub(super) speeds: Vector,
    /// The greatest weight or push.
    pub(super) load: f64,
    /// The greatest force of a link or a surface that was more than a blow.
    pub(super) pull: f64,
    last_pulls: [f64; 2],
    /// The frame that was measured last.
    measured: Option<u64>,
}

impl Survey {
    pub(super) fn new(game: &Mechanics) -> Self {
        let (start, scene) = (&game.setup.start, game.setup.scene());
        let is_cheap = start.moving_bodies().count() <= MOST_BODIES
            && scene.bodies.iter().all(|body| body.soft.is_none());
        let seconds = game.setup.lesson.graph.as_ref().map_or(0.0, |graph| graph.seconds);
        let frames =
            (seconds / scene.pace * f64::from(FRAME_RATE)).clamp(REHEARSED[0], REHEARSED[1]);
        let (contents, room) = (Extent::of_contents(start), Extent::room(scene));
        Self {
            scene: scene.clone(),
            run: game.run_number,
            rehearsal: is_cheap.then(|| (start.clone(), frames as u64)),
            extent: if is_cheap && scene.walls { contents } else { contents.union(room) },
            spent: Duration::ZERO,
            measured: None,
            speeds: Vector::ZERO,
            load: 0.0,
            pull: 0.0,
            last_pulls: [f64::MAX; 2],
        }
    }

    /// Takes in the frame that is shown, and rehearses a little. Tells whether more is left of that.
    pub(super) fn follow(&mut self, game: &Mechanics) -> bool {
        let scene = game.setup.scene();
        if self.scene != *scene || self.run != game.run_number && !scene.walls {
            let old = std::mem::replace(self, Self::new(game));
            if scene.walls && old.scene.walls && old.scene.room == scene.room {
                self.extent = self.extent.union(old.extent);
            }
        }
        self.rehearse();
        let now = game.run.now();
        self.widen(&now.world, if scene.walls || !game.is_running() { 0.0 } else { FORESIGHT });
        if self.rehearsal.is_none() && !now.is_disturbed {
            self.measure(&now.world);
        }
        self.rehearsal.is_some()
    }

    fn rehearse(&mut self) {
        let began = Instant::now();
        while let Some((mut world, last)) = self.rehearsal.take_if(|_| began.elapsed() < SLICE) {
            self.measure(&world);
            if self.scene.walls {
                self.widen(&world, 0.0);
            }
            world.tick();
            let goes_on = world.frame() < last && world.stopped().is_none();
            self.rehearsal = goes_on.then_some((world, last));
        }
        self.spent += began.elapsed();
        if self.rehearsal.take_if(|_| self.spent > BUDGET).is_some() {
            self.extent = self.extent.union(Extent::room(&self.scene));
        }
    }

    fn measure(&mut self, world: &World) {
        if self.measured.replace(world.frame()) == Some(world.frame()) {
            return;
        }
        for velocity in world.moving_bodies().map(|(_, body)| body.velocity()) {
            self.speeds = self.speeds.max(velocity).max(-velocity);
        }
        let normals = world.moving_bodies().map(|(_, body)| body.force(Force::Normal).length());
        let pull = world.links().map(|link| link.force().abs()).chain(normals).fold(0.0, f64::max);
        self.pull = self.pull.max(self.last_pulls.into_iter().fold(pull, f64::min));
        (self.last_pulls, self.load) = ([self.last_pulls[1], pull], self.load.max(load(world)));
    }

    fn widen(&mut self, world: &World, seconds: f64) {
        let (scene, room) = (world.scene(), Extent::room(world.scene()));
        let near =
            Extent::around(room.centre(), Vector::new(1.0, 1.0) * (FARTHEST * scene.room.length()));
        let is_any_near = world.moving_bodies().any(|(_, body)| near.contains(body.centre()));
        for (_, body) in world.moving_bodies() {
            if near.contains(body.centre()) || !is_any_near {
                let ahead = body.velocity() * (seconds * scene.pace);
                let outline = crate::figures::edge(body).into_iter().chain([body.centre() + ahead]);
                self.extent = outline.fold(self.extent, Extent::including);
            }
        }
    }
}

fn load(world: &World) -> f64 {
    let loads = world
        .moving_bodies()
        .flat_map(|(_, it)| [Force::Weight, Force::Push].map(|own| it.force(own)));
    loads.map(Vector::length).fold(0.0, f64::max)
}
