//! A hand that pulls a body towards a target with limited force: a mouse joint.

use pocketcade_vector::{Vector, greater, lesser, within};

use crate::joints::Anchor;
use crate::model::{BodyModel, Model};

/// The speed that the hand asks for, per metre of distance to the target.
const POSITION_GAIN: f64 = 25.0;
const MAX_SPEED: f64 = 20.0;
/// The acceleration that it can give a rigid body, beyond bearing its weight.
const MAX_ACCELERATION: f64 = 120.0;

#[derive(Clone, Debug)]
pub(crate) struct Hand {
    pub(crate) body: usize,
    pub(crate) target: Vector,
    pub(crate) grip: Anchor,
    pub(crate) max_force: f64,
}

impl Hand {
    pub(crate) fn new(model: &Model, positions: &[f64], index: usize, at: Vector) -> Hand {
        let body = &model.bodies[index];
        let spare_force = body.soft().map_or(body.mass * MAX_ACCELERATION, |soft| {
            // Enough to squash it by about a third.
            within(0.4 * soft.stiffness * body.radius, 10.0 * body.mass, 300.0 * body.mass)
        });
        let arm = at - body.mean(positions);
        let point =
            body.mean(positions) + arm * lesser(1.0, body.radius / greater(arm.length(), 1e-9));
        let max_force = model.weight(index, positions).length() + spare_force;
        Hand {
            body: index,
            target: at,
            grip: Anchor::on(model, positions, index, point),
            max_force,
        }
    }

    /// The velocity that it wants for the grip point: no more than it can brake before the target.
    pub(crate) fn target_velocity(&self, body: &BodyModel, grip_point: Vector) -> Vector {
        let (direction, distance) = (self.target - grip_point).direction_and_length();
        let stoppable = libm::sqrt(distance * self.max_force / body.mass);
        direction * lesser(lesser(distance * POSITION_GAIN, stoppable), MAX_SPEED)
    }
}
