//! The console: all that a host drives. It knows no game.

mod journal;
mod launcher;
mod navigation;
mod opening;
mod pacing;
mod playing;
mod preferences;
pub(crate) mod recording;
pub(crate) mod saves;
pub mod screen;
mod session;
pub(crate) mod shelf;
mod switches;

use std::io::{self, Write};

use self::navigation::Navigation;
use self::pacing::Pacing;
use self::preferences::Languages;
use self::recording::Recording;
use self::saves::Saves;
use self::session::Session;
use crate::program::Message;
use crate::{Catalog, Storage};

/// The launcher, the open game, its saves and its recording.
///
/// A live host calls [`advance`](Self::advance), passes on what the player did, draws
/// [`screen`](Self::screen), and waits for input or for [`sleep_for`](Self::sleep_for). A headless
/// host calls [`send`](Self::send) and [`tick`](Self::tick).
///
/// ```
/// use pocketcade_kernel::Key;
/// use pocketcade_runtime::{Catalog, Console, Request};
///
/// let mut console = Console::headless(Catalog::default());
/// console.open(&Request::new("shape-sudoku").seeded(7))?;
/// console.send(Key::Enter);
/// assert_eq!(console.state()["level"], 1);
/// # Ok::<(), pocketcade_runtime::OpenError>(())
/// ```
pub struct Console {
    pub(crate) catalog: Catalog,
    pub(crate) session: Option<Session>,
    pub(crate) navigation: Navigation,
    pacing: Pacing,
    pub(crate) saves: Saves,
    recording: Recording,
    notices: Vec<Message>,
    languages: Languages,
    pub(crate) lent: crate::legacy::Lent,
}

impl Console {
    /// A console for a player, in its launcher. `fresh_seed` serves games that are given no seed.
    pub fn live(catalog: Catalog, fresh_seed: impl FnMut() -> u32 + 'static) -> Self {
        let navigation = Navigation::live(Box::new(fresh_seed));
        let mut console = Self { navigation, ..Self::headless(catalog) };
        console.refresh();
        console
    }

    /// A console for scripts. It has no launcher, and a game that is given no seed gets 0.
    pub fn headless(catalog: Catalog) -> Self {
        Self {
            catalog,
            session: None,
            navigation: Navigation::default(),
            pacing: Pacing::default(),
            saves: Saves::default(),
            recording: Recording::default(),
            notices: Vec::new(),
            languages: Languages::default(),
            lent: Default::default(),
        }
    }

    /// Its games.
    pub fn catalog(&self) -> &Catalog {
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
