//! The views, driven with no display.

mod access;
mod console;
mod keeping;
mod keyboard;
mod no_english;
mod random;
mod romanian;
mod screens;
mod settings;
mod sharing;
mod time;
mod touch;

use pocketcade_console::Console;
use pocketcade_runtime::Catalog;

fn games() -> Catalog {
    Catalog::default()
}

fn launcher() -> Console {
    pocketcade_testing::launcher(games())
}

fn large(game: &str, options: &[(&str, &str)]) -> Console {
    pocketcade_testing::large(games(), game, options)
}
