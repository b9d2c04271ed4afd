//! The whole game in a console: its saves and replays, and its views.

mod access;
mod embedded;
mod panels;
mod replays;
mod screens;
mod tables;

use pocketcade_console::{Cartridges, Console};

fn games() -> Cartridges {
    pocketcade_mechanics::cartridge().into()
}

fn large(game: &str, options: &[(&str, &str)]) -> Console {
    pocketcade_testing::large(games(), game, options)
}
