//! Steps of high order, for an island of rigid bodies that touches nothing.
//!
//! A step integrates the `equations` of motion by `extrapolation`, and then projects the positions
//! and the velocities onto the joints, but never onto the energy. Anything abrupt, such as a hit or
//! a rope that snaps or goes slack, is approached in shorter and shorter steps and then left to
//! Moreau's rule.

mod equations;
mod extrapolation;

use alloc::vec::Vec;

use pocketcade_vector::{greater, lesser};

use super::{MAX_COST, Stepper, Stop};
use crate::joints::{Force, Role, Row};

/// The error that a step may make, relative to 1 plus the size of each coordinate.
const TOLERANCE: f64 = 1e-12;
/// Islands with more rows have no formula to match.
const MAX_FINE_ROWS: usize = 24;
const COARSE_TOLERANCE: f64 = 1e-9;
/// Explicit steps of high order are no use against faster damping, in 1/s.
const MAX_DECAY_RATE: f64 = 3000.0;
/// Bodies that are nearer to each other than this take short steps.
const CLEARANCE: f64 = 1e-4;
/// A rope may be taut if it has less slack than this, and is drawn in or let out more slowly.
const TAUT_SLACK: f64 = 5e-5;
const TAUT_SPEED: f64 = 1e-3;
/// Short steps leave a joint a larger error than this. Taking it out would change the energy.
const ROUNDING: f64 = 1e-7;

#[derive(Default)]
pub(super) struct Smooth {
    /// The length that the error asks for.
    pub(super) next_step: f64,
    /// Something abrupt happens within twice this time.
    horizon: f64,
    /// How many more steps may be tried in this substep, beyond those that short steps would take.
    spare_steps: f64,
    tolerance: f64,
    /// The island's coordinates, and the C of each row's slot at the start of the step.
    coordinates: Vec<usize>,
    errors: Vec<f64>,
    /// Of all coordinates, from the last evaluation of the equations.
    accelerations: Vec<f64>,
    table: extrapolation::Table,
}

/// What became of a step.
enum Verdict {
    Taken,
    Inexact,
    Abrupt,
}

impl Stepper<'_> {
    pub(super) fn reset_smooth_control(&mut self) {
        let (model, bodies) = (self.model, &self.island.bodies);
        let is_pushed_evenly = self.rows.all.is_empty()
            && model.attraction == 0.0
            && model.drag == 0.0
            && !self.is_driven();
        // Short steps are exact on a parabola.
        let is_useful = !is_pushed_evenly
            && !model.any_soft(bodies)
            && self.island_hand().is_none()
            && self.decay_rate() < MAX_DECAY_RATE;
        let smooth = &mut self.smooth;
        smooth.next_step =
            bodies.iter().map(|&it| self.state.bodies[it].smooth_step).fold(f64::MAX, lesser);
        (smooth.horizon, smooth.spare_steps) = (f64::MAX, if is_useful { 40.0 } else { 0.0 });
        smooth.tolerance =
            if self.rows.all.len() > MAX_FINE_ROWS { COARSE_TOLERANCE } else { TOLERANCE };
        if is_useful {
            smooth.coordinates.clear();
            smooth.coordinates.extend(bodies.iter().flat_map(|&it| model.bodies[it].coordinates()));
            smooth.accelerations.resize(model.masses.len(), 0.0);
        }
    }

    /// Takes a step and returns its length, unless one of `short_step` would do better.
    pub(super) fn step_smoothly(
        &mut self,
        remaining: f64,
        short_step: f64,
    ) -> Result<Option<f64>, Stop> {
        let is_touching = self.island.has_stepped && !self.island.warm_starts.is_empty();
        let shortest = lesser(short_step, remaining) * (1.0 - 1e-9);
        while self.smooth.spare_steps > 0.0 && !is_touching && self.cost <= MAX_COST {
            let clear = lesser(self.time_apart(remaining), self.smooth.horizon);
            let clear = if clear < shortest { clear } else { lesser(clear, self.choose_ropes()) };
            if clear < shortest {
                break;
            }
            let steps = libm::ceil(remaining / lesser(clear, self.smooth.next_step) - 1e-6);
            let dt = remaining / greater(steps, 1.0);
            self.smooth.spare_steps -= 1.0;
            match self.try_smooth_step(dt) {
                Verdict::Taken => {
                    self.smooth.spare_steps += 4.0 * dt / short_step;
                    self.check_speeds()?;
                    return Ok(Some(dt));
                }
                Verdict::Inexact => self.smooth.next_step = lesser(self.smooth.next_step, 0.7 * dt),
                Verdict::Abrupt => self.smooth.horizon = dt / 2.0,
            }
            for &index in &self.island.bodies {
                self.state.copy_motion(&self.before, self.model.bodies[index].coordinates());
            }
        }
        self.smooth.horizon = f64::MAX;
        self.smooth.next_step = greater(self.smooth.next_step, short_step / 4.0);
        Ok(None)
    }

    /// For how long, up to about the time `remaining`, nothing can touch.
    fn time_apart(&mut self, remaining: f64) -> f64 {
        if !self.narrow_phase.pairs.is_empty() {
            self.find_contacts(1.5 * remaining);
        }
        0.7 * self.narrow_phase.time_apart(&self.proxies, CLEARANCE)
    }

    /// Chooses the rows that hold, with the ropes that pull. Returns for how long the other ropes
    /// stay slack.
    fn choose_ropes(&mut self) -> f64 {
        self.rebuild_rows(0.0);
        self.smooth.errors.resize(self.state.loads.len(), 0.0);
        self.rows.all.iter().for_each(|row| self.smooth.errors[row.slot] = row.error);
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
            match self.pushing_rope() {
                Some(slot) => slack.push(slot),
                None => return clear,
            }
        }
    }

    /// The slot of the taut rope that would have to push hardest, if any would.
    fn pushing_rope(&self) -> Option<usize> {
        let ropes = self.reactions.forces(&self.rows).filter(|(row, _)| row.is_limit());
        let (row, force) = ropes.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (force * self.rows.inverse_mass(row, self.model) < -1e-7).then_some(row.slot)
    }

    fn try_smooth_step(&mut self, dt: f64) -> Verdict {
        if self.follows_short_step() {
            self.project(0.0);
        }
        for &index in &self.island.bodies {
            self.before.copy_motion(&self.state, self.model.bodies[index].coordinates());
        }
        let before = self.island_energy();
        let Some(work) = self.extrapolate(dt) else { return Verdict::Inexact };
        self.project(dt);

        // Near a linkage's dead point the error estimate can be fooled, but the energy cannot.
        let after = self.island_energy();
        let mass: f64 = self.island.bodies.iter().map(|&it| self.model.bodies[it].mass).sum();
        let scale = mass + after.kinetic + after.elastic + after.gravity.abs();
        let drift = after.total() + work.lost - work.added - before.total();
        if drift.abs() > 30.0 * self.smooth.tolerance * scale {
            return Verdict::Inexact;
        }

        self.accelerate(dt);
        let mut ropes = self.rows.all.iter().filter(|row| row.is_limit());
        let snaps =
            ropes.any(|row| row.error < lesser(self.smooth.errors[row.slot], 0.0) - 2.0 * ROUNDING);
        if snaps || self.pushing_rope().is_some() || !self.sweep(dt) {
            return Verdict::Abrupt;
        }
        self.island.lost += work.lost;
        self.island.added += work.added;
        self.record_smooth_step(dt);
        Verdict::Taken
    }

    fn follows_short_step(&self) -> bool {
        let mut held = self.reactions.held.iter().map(|&index| &self.rows.all[index]);
        held.any(|row| (self.rows.dot(row, &self.state.velocities) - row.speed()).abs() > 1e-11)
    }

    /// Puts the positions and then the velocities on the rows that hold.
    fn project(&mut self, later: f64) {
        if self.reactions.held.is_empty() {
            return;
        }
        self.rebuild_rows(later);
        self.reactions.factorise(self.model, &self.rows);
        let shift = &mut self.smooth.accelerations;
        self.smooth.coordinates.iter().for_each(|&index| shift[index] = 0.0);
        self.reactions.correct(self.model, &self.rows, shift, |row| {
            let start = self.smooth.errors[row.slot];
            (if start.abs() > ROUNDING { start } else { 0.0 }) - row.error
        });
        self.smooth
            .coordinates
            .iter()
            .for_each(|&index| self.state.positions[index] += shift[index]);
        // The shift is so small that J is as it was.
        self.reactions.correct(self.model, &self.rows, &mut self.state.velocities, Row::speed);
    }

    /// Adds the step to the distances swept, unless two bodies may have met in it.
    fn sweep(&mut self, dt: f64) -> bool {
        let way = |index: usize| {
            let speed = |velocities| self.model.bodies[index].outline_speed(velocities);
            1.2 * dt * greater(speed(&self.before.velocities), speed(&self.state.velocities))
        };
        self.island.bodies.iter().for_each(|&index| self.proxies[index].swept += way(index));
        let is_apart = self.narrow_phase.time_apart(&self.proxies, 0.0) > 0.0;
        if !is_apart {
            self.island.bodies.iter().for_each(|&index| self.proxies[index].swept -= way(index));
        }
        is_apart
    }

    /// Records the forces of the last evaluation, which was at the end of the step.
    fn record_smooth_step(&mut self, dt: f64) {
        self.forget_forces();
        self.island.warm_starts.clear();
        self.island.is_supported = false;
        self.rows.all.iter().for_each(|row| self.state.loads[row.slot].steady = 0.0);
        for (row, force) in self.reactions.forces(&self.rows) {
            self.state.loads[row.slot].steady = force;
        }
        for index in 0..self.rows.all.len() {
            let row = &self.rows.all[index];
            let spring = row.spring_force(self.rows.dot(row, &self.state.velocities));
            self.record_load(index, (spring + self.state.loads[row.slot].steady) * dt, dt);
        }
        for &index in &self.island.bodies {
            let drag = self.model.bodies[index].mean(&self.state.velocities) * -self.model.drag;
            self.state.bodies[index].record(Force::Drag, drag * dt);
        }
    }
}
