//! The launcher: what there is to play, and what has been saved.

mod entry;
mod launching;
mod listing;

use pocketcade_kernel::Button;

pub use self::entry::{Entry, EntryKind};
use crate::program::{Message, message};

/// The latest saved round, what is offered today, the games, the extras, scores and settings, and
/// the other saved rounds.
///
/// Up and down choose an entry, left and right a way to play, and `Select` opens it. A host that
/// sets entries side by side [chooses](crate::Event::ChooseEntry) them itself.
#[derive(Clone, Debug, Default)]
pub struct Launcher {
    /// The entries, in order.
    pub entries: Vec<Entry>,
    /// The chosen one of them.
    pub chosen: usize,
    /// Whether anything is stored that the player would miss.
    pub has_work: bool,
    /// Until the player has chosen an entry, the first is chosen, whatever comes to stand there.
    is_choice_made: bool,
}

impl Launcher {
    /// Takes a new reading of the list. The choices stay with their entries.
    fn replace(&mut self, mut entries: Vec<Entry>) {
        for entry in entries.iter_mut().filter(|entry| entry.ways.len() > 1) {
            entry.way = self.entries.iter().find(|it| it.is_same(entry)).map_or(0, |it| it.way);
        }
        let chosen = self.entries.get(self.chosen).filter(|_| self.is_choice_made);
        let place = chosen.and_then(|chosen| entries.iter().position(|it| it.is_same(chosen)));
        (self.chosen, self.entries) =
            (place.unwrap_or(self.chosen).min(entries.len() - 1), entries);
    }

    pub(super) fn forget_removed(&mut self) {
        if !self.entries.is_empty() {
            self.replace(self.entries.iter().filter(|it| it.removed.is_none()).cloned().collect());
        }
    }

    /// Chooses an entry and a way to play it, if there are such.
    pub(super) fn choose(&mut self, index: usize, way: usize) -> Option<Entry> {
        let entry = self.entries.get_mut(index).filter(|entry| way < entry.ways.len().max(1))?;
        (self.chosen, entry.way, self.is_choice_made) = (index, way, true);
        Some(entry.clone())
    }

    pub(super) fn press(&mut self, button: Button) {
        let index = step(self.chosen, self.entries.len(), button, [Button::Up, Button::Down]);
        if let Some(entry) = self.entries.get(index) {
            let way = step(entry.way, entry.ways.len(), button, [Button::Left, Button::Right]);
            self.choose(index, way);
        }
    }

    pub(super) fn spoken(&self) -> Message {
        let Some(entry) = self.entries.get(self.chosen) else { return Message::verbatim("") };
        let (place, count) = (self.chosen + 1, self.entries.len());
        message!("spoken-launcher", entry = entry.spoken(), place = place, count = count)
    }
}

/// Moves `choice` among `count`, wrapping, if `button` is the first or the second of `buttons`.
pub(super) fn step(choice: usize, count: usize, button: Button, buttons: [Button; 2]) -> usize {
    match buttons.iter().position(|&own| own == button) {
        Some(0) if count > 0 => (choice + count - 1) % count,
        Some(_) if count > 0 => (choice + 1) % count,
        _ => choice,
    }
}
