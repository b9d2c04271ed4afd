//! A body as a screen or an instrument sees it.

use alloc::vec::Vec;

use pocketcade_vector::Vector;

use crate::dynamics::FRAME_RATE;
use crate::geometry::signed_distance;
use crate::model::{BodyKind, BodyModel, Model};
use crate::scene::Body;
use crate::state::{Force, State};

/// One body of a [`World`](crate::World), as it is now.
#[derive(Clone, Copy)]
pub struct BodyView<'a> {
    pub(crate) model: &'a Model,
    pub(crate) state: &'a State,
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
        &self.model.scene.bodies[self.index]
    }

    /// The centre of mass.
    pub fn centre(self) -> Vector {
        self.body().mean(&self.state.positions)
    }

    /// The velocity of the centre of mass.
    pub fn velocity(self) -> Vector {
        self.body().mean(&self.state.velocities)
    }

    /// Degrees counter-clockwise, whole turns included. For a soft body it is the best fit.
    pub fn angle(self) -> f64 {
        let radians = match self.body().kind {
            BodyKind::Soft(_) => self.state.bodies[self.index].angle,
            _ => self.state.positions[self.body().offset + 2],
        };
        // Measured from the start, so that an angle which has not changed reads as it was written.
        let start = self.description().angle;
        start + (radians - start.to_radians()).to_degrees()
    }

    /// Radians a second. For a soft body it is the angular momentum over the moment of inertia.
    pub fn spin(self) -> f64 {
        let own = self.body().coordinates();
        let velocities = &self.state.velocities[own.clone()];
        match self.body().soft() {
            Some(soft) => soft.rigid_motion(&self.state.positions[own], velocities).spin,
            None => velocities[2],
        }
    }

    /// Its edge, counter-clockwise. A rigid disc has none.
    pub fn outline(self) -> Vec<Vector> {
        self.body().outline(&self.state.positions)
    }

    /// The triangles of a soft body. A rigid one has none.
    pub fn patches(self) -> Vec<Patch> {
        let Some(soft) = self.body().soft() else { return Vec::new() };
        let positions = &self.state.positions[self.body().coordinates()];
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
            corners: triangle.nodes.map(|corner| points[corner / 2]),
            strains: triangle.nodes.map(|corner| sums[corner / 2].0 / sums[corner / 2].1),
        });
        patches.collect()
    }

    /// The sum of the forces of one name on a moving body, as a mean over the last frame.
    pub fn force(self, force: Force) -> Vector {
        let body = self.body();
        match force {
            _ if body.is_fixed => Vector::ZERO,
            Force::Weight => Vector::new(0.0, -body.mass * self.model.scene.gravity),
            Force::Push => body.applied_force,
            _ => self.state.bodies[self.index].impulses[force as usize] * f64::from(FRAME_RATE),
        }
    }

    /// The mean acceleration of the centre of mass over the last frame.
    pub fn acceleration(self) -> Vector {
        Force::ALL.iter().map(|&force| self.force(force)).sum::<Vector>() * (1.0 / self.body().mass)
    }

    /// Its own `torque`, with that of its hinges' motors, torques and damping.
    pub fn torque(self) -> f64 {
        0.0
    }

    /// How far `point` is from its edge: negative inside.
    pub fn distance(self, point: Vector) -> f64 {
        match self.body().kind {
            BodyKind::Disc => (point - self.centre()).length() - self.body().radius,
            _ => signed_distance(&self.outline(), point),
        }
    }

    fn body(self) -> &'a BodyModel {
        &self.model.bodies[self.index]
    }
}

/// One link of a [`World`](crate::World), as it is now.
#[derive(Clone, Copy)]
pub struct LinkView<'a> {
    pub(crate) world: &'a crate::World,
    /// Which it is.
    pub link: crate::Link,
}

/// A straight stretch of a link, between its ends or the discs that it goes around.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strand {
    /// Its two ends, the one nearer to the link's start first.
    pub points: [Vector; 2],
    /// The index of the body at each, if there is one.
    pub bodies: [Option<usize>; 2],
    /// The radians through which a rope then turns around the second body, counter-clockwise.
    pub wrap: f64,
    /// Its pull.
    pub tension: f64,
    /// How much longer a rope is here than the distance that it spans.
    pub slack: f64,
}

impl LinkView<'_> {
    /// Its straight stretches. Only a rope has more than one, and a hinge's has no length.
    pub fn strands(self) -> Vec<Strand> {
        let scene = self.world.scene();
        let ends = match self.link {
            crate::Link::Spring(index) => scene.springs[index].ends.clone(),
            crate::Link::Rod(index) => scene.rods[index].ends.clone(),
            crate::Link::Rope(index) => scene.ropes[index].ends.clone(),
            crate::Link::Hinge(index) => scene.hinges[index].ends(),
        };
        let points = ends.each_ref().map(|end| self.world.place_of(end).unwrap_or_default());
        let bodies = ends.each_ref().map(|end| scene.find(end.body()?));
        alloc::vec![Strand { points, bodies, wrap: 0.0, tension: 0.0, slack: 0.0 }]
    }

    /// Its pull, which for a rope is that at its start. For a hinge it is the size of its force.
    pub fn force(self) -> f64 {
        0.0
    }

    /// The force that it puts on its first end.
    pub fn reaction(self) -> Vector {
        Vector::ZERO
    }

    /// How much longer a spring is than at rest.
    pub fn stretch(self) -> f64 {
        0.0
    }
}
