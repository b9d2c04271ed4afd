//! A scene of upright boxes in rapier, with no friction or damping and a restitution of 1.

use pocketcade_bodies::{FRAME_RATE, Scene};
use rapier2d_f64::prelude::*;

use crate::crowds::Method;

/// Each side of a soft box has as many points as in Mechanics.
const POINTS: usize = 5;
const POINT_RADIUS: f64 = 0.02;

pub(crate) struct Rapier {
    world: PhysicsWorld,
    rigid: Vec<RigidBodyHandle>,
    steps: u32,
}

impl Rapier {
    pub(crate) fn new(scene: &Scene, steps: u32) -> Rapier {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::NEG_Y * scene.gravity;
        world.integration_parameters.dt = 1.0 / f64::from(FRAME_RATE * steps);

        let vector = |it: pocketcade_bodies::Vector| Vector::new(it.x, it.y);
        let ideal = |collider: ColliderBuilder| collider.restitution(1.0).friction(0.0);
        for (corner, inward) in [(Vector::ZERO, 1.0), (vector(scene.room), -1.0)] {
            for normal in [Vector::X * inward, Vector::Y * inward] {
                let wall = ColliderBuilder::new(SharedShape::halfspace(normal));
                world.insert_collider(ideal(wall).translation(corner), None);
            }
        }
        let mut rigid = Vec::new();
        for body in &scene.bodies {
            let (at, half, velocity) =
                (vector(body.at), vector(body.shape.size()) / 2.0, vector(body.velocity));
            let Some(soft) = body.soft else {
                let moving =
                    RigidBodyBuilder::dynamic().translation(at).linvel(velocity).can_sleep(false);
                let collider = ideal(ColliderBuilder::cuboid(half.x, half.y)).mass(body.mass);
                rigid.push(world.insert(moving, collider).0);
                continue;
            };
            let material = SoftBodyMaterial {
                young_modulus: soft.stiffness,
                elastic_damping_ratio: 0.0,
                deformation_damping: 0.0,
                ..SoftBodyMaterial::default()
            };
            let grid = SoftBodyBuilder::grid(at, half - POINT_RADIUS, POINTS, POINTS)
                .mass(body.mass)
                .cell_model(SoftBodyCellModel::NeoHookean)
                .material(material)
                .particle_radius(POINT_RADIUS)
                .surface_collider(ideal(ColliderBuilder::ball(POINT_RADIUS)))
                .linear_damping(0.0)
                .can_sleep(false);
            let handle = world.insert_soft_body(grid);
            (0..POINTS * POINTS)
                .for_each(|point| world.soft_bodies[handle].set_particle_velocity(point, velocity));
        }
        Rapier { world, rigid, steps }
    }
}

impl Method for Rapier {
    fn frame(&mut self) {
        (0..self.steps).for_each(|_| self.world.step());
    }

    /// rapier does not say what a soft body stores. A wobble stores on average as much as it has
    /// in motion, so that is counted twice.
    fn energy(&self) -> f64 {
        let gravity = -self.world.gravity.y;
        let rigid = self.rigid.iter().map(|&handle| &self.world.bodies[handle]);
        let rigid =
            rigid.map(|body| body.kinetic_energy() + body.mass() * gravity * body.translation().y);
        let soft = self.world.soft_bodies().map(|(_, body)| {
            let count = (POINTS * POINTS) as f64;
            let velocity = body.particle_velocities().sum::<Vector>() / count;
            let height = body.particle_positions().map(|point| point.y).sum::<f64>() / count;
            let wobble =
                body.particle_velocities().map(|own| own.distance_squared(velocity)).sum::<f64>()
                    / count;
            body.mass() * (velocity.length_squared() / 2.0 + wobble + gravity * height)
        });
        rigid.chain(soft).sum()
    }
}
