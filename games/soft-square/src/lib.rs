//! Soft Square: a deformable body under gravity, hits and drag.

// Each host uses only a part of the game.
#![cfg_attr(not(feature = "window"), allow(dead_code))]

mod action;
mod command;
mod echo;
mod experiment;
mod game;
#[cfg(feature = "command-line")]
mod headless;
mod keys;
mod moment;
mod options;
mod picture;
mod program;
mod scene;
mod spoken;
mod state;
mod status;
mod switches;
#[cfg(feature = "command-line")]
mod terminal;
#[cfg(test)]
mod tests;
mod timeline;
mod trace;
mod variant;
#[cfg(feature = "window")]
mod window;
mod world;

use pocketcade_console::Cartridge;
use pocketcade_words::Locales;

const LOCALES: Locales = pocketcade_words::locales!();

/// The game, with its words and all that it gives the hosts.
pub fn cartridge() -> Cartridge {
    Cartridge {
        messages: LOCALES,
        extensions: &[
            #[cfg(feature = "command-line")]
            &headless::VIEW,
            #[cfg(feature = "command-line")]
            &pocketcade_tui::View { draw: terminal::draw },
            #[cfg(feature = "window")]
            &window::VIEW,
            #[cfg(feature = "window")]
            &window::thumbnail::THUMBNAIL,
        ],
        ..program::cartridge()
    }
}
