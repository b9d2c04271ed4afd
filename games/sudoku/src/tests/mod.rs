//! The tests of the whole game that need to look inside it.

#[cfg(feature = "views")]
mod console;
mod corrections;
mod marks;
mod variants;
mod variants_on_screen;
mod window;

use pocketcade_console::{Cartridges, Console};

fn games() -> Cartridges {
    crate::cartridge().into()
}

fn large(game: &str, options: &[(&str, &str)]) -> Console {
    pocketcade_testing::large(games(), game, options)
}
