//! What the hand does in a short step. λ is a row's impulse, and v⁺ its velocity afterwards.

use pocketcade_vector::Vector;

use super::Stepper;
use super::solver::{Constraint, Limit, Solver};
use crate::joints::Force;

/// The rates, per second, at which the hand corrects a held body's velocity and damps its spin.
const VELOCITY_GAIN: f64 = 150.0;
const SPIN_DAMPING: f64 = 15.0;

/// A solver row of the hand.
pub(super) struct HandRow {
    row: usize,
    body: usize,
    direction: Vector,
}

impl Stepper<'_> {
    pub(super) fn activate_hand(&mut self, dt: f64) {
        self.hand_rows.clear();
        let Some(hand) = self.island_hand() else { return };
        let (model, body) = (self.model, &self.model.bodies[hand.body]);
        let pin = hand.grip.pin(self.state.pose(model, 0.0));
        let target = hand.target_velocity(body, pin.point);
        let mut finish_row = |solver: &mut Solver, direction, constraint| {
            let row =
                solver.finish_row(&model.inverse_masses, &self.before.velocities, |_| constraint);
            self.hand_rows.push(HandRow { row, body: hand.body, direction });
        };
        // λ = gain · m · dt · (target − v⁺), up to the hand's greatest force.
        let compliance = 1.0 / (VELOCITY_GAIN * body.mass * dt);
        let limit = Limit::Magnitude(hand.max_force * dt);
        for axis in [Vector::X, Vector::Y] {
            hand.grip.terms(model, &pin, axis, |index, factor| self.solver.add_term(index, factor));
            let motor = Constraint { limit, ..Constraint::equality(target.dot(axis), compliance) };
            finish_row(&mut self.solver, axis, motor);
        }
        // λ = −damping · I · dt · ω⁺
        if body.soft().is_none() {
            self.solver.add_term(body.offset + 2, 1.0);
            let compliance = model.inverse_masses[body.offset + 2] / (SPIN_DAMPING * dt);
            finish_row(&mut self.solver, Vector::ZERO, Constraint::equality(0.0, compliance));
        }
    }

    pub(super) fn record_hand(&mut self) {
        for &HandRow { row, body, direction } in &self.hand_rows {
            self.island.added += self.solver.work(row, &self.state.velocities);
            self.state.bodies[body].record(Force::Hand, direction * self.solver.rows[row].impulse);
        }
    }
}
