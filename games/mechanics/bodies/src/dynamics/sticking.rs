//! Joins a sticky body to what has hit it.

use super::Stepper;
use crate::joints::Row;

impl Stepper<'_> {
    /// Welds the sticky contacts that pushed in the step which has just ended.
    pub(super) fn stick(&mut self) {
        let joints = self.state.joints.len();
        for (state, contact) in self.contact_states.iter().zip(&self.narrow_phase.contacts) {
            let has_pushed = state.row.is_some_and(|row| self.solver.rows[row].impulse > 0.0);
            if let Some(at) =
                contact.place(&self.state.positions).filter(|_| state.is_sticky && has_pushed)
            {
                self.state.weld(self.model, contact.bodies, at);
            }
        }
        if self.state.joints.len() > joints {
            self.island.joints.extend(joints..self.state.joints.len());
            self.narrow_phase.retain(|pair| !self.state.is_one_clump(pair));
            self.equalise();
        }
    }

    /// Gives the impulses that make the welded bodies move as one. By Carnot's theorem they lose
    /// the kinetic energy of the velocities that they take away.
    fn equalise(&mut self) {
        let model = self.model;
        self.rebuild_rows(0.0);
        self.reactions.choose(model, &self.rows, Row::is_equality);
        self.reactions.factorise(model, &self.rows);
        let before = self.state.velocities.clone();
        self.reactions.correct(model, &self.rows, &mut self.state.velocities, Row::speed);
        let changes =
            self.state.velocities.iter().zip(before).map(|(after, before)| after - before);
        let losses = changes.zip(&model.masses).map(|(change, mass)| 0.5 * mass * change * change);
        self.island.lost += losses.sum::<f64>();
        let work = self.reactions.forces(&self.rows).map(|(row, impulse)| impulse * row.speed());
        self.island.added += work.sum::<f64>();
        for &index in &self.island.bodies {
            self.proxies[index].speed = model.bodies[index].outline_speed(&self.state.velocities);
        }
    }
}
