//! Where the energy is.

use crate::{Body, Constants, WALLS};

/// Above this much kinetic and spring energy, inputs that could keep adding energy are refused.
pub const ENERGY_LIMIT: f64 = 1000.0;

/// The body's energies. Between key presses and actions, and with no hand on it, `total` is
/// constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Energy {
    /// Of motion.
    pub kinetic: f64,
    /// In the springs and the collapse term.
    pub spring: f64,
    /// Of height above the floor, while gravity is on.
    pub gravity: f64,
    /// Taken by hits, drag and coming to rest since the last launch.
    pub lost: f64,
    /// The sum of the other four.
    pub total: f64,
}

impl Body {
    pub fn energy(&self, constants: Constants, lost: f64) -> Energy {
        let (kinetic, spring) = (self.kinetic_energy(), self.spring_energy(constants.stiffness));
        let heights = self.positions.iter().map(|&position| WALLS[1] - position);
        let gravity = constants.gravity.dot(heights.sum());
        Energy { kinetic, spring, gravity, lost, total: kinetic + spring + gravity + lost }
    }

    /// The kinetic and spring energy, which [`ENERGY_LIMIT`] bounds.
    pub fn limited_energy(&self, stiffness: f64) -> f64 {
        self.kinetic_energy() + self.spring_energy(stiffness)
    }

    fn kinetic_energy(&self) -> f64 {
        0.5 * self.velocities.iter().map(|&velocity| velocity.length_squared()).sum::<f64>()
    }

    fn spring_energy(&self, stiffness: f64) -> f64 {
        if !self.soft {
            return 0.0;
        }
        let stretches = self.springs().map(|spring| spring.stretch());
        let squares: f64 = stretches.iter().map(|stretch| stretch * stretch).sum();
        0.5 * stiffness * squares + self.collapse_energy(stiffness)
    }
}
