//! The console, driven by scripts.

mod conformance;
mod failures;
mod first_release;
mod games;
mod keeping;
mod launcher;
mod own_work;
mod pacing;
mod preferences;
mod replays;
mod samples;
mod saves;
mod scripts;
mod second_release;
mod setting_aside;
mod shelf;
mod third_formats;
mod two_copies;

use pocketcade_console::{Console, ReplayError, Storage};
use pocketcade_runtime::Catalog;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Its solution is 1234 3412 2143 4321.
const PUZZLE: &str = "..34.4.221.34.2.";

/// A script that clears the table of Matching Pairs, on Easy, by trying every two cards.
fn clear_table() -> String {
    let at = |place: u8| format!("at:{},{} select", place / 4, place % 4);
    let tries = (0..12).flat_map(|first| {
        (0..first).map(move |second| format!("{} {} select ", at(first), at(second)))
    });
    tries.collect::<String>().repeat(3)
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn games() -> Catalog {
    Catalog::default()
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
