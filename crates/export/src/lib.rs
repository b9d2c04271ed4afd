//! Writes Pocketcade's pictures, sounds, traces and printed puzzles.

mod animation;
mod pdf;
mod pdf_font;
mod pdf_page;
mod picture;
#[cfg(not(target_arch = "wasm32"))]
mod plot;
mod sound;
mod still;
mod trace;

pub use animation::Gif;
pub use pdf::{Paper, PrintStyle, PrintedPuzzle, write_pdf};
pub use picture::{MAX_PICTURE_SIDE, Picture};
#[cfg(not(target_arch = "wasm32"))]
pub use plot::{Plot, ScenePlot};
pub use sound::{MAX_WAV_TICKS, Wav};
pub use still::write_png;
pub use trace::Trace;
