//! What a game keeps besides its rounds: items that people make, such as a deck, and its notes.

use serde::{Deserialize, Serialize};

use super::saves::{Claim, Kind, Removal, Saves, Standing, Version, fields_of};
use super::{Console, Session};
use crate::Cartridges;
use crate::program::message;

/// Something that a game keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// In a form of the game's own.
    pub text: String,
    /// The names of the attachments that it needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attachments: Vec<String>,
}

impl Item {
    /// How the stored name of an attachment ends. A storage may keep these in a roomier place.
    pub const ATTACHMENT: &str = ".attachment";

    /// How the stored names of saves, items and attachments end.
    pub const STORED_KINDS: &[&str] = &[".save", ".item", Self::ATTACHMENT];

    /// An item that needs no attachment.
    pub fn new(text: String) -> Self {
        Self { text, attachments: Vec::new() }
    }
}

/// An item that a person makes, with its identity. The default is a new one, not yet stored.
#[derive(Clone, Debug, Default)]
pub struct Made {
    item: Item,
    claim: Claim,
}

impl Made {
    /// What it holds.
    pub fn item(&self) -> &Item {
        &self.item
    }

    /// What tells it from all others, whatever becomes of its content. Two versions that were
    /// changed apart have the same.
    pub fn id(&self) -> &str {
        self.claim.lineage.id()
    }

    /// The name that it is stored under.
    pub fn slot(&self) -> &str {
        self.claim.name.as_deref().unwrap_or_default()
    }

    /// Whether `other` is the same version of the same item.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.claim.lineage == other.claim.lineage
    }
}

/// The items, notes and attachments of all games.
pub struct Shelf<'a> {
    pub(super) saves: &'a mut Saves,
    pub(super) catalog: &'a Cartridges,
    pub(super) session: Option<&'a Session>,
}

impl Console {
    /// What the games keep besides their rounds.
    pub fn shelf(&mut self) -> Shelf<'_> {
        Shelf { saves: &mut self.saves, catalog: &self.catalog, session: self.session.as_ref() }
    }
}

impl Shelf<'_> {
    /// The items of `game` as they are stored now, and those of the `known` ones that could not be.
    pub fn items(&mut self, game: &str, mut known: Vec<Made>) -> Vec<Made> {
        let Some(vault) = &mut self.saves.vault else { return known };
        let unstored = Vec::from_iter(known.extract_if(.., |made| vault.owes(&made.claim)));
        let stored = vault.things(&Kind::Item.of(game), Version::contents).into_iter();
        let mut items = Vec::from_iter(stored.map(|(claim, item)| Made { item, claim }));
        items.retain(|made| {
            !unstored.iter().any(|it| made.claim.lineage.leads_to(&it.claim.lineage))
        });
        for made in &mut items {
            // Its sitting goes on.
            let is_same = |it: &Made| it.is_same_as(made) && it.slot() == made.slot();
            if let Some(index) = known.iter().position(is_same) {
                *made = known.swap_remove(index);
            }
        }
        items.into_iter().chain(unstored).collect()
    }

    /// Stores a person's change to `made`. If another copy has changed it too, both are kept.
    pub fn keep(&mut self, game: &str, made: &mut Made, item: Item) {
        let has_let_go = made.item.attachments.iter().any(|it| !item.attachments.contains(it));
        (made.claim.is_changed, made.item) = (!made.id().is_empty(), item);
        if let Some(vault) = &mut self.saves.vault {
            let fields = fields_of(&made.item);
            vault.locked(|vault| vault.store(&Kind::Item.of(game), &mut made.claim, fields));
        }
        if has_let_go {
            self.sweep_attachments();
        }
    }

    /// Makes what a link or a file has brought the player's own, unless it was brought before.
    pub fn adopt(&mut self, game: &str, item: &Item) {
        let (family, brought) = (Kind::Item.of(game), Version::of_content(fields_of(item)));
        self.saves.vault.iter_mut().for_each(|vault| _ = vault.bring_back(&family, &brought));
    }

    /// Removes `made` for good, with the attachments that nothing else needs, and tells whether it
    /// has gone. It stays if another copy has changed it meanwhile.
    pub fn remove(&mut self, game: &str, made: &Made) -> bool {
        let Some(vault) = &mut self.saves.vault else { return true };
        let (family, mut claim) = (Kind::Item.of(game), made.claim.clone());
        let is_gone = vault.locked(|vault| {
            let standing = vault.find(&family, &mut claim);
            match (standing, &claim.name) {
                (Standing::Behind(_), _) => {
                    vault.notices.push(message!("item-changed"));
                    false
                }
                (Standing::Current, Some(name)) => {
                    vault.take_out(name, Removal::of(family.clone(), &claim))
                }
                _ => true,
            }
        });
        self.sweep_attachments();
        is_gone
    }

    /// The note that `game` has under `key`, which is letters. A note has no versions, so it is
    /// for what costs little to lose to another copy's.
    pub fn note(&mut self, game: &str, key: &str) -> String {
        let note = self.saves.vault.as_mut().and_then(|vault| vault.load(&note_name(game, key)));
        note.map(|note: Item| note.text).unwrap_or_default()
    }

    /// Replaces that note.
    pub fn set_note(&mut self, game: &str, key: &str, text: &str) {
        let Some(vault) = &mut self.saves.vault else { return };
        match text {
            "" => _ = vault.remove(&note_name(game, key)),
            _ => vault.change(&note_name(game, key), |_| Item::new(text.into())),
        }
    }
}

pub(super) fn note_name(game: &str, key: &str) -> String {
    format!("{game}.{key}.item")
}
