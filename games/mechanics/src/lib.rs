//! Mechanics: a school laboratory of ramps, springs, pendulums and jellies.
//!
//! A `Setup` is a scene file, with the `Lesson` that it teaches. `Mechanics` plays it, and changes
//! only through keys, actions and ticks. The physics is `pocketcade-bodies`.

// Each host uses only a part of the game.
#![cfg_attr(not(feature = "window"), allow(dead_code))]

mod action;
mod cartridge;
#[cfg(feature = "command-line")]
mod commands;
mod dataset;
mod edit;
mod figures;
mod file;
mod formula;
mod game;
mod gauge;
#[cfg(feature = "command-line")]
mod headless;
mod history;
mod homework;
mod lesson;
mod migrate;
mod notebook;
mod picture;
mod prefix;
mod program;
mod quantity;
mod run;
mod save;
mod spelling;
mod spoken;
mod state;
mod study;
#[cfg(feature = "command-line")]
mod terminal;
#[cfg(test)]
mod tests;
#[cfg_attr(
    not(feature = "command-line"),
    allow(dead_code, reason = "the page needs only its columns")
)]
mod trace;
mod trial;
#[cfg(feature = "window")]
mod window;
mod words;

use pocketcade_console::Cartridge;
use pocketcade_words::Locales;

const LOCALES: Locales = pocketcade_words::locales!();

/// The game, with its words and all that it gives the hosts.
pub fn cartridge() -> Cartridge {
    Cartridge {
        messages: LOCALES,
        extensions: &[
            #[cfg(feature = "command-line")]
            &commands::COMMAND,
            #[cfg(feature = "command-line")]
            &headless::VIEW,
            #[cfg(feature = "command-line")]
            &pocketcade_tui::View { draw: terminal::draw },
            #[cfg(feature = "window")]
            &window::VIEW,
        ],
        ..cartridge::cartridge()
    }
}
