//! The console, driven by scripts.

// These tests are written against the first release, and so hold the layer that keeps its API.
#![allow(deprecated)]

mod conformance;
mod decks;
mod experiments;
mod failures;
mod games;
mod launcher;
mod pacing;
mod preferences;
mod replays;
mod samples;
mod saves;
mod scripts;
mod setting_aside;
mod shelf;

use pocketcade_runtime::{
    Catalog, Console, MemoryRecording, Replay, ReplayError, Request, Script, Step, Storage,
};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Its solution is 1234 3412 2143 4321.
const PUZZLE: &str = "..34.4.221.34.2.";

/// From words such as `shape-sudoku seed=7 size=9`.
fn request(words: &str) -> Request {
    let pairs = format!("game={words}");
    let pairs = pairs.split(' ').map(|word| word.split_once('=').unwrap_or((word, "")));
    Request::from_pairs(pairs.map(|(name, value)| (name.into(), value.into()))).unwrap()
}

fn open(words: &str) -> Console {
    let mut console = Console::headless(Catalog::default());
    console.open(&request(words)).unwrap();
    console
}

fn open_with(storage: &(impl Storage + Clone + 'static), words: &str) -> Console {
    let mut console = Console::headless(Catalog::default());
    console.keep_saves(storage.clone());
    console.open(&request(words)).unwrap();
    console
}

fn live(storage: &(impl Storage + Clone + 'static)) -> Console {
    let mut seeds = 100..;
    let mut console = Console::live(Catalog::default(), move || seeds.next().unwrap());
    console.keep_saves(storage.clone());
    console
}

/// Plays `script`, and returns the state after it.
fn play(console: &mut Console, script: &str) -> Value {
    for step in script.parse::<Script>().unwrap().steps() {
        match step {
            Step::Input(input, times) => (0..times).for_each(|_| console.input(input.clone())),
            Step::Wait(ticks) => (0..ticks).for_each(|_| console.tick()),
        }
    }
    console.state()
}

/// A script that clears the table of Matching Pairs, on Easy, by trying every two cards.
fn clear_table() -> String {
    let at = |place: u8| format!("at:{},{} select", place / 4, place % 4);
    let tries = (0..12).flat_map(|first| {
        (0..first).map(move |second| format!("{} {} select ", at(first), at(second)))
    });
    tries.collect::<String>().repeat(3)
}

fn replay(text: &str) -> Result<Value, ReplayError> {
    let mut console = Console::headless(Catalog::default());
    console.watch(Replay::read(text.as_bytes()).unwrap())?;
    loop {
        if let Some(outcome) = console.replay_outcome() {
            return outcome.clone().map(|()| console.state());
        }
        console.tick();
        console.reach_replay_tick();
    }
}

fn record(console: &mut Console) -> MemoryRecording {
    let recording = MemoryRecording::default();
    console.record(recording.clone());
    recording
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
