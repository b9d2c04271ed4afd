//! What the views are built from. They cut up rectangles, and put these in the pieces.

mod button;
mod cup;
mod edges;
mod grid;
mod hold;
mod icon;
mod layout;
mod node;
mod panning;
mod pixels;
mod poster;
mod sketch;
mod text;

pub(crate) use button::Button;
pub(crate) use cup::cup;
pub(crate) use edges::{focus_ring, rim};
pub(crate) use grid::{Grid, Touch};
pub(crate) use hold::is_held;
pub(crate) use icon::Icon;
pub(crate) use layout::{Cut, fit, row};
pub(crate) use node::{describe, group, picture};
pub(crate) use panning::{PAN_BAR, follow_choice, follow_page_keys, pan};
pub(crate) use pixels::{lcd_pixels, leds};
pub(crate) use poster::Poster;
pub(crate) use sketch::Sketch;
pub(crate) use text::Text;
