//! A body in motion: one particle while it is rigid, and four once it is soft.

use pocketcade_vector::Vector;

use crate::elastic::{Elastic, InternalForces, Rigid};
use crate::particles::Particles;
use crate::taylor::Lanes;
use crate::walls::Walls;
use crate::{Body, Constants, Hand, Ledger, WALLS};

impl Body {
    /// Integrates over `time`, and adds the energy that is lost and added to `ledger`.
    pub fn advance(
        &mut self,
        time: f64,
        constants: Constants,
        hand: Option<Hand>,
        ledger: &mut Ledger,
    ) {
        let (mass, work) = if self.soft {
            (1.0, self.advance_soft(time, constants, hand))
        } else {
            (4.0, self.advance_rigid(time, constants, hand))
        };
        ledger.lost += mass * work.lost;
        ledger.added += mass * work.added;
    }

    /// The force on each corner from all but the walls.
    pub fn forces(&self, constants: Constants, hand: Option<Hand>) -> [Vector; 4] {
        let (positions, velocities) = (Lanes::of(&self.positions), Lanes::of(&self.velocities));
        let gravity = Lanes::of(&[constants.gravity; 4]);
        let mut force = gravity - velocities * constants.drag;
        if self.soft {
            force += Elastic::new(constants.stiffness, self.side.into()).term(&positions, 0);
        }
        if let Some(spring) = hand.map(|hand| hand.spring(self, constants, positions)) {
            force += spring.pull(positions) - velocities * spring.damping;
        }
        force.to_points()
    }

    fn advance_soft(&mut self, time: f64, constants: Constants, hand: Option<Hand>) -> Ledger {
        let positions = Lanes::of(&self.positions);
        let mut particles = Particles {
            positions,
            velocities: Lanes::of(&self.velocities),
            walls: Walls { low: Lanes::of(&[WALLS[0]; 4]), high: Lanes::of(&[WALLS[1]; 4]) },
            constants,
            hand: hand.map(|hand| hand.spring(self, constants, positions)),
        };
        let mut elastic = Elastic::new(constants.stiffness, self.side.into());
        let work = particles.integrate(&mut elastic, time);
        self.positions = particles.positions.to_points();
        self.velocities = particles.velocities.to_points();
        work
    }

    /// The one particle stands for the body's displacement from where it is now.
    fn advance_rigid(&mut self, time: f64, constants: Constants, hand: Option<Hand>) -> Ledger {
        let [low, high] = self.leeway().map(|shift| Lanes::of(&[shift]));
        let mut particles = Particles {
            positions: Lanes::ZERO,
            velocities: Lanes::of(&self.velocities),
            walls: Walls { low, high },
            constants,
            hand: hand.map(|hand| hand.spring(self, constants, Lanes::ZERO)),
        };
        let work = particles.integrate(&mut Rigid, time);
        self.shift(Vector::read(&particles.positions.0, 0));
        self.velocities = [Vector::read(&particles.velocities.0, 0); 4];
        work
    }
}
