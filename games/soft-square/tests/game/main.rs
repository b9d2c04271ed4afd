//! The whole game in a console: its saves and replays, and its views.

mod access;
mod experiments;
mod screens;
mod toy;
mod window;
mod window_use;

use pocketcade_console::{Cartridges, Console, ReplayError, Storage};
use serde_json::Value;

fn games() -> Cartridges {
    pocketcade_soft_square::cartridge().into()
}

fn large(game: &str, options: &[(&str, &str)]) -> Console {
    pocketcade_testing::large(games(), game, options)
}

fn open(words: &str) -> Console {
    pocketcade_testing::open(games(), words)
}

fn open_with(storage: &(impl Storage + Clone + 'static), words: &str) -> Console {
    pocketcade_testing::open_with(games(), storage, words)
}

fn live(storage: &(impl Storage + Clone + 'static)) -> Console {
    pocketcade_testing::live(games(), storage)
}

fn replay(text: &str) -> Result<Value, ReplayError> {
    pocketcade_testing::replay(games(), text)
}
