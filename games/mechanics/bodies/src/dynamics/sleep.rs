//! Stops an island that has come to rest, so that it costs nothing and stays where it is.

use super::Stepper;

/// An island that stays below this speed for this long falls asleep.
const SLEEP_SPEED: f64 = 2e-4;
const SOFT_SLEEP_SPEED: f64 = 3e-3;
/// One that loses nothing would never slow down, so only rounding may be left of its motion.
const LOSSLESS_SLEEP_SPEED: f64 = 1e-6;
const TIME_TO_SLEEP: f64 = 0.5;

impl Stepper<'_> {
    /// An island falls asleep only as a frame ends, so that it keeps the forces that it shows.
    pub(super) fn update_sleep(&mut self) {
        let (model, bodies) = (self.model, &self.island.bodies);
        let sleep_speed = match (self.island.is_dissipative, model.any_soft(bodies)) {
            (false, _) => LOSSLESS_SLEEP_SPEED,
            (true, false) => SLEEP_SPEED,
            (true, true) => SOFT_SLEEP_SPEED,
        };
        let mut can_sleep = self.island.is_supported && !self.is_driven();
        for &index in bodies {
            can_sleep = can_sleep
                && self.hand.is_none_or(|hand| hand.body != index)
                && model.bodies[index].max_speed(&self.state.velocities) < sleep_speed;
            let timer = &mut self.state.bodies[index].sleep_timer;
            *timer = if can_sleep { *timer + self.substep } else { 0.0 };
        }
        if self.ends_frame()
            && bodies.iter().all(|&it| self.state.bodies[it].sleep_timer >= TIME_TO_SLEEP)
        {
            self.state.ledger.lost += self.island_energy().kinetic;
            for &index in bodies {
                self.state.velocities[model.bodies[index].coordinates()].fill(0.0);
                self.state.bodies[index].is_asleep = true;
            }
        }
    }

    /// Whether a motor, or a force that changes with time, acts on the island.
    pub(super) fn is_driven(&self) -> bool {
        self.island.bodies.iter().any(|&index| self.model.bodies[index].is_driven())
            || self.island.joints.iter().any(|&index| self.state.joints[index].is_driven())
    }
}
