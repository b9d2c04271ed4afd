//! The whole game in a console: its saves and replays, and its views.

mod access;
mod choosing;
mod photo;
mod screens;
mod window;

use pocketcade_console::{Cartridges, Console};

fn games() -> Cartridges {
    pocketcade_sudoku::cartridge().into()
}

fn launcher() -> Console {
    pocketcade_testing::launcher(games())
}

fn large(game: &str, options: &[(&str, &str)]) -> Console {
    pocketcade_testing::large(games(), game, options)
}
