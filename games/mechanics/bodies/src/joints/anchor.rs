//! A point that is fixed, or that moves with a body.

use alloc::vec::Vec;

use pocketcade_vector::Vector;

use super::Pose;
use crate::model::{BodyModel, Model};
use crate::scene::{End, Scene};

#[derive(Clone, Debug)]
pub(crate) enum Anchor {
    Fixed(Vector),
    /// At `arm` from a rigid body's centre, in the body's own frame.
    Rigid {
        body: usize,
        arm: Vector,
    },
    /// A weighted mean of a soft body's nodes, given by their offsets.
    Soft {
        body: usize,
        nodes: Vec<(usize, f64)>,
    },
}

/// An anchor at one moment.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pin {
    pub(crate) point: Vector,
    pub(super) velocity: Vector,
    /// From a rigid body's centre, with that body's spin. Both are zero at the centre itself.
    arm: Vector,
    pub(super) spin: f64,
    /// What a unit of force adds to its body's acceleration, and at most to its angular one.
    pub(super) inverse_mass: f64,
    pub(super) leverage: f64,
}

impl Anchor {
    /// `end` is one of the `measured` scene's.
    pub(crate) fn of(model: &Model, measured: &Scene, end: &End) -> Anchor {
        let point = measured.place_of(end).unwrap_or_default();
        let moving = end.body().and_then(|name| measured.find(name));
        match moving.filter(|&body| !model.bodies[body].is_fixed) {
            None => Anchor::Fixed(point),
            Some(body) if matches!(end, End::Body(_)) && model.any_soft(&[body]) => {
                Anchor::Soft { body, nodes: model.bodies[body].nodes().collect() }
            }
            Some(body) => Anchor::on(model, &model.start_positions, body, point),
        }
    }

    /// The point of a body that is at `point` now.
    pub(crate) fn on(model: &Model, positions: &[f64], body: usize, point: Vector) -> Anchor {
        match &model.bodies[body] {
            own if own.is_fixed => Anchor::Fixed(point),
            own if own.soft().is_some() => {
                Anchor::Soft { body, nodes: soft_weights(own, positions, point) }
            }
            own => {
                let arm = (point - own.mean(positions)).unrotate(own.rotation(positions));
                Anchor::Rigid { body, arm }
            }
        }
    }

    /// The index of the moving body that it is on.
    pub(crate) fn body(&self) -> Option<usize> {
        match self {
            Anchor::Fixed(_) => None,
            Anchor::Rigid { body, .. } | Anchor::Soft { body, .. } => Some(*body),
        }
    }

    #[inline]
    pub(crate) fn pin(&self, Pose { model, positions, velocities, .. }: Pose<'_>) -> Pin {
        match *self {
            Anchor::Fixed(point) => Pin { point, ..Pin::default() },
            Anchor::Rigid { body, arm } => {
                let (body, mut pin) = (&model.bodies[body], Pin::default());
                if arm != Vector::ZERO {
                    pin.arm = arm.rotate(body.rotation(positions));
                    pin.spin = velocities[body.offset + 2];
                    pin.leverage = arm.length() * model.inverse_masses[body.offset + 2];
                }
                pin.point = Vector::read(positions, body.offset) + pin.arm;
                pin.velocity = Vector::read(velocities, body.offset) + pin.arm.perp() * pin.spin;
                Pin { inverse_mass: model.inverse_masses[body.offset], ..pin }
            }
            Anchor::Soft { ref nodes, .. } => {
                let mut pin = Pin::default();
                for &(node, weight) in nodes {
                    pin.point += Vector::read(positions, node) * weight;
                    pin.velocity += Vector::read(velocities, node) * weight;
                    pin.inverse_mass += weight * weight * model.inverse_masses[node];
                }
                pin
            }
        }
    }

    /// Gives each coordinate that counts towards its velocity along `direction`, and by how much.
    #[inline]
    pub(crate) fn terms(
        &self,
        model: &Model,
        pin: &Pin,
        direction: Vector,
        mut add: impl FnMut(usize, f64),
    ) {
        match self {
            Anchor::Fixed(_) => {}
            Anchor::Rigid { body, .. } => {
                let offset = model.bodies[*body].offset;
                add(offset, direction.x);
                add(offset + 1, direction.y);
                add(offset + 2, pin.arm.cross(direction));
            }
            Anchor::Soft { nodes, .. } => {
                for &(node, weight) in nodes {
                    add(node, direction.x * weight);
                    add(node + 1, direction.y * weight);
                }
            }
        }
    }
}

impl Pin {
    /// The acceleration that its body's spin alone gives it.
    pub(super) fn centripetal(&self) -> Vector {
        self.arm * (-self.spin * self.spin)
    }
}

/// Weights whose mean is `point`, by moving least squares. Nearer nodes take more of a pull, but
/// none takes all, which would draw out a spike.
fn soft_weights(body: &BodyModel, positions: &[f64], point: Vector) -> Vec<(usize, f64)> {
    let at = |node| Vector::read(positions, node);
    let falloff = |node| {
        let spread = 1.0 + 4.0 * (at(node) - point).length_squared() / (body.radius * body.radius);
        1.0 / (spread * spread * spread)
    };
    let sum: f64 = body.nodes().map(|(node, mass)| mass * falloff(node)).sum();
    let near = body.nodes().map(|(node, mass)| (node, mass * falloff(node) / sum));
    let mean: Vector = near.clone().map(|(node, weight)| at(node) * weight).sum();
    // The columns of the nodes' covariance, and the tilt of the weights that moves the mean.
    let (mut x, mut y) = (Vector::ZERO, Vector::ZERO);
    for (arm, weight) in near.clone().map(|(node, weight)| (at(node) - mean, weight)) {
        x += arm * (arm.x * weight);
        y += arm * (arm.y * weight);
    }
    let miss = point - mean;
    let tilt = Vector::new(miss.cross(y), x.cross(miss)) * (1.0 / x.cross(y));
    near.map(|(node, weight)| (node, weight * (1.0 + (at(node) - mean).dot(tilt)))).collect()
}
