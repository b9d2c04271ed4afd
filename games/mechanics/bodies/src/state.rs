//! What changes while a scene runs.

use alloc::vec::Vec;
use core::ops::Range;

use pocketcade_vector::Vector;

use crate::ledger::{Energy, Ledger};
use crate::model::{JointKind, Model};

/// A force on a body, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// Gravity's pull.
    Weight,
    /// Its contacts, perpendicular to the surface.
    Normal,
    /// Its contacts, along the surface.
    Friction,
    /// Its springs, with their damping.
    Spring,
    /// Its rods.
    Rod,
    /// Its ropes.
    Tension,
    /// Its hinges, and what it is stuck to.
    Hinge,
    /// The room's drag.
    Drag,
    /// Its steady `force`.
    Push,
    /// The hand that holds it.
    Hand,
}

impl Force {
    /// Every force. On a moving body they add up to its mass times its acceleration.
    pub const ALL: &[Force] = &[
        Force::Weight,
        Force::Normal,
        Force::Friction,
        Force::Spring,
        Force::Rod,
        Force::Tension,
        Force::Hinge,
        Force::Drag,
        Force::Push,
        Force::Hand,
    ];
}

#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    pub(crate) positions: Vec<f64>,
    pub(crate) velocities: Vec<f64>,
    pub(crate) bodies: Vec<BodyState>,
    /// Sorted by key.
    pub(crate) warm_starts: Vec<WarmStart>,
    pub(crate) ledger: Ledger,
}

impl State {
    /// Takes the positions and the velocities of these coordinates from `other`.
    pub(crate) fn copy_motion(&mut self, other: &State, range: Range<usize>) {
        self.positions[range.clone()].copy_from_slice(&other.positions[range.clone()]);
        self.velocities[range.clone()].copy_from_slice(&other.velocities[range]);
    }

    /// What these bodies and joints hold, with nothing lost or added.
    pub(crate) fn energy(
        &self,
        model: &Model,
        bodies: impl Iterator<Item = usize>,
        joints: impl Iterator<Item = usize>,
    ) -> Energy {
        let mut energy = Energy::default();
        for body in bodies.map(|index| &model.bodies[index]) {
            let own = body.coordinates();
            let motions = model.masses[own.clone()].iter().zip(&self.velocities[own.clone()]);
            energy.kinetic += motions.map(|(mass, speed)| 0.5 * mass * speed * speed).sum::<f64>();
            energy.elastic += body.soft().map_or(0.0, |soft| soft.energy(&self.positions[own]));
            energy.gravity += body.mass * model.scene.gravity * body.mean(&self.positions).y;
        }
        for joint in joints.map(|index| &model.joints[index]) {
            if let JointKind::Spring { stiffness, .. } = joint.kind {
                let stretch = model.span(joint, &self.positions).length() - joint.rest_length;
                energy.elastic += 0.5 * stiffness * stretch * stretch;
            }
        }
        energy
    }
}

/// What a body remembers between substeps, besides its coordinates.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BodyState {
    /// The factor by which its steps and tolerances are finer than usual. Failures raise it.
    pub(crate) refinement: f64,
    /// The steps a second that a soft body has needed lately, before refinement.
    pub(crate) step_rate: f64,
    /// How many times stiffer than at rest a soft body is.
    pub(crate) stiffening: f64,
    /// A soft body's angle in radians, whole turns included.
    pub(crate) angle: f64,
    /// For how many seconds it has been slow enough to sleep.
    pub(crate) sleep_timer: f64,
    pub(crate) is_asleep: bool,
    /// What each [`Force`] has given it in this frame.
    pub(crate) impulses: [Vector; Force::ALL.len()],
}

impl BodyState {
    pub(crate) fn new(angle: f64) -> BodyState {
        BodyState { refinement: 1.0, stiffening: 1.0, angle, ..BodyState::default() }
    }

    pub(crate) fn wake(&mut self) {
        (self.is_asleep, self.sleep_timer) = (false, 0.0);
    }

    pub(crate) fn record(&mut self, force: Force, impulse: Vector) {
        self.impulses[force as usize] += impulse;
    }
}

/// The steady forces of a contact or a rod, which are the solver's first guess in the next step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WarmStart {
    /// Identifies the constraint from step to step.
    pub(crate) key: u32,
    pub(crate) normal: f64,
    pub(crate) friction: f64,
}
