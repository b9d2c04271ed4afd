//! What changes while a scene runs, in the engine's units.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

use pocketcade_vector::Vector;

use crate::collision::Ride;
use crate::joints::{Force, Hinge, Joint, JointKind, Pose};
use crate::ledger::{Energy, Ledger};
use crate::model::Model;

#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    pub(crate) positions: Vec<f64>,
    pub(crate) velocities: Vec<f64>,
    pub(crate) bodies: Vec<BodyState>,
    /// The scene's links in their order, and then one for each of the `welds`.
    pub(crate) joints: Arc<Vec<Joint>>,
    /// The pairs of bodies that have stuck together.
    pub(crate) welds: Vec<[usize; 2]>,
    /// One for each row of the joints.
    pub(crate) loads: Vec<Load>,
    /// Of the ropes' spans.
    pub(crate) headings: Vec<f64>,
    /// Sorted by key.
    pub(crate) warm_starts: Vec<WarmStart>,
    pub(crate) ledger: Ledger,
}

impl State {
    pub(crate) fn pose<'a>(&'a self, model: &'a Model, time: f64) -> Pose<'a> {
        let State { positions, velocities, headings, .. } = self;
        Pose { model, positions, velocities, headings, time }
    }

    /// Takes the positions and the velocities of these coordinates from `other`.
    pub(crate) fn copy_motion(&mut self, other: &State, range: Range<usize>) {
        self.positions[range.clone()].copy_from_slice(&other.positions[range.clone()]);
        self.velocities[range.clone()].copy_from_slice(&other.velocities[range]);
    }

    pub(crate) fn add_joint(&mut self, model: &Model, kind: JointKind) {
        let joint = Joint::new(kind, self.loads.len(), self.pose(model, 0.0));
        self.loads.resize(joint.slots.end, Load::default());
        Arc::make_mut(&mut self.joints).push(joint);
    }

    /// Sticks two bodies together at a point, unless they already move as one.
    pub(crate) fn weld(&mut self, model: &Model, bodies: [usize; 2], at: Vector) {
        // A fixed body keeps its number, and lends it to what sticks to it.
        let [a, b] = bodies.map(|index| self.bodies[index].clump);
        let [old, new] = if model.bodies[a].is_fixed { [b, a] } else { [a, b] };
        if old == new || model.bodies[old].is_fixed {
            return;
        }
        self.bodies.iter_mut().filter(|body| body.clump == old).for_each(|body| body.clump = new);
        self.welds.push(bodies);
        self.add_joint(model, JointKind::Hinge(Hinge::weld(model, &self.positions, bodies, at)));
    }

    /// Whether two different bodies are stuck together, directly or through others.
    pub(crate) fn is_one_clump(&self, [a, b]: [usize; 2]) -> bool {
        a != b && self.bodies[a].clump == self.bodies[b].clump
    }

    /// Forgets all but the first `count` welds. Their bodies' states must be put back too.
    pub(crate) fn truncate_welds(&mut self, count: usize) {
        if count < self.welds.len() {
            let first = self.joints.len() - (self.welds.len() - count);
            self.loads.truncate(self.joints[first].slots.start);
            Arc::make_mut(&mut self.joints).truncate(first);
            self.welds.truncate(count);
        }
    }

    /// What these bodies and joints hold, with nothing lost or added.
    pub(crate) fn energy(
        &self,
        model: &Model,
        bodies: impl Iterator<Item = usize>,
        joints: impl Iterator<Item = usize>,
    ) -> Energy {
        let mut energy = Energy::default();
        for index in bodies {
            let (body, own) = (&model.bodies[index], model.bodies[index].coordinates());
            let motions = model.masses[own.clone()].iter().zip(&self.velocities[own.clone()]);
            energy.kinetic += motions.map(|(mass, speed)| 0.5 * mass * speed * speed).sum::<f64>();
            energy.elastic += body.soft().map_or(0.0, |soft| soft.energy(&self.positions[own]));
            energy.gravity += model.potential(index, &self.positions);
        }
        for index in joints {
            if let JointKind::Distance(spring) = &self.joints[index].kind {
                energy.elastic += spring.energy(self.pose(model, 0.0));
            }
        }
        energy
    }

    /// Where the whole scene's energy is.
    pub(crate) fn whole_energy(&self, model: &Model) -> Energy {
        let held = self.energy(model, model.moving(), 0..self.joints.len());
        Energy { lost: self.ledger.lost, added: self.ledger.added, ..held }
    }
}

/// What a body remembers between substeps, besides its coordinates.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BodyState {
    /// The factor by which its steps and tolerances are finer than usual. Failures raise it.
    pub(crate) refinement: f64,
    /// The steps a second that a soft body has needed lately, before refinement.
    pub(crate) step_rate: f64,
    /// The length that its next step of high order should have.
    pub(crate) smooth_step: f64,
    /// How many times stiffer than at rest a soft body is.
    pub(crate) stiffening: f64,
    /// A soft body's angle in radians, whole turns included.
    pub(crate) angle: f64,
    /// The index of one of the bodies that it is stuck to, the same for them all.
    pub(crate) clump: usize,
    pub(crate) ride: Option<Ride>,
    /// For how many seconds it has been slow enough to sleep.
    pub(crate) sleep_timer: f64,
    pub(crate) is_asleep: bool,
    /// Whether it has had an impact in this frame.
    pub(crate) was_hit: bool,
    /// What each [`Force`] has given it in the last `recorded` seconds.
    impulses: [Vector; Force::ALL.len()],
    pub(crate) recorded: f64,
}

impl BodyState {
    pub(crate) fn new(index: usize, angle: f64) -> BodyState {
        let (refinement, stiffening, smooth_step) = (1.0, 1.0, f64::MAX);
        BodyState { refinement, stiffening, smooth_step, angle, clump: index, ..Default::default() }
    }

    pub(crate) fn wake(&mut self) {
        (self.is_asleep, self.sleep_timer) = (false, 0.0);
    }

    pub(crate) fn record(&mut self, force: Force, impulse: Vector) {
        self.impulses[force as usize] += impulse;
    }

    pub(crate) fn forget_forces(&mut self) {
        (self.impulses, self.recorded) = Default::default();
    }

    pub(crate) fn copy_forces(&mut self, other: &BodyState) {
        (self.impulses, self.recorded) = (other.impulses, other.recorded);
    }

    pub(crate) fn force(&self, force: Force) -> Vector {
        let scale = if self.recorded > 0.0 { 1.0 / self.recorded } else { 0.0 };
        self.impulses[force as usize] * scale
    }
}

/// What a joint's row has borne.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Load {
    /// In the last `recorded` seconds.
    pub(crate) impulse: f64,
    pub(crate) recorded: f64,
    /// Its force apart from impacts, which is the solver's first guess in the next step.
    pub(crate) steady: f64,
}

impl Load {
    pub(crate) fn force(&self) -> f64 {
        if self.recorded > 0.0 { self.impulse / self.recorded } else { 0.0 }
    }
}

/// The steady forces of a contact, which are the solver's first guess in the next step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WarmStart {
    /// Identifies the contact from step to step.
    pub(crate) key: u32,
    pub(crate) normal: f64,
    pub(crate) friction: f64,
    /// Whether static friction has let go.
    pub(crate) is_slipping: bool,
}

impl WarmStart {
    /// The sort is stable, since a body can touch one run of a track twice.
    pub(crate) fn sort(all: &mut [WarmStart]) {
        all.sort_by_key(|it| it.key);
    }
}
