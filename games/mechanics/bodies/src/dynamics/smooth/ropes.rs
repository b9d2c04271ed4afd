//! Which ropes are taut during a smooth step, and whether they still are at its end.

use alloc::vec::Vec;

use pocketcade_vector::lesser;

use super::{ROUNDING, Verdict};
use crate::dynamics::Stepper;
use crate::joints::{Role, Row};

/// A rope may be taut if it has less slack than this, and is drawn in or let out more slowly.
const TAUT_SLACK: f64 = 5e-5;
const TAUT_SPEED: f64 = 1e-3;
/// The accelerations with which a taut rope may push at the start of a step, and at its end.
const PUSH_AT_START: f64 = 1e-7;
const PUSH_AT_END: f64 = 1e-3;

impl Stepper<'_> {
    /// Chooses the rows that hold, with the ropes that pull. Returns for how long the other ropes
    /// stay slack.
    pub(super) fn choose_ropes(&mut self) -> f64 {
        let (mut clear, mut slack) = (f64::MAX, Vec::new());
        for row in self.rows.all.iter().filter(|row| row.is_limit()) {
            let velocity = self.rows.dot(row, &self.state.velocities);
            if row.error > TAUT_SLACK || velocity.abs() > TAUT_SPEED {
                slack.push(row.slot);
                if velocity < 0.0 {
                    clear = lesser(clear, 0.8 * row.error / -velocity);
                }
            }
        }
        loop {
            let holds =
                |row: &Row| !matches!(row.role, Role::Spring { .. }) && !slack.contains(&row.slot);
            self.reactions.choose(self.model, &self.rows, holds);
            if !self.rows.all.iter().any(|row| row.is_limit() && holds(row)) {
                return clear;
            }
            self.accelerate(0.0);
            let Some(slot) = self.pushing_rope(PUSH_AT_START) else { return clear };
            slack.push(slot);
            self.smooth.slackens_within = f64::MAX;
        }
    }

    /// What is wrong with the ropes at the last evaluation, which was at the end of a step.
    pub(super) fn judge_ropes(&self) -> Result<(), Verdict> {
        let snaps =
            |row: &Row| row.error < lesser(self.smooth.errors[row.slot], 0.0) - 2.0 * ROUNDING;
        if self.rows.all.iter().any(|row| row.is_limit() && snaps(row)) {
            return Err(Verdict::Abrupt);
        }
        self.pushing_rope(PUSH_AT_END).map_or(Ok(()), |_| Err(Verdict::Slackens))
    }

    /// The slot of the taut rope that pushes hardest, if that is with more than this acceleration.
    fn pushing_rope(&self, allowed: f64) -> Option<usize> {
        let ropes = self.reactions.forces(&self.rows).filter(|(row, _)| row.is_limit());
        let pushes =
            ropes.map(|(row, force)| (row.slot, -force * self.rows.inverse_mass(row, self.model)));
        pushes.filter(|it| it.1 > allowed).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }
}
