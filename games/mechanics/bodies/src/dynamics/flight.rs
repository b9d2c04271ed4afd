//! A rigid body that only falls, with nothing near it. Most bodies of a lively scene do, so its
//! parabola is worth a path of its own.

use pocketcade_vector::Vector;

use super::{Stepper, Stop};

impl Stepper<'_> {
    /// Whether the island, which has no pairs, is a body under its weight alone.
    pub(super) fn only_falls(&self) -> bool {
        let ([index], []) = (&self.island.bodies[..], &self.island.joints[..]) else {
            return false;
        };
        let (model, body) = (self.model, &self.model.bodies[*index]);
        let is_plain = model.attraction == 0.0 && model.drag == 0.0 && self.island_hand().is_none();
        is_plain && body.soft().is_none() && !body.is_pushed()
    }

    /// Takes it through the substep.
    pub(super) fn fall(&mut self) -> Result<(), Stop> {
        let (index, dt) = (self.island.bodies[0], self.substep);
        let (body, state) = (&self.model.bodies[index], &mut self.state);
        let change = Vector::Y * (-self.model.gravity * dt);
        let mean_velocity = body.mean(&state.velocities) + change * 0.5;
        (mean_velocity * dt).add_to(&mut state.positions, body.offset);
        state.positions[body.offset + 2] += state.velocities[body.offset + 2] * dt;
        change.add_to(&mut state.velocities, body.offset);

        if self.substep_start == 0.0 {
            self.forget_hits();
        }
        self.forget_forces();
        let own = &mut self.state.bodies[index];
        own.recorded += dt;
        (own.refinement, own.sleep_timer, own.ride) = (1.0, 0.0, None);
        self.proxies[index].swept = (self.proxies[index].speed + change.length()) * dt;
        self.check_speeds()
    }
}
