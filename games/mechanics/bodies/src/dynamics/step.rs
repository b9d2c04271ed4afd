//! One step of Moreau's midpoint rule: drift for half of it, kick with all impulses, drift again.
//!
//! With the velocities v⁻ before the kick and v⁺ after it, an impulse λ does exactly the work
//! λ(v⁻ + v⁺)/2. So a constraint that reverses a velocity does no work, and every loss can be
//! recorded as it happens.

use pocketcade_vector::{greater, lesser};

use super::{Rejection, Stepper, Stop};

/// A corner may whip round this many times as fast as a centre may go.
const WHIP: f64 = 50.0;
/// So few rows among rigid bodies must match a textbook formula, and are solved all but exactly.
const MAX_EXACT_ROWS: usize = 48;

impl Stepper<'_> {
    /// Returns how long the next step should be at most.
    pub(super) fn step(&mut self, dt: f64) -> Result<f64, Rejection> {
        for &index in &self.island.bodies {
            let own = self.model.bodies[index].coordinates();
            self.cost += own.len() + 8 + self.model.attractor_count();
            self.before.copy_motion(&self.state, own);
        }
        self.drift(dt / 2.0);
        let next = self.kick(dt).inspect_err(|_| self.undo(dt))?;
        self.record(dt);
        self.check_speeds().map_err(Rejection::Failed)?;
        self.drift(dt / 2.0);
        if !self.solver.rows.is_empty() {
            self.stick();
        }
        Ok(next)
    }

    fn record(&mut self, dt: f64) {
        let has_impact = self.mark_impact() || self.has_snap(dt);
        // A contact that loses nothing may rattle from step to step, so the last two are shown. A
        // soft body's forces ripple for longer.
        let steps_left = (self.duration - self.island.elapsed) / dt;
        if (1.5..3.5).contains(&steps_left) && !self.model.any_soft(&self.island.bodies) {
            self.forget_forces();
        }
        if has_impact {
            self.island.bodies.iter().for_each(|&index| self.state.bodies[index].was_hit = true);
        }
        self.record_forces(dt);
        self.record_contacts(dt, has_impact);
        self.record_joints(dt, has_impact);
        self.record_hand();
    }

    /// Updates the speeds of the island's proxies, unless one is past the limit.
    pub(super) fn check_speeds(&mut self) -> Result<(), Stop> {
        let (max_speed, velocities) = (self.model.max_speed, &self.state.velocities);
        for &index in &self.island.bodies {
            let body = &self.model.bodies[index];
            let speed = body.outline_speed(velocities);
            self.proxies[index].speed = speed;
            let is_within_limit = speed <= max_speed
                || speed <= WHIP * max_speed && body.mean(velocities).length() <= max_speed;
            if !is_within_limit {
                return Err(Stop::TooFast(index));
            }
        }
        Ok(())
    }

    fn drift(&mut self, dt: f64) {
        for &index in &self.island.bodies {
            let own = self.model.bodies[index].coordinates();
            let velocities = &self.state.velocities[own.clone()];
            for (position, velocity) in self.state.positions[own].iter_mut().zip(velocities) {
                *position += velocity * dt;
            }
            self.proxies[index].swept += self.proxies[index].speed * dt;
        }
    }

    fn undo(&mut self, dt: f64) {
        for &index in &self.island.bodies {
            self.state.copy_motion(&self.before, self.model.bodies[index].coordinates());
            // The way back counts too, since clearances were measured at the midpoint.
            self.proxies[index].swept += self.proxies[index].speed * dt / 2.0;
        }
    }

    fn kick(&mut self, dt: f64) -> Result<f64, Rejection> {
        self.solver.clear();
        self.prepare_contacts(dt)?;
        self.prepare_joints(dt)?;
        self.apply_forces(dt)?;
        let friction_step = if self.is_constrained() { self.constrain(dt)? } else { f64::MAX };
        if !self.narrow_phase.pairs.is_empty() {
            // Contacts were sought only as far as the old speeds reach, plus the margin.
            for &index in &self.island.bodies {
                let speed = self.model.bodies[index].outline_speed(&self.state.velocities);
                let gain = speed - self.proxies[index].speed;
                if gain * dt > self.control.contact_margin {
                    return Err(Rejection::TooLong(0.8 * self.control.contact_margin / gain));
                }
            }
        }
        Ok(lesser(self.step_to_next_impact(dt), friction_step))
    }

    fn is_constrained(&self) -> bool {
        !self.contact_states.is_empty() || !self.rows.all.is_empty() || self.hand.is_some()
    }

    /// Finds the impulses of the contacts, the joints and the hand, and returns how long a step
    /// friction allows.
    fn constrain(&mut self, dt: f64) -> Result<f64, Rejection> {
        self.activate_joints(dt);
        self.activate_hand(dt);
        self.activate_touching_contacts(dt);
        loop {
            self.solve();
            let rows = self.solver.rows.len();
            self.activate_closing_contacts(dt)?;
            self.activate_closing_ropes(dt)?;
            if self.solver.rows.len() == rows {
                break;
            }
        }
        let friction_step = self.friction_step(dt);
        if dt > 2.0 * friction_step {
            return Err(Rejection::TooLong(friction_step));
        }
        Ok(friction_step)
    }

    fn solve(&mut self) {
        let (rows, refinement) = (self.solver.rows.len(), self.control.refinement);
        if rows == 0 {
            return;
        }
        let speeds = self.island.bodies.iter().map(|&index| self.proxies[index].speed);
        let is_exact = rows <= MAX_EXACT_ROWS && !self.model.any_soft(&self.island.bodies);
        let squared = (rows * rows) as f64;
        // With no friction to hold them, the least tilt would set the boxes of a tower drifting.
        let has_friction = self.contact_states.iter().any(|state| state.friction.acts());
        let relative = match (is_exact, has_friction) {
            (true, false) => lesser(2e-10 * squared, 2e-9),
            (true, true) => lesser(2e-10 * squared, 2e-7),
            (false, _) => lesser(2e-8 * squared, 2e-4),
        };
        let tolerance = relative * (0.05 + speeds.fold(0.0, greater)) / (refinement * refinement);
        let max_sweeps =
            lesser(refinement * greater(3000.0 / rows as f64, 40.0), 20_000.0) as usize;
        self.solver.tolerance = greater(tolerance, 1e-12);
        self.cost += self.solver.solve(&mut self.state.velocities, max_sweeps);
    }
}
