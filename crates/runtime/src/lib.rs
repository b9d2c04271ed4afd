//! All that lies between Pocketcade's games and its hosts.
//!
//! A game describes itself and implements [`program::Program`]. A host makes a [`Console`] from a
//! [`Catalog`] of games, feeds it time and input, and draws its [`screen::Screen`]. The console
//! reads no clock, opens no file and starts no thread, so it runs in a browser as on the desktop.
//! Only the reading of a deck that the command line names does, and a browser has none of that.

mod catalog;
mod conformance;
mod console;
pub mod games;
mod legacy;
mod link;
pub mod program;
mod request;
mod script;
mod text;
mod wording;

pub use catalog::Catalog;
pub use console::recording::{MemoryRecording, Replay, ReplayError};
pub use console::saves::{MemoryStorage, Storage};
pub use console::shelf::Item;
pub use console::{Console, screen};
pub use legacy::*;
pub use program::cartridge::Cartridge;
pub use program::records::Records;
pub use request::{OpenError, Request};
pub use script::{Beat, Script};
pub use text::TextError;
pub use wording::clock;
