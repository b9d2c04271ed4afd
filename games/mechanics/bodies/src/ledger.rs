//! Where the energy is, and how far its total may drift.

use pocketcade_vector::greater;

/// The total may drift by this fraction of the energy scale, and by as much again each minute.
const DRIFT_TOLERANCE: f64 = 3e-4;

/// Where the energy is, in joules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Energy {
    /// Of all motion, vibration and spin included.
    pub kinetic: f64,
    /// What springs and soft bodies hold.
    pub elastic: f64,
    /// The sum of mgy over the moving bodies, and the energy of their attraction.
    pub gravity: f64,
    /// The work of friction, bounces, damping and drag, summed as it was done.
    pub lost: f64,
    /// The work of forces, torques, motors, hands and edits, summed as it was done.
    pub added: f64,
}

impl Energy {
    /// The sum that stays constant.
    pub fn total(&self) -> f64 {
        self.kinetic + self.elastic + self.gravity + self.lost - self.added
    }

    pub(crate) fn scaled(self, factor: f64) -> Energy {
        let Energy { kinetic, elastic, gravity, lost, added } = self;
        let [kinetic, elastic, gravity, lost, added] =
            [kinetic, elastic, gravity, lost, added].map(|it| it * factor);
        Energy { kinetic, elastic, gravity, lost, added }
    }
}

/// The running sums of work and error. They only decide which substeps are redone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ledger {
    pub(crate) lost: f64,
    pub(crate) added: f64,
    /// The signed sum of the errors in the total energy so far.
    drift: f64,
    /// The most energy that has been changing form at once. Tolerances are relative to it.
    scale: f64,
    /// The part of the permitted drift that grows with the time simulated.
    allowance: f64,
}

impl Ledger {
    /// The same ledger in another unit of energy.
    pub(crate) fn scaled(self, factor: f64) -> Ledger {
        let Ledger { lost, added, drift, scale, allowance } = self;
        let [lost, added, drift, scale, allowance] =
            [lost, added, drift, scale, allowance].map(|it| it * factor);
        Ledger { lost, added, drift, scale, allowance }
    }

    /// Records an island's substep, unless its energy error is too large.
    ///
    /// One error may use a sixth of the drift that is still permitted in its direction, so the
    /// drift never reaches its bound. `min_scale` leaves bodies at rest some room for rounding.
    pub(crate) fn accept(&mut self, before: Energy, after: Energy, min_scale: f64) -> bool {
        let active = |energy: Energy| energy.kinetic + energy.elastic + energy.lost;
        let scale = greater(greater(self.scale, min_scale), greater(active(before), active(after)));
        let error = after.total() - before.total();
        let budget = DRIFT_TOLERANCE * scale + self.allowance - self.drift * error.signum();
        // Friction and bounces that give energy back mean that contacts were solved badly.
        let is_sound = error.abs() <= budget / 6.0 && after.lost >= -0.01 * DRIFT_TOLERANCE * scale;
        if !is_sound || !scale.is_finite() {
            return false;
        }
        self.lost += after.lost;
        self.added += after.added;
        self.drift += error;
        self.scale = scale;
        true
    }

    /// Raises the permitted drift for `seconds` more of a scene that holds this energy.
    pub(crate) fn extend_allowance(&mut self, seconds: f64, energy: Energy) {
        self.scale = greater(self.scale, energy.kinetic + energy.elastic);
        self.allowance += DRIFT_TOLERANCE * self.scale * seconds / 60.0;
    }
}
