//! What the labs are built from. Nothing here knows a game.

mod graph;
pub(crate) mod presentation;
mod slider;
mod tabs;
mod tile;
mod timeline;

pub(crate) use graph::{Curve, Graph};
pub(crate) use slider::Slider;
pub(crate) use tabs::tabs;
pub(crate) use tile::tile;
pub(crate) use timeline::{Timeline, Wish};
