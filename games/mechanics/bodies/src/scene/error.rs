//! Why a scene is refused.

use alloc::string::String;

use super::Link;

/// The part of a scene that an error is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// The scene as a whole.
    Scene,
    /// The body with this name.
    Body(String),
    /// A spring, counted from 1.
    Spring(usize),
    /// A rod, counted from 1.
    Rod(usize),
    /// A rope, counted from 1.
    Rope(usize),
    /// A hinge, counted from 1.
    Hinge(usize),
    /// A track, counted from 1.
    Track(usize),
}

impl From<Link> for Item {
    fn from(link: Link) -> Item {
        match link {
            Link::Spring(index) => Item::Spring(index + 1),
            Link::Rod(index) => Item::Rod(index + 1),
            Link::Rope(index) => Item::Rope(index + 1),
            Link::Hinge(index) => Item::Hinge(index + 1),
        }
    }
}

/// Why a scene is refused. Each name is a body's.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum SceneError {
    Range {
        item: Item,
        field: &'static str,
        value: f64,
        low: f64,
        high: f64,
    },
    TooMany {
        things: &'static str,
        count: usize,
        most: usize,
    },
    Nameless {
        number: usize,
    },
    SameName {
        name: String,
    },
    /// A link's name is empty, too long, or that of another link.
    LinkName {
        item: Item,
        name: String,
    },
    FixedYetMoving {
        name: String,
    },
    TooFast {
        name: String,
        speed: f64,
        most: f64,
    },
    /// A polygon has too few or too many corners, or is flat, dented or crossed.
    NotConvex {
        name: String,
    },
    /// A soft body has a field that only a rigid one can have.
    NotRigid {
        name: String,
        field: &'static str,
    },
    NoSuchBody {
        item: Item,
        name: String,
    },
    Loop {
        item: Item,
        name: String,
    },
    /// A rope goes around something other than a rigid disc.
    NotPulley {
        item: Item,
        name: String,
    },
    /// A disc is in line with its neighbours on a rope, so neither side of it is the far one.
    NoSide {
        item: Item,
        name: String,
    },
    /// A rope's end or next disc lies inside the disc that it goes around.
    InsidePulley {
        item: Item,
        name: String,
    },
    /// A rod, rope or hinge does not reach.
    Misfit {
        item: Item,
        length: f64,
        distance: f64,
    },
    /// A motor would turn bodies that other links hold fast.
    Jammed {
        item: Item,
    },
    /// A track has no length.
    EmptyTrack {
        item: Item,
    },
    Overlap {
        first: String,
        second: String,
        depth: f64,
    },
    /// A track runs through a moving body.
    OnTrack {
        name: String,
        item: Item,
        depth: f64,
    },
    Outside {
        name: String,
    },
}
