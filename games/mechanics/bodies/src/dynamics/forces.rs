//! The forces of a short step that need no solver: elasticity, weight, drives, springs and damping.

use core::ops::Range;

use pocketcade_vector::Vector;

use super::step_size::STIFFENED_PHASE;
use super::{Rejection, Stepper, Stop};
use crate::joints::Force;
use crate::model::{BodyModel, Model};

impl Stepper<'_> {
    pub(super) fn apply_forces(&mut self, dt: f64) -> Result<(), Rejection> {
        let (model, time) = (self.model, self.time(dt / 2.0));
        for &index in &self.island.bodies {
            let (body, state) = (&model.bodies[index], &mut self.state);
            let own = body.coordinates();
            if let Some(soft) = body.soft() {
                let forces = &mut self.elastic_forces[own.clone()];
                forces.fill(0.0);
                let stiffening = soft.add_elastic_forces(&state.positions[own.clone()], forces);
                // An explicit step is stable only while ω·dt stays below 2.
                let phase = soft.max_frequency * dt / STIFFENED_PHASE;
                if phase * phase * stiffening > 3.0 {
                    return Err(Rejection::TooLong(dt / 3.0));
                }
                state.bodies[index].stiffening = stiffening;
                self.cost += 2 * soft.triangles.len();
                accelerate(model, own, &self.elastic_forces, dt, &mut state.velocities);
            }
            let (push, torque) = (body.push(time), body.torque.at(time));
            if !(push.x + push.y + torque).is_finite() {
                return Err(Rejection::Failed(Stop::BadDrive));
            }
            let change = (model.weight(index, &state.positions) + push) * (dt / body.mass);
            body.nodes().for_each(|(node, _)| change.add_to(&mut state.velocities, node));
            if torque != 0.0 {
                body.spin_terms(&state.positions, |coordinate, factor| {
                    let impulse = factor * torque * dt;
                    state.velocities[coordinate] += impulse * model.inverse_masses[coordinate];
                });
            }
        }
        self.apply_springs(dt)?;
        for member in 0..self.island.bodies.len() {
            let body = &model.bodies[self.island.bodies[member]];
            if model.is_damped(body) {
                self.apply_damping(body, dt);
            }
        }
        Ok(())
    }

    /// Records the forces' work and impulses, once the velocities are final.
    pub(super) fn record_forces(&mut self, dt: f64) {
        let time = self.time(dt / 2.0);
        let (before, after) = (&self.before.velocities, &self.state.velocities);
        self.island.is_dissipative = false;
        for &index in &self.island.bodies {
            let (body, state) = (&self.model.bodies[index], &mut self.state.bodies[index]);
            let (push, torque) = (body.push(time), body.torque.at(time));
            if push != Vector::ZERO {
                self.island.added += push.dot(body.mean(before) + body.mean(after)) * (dt / 2.0);
            }
            if torque != 0.0 {
                let spin = |velocities| body.spin(&self.state.positions, velocities);
                self.island.added += torque * (spin(before) + spin(after)) * (dt / 2.0);
            }
            if self.model.is_damped(body) {
                self.island.is_dissipative = true;
                let power = |i: usize| self.damping_forces[i] * 0.5 * (before[i] + after[i]);
                self.island.lost -= body.coordinates().map(power).sum::<f64>() * dt;
            }
            if self.model.drag > 0.0 {
                let forces = body.nodes().map(|(node, _)| Vector::read(&self.damping_forces, node));
                state.record(Force::Drag, forces.sum::<Vector>() * dt);
            }
        }
    }

    /// Comes after the other forces, whose effect on the velocity it needs.
    fn apply_damping(&mut self, body: &BodyModel, dt: f64) {
        let (own, before) = (body.coordinates(), &self.before.velocities);
        let forces = &mut self.damping_forces;
        forces[own.clone()].fill(0.0);
        if let Some(soft) = body.soft() {
            let positions = &self.state.positions[own.clone()];
            soft.add_damping(positions, &before[own.clone()], &mut forces[own.clone()]);
        }
        let drag = self.model.drag;
        if drag > 0.0 {
            // F = −drag · (v⁻ + v⁺)/2, where v⁺ is the velocity so far plus F·dt/m.
            let undamped = (body.mean(before) + body.mean(&self.state.velocities)) * 0.5;
            let force = undamped * (-drag / (1.0 + drag * dt / (2.0 * body.mass)));
            body.nodes().for_each(|(node, weight)| (force * weight).add_to(forces, node));
        }
        accelerate(self.model, own, forces, dt, &mut self.state.velocities);
    }
}

/// v += F/m · dt, for a range of the coordinates.
fn accelerate(model: &Model, range: Range<usize>, forces: &[f64], dt: f64, velocities: &mut [f64]) {
    let terms = forces[range.clone()].iter().zip(&model.inverse_masses[range.clone()]);
    for (velocity, (force, inverse_mass)) in velocities[range].iter_mut().zip(terms) {
        *velocity += force * inverse_mass * dt;
    }
}
