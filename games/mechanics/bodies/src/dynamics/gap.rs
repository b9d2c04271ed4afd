//! When a gap closes, and what may then happen to it: a contact's gap, or a rope's slack.
//!
//! A gap at most reverses the velocity at which it closes. So it can add no energy, and the gaps of
//! an island never ask for velocities that contradict each other.

use pocketcade_vector::{greater, lesser};

use super::Rejection;
use super::solver::{Constraint, Limit};

/// Rigid surfaces this near are touching.
pub(super) const RIGID_TOUCH: f64 = 1e-5;
/// A slower approach is no impact.
pub(super) const IMPACT_SPEED: f64 = 0.02;
/// A gap that is deeper than this all but stops sinking, whatever its restitution.
pub(super) const SLOP: f64 = 3e-4;
/// A slower approach is the solver's rounding, which must not bounce about for ever.
const STILL_SPEED: f64 = 1e-5;

/// A gap in the middle of a step.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub(super) width: f64,
    /// How fast it widened at the start of the step.
    pub(super) velocity: f64,
    /// What a hollow takes from that velocity in half a step, with no force at all.
    bend: f64,
    /// It is closed below this width.
    touch: f64,
    /// How far it may close in the step of its impact.
    tolerance: f64,
}

impl Gap {
    /// `velocity` is v⁻ as the middle of the step sees it, and `bias` is never positive.
    pub(super) fn new(
        width: f64,
        velocity: f64,
        bias: f64,
        dt: f64,
        touch: f64,
        tolerance: f64,
    ) -> Gap {
        let bend = -bias * dt / 2.0;
        Gap { width, velocity: velocity + bend, bend, touch, tolerance }
    }

    pub(super) fn is_touching(&self) -> bool {
        self.width < self.touch
    }

    fn closes(&self, dt: f64) -> bool {
        self.width + self.velocity * dt < self.touch
    }

    pub(super) fn collides(&self, dt: f64) -> bool {
        self.velocity < -IMPACT_SPEED && self.closes(dt)
    }

    /// Whether one that has borne a load is still near enough to bear it.
    pub(super) fn can_bear(&self) -> bool {
        self.width < self.tolerance
    }

    /// Whether velocities that a solve has found would close it. If it is too wide for that to
    /// count as a touch, the step is rejected.
    pub(super) fn is_closed_by(&self, velocity: f64, dt: f64) -> Result<bool, Rejection> {
        match self.width + velocity * dt < 0.0 {
            true if self.width > self.tolerance => Err(Rejection::TooLong(dt / 2.0)),
            closes => Ok(closes),
        }
    }

    /// `dt`, or a shorter step if that one would overshoot an impact.
    pub(super) fn max_step(&self, dt: f64) -> f64 {
        if self.closes(dt) && -self.velocity * dt > self.tolerance {
            self.approach(self.width - self.velocity * dt / 2.0, self.velocity)
        } else {
            dt
        }
    }

    /// The longest step from this `width` that either stays clear, or is short enough to hit.
    pub(super) fn approach(&self, width: f64, velocity: f64) -> f64 {
        greater(0.6 * (width - self.touch), 0.8 * self.tolerance) / -velocity
    }

    /// A time before its impact that is safely clear of it.
    pub(super) fn lead(&self) -> f64 {
        2.0 * (self.touch + self.tolerance) / -self.velocity
    }

    pub(super) fn is_still(&self) -> bool {
        self.velocity.abs() < STILL_SPEED
    }

    /// Newton's law v⁺ ≥ −e·v⁻ with λ ≥ 0, for the velocities at the step's two ends. Past the slop,
    /// the rebound rises towards 0.9 of the approach.
    pub(super) fn constraint(&self, restitution: f64) -> Constraint {
        let v = self.velocity;
        let recovery = lesser(100.0 * (-self.width - SLOP), -0.9 * v);
        let low = lesser(-v, greater(-restitution * v, recovery)) + self.bend;
        Constraint { low, high: f64::MAX, compliance: 0.0, limit: Limit::NonNegative }
    }
}
