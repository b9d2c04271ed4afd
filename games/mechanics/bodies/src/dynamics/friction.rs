//! Coulomb's friction: a contact holds with its static coefficient until it slips.

use pocketcade_vector::{greater, lesser};

use super::Stepper;
use super::solver::{Constraint, Limit};

/// A new contact that slides faster than this is slipping.
const SLIP_SPEED: f64 = 1e-6;
/// In an island of at most this many bodies, letting go and taking hold are timed to within this.
const MAX_TIMED_BODIES: usize = 6;
const TIMING: f64 = 2e-5;
/// The shortest time in which a growing pull is expected to reach the limit.
const LOADING_TIME: f64 = 0.1;

/// The friction of one contact in one step.
#[derive(Clone, Copy)]
pub(super) struct Friction {
    pub(super) kinetic: f64,
    pub(super) at_rest: f64,
    pub(super) is_slipping: bool,
}

impl Friction {
    /// Whether a contact that has no history is slipping, given how fast it slides.
    pub(super) fn starts_slipping(speed: f64) -> bool {
        speed.abs() > SLIP_SPEED
    }

    pub(super) fn acts(self) -> bool {
        self.at_rest > 0.0
    }

    fn coefficient(self) -> f64 {
        if self.is_slipping { self.kinetic } else { self.at_rest }
    }

    /// v⁺ lies between 0 and −v⁻, with |λ| ≤ μ times the normal impulse. Asking for v⁺ = 0 could
    /// add energy where other impulses have reversed the slip.
    pub(super) fn constraint(self, v: f64) -> Constraint {
        let (low, high) = (lesser(-v, 0.0), greater(-v, 0.0));
        Constraint { low, high, compliance: 0.0, limit: Limit::Friction(self.coefficient()) }
    }
}

impl Stepper<'_> {
    /// Whether a contact slips after the solve. `row` is the solver's row for its normal.
    pub(super) fn slips(&self, friction: Friction, row: usize) -> bool {
        let (normal, along) = (&self.solver.rows[row], &self.solver.rows[row + 1]);
        let (before, after) =
            (along.velocity_before, self.solver.velocity(row + 1, &self.state.velocities));
        let is_at_limit =
            along.impulse.abs() >= friction.coefficient() * normal.impulse * (1.0 - 1e-9);
        let goes_on =
            if friction.is_slipping { before * after > 0.0 } else { after.abs() > before.abs() };
        is_at_limit && goes_on && after.abs() > 4.0 * self.solver.tolerance
    }

    /// The longest step in which no contact changes its coefficient unseen. One that is about to
    /// is approached in short steps, since it may do so after the middle of a long one.
    pub(super) fn friction_step(&self, dt: f64) -> f64 {
        if self.island.bodies.len() > MAX_TIMED_BODIES || self.solver.rows.is_empty() {
            return f64::MAX;
        }
        // How the points of one face share their friction is arbitrary, so only their sum counts.
        let (mut step, mut states) = (f64::MAX, self.contact_states.iter());
        for pair in self.narrow_phase.contacts.chunk_by(|a, b| a.bodies == b.bodies) {
            let (mut used, mut limit) = (0.0, 0.0);
            for state in states.by_ref().take(pair.len()).filter(|_| !pair[0].is_soft) {
                let friction = state.friction;
                let Some(row) = state.row.filter(|_| friction.at_rest > friction.kinetic) else {
                    continue;
                };
                let (normal, along) =
                    (self.solver.rows[row].impulse, self.solver.rows[row + 1].impulse);
                if normal > 0.0 && self.slips(friction, row) != friction.is_slipping {
                    step = lesser(step, dt / 4.0);
                } else if !friction.is_slipping {
                    (used, limit) = (used + along, limit + friction.at_rest * normal);
                }
            }
            if used.abs() < limit * (1.0 - 1e-9) {
                step = lesser(step, (1.0 - used.abs() / limit) * LOADING_TIME);
            }
        }
        greater(step, TIMING)
    }
}
