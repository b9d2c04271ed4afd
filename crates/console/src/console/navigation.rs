//! The console's own two screens, and the ways from them into a game and back.

use pocketcade_kernel::{Button, Key};

use super::launcher::{Entry, EntryKind, Launcher, step};
use super::saves::{Kind, Round};
use super::{Change, Console};
use crate::Request;
use crate::program::message;

/// Where the player is when no game is open.
#[derive(Default)]
pub(super) struct Navigation {
    pub(super) launcher: Launcher,
    /// The chosen switch, while scores and settings are shown.
    pub(super) chosen_switch: Option<usize>,
    /// `None` when headless. Leaving then does nothing, and dealing is done at once.
    pub(super) fresh_seed: Option<Box<dyn FnMut() -> u32>>,
    /// The seed for whichever game the launcher opens.
    pub(super) launcher_seed: Option<u32>,
    pub(super) starts_large: bool,
    is_embedded: bool,
}

impl Navigation {
    pub(super) fn live(fresh_seed: Box<dyn FnMut() -> u32>) -> Self {
        Self { fresh_seed: Some(fresh_seed), ..Self::default() }
    }

    pub(super) fn is_live(&self) -> bool {
        self.fresh_seed.is_some()
    }
}

impl Console {
    /// Opens an entry of the launcher in one of its ways to play, as a click does.
    pub fn launch(&mut self, index: usize, way: usize) {
        let Some(entry) = self.navigation.launcher.choose(index, way) else { return };
        match entry.kind {
            EntryKind::Game(_) => {
                self.let_removed_go();
                let seed = self.navigation.launcher_seed;
                let started = self.open(&Request { seed, ..entry.ways[way].1.clone() });
                self.notices.extend(started.err().map(|refusal| refusal.cause().clone()));
            }
            EntryKind::SavedRound(_) => {
                self.let_removed_go();
                if !self.go_on(&entry.slot, |round| is_as_listed(round, &entry)) {
                    self.tell_that_list_changed();
                }
            }
            EntryKind::Removed(_) => {
                if let Some((vault, (family, version))) =
                    self.saves.vault.as_mut().zip(entry.removed)
                    && vault.bring_back(&family, &version)
                {
                    self.navigation.launcher.entries.remove(index);
                }
                self.refresh();
            }
            EntryKind::Scores => {
                self.end_session();
                self.navigation.chosen_switch = Some(0);
            }
        }
    }

    /// Removes the saved round that is this entry of the launcher. Until the player opens a game
    /// from there, the entry brings it back.
    pub(super) fn remove_round(&mut self, index: usize) {
        let Some(entry) = self.navigation.launcher.choose(index, 0) else { return };
        let EntryKind::SavedRound(name) = entry.kind else { return };
        let Some(game) = self.catalog.game(name) else { return };
        if !self.saves.rounds(game).iter().any(|round| is_as_listed(round, &entry)) {
            return self.tell_that_list_changed();
        }
        if let Some(version) = self.saves.remove_round(game, &entry.slot) {
            let (kind, removed) = (EntryKind::Removed(name), Some((Kind::Round.of(name), version)));
            self.navigation.launcher.entries[index] =
                Entry { kind, removed, slot: String::new(), ..entry };
        }
    }

    /// The player has seen the offers of Undo, and passed them over.
    fn let_removed_go(&mut self) {
        let entries = self.navigation.launcher.entries.iter();
        let seen = Vec::from_iter(entries.filter_map(|it| Some(&it.removed.as_ref()?.1.lineage)));
        if let Some(vault) = self.saves.vault.as_mut().filter(|_| !seen.is_empty()) {
            vault.let_go(&seen);
        }
    }

    pub(super) fn tell_that_list_changed(&mut self) {
        self.notices.push(message!("launcher-changed"));
        self.refresh();
    }

    /// Makes it a part of another site's page, with no way out of the game that is opened.
    pub fn embed(&mut self) {
        self.navigation.is_embedded = true;
    }

    /// Whether it is one. Nothing of the console is then shown.
    pub fn is_embedded(&self) -> bool {
        self.navigation.is_embedded
    }

    /// Saves the open game and shows the launcher, if there is one.
    pub fn leave(&mut self) {
        if self.navigation.is_live() && !self.is_embedded() {
            self.end_session();
            self.shelf().sweep_attachments();
            self.refresh();
        }
    }

    /// Reads the launcher's list and the best results again, which another copy may have changed.
    pub(super) fn refresh(&mut self) {
        if self.navigation.is_live() && self.session.is_none() {
            self.saves.reload_profile(&self.catalog);
            self.navigation.launcher.refresh(&self.catalog, &mut self.saves);
        }
    }

    pub(super) fn press_outside_games(&mut self, key: Key) {
        let Navigation { launcher, chosen_switch, .. } = &mut self.navigation;
        if key == Key::Erase && chosen_switch.is_none() {
            let chosen = launcher.chosen;
            return self.remove_round(chosen);
        }
        let Some(button) = key.button() else { return };
        match (*chosen_switch, button) {
            (None, Button::Select) => {
                let entry = launcher.chosen;
                let way = launcher.entries.get(entry).map_or(0, |entry| entry.way);
                self.launch(entry, way);
            }
            (None, _) => launcher.press(button),
            (Some(_), Button::Menu) => self.leave(),
            (Some(chosen), Button::Up | Button::Down) => {
                let count = self.catalog.switches().count();
                *chosen_switch = Some(step(chosen, count, button, [Button::Up, Button::Down]));
            }
            (Some(chosen), _) => {
                let key = self.catalog.switches().nth(chosen).map_or("", |switch| switch.key);
                self.change(Change::Toggle(key));
            }
        }
    }
}

fn is_as_listed(round: &Round, entry: &Entry) -> bool {
    round.slot() == entry.slot && round.is_listed && round.claim.lineage.id() == entry.id
}
