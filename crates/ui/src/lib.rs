//! What the games' views are built from, for the window and the page alike. It knows no game.

#![expect(missing_docs, reason = "an internal crate, whose plain names need no comment")]

mod fingers;
pub mod instruments;
mod intent;
mod job;
mod keyboard;
pub mod keyed_hand;
mod photos;
mod platform;
mod pointer;
pub mod theme;
mod view;
mod ways;
pub mod widgets;
pub mod words;

pub use intent::{Intent, Intents};
pub use job::{Job, Module};
pub use keyboard::{has_had_key, note_key};
pub use photos::{PhotoNews, Photos, PictureReader};
pub use platform::{Platform, take_paste};
pub use pointer::Pointer;
pub use view::{Dialog, GameView, Link, Thumbnail, View, usual_height};
pub use ways::derived_choices;
