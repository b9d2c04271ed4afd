//! What the labs are built from. Nothing here knows a game.

mod graph;
pub mod presentation;
mod slider;
mod tabs;
mod tile;
mod timeline;

pub use graph::{Curve, Graph};
pub use slider::{Slider, slider_steps};
pub use tabs::{tabs, tabs_height};
pub use tile::tile;
pub use timeline::{Timeline, TimelineAction};
