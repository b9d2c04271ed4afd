//! A body at the start.

use alloc::string::String;
use alloc::vec::Vec;

use pocketcade_vector::{Vector, greater};

use super::{Drive, Look};
use crate::geometry::{self, Aabb};

/// A body at the start. Two that touch use the greater friction and the lesser bounce.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Unique in its scene.
    pub name: String,
    /// Its shape at rest.
    pub shape: Shape,
    /// The centre of mass.
    pub at: Vector,
    /// In kilograms.
    pub mass: f64,
    /// The moment of inertia in kg·m². `None` means that the mass is spread evenly.
    pub inertia: Option<f64>,
    /// The velocity of the centre.
    pub velocity: Vector,
    /// Degrees counter-clockwise.
    pub angle: f64,
    /// Radians a second, counter-clockwise.
    pub spin: f64,
    /// A push on the centre, along x and y.
    pub force: [Drive; 2],
    /// In N·m, counter-clockwise.
    pub torque: Drive,
    /// Whether it never moves.
    pub fixed: bool,
    /// Whether it touches anything, the walls included.
    pub collides: bool,
    /// Whether a moving rigid body that hits it stays joined to it.
    pub sticky: bool,
    /// Coulomb's μ while a contact slips.
    pub friction: f64,
    /// Coulomb's μ until a contact slips. `None` means the same as `friction`.
    pub static_friction: Option<f64>,
    /// The coefficient of restitution.
    pub bounce: f64,
    /// Its material, or `None` if it is rigid.
    pub soft: Option<Soft>,
    /// What it is drawn as. It never changes the motion.
    pub look: Option<Look>,
}

impl Body {
    /// An ideal rigid body of 1 kg, at rest.
    pub fn new(name: impl Into<String>, shape: Shape, at: Vector) -> Body {
        Body {
            name: name.into(),
            shape,
            at,
            mass: 1.0,
            inertia: None,
            velocity: Vector::ZERO,
            angle: 0.0,
            spin: 0.0,
            force: Default::default(),
            torque: Drive::default(),
            fixed: false,
            collides: true,
            sticky: false,
            friction: 0.0,
            static_friction: None,
            bounce: 1.0,
            soft: None,
            look: None,
        }
    }

    /// Like [`Body::new`], for a polygon with these corners in the room, in either order.
    pub fn polygon(name: impl Into<String>, points: &[Vector]) -> Body {
        let centre = geometry::centroid(points);
        let mut corners: Vec<_> = points.iter().map(|&point| point - centre).collect();
        if geometry::signed_area(&corners) < 0.0 {
            corners.reverse();
        }
        Body::new(name, Shape::Polygon { corners }, centre)
    }

    /// Its moment of inertia about its centre, at rest.
    pub fn moment_of_inertia(&self) -> f64 {
        self.inertia.unwrap_or_else(|| self.mass * self.shape.gyration_squared())
    }
}

/// The shape of a body at rest.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled circle.
    Disc {
        /// From the centre to the edge.
        radius: f64,
    },
    /// A filled rectangle.
    Box {
        /// The width and the height before it is turned.
        size: Vector,
    },
    /// A filled convex polygon, as [`Body::polygon`] makes it.
    Polygon {
        /// From its centroid and counter-clockwise, before it is turned.
        corners: Vec<Vector>,
    },
}

impl Shape {
    /// The width and the height before it is turned.
    pub fn size(&self) -> Vector {
        match self {
            Shape::Disc { radius } => Vector::new(2.0 * radius, 2.0 * radius),
            Shape::Box { size } => *size,
            Shape::Polygon { corners } => {
                let bounds = corners.iter().copied().fold(Aabb::default(), Aabb::including);
                bounds.high - bounds.low
            }
        }
    }

    /// Its corners from its centre, counter-clockwise and before it is turned. A disc has none.
    pub fn corners(&self) -> Vec<Vector> {
        match self {
            Shape::Disc { .. } => Vec::new(),
            Shape::Box { size } => {
                let half @ Vector { x, y } = *size * 0.5;
                [-half, Vector::new(x, -y), half, Vector::new(-x, y)].into()
            }
            Shape::Polygon { corners } => corners.clone(),
        }
    }

    /// From its centre to its farthest point.
    pub fn radius(&self) -> f64 {
        match self {
            Shape::Disc { radius } => *radius,
            _ => self.corners().into_iter().map(Vector::length).fold(0.0, greater),
        }
    }

    fn gyration_squared(&self) -> f64 {
        match self {
            Shape::Disc { radius } => radius * radius / 2.0,
            Shape::Box { size } => size.length_squared() / 12.0,
            Shape::Polygon { corners } => {
                let triangles = geometry::edges(corners)
                    .map(|(a, b)| a.cross(b) * (a.dot(a) + a.dot(b) + b.dot(b)) / 12.0);
                triangles.sum::<f64>() / geometry::signed_area(corners)
            }
        }
    }
}

/// The material of a soft body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soft {
    /// Young's modulus, which in a plane is in N/m.
    pub stiffness: f64,
    /// From 0 to 1: about the share of critical damping that its slowest vibration has.
    pub damping: f64,
}

impl Soft {
    /// A solid that loses nothing.
    pub fn new(stiffness: f64) -> Soft {
        Soft { stiffness, damping: 0.0 }
    }
}
