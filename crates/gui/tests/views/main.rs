//! The views, driven with no display.

mod access;
mod calm;
mod console;
mod keeping;
mod keyboard;
mod launcher;
mod no_english;
mod random;
mod romanian;
mod screens;
mod settings;
mod sharing;
mod time;
mod touch;

use pocketcade_console::{Change, Console, Request};
use pocketcade_runtime::Catalog;

fn games() -> Catalog {
    Catalog::default()
}

fn launcher() -> Console {
    pocketcade_testing::launcher(games())
}

fn handheld(game: &str) -> Console {
    let mut console = launcher();
    console.change(Change::Switch("large-view", false));
    console.open(&Request::new(game)).unwrap();
    console
}

fn large(game: &str, options: &[(&str, &str)]) -> Console {
    pocketcade_testing::large(games(), game, options)
}
