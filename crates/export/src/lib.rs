//! Writes pictures, sounds, tables, plots and printed pages. It knows no game.

#![expect(missing_docs, reason = "an internal crate, whose plain names need no comment")]

mod animation;
pub mod drawing;
mod name;
pub mod pdf;
mod picture;
#[cfg(feature = "plot")]
mod plot;
mod points;
pub mod scene;
mod sound;
mod still;
mod table;

pub use animation::Gif;
pub use name::file_stem;
pub use picture::{MAX_PICTURE_SIDE, Picture};
#[cfg(feature = "plot")]
pub use plot::{FitPlot, Plot};
pub use points::thinned;
pub use sound::{MAX_WAV_TICKS, Wav};
pub use still::write_png;
pub use table::{Column, Csv, Table};
