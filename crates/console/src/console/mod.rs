//! The console: all that a host drives. It knows no game.

mod attachments;
mod journal;
mod launcher;
mod navigation;
mod opening;
mod output;
mod pacing;
mod playing;
mod recording;
mod removing;
mod saves;
pub mod screen;
mod session;
mod settings;
mod sharing;
mod shelf;
mod transfer;

use std::io::{self, Write};

use self::navigation::Navigation;
pub use self::opening::SavedRound;
pub use self::output::Output;
pub use self::pacing::Event;
use self::pacing::Pacing;
use self::recording::Recording;
pub use self::recording::{MemoryRecording, Playback, Replay, ReplayError};
pub use self::removing::RemovedRound;
use self::saves::Saves;
pub use self::saves::{MemoryStorage, Storage};
use self::session::Session;
use self::settings::Languages;
pub use self::settings::{Change, Settings};
pub use self::shelf::{Item, Made, Shelf};
pub use self::transfer::is_export;
use crate::Cartridges;
use crate::program::Message;

/// The launcher, the open game, its saves and its recording.
///
/// A live host calls [`advance`](Self::advance), passes each [`input`](Self::input) on, draws the
/// [`screen`](Self::screen), and waits for as long as its [`output`](Self::output) allows. A
/// headless host calls [`send`](Self::send) and [`tick`](Self::tick).
pub struct Console {
    catalog: Cartridges,
    pub(crate) session: Option<Session>,
    navigation: Navigation,
    pacing: Pacing,
    saves: Saves,
    recording: Recording,
    notices: Vec<Message>,
    languages: Languages,
    /// How many games have been opened.
    openings: u64,
}

impl Console {
    /// A console for a player, in its launcher. `fresh_seed` serves games that are given no seed.
    pub fn live(catalog: impl Into<Cartridges>, fresh_seed: impl FnMut() -> u32 + 'static) -> Self {
        let navigation = Navigation::live(Box::new(fresh_seed));
        let mut console = Self { navigation, ..Self::headless(catalog) };
        console.refresh();
        console
    }

    /// A console for scripts. It has no launcher, and a game that is given no seed gets 0.
    pub fn headless(catalog: impl Into<Cartridges>) -> Self {
        Self {
            catalog: catalog.into(),
            session: None,
            navigation: Navigation::default(),
            pacing: Pacing::default(),
            saves: Saves::default(),
            recording: Recording::default(),
            notices: Vec::new(),
            languages: Languages::default(),
            openings: 0,
        }
    }

    /// Its games.
    pub fn catalog(&self) -> &Cartridges {
        &self.catalog
    }

    /// Keeps saves in `storage`. It comes before any game is opened.
    pub fn keep_saves(&mut self, storage: impl Storage + 'static) {
        self.saves = Saves::new(Box::new(storage), &self.catalog, self.navigation.is_live());
        self.refresh();
    }

    /// Writes a replay of every game that is opened from now on. [`close`](Self::close) tells
    /// whether that worked.
    pub fn record(&mut self, out: impl Write + 'static) {
        self.recording.start(Box::new(out));
    }

    /// What the player should be told, such as that a save was damaged. Each comes once.
    pub fn take_notices(&mut self) -> Vec<String> {
        let mut notices = std::mem::take(&mut self.notices);
        notices.extend(self.saves.take_notices());
        notices.extend(self.recording.take_notice(self.navigation.is_live()));
        notices.iter().map(|notice| self.words().text(notice)).collect()
    }

    /// Saves the open game, ends the recording and waits for the disk. It fails if the recording
    /// could not be written. Notices may follow.
    pub fn close(&mut self) -> io::Result<()> {
        self.end_session();
        self.saves.wait();
        self.recording.stop()
    }
}
