//! Consoles that are driven by scripts.

use std::path::Path;
use std::time::Duration;

use pocketcade_console::screen::{Entry, EntryKind, Screen};
use pocketcade_console::{
    Cartridges, Change, Console, MemoryRecording, MemoryStorage, Replay, ReplayError, Request,
    Script, Storage,
};
use serde_json::Value;

/// From words such as `shape-sudoku seed=7 size=9`.
pub fn request(words: &str) -> Request {
    let pairs = format!("game={words}");
    let pairs = pairs.split(' ').map(|word| word.split_once('=').unwrap_or((word, "")));
    Request::from_pairs(pairs.map(|(name, value)| (name.into(), value.into()))).unwrap()
}

/// A console for a player, whose fresh seeds count from 1.
pub fn launcher(games: impl Into<Cartridges>) -> Console {
    let mut seeds = 1..;
    Console::live(games, move || seeds.next().unwrap())
}

/// A console for a player, with `game` open in the large view.
pub fn large(games: impl Into<Cartridges>, game: &str, options: &[(&str, &str)]) -> Console {
    let mut console = launcher(games);
    console.change(Change::Switch("large-view", true));
    let with = |request: Request, &(name, value)| request.with(name, value);
    console.open(&options.iter().fold(Request::new(game), with)).unwrap();
    console
}

/// A headless console with the game of this [`request`] open.
pub fn open(games: impl Into<Cartridges>, words: &str) -> Console {
    let mut console = Console::headless(games);
    console.open(&request(words)).unwrap();
    console
}

/// The same with saves.
pub fn open_with(
    games: impl Into<Cartridges>,
    storage: &(impl Storage + Clone + 'static),
    words: &str,
) -> Console {
    let mut console = Console::headless(games);
    console.keep_saves(storage.clone());
    console.open(&request(words)).unwrap();
    console
}

/// A console for a player with saves, whose fresh seeds count from 100.
pub fn live(games: impl Into<Cartridges>, storage: &(impl Storage + Clone + 'static)) -> Console {
    let mut seeds = 100..;
    let mut console = Console::live(games, move || seeds.next().unwrap());
    console.keep_saves(storage.clone());
    console
}

/// A console in Romanian, after a link's query and a script with a bar between them.
pub fn in_romanian(games: impl Into<Cartridges>, start: &str) -> Console {
    let (query, script) = start.split_once('|').unwrap_or((start, ""));
    let mut console = launcher(games);
    console.keep_saves(MemoryStorage::default());
    console.follow_link(&format!("?language=ro&{query}")).unwrap();
    for beat in checked(&console, script).beats() {
        finish_dealing(&mut console);
        console.perform(beat);
    }
    console
}

pub fn finish_dealing(console: &mut Console) {
    while console.game().is_some_and(|game| game.program().is_dealing()) {
        console.advance(Duration::ZERO);
    }
}

/// Plays `script`, and returns the state after it.
pub fn play(console: &mut Console, script: &str) -> Value {
    checked(console, script).beats().for_each(|beat| console.perform(beat));
    console.state()
}

fn checked(console: &Console, script: &str) -> Script {
    let game = console.game().map_or("", |game| game.cartridge().name);
    Script::check(script, console.catalog(), game).unwrap()
}

/// The lines of the launcher, which must be on screen.
pub fn entries(console: &Console) -> &[Entry] {
    let Screen::Launcher(launcher) = console.screen() else { panic!("the launcher is not shown") };
    &launcher.entries
}

/// The places of the launcher's saved rounds, the latest first.
pub fn round_entries(console: &Console) -> Vec<usize> {
    let entries = entries(console).iter().enumerate();
    entries.filter(|(_, it)| matches!(it.kind, EntryKind::SavedRound(_))).map(|it| it.0).collect()
}

/// Opens the launcher's saved round with this number, from 0.
pub fn launch_round(console: &mut Console, number: usize) {
    console.launch(round_entries(console)[number], 0);
}

pub fn record(console: &mut Console) -> MemoryRecording {
    let recording = MemoryRecording::default();
    console.record(recording.clone());
    recording
}

/// Plays a recording to its end, and returns the state there.
pub fn replay(games: impl Into<Cartridges>, text: &str) -> Result<Value, ReplayError> {
    let mut console = Console::headless(games);
    console.watch(Replay::check(text.as_bytes(), console.catalog()).unwrap())?;
    loop {
        if let Some(outcome) = console.playback().unwrap().outcome() {
            return outcome.clone().map(|()| console.state());
        }
        console.tick();
        console.reach_replay_tick();
    }
}

/// A copy of the saves in `folder`.
pub fn stored(folder: &Path) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        storage.put(entry.file_name().to_str().unwrap(), &std::fs::read(entry.path()).unwrap());
    }
    storage
}
