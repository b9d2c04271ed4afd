//! What a game notes down for good, a line at a time, such as each puzzle that was solved.

use std::collections::BTreeSet;

use super::shelf::note_name;
use super::{Console, Shelf};
use crate::{Cartridge, Item};

/// The key of the item, whose lines are a date, a space and an entry.
const KEY: &str = "journal";

/// Whether the stored `name` is that of a game's journal.
pub(super) fn is_journal(name: &str) -> bool {
    name.split('.').nth(1) == Some(KEY)
}

/// What a line says. Two devices may have noted the same round on different days.
fn entry_of(line: &str) -> &str {
    line.split_once(' ').map_or(line, |(_, entry)| entry)
}

/// Whether `line` is a date or `-`, a space, and an entry that its `game` could have written.
pub(super) fn is_line(line: &str, game: Option<&Cartridge>) -> bool {
    line.split_once(' ').is_some_and(|(date, entry)| {
        date.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
            && game.is_none_or(|game| (game.is_journal_entry)(entry))
    })
}

/// The entries of a journal and of some `other` lines, each once, by date.
pub(super) fn joined(own: &Item, other: &[&str]) -> Item {
    let mut seen = BTreeSet::new();
    let all = own.text.lines().chain(other.iter().copied());
    let mut lines: Vec<_> = all.filter(|&line| seen.insert(entry_of(line))).collect();
    lines.sort_by_key(|line| line.split(' ').next());
    Item::new(lines.into_iter().flat_map(|line| [line, "\n"]).collect())
}

impl Shelf<'_> {
    /// The journal of `game`, as [`Program::recall_journal`](crate::program::Program) gets it.
    pub fn journal(&mut self, game: &str) -> String {
        self.note(game, KEY)
    }
}

impl Console {
    /// Shows the open game its journal.
    pub(super) fn open_journal(&mut self) {
        let session = self.session.as_ref().filter(|_| self.playback().is_none());
        let Some(game) = session.map(|session| session.cartridge.name) else { return };
        let journal = self.shelf().journal(game);
        self.recall_journal(&journal);
    }

    /// Adds the open game's new entry, if it has one.
    pub(super) fn write_journal(&mut self) {
        let Some(session) = &self.session else { return };
        let (game, Some(entry)) = (session.cartridge.name, session.program.journal_entry()) else {
            return;
        };
        let line = format!("{} {entry}\n", self.catalog.today().unwrap_or_else(|| "-".into()));
        let mut journal = line.clone();
        if let Some(vault) = &mut self.saves.vault {
            vault.change(&note_name(game, KEY), |stored: Option<Item>| {
                journal = stored.unwrap_or_default().text;
                // Another copy of the console may have finished the same round.
                if !journal.lines().any(|line| entry_of(line) == entry) {
                    journal.push_str(&line);
                }
                Item::new(journal.clone())
            });
        }
        self.recall_journal(&journal);
    }

    /// Tells the open game when midnight has passed.
    pub(super) fn follow_calendar(&mut self) {
        if self.session.as_ref().is_some_and(|session| session.day != self.catalog.today()) {
            self.open_journal();
        }
    }

    fn recall_journal(&mut self, journal: &str) {
        if let Some(session) = &mut self.session {
            session.day = self.catalog.today();
            session.program.recall_journal(journal, session.day.as_deref());
        }
    }
}
