//! Steps of high order, for an island of rigid bodies that touches nothing.
//!
//! A step integrates the `equations` of motion by `extrapolation`, and then projects the positions
//! and the velocities onto the joints, but never onto the energy. Anything abrupt, such as a hit or
//! a rope that snaps taut, is approached in shorter and shorter steps and then left to
//! Moreau's rule.

mod equations;
mod extrapolation;
mod ropes;

use alloc::vec::Vec;

use pocketcade_vector::{greater, lesser};

use super::{MAX_COST, Stepper, Stop};
use crate::joints::{Force, Row};
use crate::ledger::Energy;

/// The error that a step may make, relative to 1 plus the size of each coordinate.
const TOLERANCE: f64 = 1e-12;
/// Islands with more rows have no formula to match.
const MAX_FINE_ROWS: usize = 24;
const COARSE_TOLERANCE: f64 = 1e-9;
/// Near a linkage's dead point, rounding makes an error of up to this over the least pivot. Shorter
/// steps would only come nearer, so that error is allowed up to a bound.
const DEAD_POINT_NOISE: f64 = 1e-15;
const MAX_NOISE: f64 = 1e-6;
/// Explicit steps of high order are no use against faster damping, in 1/s.
const MAX_DECAY_RATE: f64 = 3000.0;
/// Bodies that are nearer to each other than this take short steps.
const CLEARANCE: f64 = 1e-4;
/// Short steps leave a joint a larger error than this. Taking it out would change the energy.
const ROUNDING: f64 = 1e-7;

#[derive(Default)]
pub(super) struct Smooth {
    /// The length that the error asks for.
    pub(super) next_step: f64,
    /// Something abrupt happens within twice this time.
    horizon: f64,
    /// A rope goes slack within twice this time.
    slackens_within: f64,
    /// How many more steps may be tried in this substep, beyond those that short steps would take.
    spare_steps: f64,
    /// The error that steps may make, and the same with what rounding has added to this one.
    tolerance: f64,
    step_tolerance: f64,
    /// The island's coordinates, and the C of each row's slot at the start of the step.
    coordinates: Vec<usize>,
    errors: Vec<f64>,
    /// Of all coordinates, from the last evaluation of the equations.
    accelerations: Vec<f64>,
    table: extrapolation::Table,
}

impl Smooth {
    pub(super) fn is_useful(&self) -> bool {
        self.spare_steps > 0.0
    }
}

/// Why a step was not taken.
enum Verdict {
    Inexact,
    Abrupt,
    Slackens,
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
        smooth.slackens_within = f64::MAX;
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
        while self.smooth.is_useful() && !is_touching && self.cost <= MAX_COST {
            let mut clear = lesser(self.time_apart(remaining), self.smooth.horizon);
            if clear >= shortest {
                self.rebuild_rows(0.0);
                clear = lesser(clear, self.choose_ropes());
            }
            if clear < shortest {
                break;
            }
            let longest = lesser(clear, lesser(self.smooth.next_step, self.smooth.slackens_within));
            let dt = remaining / greater(libm::ceil(remaining / longest - 1e-6), 1.0);
            self.smooth.spare_steps -= 1.0;
            match self.try_smooth_step(dt) {
                Ok(()) => {
                    self.smooth.spare_steps += 4.0 * dt / short_step;
                    return self.check_speeds().map(|()| Some(dt));
                }
                Err(Verdict::Inexact) => {
                    self.smooth.next_step = lesser(self.smooth.next_step, 0.7 * dt)
                }
                Err(Verdict::Abrupt) => self.smooth.horizon = dt / 2.0,
                Err(Verdict::Slackens) => self.smooth.slackens_within = dt / 2.0,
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

    /// The rows must be as the step finds them.
    fn try_smooth_step(&mut self, dt: f64) -> Result<(), Verdict> {
        self.smooth.errors.resize(self.state.loads.len(), 0.0);
        self.rows.all.iter().for_each(|row| self.smooth.errors[row.slot] = row.error);
        if self.follows_short_step() {
            self.project(0.0);
        }
        for &index in &self.island.bodies {
            self.before.copy_motion(&self.state, self.model.bodies[index].coordinates());
        }
        let before = self.island_energy();
        self.smooth.step_tolerance = self.smooth.tolerance;
        let work = self.extrapolate(dt).ok_or(Verdict::Inexact)?;
        self.project(dt);
        self.judge_energy(
            before,
            Energy { lost: work.lost, added: work.added, ..self.island_energy() },
        )?;
        self.accelerate(dt);
        self.judge_ropes()?;
        self.sweep(dt)?;
        self.island.lost += work.lost;
        self.island.added += work.added;
        self.record_smooth_step(dt);
        Ok(())
    }

    /// Near a linkage's dead point the error estimate can be fooled, but the energy cannot.
    fn judge_energy(&self, before: Energy, after: Energy) -> Result<(), Verdict> {
        let Smooth { tolerance, step_tolerance, .. } = self.smooth;
        let mass: f64 = self.island.bodies.iter().map(|&it| self.model.bodies[it].mass).sum();
        let scale = mass + after.kinetic + after.elastic + after.gravity.abs();
        let allowed = 30.0 * lesser(step_tolerance, greater(tolerance, 10.0 * TOLERANCE)) * scale;
        ((after.total() - before.total()).abs() <= allowed).then_some(()).ok_or(Verdict::Inexact)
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
    fn sweep(&mut self, dt: f64) -> Result<(), Verdict> {
        let way = |index: usize| {
            let speed = |velocities| self.model.bodies[index].outline_speed(velocities);
            1.2 * dt * greater(speed(&self.before.velocities), speed(&self.state.velocities))
        };
        self.island.bodies.iter().for_each(|&index| self.proxies[index].swept += way(index));
        if self.narrow_phase.time_apart(&self.proxies, 0.0) > 0.0 {
            return Ok(());
        }
        self.island.bodies.iter().for_each(|&index| self.proxies[index].swept -= way(index));
        Err(Verdict::Abrupt)
    }

    /// Records the forces of the last evaluation, which was at the end of the step.
    fn record_smooth_step(&mut self, dt: f64) {
        self.forget_forces();
        self.island.warm_starts.clear();
        self.island.is_supported = false;
        self.rows.all.iter().for_each(|row| self.state.loads[row.slot].steady = 0.0);
        for (row, force) in self.reactions.forces(&self.rows) {
            self.state.loads[row.slot].steady =
                if row.is_limit() { greater(force, 0.0) } else { force };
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
