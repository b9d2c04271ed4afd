//! The console's own two screens, and the ways from them into a game and back.

use pocketcade_kernel::{Button, Key};

use super::launcher::{Launcher, step};
use super::{Change, Console};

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
