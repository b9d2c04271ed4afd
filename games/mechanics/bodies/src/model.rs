//! What never changes while a scene runs.
//!
//! All motion lives in two flat lists, of positions and of velocities. A rigid body has three
//! coordinates in them (x, y and its angle in radians), and a soft one has two for each node.

use alloc::vec::Vec;
use core::ops::Range;

use pocketcade_vector::{Vector, greater};

use crate::geometry::box_corners;
use crate::scene::{Body, End, Scene, Shape};
use crate::soft::SoftBody;

/// Walls are fixed boxes, so thick that nothing in a scene lies beyond them.
const WALL_SIZE: f64 = 1024.0;
/// Unless the scene starts deeper. A soft body's mitred corners reach beyond its contacts.
const MAX_PENETRATION: Penetration = Penetration { rigid: 0.0018, soft: 0.003 };

#[derive(Debug)]
pub(crate) struct Model {
    pub(crate) scene: Scene,
    /// The scene's bodies, and then the four walls.
    pub(crate) bodies: Vec<BodyModel>,
    /// The springs, and then the rods.
    pub(crate) joints: Vec<Joint>,
    /// The mass or the moment of inertia of each coordinate.
    pub(crate) masses: Vec<f64>,
    pub(crate) inverse_masses: Vec<f64>,
    pub(crate) max_penetration: Penetration,
}

/// How deep rigid and soft contacts may sink.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Penetration {
    pub(crate) rigid: f64,
    pub(crate) soft: f64,
}

#[derive(Debug)]
pub(crate) struct BodyModel {
    pub(crate) kind: BodyKind,
    /// The index of its first coordinate.
    pub(crate) offset: usize,
    coordinate_count: usize,
    /// From the centre to the farthest point, at rest.
    pub(crate) radius: f64,
    pub(crate) mass: f64,
    pub(crate) applied_force: Vector,
    pub(crate) is_fixed: bool,
    pub(crate) friction: f64,
    pub(crate) restitution: f64,
}

#[derive(Debug)]
pub(crate) enum BodyKind {
    Disc,
    Box { half_size: Vector },
    Soft(SoftBody),
}

#[derive(Debug)]
pub(crate) struct Joint {
    pub(crate) kind: JointKind,
    pub(crate) anchors: [Anchor; 2],
    pub(crate) rest_length: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum JointKind {
    Spring { stiffness: f64, damping: f64 },
    Rod,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Fixed(Vector),
    /// The centre of mass of the moving body with this index.
    Body(usize),
}

impl Model {
    /// `scene` must have passed its check.
    pub(crate) fn new(scene: &Scene) -> Model {
        let mut masses = Vec::new();
        let bodies = bodies_and_walls(scene).map(|it| BodyModel::new(&it, &mut masses)).collect();
        let springs = scene.springs.iter().map(|spring| {
            let kind = JointKind::Spring { stiffness: spring.stiffness, damping: spring.damping };
            Joint::new(scene, kind, &spring.ends, spring.length)
        });
        let rods =
            scene.rods.iter().map(|it| Joint::new(scene, JointKind::Rod, &it.ends, it.length));
        let joints = springs.chain(rods).collect();
        let inverse_masses = masses.iter().map(|mass| 1.0 / mass).collect();
        let max_penetration = MAX_PENETRATION;
        Model { scene: scene.clone(), bodies, joints, masses, inverse_masses, max_penetration }
    }

    /// The indices of the bodies that are not fixed.
    pub(crate) fn moving(&self) -> impl Iterator<Item = usize> {
        (0..self.bodies.len()).filter(|&index| !self.bodies[index].is_fixed)
    }

    pub(crate) fn any_soft(&self, bodies: &[usize]) -> bool {
        bodies.iter().any(|&index| self.bodies[index].soft().is_some())
    }

    /// Whether drag or internal damping takes energy from a body.
    pub(crate) fn is_damped(&self, body: &BodyModel) -> bool {
        self.scene.drag > 0.0 || body.soft().is_some_and(|soft| soft.damping.is_some())
    }

    /// From a joint's second anchor to its first.
    pub(crate) fn span(&self, joint: &Joint, positions: &[f64]) -> Vector {
        joint.span(|index| self.bodies[index].mean(positions))
    }

    /// 1/m₁ + 1/m₂ for the bodies on a joint.
    pub(crate) fn inverse_mass(&self, joint: &Joint) -> f64 {
        joint.bodies().map(|(index, _)| 1.0 / self.bodies[index].mass).sum()
    }
}

impl BodyModel {
    /// Appends the body's coordinates to `masses`.
    fn new(body: &Body, masses: &mut Vec<f64>) -> BodyModel {
        let half_size = body.shape.size() * 0.5;
        let (mut kind, radius, gyration_squared) = match body.shape {
            Shape::Disc { radius } => (BodyKind::Disc, radius, radius * radius / 2.0),
            Shape::Box { .. } | Shape::Polygon { .. } => {
                (BodyKind::Box { half_size }, half_size.length(), half_size.length_squared() / 3.0)
            }
        };
        let offset = masses.len();
        if let Some(material) = body.soft.filter(|_| !body.fixed) {
            let soft = SoftBody::new(&body.shape, material, body.mass);
            masses.extend(soft.weights.iter().flat_map(|weight| [weight * body.mass; 2]));
            kind = BodyKind::Soft(soft);
        } else {
            masses.extend([body.mass, body.mass, body.mass * gyration_squared]);
        }
        BodyModel {
            kind,
            offset,
            coordinate_count: masses.len() - offset,
            radius,
            mass: body.mass,
            applied_force: Vector::new(body.force[0].at(0.0), body.force[1].at(0.0)),
            is_fixed: body.fixed,
            friction: body.friction,
            restitution: body.bounce,
        }
    }

    pub(crate) fn coordinates(&self) -> Range<usize> {
        self.offset..self.offset + self.coordinate_count
    }

    pub(crate) fn soft(&self) -> Option<&SoftBody> {
        if let BodyKind::Soft(soft) = &self.kind { Some(soft) } else { None }
    }

    /// The offset of each node, with its fraction of the mass. A rigid body has only its centre.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = (usize, f64)> {
        let weights = self.soft().map_or(&[1.0][..], |soft| &soft.weights);
        weights.iter().enumerate().map(|(node, &weight)| (self.offset + 2 * node, weight))
    }

    /// The position or the velocity of its centre of mass, given those of `all` coordinates.
    pub(crate) fn mean(&self, all: &[f64]) -> Vector {
        match &self.kind {
            BodyKind::Soft(soft) => soft.mean(&all[self.coordinates()]),
            _ => Vector::read(all, self.offset),
        }
    }

    /// The cosine and the sine of a rigid body's angle.
    pub(crate) fn rotation(&self, positions: &[f64]) -> Vector {
        Vector::from_angle(positions[self.offset + 2])
    }

    /// An upper bound on the speed of its points.
    pub(crate) fn max_speed(&self, velocities: &[f64]) -> f64 {
        let own = &velocities[self.coordinates()];
        match self.soft().map(|soft| soft.nodes(own)) {
            Some(nodes) => libm::sqrt(nodes.map(|(_, it)| it.length_squared()).fold(0.0, greater)),
            None => Vector::read(own, 0).length() + own[2].abs() * self.radius,
        }
    }

    /// An upper bound on how fast its outline moves. A disc's spin does not move its outline.
    pub(crate) fn outline_speed(&self, velocities: &[f64]) -> f64 {
        match self.kind {
            BodyKind::Disc => Vector::read(velocities, self.offset).length(),
            _ => self.max_speed(velocities),
        }
    }

    /// Its outline as a counter-clockwise polygon, which is empty for a rigid disc.
    pub(crate) fn outline(&self, positions: &[f64]) -> Vec<Vector> {
        match &self.kind {
            BodyKind::Disc => Vec::new(),
            BodyKind::Box { half_size } => {
                let (centre, rotation) = (self.mean(positions), self.rotation(positions));
                box_corners(*half_size).map(|corner| centre + corner.rotate(rotation)).into()
            }
            BodyKind::Soft(soft) => {
                let points = soft.with_skin(&positions[self.coordinates()]);
                soft.boundary.iter().map(|offset| points[offset / 2]).collect()
            }
        }
    }
}

impl Joint {
    fn new(scene: &Scene, kind: JointKind, ends: &[End; 2], length: Option<f64>) -> Joint {
        let anchors = ends.each_ref().map(|end| {
            let body = if let End::Body(name) = end { scene.find(name) } else { None };
            let moving = body.filter(|&index| !scene.bodies[index].fixed);
            moving.map_or(Anchor::Fixed(scene.place_of(end).unwrap_or_default()), Anchor::Body)
        });
        let joint = Joint { kind, anchors, rest_length: 0.0 };
        let distance = joint.span(|index| scene.bodies[index].at).length();
        Joint { rest_length: length.unwrap_or(distance), ..joint }
    }

    /// From its second anchor to its first, given the `centre` of each body.
    pub(crate) fn span(&self, centre: impl Fn(usize) -> Vector) -> Vector {
        let position = |anchor| match anchor {
            Anchor::Fixed(point) => point,
            Anchor::Body(index) => centre(index),
        };
        position(self.anchors[0]) - position(self.anchors[1])
    }

    /// Each moving body on it, with the sign 1 at the first anchor and −1 at the second.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = (usize, f64)> {
        self.anchors.into_iter().zip([1.0, -1.0]).filter_map(|(anchor, sign)| match anchor {
            Anchor::Body(index) => Some((index, sign)),
            Anchor::Fixed(_) => None,
        })
    }
}

/// The description of each of [`Model::bodies`].
pub(crate) fn bodies_and_walls(scene: &Scene) -> impl Iterator<Item = Body> {
    let (room, Vector { x, y }, out) = (scene.room, scene.room * 0.5, WALL_SIZE / 2.0);
    let shape = Shape::Box { size: Vector::new(WALL_SIZE, WALL_SIZE) };
    let walls = [(x, -out), (room.x + out, y), (x, room.y + out), (-out, y)]
        .map(|(x, y)| Body { fixed: true, ..Body::new("", shape.clone(), Vector::new(x, y)) });
    scene.bodies.iter().cloned().chain(walls)
}
