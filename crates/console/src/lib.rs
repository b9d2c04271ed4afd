//! All that lies between Pocketcade's games and its hosts. It knows no game.
//!
//! A game describes itself in a [`Cartridge`] and implements [`program::Program`]. A host makes a
//! [`Console`] from some [`Cartridges`], feeds it time and input, and draws its [`screen::Screen`].
//! The console reads no clock, opens no file and starts no thread, so it runs in a browser as on
//! the desktop.

mod cartridges;
mod conformance;
mod console;
pub mod lcd;
mod link;
pub mod program;
mod script;
mod wording;

pub use cartridges::Cartridges;
pub use conformance::check_conformance;
pub use console::{
    Change, Console, Event, Item, Made, MemoryRecording, MemoryStorage, Output, Playback,
    RemovedRound, Replay, ReplayError, SavedRound, Settings, Shelf, Storage, is_export, screen,
};
pub use program::{Cartridge, Records, Request};
pub use script::{Beat, Script};
pub use wording::clock;
