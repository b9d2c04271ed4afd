//! The equations of motion of rigid bodies that touch nothing: M·a = F + Jᵀλ, with C̈ = 0 for the
//! rows that hold.

use pocketcade_vector::Vector;

use crate::dynamics::Stepper;
use crate::joints::Role;

/// Work that is lost and added, or the rate of that.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub(super) lost: f64,
    pub(super) added: f64,
}

impl Stepper<'_> {
    /// Finds the accelerations of the island as it is, with its drives this much `later`, and
    /// returns the power of its forces.
    pub(super) fn accelerate(&mut self, later: f64) -> Work {
        self.rebuild_rows(later);
        let (model, time, mut power) = (self.model, self.time(later), Work::default());
        let (positions, velocities) = (&self.state.positions, &self.state.velocities);
        let accelerations = &mut self.smooth.accelerations;
        for &index in &self.island.bodies {
            let body = &model.bodies[index];
            let (push, torque, angle) = (body.push(time), body.torque.at(time), body.offset + 2);
            let velocity = Vector::read(velocities, body.offset);
            let force = model.weight(index, positions) + push - velocity * model.drag;
            let Vector { x, y } = force * model.inverse_masses[body.offset];
            accelerations[body.offset..=angle].copy_from_slice(&[
                x,
                y,
                torque * model.inverse_masses[angle],
            ]);
            power.lost += model.drag * velocity.length_squared();
            power.added += push.dot(velocity) + torque * velocities[angle];
        }
        for row in &self.rows.all {
            let Role::Spring { damping, drive, .. } = row.role else { continue };
            let velocity = self.rows.dot(row, velocities);
            self.rows.apply(row, row.spring_force(velocity), model, accelerations);
            power.lost += damping * velocity * velocity;
            power.added += drive * velocity;
        }
        self.reactions.factorise(model, &self.rows);
        self.reactions.correct(model, &self.rows, accelerations, |row| -row.bias);
        power.added +=
            self.reactions.forces(&self.rows).map(|(row, force)| force * row.speed()).sum::<f64>();
        self.cost +=
            self.reactions.cost() + self.island.bodies.len() * (6 + model.attractor_count());
        power
    }
}
