//! Springs, rods, ropes and hinges. All are massless, and touch nothing.

use alloc::string::String;
use alloc::vec::Vec;

use pocketcade_vector::Vector;

use super::Drive;

/// One of a scene's links, by its index in the list of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Link {
    Spring(usize),
    Rod(usize),
    Rope(usize),
    Hinge(usize),
}

/// Where a spring, a rod or a rope ends.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    /// A fixed point.
    Point(Vector),
    /// The centre of the body with this name.
    Body(String),
    /// A point that moves with a body. It may lie outside the outline.
    On {
        /// The body's name.
        body: String,
        /// Where the point is at the start.
        at: Vector,
    },
}

impl End {
    /// The name of the body that it moves with.
    pub fn body(&self) -> Option<&str> {
        match self {
            End::Point(_) => None,
            End::Body(body) | End::On { body, .. } => Some(body),
        }
    }
}

/// A spring that follows Hooke's law.
#[derive(Clone, Debug, PartialEq)]
pub struct Spring {
    /// Unique among the scene's links.
    pub name: Option<String>,
    /// Its two ends.
    pub ends: [End; 2],
    /// The length at rest. `None` means the distance of its ends at the start.
    pub length: Option<f64>,
    /// In N/m.
    pub stiffness: f64,
    /// In N·s/m.
    pub damping: f64,
}

impl Spring {
    /// A spring that starts at rest and loses nothing.
    pub fn new(from: End, to: End, stiffness: f64) -> Spring {
        Spring { name: None, ends: [from, to], length: None, stiffness, damping: 0.0 }
    }
}

/// A rod, hinged at both ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Rod {
    /// Unique among the scene's links.
    pub name: Option<String>,
    /// Its two ends.
    pub ends: [End; 2],
    /// `None` means the distance of its ends at the start. Ends up to 5% off are moved to fit.
    pub length: Option<f64>,
}

impl Rod {
    /// A rod as long as its ends are apart.
    pub fn new(from: End, to: End) -> Rod {
        Rod { name: None, ends: [from, to], length: None }
    }
}

/// A rope that does not stretch, and only pulls.
#[derive(Clone, Debug, PartialEq)]
pub struct Rope {
    /// Unique among the scene's links.
    pub name: Option<String>,
    /// Its two ends.
    pub ends: [End; 2],
    /// The names of the rigid discs that it passes, each on the side away from the straight line
    /// between its neighbours. It slides on a fixed one, and grips any other.
    pub around: Vec<String>,
    /// `None` means that it starts taut. One up to 5% too short moves its bodies to fit.
    pub length: Option<f64>,
    /// The coefficient of restitution when it snaps taut.
    pub bounce: f64,
}

impl Rope {
    /// A straight rope that starts taut.
    pub fn new(from: End, to: End) -> Rope {
        Rope { name: None, ends: [from, to], around: Vec::new(), length: None, bounce: 0.0 }
    }
}

/// A pin that bodies turn on. Two that share one pass through each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Hinge {
    /// Unique among the scene's links.
    pub name: Option<String>,
    /// The name of the first body.
    pub body: String,
    /// The name of the second body. `None` pins the first to the room.
    pub other: Option<String>,
    /// Where the pin is.
    pub at: Vector,
    /// In N·m, counter-clockwise on the first body and clockwise on the second.
    pub torque: Drive,
    /// In N·m·s/rad.
    pub damping: f64,
    /// The spin of the first body less that of the second, if a motor holds it, in rad/s.
    pub motor: Option<f64>,
}

impl Hinge {
    /// A smooth pin that holds one body to the room.
    pub fn new(body: impl Into<String>, at: Vector) -> Hinge {
        let (body, torque) = (body.into(), Drive::default());
        Hinge { name: None, body, other: None, at, torque, damping: 0.0, motor: None }
    }

    /// The pin as a point of the first body, and as one of the second or of the room.
    pub fn ends(&self) -> [End; 2] {
        let on = |body: &String| End::On { body: body.clone(), at: self.at };
        [on(&self.body), self.other.as_ref().map_or(End::Point(self.at), on)]
    }
}
