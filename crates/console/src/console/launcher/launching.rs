//! Opening, removing and bringing back what the launcher lists.

use super::{Entry, EntryKind};
use crate::console::opening::Way;
use crate::console::saves::Kind;
use crate::program::message;
use crate::{Console, Request};

impl Console {
    /// Opens an entry of the launcher in one of its ways to play. A game that has only one goes on
    /// with its latest saved round.
    pub fn launch(&mut self, index: usize, way: usize) {
        let Some(entry) = self.navigation.launcher.choose(index, way) else { return };
        match entry.kind {
            EntryKind::Game(name) if entry.ways.len() == 1 && self.resume_latest(name) => {}
            EntryKind::Game(_) | EntryKind::Daily(_) | EntryKind::Extra(_) => {
                self.start_listed(entry.ways[way].1.clone(), Way::GoOn);
            }
            EntryKind::Guide(_) => self.notices.push(entry.detail),
            EntryKind::SavedRound(_) => self.resume_listed(&entry),
            EntryKind::Removed(_) => self.undo_removal(index, entry),
            EntryKind::Scores => {
                self.end_session();
                self.navigation.chosen_switch = Some(0);
            }
        }
    }

    /// Opens an entry of the launcher in a window, where the ways are chosen within a game. That
    /// goes on with its latest saved round, or else starts at its
    /// [opening](crate::program::Front::opening). Tells whether its dialog is to follow.
    pub fn launch_card(&mut self, index: usize) -> bool {
        let kind = self.navigation.launcher.choose(index, 0).map(|entry| entry.kind);
        let Some(EntryKind::Game(name)) = kind else {
            self.launch(index, 0);
            return false;
        };
        if self.resume_latest(name) {
            return false;
        }
        let front = self.catalog.game(name).map(|game| game.front.clone()).unwrap_or_default();
        let way = if self.navigation.launcher_seed.is_some() { Way::GoOn } else { Way::Opening };
        self.start_listed(Request::of(name, front.opening), way);
        front.opens_chooser
    }

    /// Tells whether `game` has a listed round to go on with. A seed names a round of its own.
    fn resume_latest(&mut self, game: &'static str) -> bool {
        let mut entries = self.navigation.launcher.entries.iter();
        let latest = entries.find(|entry| entry.kind == EntryKind::SavedRound(game)).cloned();
        let latest = latest.filter(|_| self.navigation.launcher_seed.is_none());
        latest.inspect(|latest| self.resume_listed(latest)).is_some()
    }

    fn start_listed(&mut self, request: Request, way: Way) {
        self.let_removed_go();
        let started = self.start(&Request { seed: self.navigation.launcher_seed, ..request }, way);
        self.notices.extend(started.err().map(|refusal| refusal.cause().clone()));
    }

    fn resume_listed(&mut self, entry: &Entry) {
        self.let_removed_go();
        if !self.go_on(&entry.slot, |round| entry.lists(round)) {
            self.tell_that_list_changed();
        }
    }

    /// Removes the saved round that is this entry of the launcher. Until the player opens a game
    /// from there, the entry brings it back.
    pub(in crate::console) fn remove_round(&mut self, index: usize) {
        let Some(entry) = self.navigation.launcher.choose(index, 0) else { return };
        let EntryKind::SavedRound(name) = entry.kind else { return };
        let Some(game) = self.catalog.game(name) else { return };
        if !self.saves.rounds(game).iter().any(|round| entry.lists(round)) {
            return self.tell_that_list_changed();
        }
        if let Some(version) = self.saves.remove_round(game, &entry.slot) {
            let (kind, removed) = (EntryKind::Removed(name), Some((Kind::Round.of(name), version)));
            self.navigation.launcher.entries[index] =
                Entry { kind, removed, slot: String::new(), ..entry };
        }
    }

    fn undo_removal(&mut self, index: usize, entry: Entry) {
        if let Some((vault, (family, version))) = self.saves.vault.as_mut().zip(entry.removed)
            && vault.bring_back(&family, &version)
        {
            self.navigation.launcher.entries[index].removed = None;
        }
        self.refresh();
        let launcher = &mut self.navigation.launcher;
        launcher.chosen =
            launcher.entries.iter().position(|it| it.id == entry.id).unwrap_or(launcher.chosen);
    }

    /// The player has seen the offers of Undo, and passed them over.
    fn let_removed_go(&mut self) {
        let entries = self.navigation.launcher.entries.iter();
        let seen = Vec::from_iter(entries.filter_map(Entry::removed_lineage));
        if let Some(vault) = self.saves.vault.as_mut().filter(|_| !seen.is_empty()) {
            vault.let_go(&seen);
        }
    }

    pub(in crate::console) fn tell_that_list_changed(&mut self) {
        self.notices.push(message!("launcher-changed"));
        self.refresh();
    }
}
