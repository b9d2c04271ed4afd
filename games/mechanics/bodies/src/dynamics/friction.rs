//! Coulomb's friction: a contact holds with its static coefficient until it slips.

use pocketcade_vector::{greater, lesser};

use super::solver::{Constraint, Limit};
use super::{Rejection, Stepper};

/// A new contact that slides faster than this is slipping.
const SLIP_SPEED: f64 = 1e-6;
/// In an island of at most this many bodies, letting go and taking hold are timed to within this.
const MAX_TIMED_BODIES: usize = 6;
const TIMING: f64 = 5e-5;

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

    /// Rejects a long step in which a contact would change its coefficient.
    pub(super) fn time_friction(&self, dt: f64) -> Result<(), Rejection> {
        if dt <= TIMING || self.island.bodies.len() > MAX_TIMED_BODIES {
            return Ok(());
        }
        let contacts = self.contact_states.iter().zip(&self.narrow_phase.contacts);
        let changes = contacts.filter(|(_, contact)| !contact.is_soft).any(|(state, _)| {
            let friction = state.friction;
            let row = state.row.filter(|&row| self.solver.rows[row].impulse > 0.0);
            friction.at_rest > friction.kinetic
                && row.is_some_and(|row| self.slips(friction, row) != friction.is_slipping)
        });
        if changes { Err(Rejection::TooLong(dt / 4.0)) } else { Ok(()) }
    }
}
