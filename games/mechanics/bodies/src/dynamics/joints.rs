//! What the joints' rows do in a short step.
//!
//! In the equations, λ is a row's impulse, and v⁻ and v⁺ are its velocities before and after it.

use pocketcade_vector::{lesser, within};

use super::gap::{Gap, IMPACT_SPEED, RIGID_TOUCH};
use super::solver::Constraint;
use super::{Rejection, Stepper, Stop};
use crate::joints::{Role, Row};

/// The rate, per second, at which an error beyond the slop is corrected (Baumgarte stabilisation).
const CORRECTION_RATE: f64 = 50.0;

/// What one step knows about a joint's row.
#[derive(Clone, Copy)]
pub(super) struct RowState {
    /// v⁻.
    velocity: f64,
    /// What a spring or a torque gives without the solver.
    impulse: f64,
    /// The solver's row, once it has one.
    solved: Option<usize>,
}

impl Stepper<'_> {
    /// Evaluates the rows in the middle of the step. Rejects one that would overshoot a rope's snap.
    pub(super) fn prepare_joints(&mut self, dt: f64) -> Result<(), Rejection> {
        self.rebuild_rows(dt / 2.0);
        self.row_states.clear();
        for row in &self.rows.all {
            let velocity = self.rows.dot(row, &self.before.velocities);
            self.row_states.push(RowState { velocity, impulse: 0.0, solved: None });
        }
        let limits =
            self.ropes().map(|(row, state)| self.slack(row, state.velocity, dt).max_step(dt));
        match limits.fold(dt, lesser) {
            max_step if max_step < dt => Err(Rejection::TooLong(max_step)),
            _ => Ok(()),
        }
    }

    fn ropes(&self) -> impl Iterator<Item = (&Row, &RowState)> {
        let all = self.rows.all.iter().zip(&self.row_states);
        all.filter(|(row, _)| row.is_limit())
    }

    /// A rope's slack closes as a contact's gap does.
    fn slack(&self, row: &Row, velocity: f64, dt: f64) -> Gap {
        let tolerance = self.control.impact_tolerance;
        Gap::new(row.error, velocity, lesser(row.bias, 0.0), dt, RIGID_TOUCH, tolerance)
    }

    pub(super) fn has_snap(&self, dt: f64) -> bool {
        self.ropes().any(|(row, state)| {
            state.solved.is_some() && self.slack(row, state.velocity, dt).velocity < -IMPACT_SPEED
        })
    }

    /// Plain steps would raise a spring's frequency by (ω·dt)²/24 of itself. Evaluating its force
    /// at x + a·dt²/12 cancels that (the method of Takahashi and Imada).
    pub(super) fn apply_springs(&mut self, dt: f64) -> Result<(), Rejection> {
        let (rows, velocities) = (&self.rows, &mut self.state.velocities);
        let mut has_springs = false;
        for (row, state) in rows.all.iter().zip(&mut self.row_states) {
            let Role::Spring { stiffness, drive, .. } = row.role else { continue };
            if !drive.is_finite() {
                return Err(Rejection::Failed(Stop::BadDrive));
            }
            state.impulse = (drive - stiffness * row.error) * dt;
            rows.apply(row, state.impulse, self.model, velocities);
            has_springs = true;
        }
        for (row, state) in rows.all.iter().zip(&mut self.row_states).filter(|_| has_springs) {
            let Role::Spring { stiffness, .. } = row.role else { continue };
            let correction =
                -stiffness * (rows.dot(row, velocities) - state.velocity) * dt * dt / 12.0;
            rows.apply(row, correction, self.model, velocities);
            state.impulse += correction;
        }
        Ok(())
    }

    pub(super) fn activate_joints(&mut self, dt: f64) {
        for index in 0..self.row_states.len() {
            let (row, v) = (&self.rows.all[index], self.row_states[index].velocity);
            let constraint = match row.role {
                Role::Spring { damping: 0.0, .. } => continue,
                // λ = −damping · dt · (v⁻ + v⁺)/2
                Role::Spring { damping, .. } => Constraint::equality(-v, 2.0 / (damping * dt)),
                Role::Motor { speed } => Constraint::equality(speed, 0.0),
                // (v⁻ + v⁺)/2 = −rate · (the error beyond the slop, at the start of the step)
                Role::Hold { slop } => {
                    let error = row.error - v * dt / 2.0 + row.bias * dt * dt / 8.0;
                    let excess = error - within(error, -slop, slop);
                    Constraint::equality(-2.0 * CORRECTION_RATE * excess - v, 0.0)
                }
                Role::Limit { restitution } => {
                    let (slack, is_loaded) =
                        (self.slack(row, v, dt), self.state.loads[row.slot].steady > 0.0);
                    if !(slack.collides(dt) || slack.is_touching() || is_loaded && slack.can_bear())
                    {
                        continue;
                    }
                    let is_resting = is_loaded && slack.velocity > -2.0 * IMPACT_SPEED;
                    slack.constraint(if is_resting && restitution < 1.0 {
                        0.0
                    } else {
                        restitution
                    })
                }
            };
            self.activate_row(index, constraint, dt);
        }
    }

    /// Activates the ropes that the solved velocities would stretch.
    pub(super) fn activate_closing_ropes(&mut self, dt: f64) -> Result<(), Rejection> {
        for index in 0..self.row_states.len() {
            let (row, state) = (&self.rows.all[index], self.row_states[index]);
            let (Role::Limit { restitution }, None) = (row.role, state.solved) else { continue };
            let slack = self.slack(row, state.velocity, dt);
            if slack.is_closed_by(self.rows.dot(row, &self.state.velocities), dt)? {
                self.activate_row(index, slack.constraint(restitution), dt);
            }
        }
        Ok(())
    }

    fn activate_row(&mut self, index: usize, constraint: Constraint, dt: f64) {
        let (row, solver) = (&self.rows.all[index], &mut self.solver);
        let terms = self.rows.terms(row);
        if terms.is_empty() {
            return;
        }
        terms.iter().for_each(|&(coordinate, factor)| solver.add_term(coordinate, factor));
        let solved =
            solver.finish_row(&self.model.inverse_masses, &self.before.velocities, |_| constraint);
        let guess = self.state.loads[row.slot].steady * dt;
        solver.apply_impulse(solved, guess, &mut self.state.velocities);
        self.row_states[index].solved = Some(solved);
    }

    /// Records the rows' work and impulses, and their forces for the next step.
    pub(super) fn record_joints(&mut self, dt: f64, has_impact: bool) {
        for index in 0..self.row_states.len() {
            let (row, state) = (&self.rows.all[index], self.row_states[index]);
            let solved = state.solved.map_or(0.0, |solved| self.solver.rows[solved].impulse);
            let mean_velocity = 0.5 * (state.velocity + self.rows.dot(row, &self.state.velocities));
            match row.role {
                Role::Spring { drive, .. } => {
                    self.island.added += drive * dt * mean_velocity;
                    self.island.lost -= solved * mean_velocity;
                    self.island.is_dissipative |= solved != 0.0;
                }
                Role::Motor { speed } if speed != 0.0 => {
                    self.island.added += solved * mean_velocity
                }
                Role::Limit { restitution } if restitution < 1.0 => {
                    self.island.lost -= solved * mean_velocity;
                }
                _ => {}
            }
            // An impact's impulse says nothing about the steady force.
            if !has_impact || state.solved.is_none() {
                self.state.loads[row.slot].steady = solved / dt;
            }
            self.record_load(index, state.impulse + solved, dt);
        }
    }

    /// Records the impulse that the row with this index has given in the time `dt`.
    pub(super) fn record_load(&mut self, index: usize, impulse: f64, dt: f64) {
        let row = &self.rows.all[index];
        let load = &mut self.state.loads[row.slot];
        load.impulse += impulse;
        load.recorded += dt;
        for &(coordinate, factor) in self.rows.terms(row) {
            let (body, axis) = self.model.axes[coordinate];
            self.state.bodies[body].record(row.name, axis * (factor * impulse));
        }
    }
}
