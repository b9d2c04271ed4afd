//! What a room holds at the start. All points are in the room's coordinates then.

mod body;
mod check;
mod drive;
mod error;
mod links;
mod look;
mod track;
mod units;

use alloc::vec::Vec;

use pocketcade_vector::Vector;

pub use body::{Body, Shape, Soft};
pub use drive::Drive;
pub use error::{Item, SceneError};
pub use links::{End, Hinge, Link, Rod, Rope, Spring};
pub use look::Look;
pub use track::{Leg, Piece, Track};
pub(crate) use units::Units;

/// A room, and what it holds at the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The width and the height. The origin is the bottom left.
    pub room: Vector,
    /// Whether the room has a wall on every side. Without them it is only what is first in view.
    pub walls: bool,
    /// The acceleration downward.
    pub gravity: f64,
    /// The constant G with which every two bodies attract as point masses.
    pub attraction: f64,
    /// Each moving body feels a force of −drag × velocity.
    pub drag: f64,
    /// The scene's seconds in each 60 frames.
    pub pace: f64,
    /// At most 100, of which 40 may be soft.
    pub bodies: Vec<Body>,
    /// With the other links, at most 200.
    pub springs: Vec<Spring>,
    /// With the other links, at most 200.
    pub rods: Vec<Rod>,
    /// With the other links, at most 200.
    pub ropes: Vec<Rope>,
    /// With the other links, at most 200.
    pub hinges: Vec<Hinge>,
    /// At most 50.
    pub tracks: Vec<Track>,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene {
            room: Vector::new(6.4, 4.8),
            walls: true,
            gravity: 9.81,
            attraction: 0.0,
            drag: 0.0,
            pace: 1.0,
            bodies: Vec::new(),
            springs: Vec::new(),
            rods: Vec::new(),
            ropes: Vec::new(),
            hinges: Vec::new(),
            tracks: Vec::new(),
        }
    }
}

impl Scene {
    /// The index in `bodies` of the body with this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.bodies.iter().position(|body| body.name == name)
    }

    /// Its springs, rods, ropes and hinges, in that order.
    pub fn links(&self) -> impl Iterator<Item = Link> + Clone + use<> {
        (0..self.springs.len())
            .map(Link::Spring)
            .chain((0..self.rods.len()).map(Link::Rod))
            .chain((0..self.ropes.len()).map(Link::Rope))
            .chain((0..self.hinges.len()).map(Link::Hinge))
    }

    /// A link's place among all its [links](Scene::links).
    pub(crate) fn rank_of(&self, link: Link) -> usize {
        let (springs, rods) = (self.springs.len(), self.rods.len());
        match link {
            Link::Spring(index) => index,
            Link::Rod(index) => springs + index,
            Link::Rope(index) => springs + rods + index,
            Link::Hinge(index) => springs + rods + self.ropes.len() + index,
        }
    }

    /// The name of one of its links, if that has one.
    pub fn name_of(&self, link: Link) -> Option<&str> {
        match link {
            Link::Spring(index) => self.springs[index].name.as_deref(),
            Link::Rod(index) => self.rods[index].name.as_deref(),
            Link::Rope(index) => self.ropes[index].name.as_deref(),
            Link::Hinge(index) => self.hinges[index].name.as_deref(),
        }
    }

    /// The link with this name.
    pub fn find_link(&self, name: &str) -> Option<Link> {
        self.links().find(|&link| self.name_of(link) == Some(name))
    }

    /// Where an end is at the start, or `None` if the scene has no body of that name.
    pub fn place_of(&self, end: &End) -> Option<Vector> {
        match end {
            End::Point(point) => Some(*point),
            End::Body(name) => self.find(name).map(|index| self.bodies[index].at),
            End::On { body, at } => self.find(body).map(|_| *at),
        }
    }
}
