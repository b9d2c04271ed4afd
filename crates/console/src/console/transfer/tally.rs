//! What an import has done, and the sentences that say so.

use std::collections::BTreeMap;

use crate::Cartridges;
use crate::console::saves::{Admission, Family, Kind};
use crate::program::{Message, StoredKind, message};

#[derive(Default)]
pub(super) struct Tally {
    /// By kind, and then by the name of the game.
    added: BTreeMap<(StoredKind, String), usize>,
    updated: usize,
    removed: usize,
}

impl Tally {
    pub(super) fn note(&mut self, family: &Family, admission: Admission) {
        match (admission, family.kind) {
            (Admission::Added, Kind::Round) => self.add(&family.game, StoredKind::Round, 1),
            (Admission::Added, Kind::Item) => self.add(&family.game, StoredKind::Item, 1),
            (Admission::Updated, _) => self.updated += 1,
            (Admission::Removed, _) => self.removed += 1,
            (Admission::Known, _) => {}
        }
    }

    pub(super) fn add(&mut self, game: &str, kind: StoredKind, count: usize) {
        if count > 0 {
            *self.added.entry((kind, game.into())).or_default() += count;
        }
    }

    pub(super) fn report(&self, catalog: &Cartridges) -> Message {
        let things = self.added.iter().map(|((kind, game), &it)| counted(catalog, game, *kind, it));
        let sentences = [
            Some(match self.added.is_empty() {
                true => message!("import-added-nothing"),
                false => message!("import-added", things = Message::all_of(things)),
            }),
            Some(message!("import-scores")),
            (self.updated > 0).then(|| message!("import-updated", count = self.updated)),
            (self.removed > 0).then(|| message!("import-removed", count = self.removed)),
        ];
        Message::sentences(sentences.into_iter().flatten())
    }
}

/// In the words of the game called `name`, if this console has it and it has any.
fn counted(catalog: &Cartridges, name: &str, kind: StoredKind, count: usize) -> Message {
    let game = catalog.game(name);
    game.and_then(|game| (game.count_stored)(kind, count)).unwrap_or_else(|| {
        let game = game.map_or_else(|| Message::quoted(name), |game| game.title.clone());
        match kind {
            StoredKind::Round => message!("import-rounds", count = count, game = game),
            StoredKind::Item => message!("import-items", count = count, game = game),
            StoredKind::JournalEntry => message!("import-entries", count = count, game = game),
        }
    })
}
