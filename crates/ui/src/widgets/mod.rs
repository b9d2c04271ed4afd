//! What the views are built from. They cut up rectangles, and put these in the pieces.

mod accents;
mod button;
mod cup;
mod edges;
mod grid;
mod hold;
mod icon;
mod layout;
mod node;
mod pixels;
mod poster;
mod scrolling;
mod sketch;
mod text;

pub use accents::{is_lost_accent, lay_out};
pub use button::Button;
pub use cup::cup;
pub(crate) use edges::focus_ring;
pub use edges::rim;
pub use grid::{Grid, Touch};
pub use hold::is_held;
pub use icon::Icon;
pub use layout::{Cut, fit, fitting, places, row};
pub use node::{announce_as, arrow_keys, describe, drop_focus, group, keep_arrows, picture};
pub use pixels::{lcd_pixels, leds};
pub use poster::Poster;
pub use scrolling::{follow_choice, follow_page_keys, scroll_if_low, width_beside_bar};
pub use sketch::Sketch;
pub use text::{Text, note};
