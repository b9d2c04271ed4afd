//! A body as it is now.

use alloc::vec::Vec;

use pocketcade_vector::Vector;

use crate::joints::{Force, Hinge, JointKind};
use crate::model::{BodyKind, BodyModel};
use crate::scene::{Body, Units};
use crate::state::State;
use crate::world::World;

/// One body of a [`World`], as it is now.
#[derive(Clone, Copy)]
pub struct BodyView<'a> {
    pub(crate) world: &'a World,
    pub(crate) index: usize,
}

/// A triangle of a soft body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    /// Counter-clockwise. Together the patches fill the outline.
    pub corners: [Vector; 3],
    /// The strain around each corner: positive where stretched, and negative where squashed.
    pub strains: [f64; 3],
}

impl<'a> BodyView<'a> {
    /// The body as the scene describes it.
    pub fn description(self) -> &'a Body {
        &self.world.scene().bodies[self.index]
    }

    /// The centre of mass.
    pub fn centre(self) -> Vector {
        self.body().mean(&self.state().positions) * self.units().length
    }

    /// The velocity of the centre of mass.
    pub fn velocity(self) -> Vector {
        self.body().mean(&self.state().velocities) * self.units().speed()
    }

    /// Degrees counter-clockwise, whole turns included. For a soft body it is the best fit.
    pub fn angle(self) -> f64 {
        let radians = match self.body().kind {
            BodyKind::Soft(_) => self.state().bodies[self.index].angle,
            _ => self.state().positions[self.body().offset + 2],
        };
        // Measured from the start, so that an angle which has not changed reads as it was written.
        let start = self.description().angle;
        start + (radians - start.to_radians()).to_degrees()
    }

    /// Radians a second. For a soft body it is the angular momentum over the moment of inertia.
    pub fn spin(self) -> f64 {
        self.body().spin(&self.state().positions, &self.state().velocities) / self.units().time
    }

    /// About the room's origin, counter-clockwise.
    pub fn angular_momentum(self) -> f64 {
        let (body, State { positions, velocities, .. }) = (self.body(), self.state());
        let moment = |node| Vector::read(positions, node).cross(Vector::read(velocities, node));
        let orbit: f64 = body.nodes().map(|(node, share)| share * body.mass * moment(node)).sum();
        let own = |angle: usize| self.world.model.masses[angle] * velocities[angle];
        let spin = if body.soft().is_some() { 0.0 } else { own(body.offset + 2) };
        (orbit + spin) * self.units().energy() * self.units().time
    }

    /// Its edge, counter-clockwise. A rigid disc has none.
    pub fn outline(self) -> Vec<Vector> {
        let outline = self.body().outline(&self.state().positions);
        outline.into_iter().map(|point| point * self.units().length).collect()
    }

    /// The triangles of a soft body. A rigid one has none.
    pub fn patches(self) -> Vec<Patch> {
        let Some(soft) = self.body().soft() else { return Vec::new() };
        let positions = &self.state().positions[self.body().coordinates()];
        let points = soft.with_skin(positions);
        let mut sums = alloc::vec![(0.0, 0.0); points.len()];
        for triangle in &soft.triangles {
            let strain = triangle.strain(positions);
            for corner in triangle.nodes {
                let (sum, count) = &mut sums[corner / 2];
                (*sum, *count) = (*sum + strain, *count + 1.0);
            }
        }
        let patches = soft.triangles.iter().map(|triangle| Patch {
            corners: triangle.nodes.map(|corner| points[corner / 2] * self.units().length),
            strains: triangle.nodes.map(|corner| sums[corner / 2].0 / sums[corner / 2].1),
        });
        patches.collect()
    }

    /// The sum of the forces of one name on a moving body. In a frame with a hit, and among soft
    /// bodies, the force of a contact or a link is its mean over that frame.
    pub fn force(self, force: Force) -> Vector {
        let own = match force {
            _ if self.body().is_fixed => Vector::ZERO,
            Force::Weight => self.world.model.weight(self.index, &self.state().positions),
            Force::Push => self.body().push(self.world.pose().time),
            _ => self.state().bodies[self.index].force(force),
        };
        own * self.units().acceleration()
    }

    /// The acceleration that its [forces](BodyView::force) give its centre of mass.
    pub fn acceleration(self) -> Vector {
        Force::ALL.iter().map(|&force| self.force(force)).sum::<Vector>() * (1.0 / self.body().mass)
    }

    /// Its own `torque`, with that of its hinges' motors, torques and damping.
    pub fn torque(self) -> f64 {
        let links = self.world.scene().links().zip(self.state().joints.iter());
        let hinges = links.filter_map(|(_, joint)| {
            let JointKind::Hinge(hinge) = &joint.kind else { return None };
            let side = hinge.anchors.iter().position(|it| it.body() == Some(self.index))?;
            let loads = &self.state().loads[joint.slots.clone()][Hinge::PIN_ROWS..];
            Some(loads.iter().map(|load| load.force()).sum::<f64>() * [1.0, -1.0][side])
        });
        (self.body().torque.at(self.world.pose().time) + hinges.sum::<f64>())
            * self.units().energy()
    }

    /// How far `point` is from its edge: negative inside.
    pub fn distance(self, point: Vector) -> f64 {
        let unit = self.units().length;
        self.body().distance(&self.state().positions, point * (1.0 / unit)) * unit
    }

    fn body(self) -> &'a BodyModel {
        &self.world.model.bodies[self.index]
    }

    fn state(self) -> &'a State {
        &self.world.state
    }

    fn units(self) -> Units {
        self.world.model.units
    }
}
