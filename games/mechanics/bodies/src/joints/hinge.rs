//! A hinge: two rows with C = the first anchor − the second, along x and y.
//!
//! A torque with damping and a motor each add a row whose velocity is the first body's spin − the
//! second's. Bodies that stick are a hinge whose motor holds that at zero.

use pocketcade_vector::Vector;

use super::{Anchor, Force, Pose, Role, Rows};
use crate::model::Model;
use crate::scene::{self, Drive, Scene};

/// How far its anchors may part.
const SLOP: f64 = 2e-5;

#[derive(Clone, Debug)]
pub(crate) struct Hinge {
    pub(crate) anchors: [Anchor; 2],
    torque: Drive,
    damping: f64,
    motor: Option<f64>,
}

impl Hinge {
    /// How many of its rows come before those that turn it.
    pub(crate) const PIN_ROWS: usize = 2;

    pub(crate) fn new(model: &Model, measured: &Scene, hinge: &scene::Hinge) -> Hinge {
        let anchors = hinge.ends().map(|end| Anchor::of(model, measured, &end));
        Hinge { anchors, torque: hinge.torque.clone(), damping: hinge.damping, motor: hinge.motor }
    }

    /// Joins two bodies rigidly, as they lie now.
    pub(crate) fn weld(model: &Model, positions: &[f64], bodies: [usize; 2], at: Vector) -> Hinge {
        let anchors = bodies.map(|body| Anchor::on(model, positions, body, at));
        Hinge { anchors, torque: Drive::default(), damping: 0.0, motor: Some(0.0) }
    }

    pub(super) fn is_driven(&self) -> bool {
        self.torque.varies() || self.motor.is_some_and(|speed| speed != 0.0)
    }

    pub(super) fn add_rows(&self, rows: &mut Rows, pose: Pose<'_>) {
        let [first, second] = &self.anchors;
        let pins = [first.pin(pose), second.pin(pose)];
        for axis in [Vector::X, Vector::Y] {
            rows.next.error = (pins[0].point - pins[1].point).dot(axis);
            rows.add_pin(pose.model, first, &pins[0], axis);
            rows.add_pin(pose.model, second, &pins[1], -axis);
            rows.finish_row(Role::Hold { slop: SLOP }, Force::Hinge);
        }
        if !self.torque.is_idle() || self.damping > 0.0 {
            let drive = self.torque.at(pose.time);
            self.add_spin_row(
                rows,
                pose,
                Role::Spring { stiffness: 0.0, damping: self.damping, drive },
            );
        }
        if let Some(speed) = self.motor {
            self.add_spin_row(rows, pose, Role::Motor { speed });
        }
    }

    fn add_spin_row(&self, rows: &mut Rows, pose: Pose<'_>, role: Role) {
        for (anchor, sign) in self.anchors.iter().zip([1.0, -1.0]) {
            if let Some(body) = anchor.body() {
                let add = |coordinate, factor: f64| rows.add_term(coordinate, sign * factor);
                pose.model.bodies[body].spin_terms(pose.positions, add);
            }
        }
        rows.finish_row(role, Force::Hinge);
    }
}
