//! What the cards show.

mod built_in;
pub(crate) mod face;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod files;
mod hand;
pub(crate) mod label;
pub(crate) mod option;
pub(crate) mod photos;
pub(crate) mod sheet;
mod stored;

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use pocketcade_words::{Message, message};
use serde::{Deserialize, Serialize};

pub(crate) use self::built_in::BuiltIn;
pub(crate) use self::face::Face;
pub(crate) use self::hand::Hand;
use self::label::is_label;
pub(crate) use self::stored::transfer_bytes;

/// The codes of the languages in which the first and the second cards are spoken.
pub(crate) type Languages = [Option<String>; 2];

/// All that says what a deck is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Cards {
    /// What the player called it, or the name of a built-in deck.
    pub(crate) name: String,
    pub(crate) pairs: Vec<[Face; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) languages: Languages,
    /// Whether labels that differ only in letter case may lie on one table. They may in a deck from
    /// an earlier release, whose seeds must go on dealing the same tables.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) tells_case_apart: bool,
}

/// The pairs from which each round draws its own. A clone shares them.
#[derive(Clone, Debug)]
pub(crate) struct Deck {
    /// Which of the decks that come with the game this is, if any.
    pub(crate) built_in: Option<BuiltIn>,
    cards: Arc<Cards>,
    /// The most pairs that it can put on one table, where no two may share a label.
    pub(crate) largest_table: u8,
    /// It as the value of the option `deck`, and that compressed for a save. Every move needs them.
    pub(crate) value: Arc<str>,
    packed: Arc<OnceLock<Vec<u8>>>,
}

impl Deck {
    pub(crate) const MOST_PAIRS: usize = 5000;
    /// Each is kept in memory on the page.
    pub(crate) const MOST_PHOTOS: usize = 500;

    /// A player's deck, unless it passes a limit.
    pub(crate) fn new(cards: Cards) -> Result<Self, Message> {
        Self::check_count(cards.pairs.len())?;
        let is_code =
            |code: &String| code.len() <= 8 && code.bytes().all(|it| it.is_ascii_lowercase());
        let is_sound = is_label(&cards.name)
            && cards.pairs.iter().flatten().all(|face| is_label(&face.label()))
            && cards.languages.iter().flatten().all(is_code);
        is_sound.then(|| Self::of(None, cards)).ok_or(message!("pairs-deck-damaged"))
    }

    /// A deck in which each of `photos`, a name and an id, matches itself.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn of_photos(name: &str, photos: Vec<(String, u64)>) -> Result<Self, Message> {
        Self::check_photos(photos.len())?;
        let faces = photos.into_iter().map(|(name, id)| Face::Photo { name, id });
        let pairs = faces.map(|face| [face.clone(), face]).collect();
        Self::new(Cards { name: name.into(), pairs, ..Cards::default() })
    }

    /// The same with each photo or picture that matches itself matching its name instead.
    pub(crate) fn with_captions(&self) -> Result<Self, Message> {
        let mut cards = Cards::clone(self);
        for [_, second] in cards.pairs.iter_mut().filter(|[first, second]| first == second) {
            *second = Face::Words(second.label());
        }
        if cards.pairs == self.pairs { Ok(self.clone()) } else { Self::new(cards) }
    }

    /// Refuses more pairs than a deck holds.
    pub(crate) fn check_count(count: usize) -> Result<(), Message> {
        let too_many = || message!("pairs-deck-too-many");
        if count > Self::MOST_PAIRS { Err(too_many()) } else { Ok(()) }
    }

    /// Refuses more photos than a deck holds.
    pub(crate) fn check_photos(count: usize) -> Result<(), Message> {
        let too_many =
            || message!("pairs-deck-too-many-photos", count = count, most = Self::MOST_PHOTOS);
        if count > Self::MOST_PHOTOS { Err(too_many()) } else { Ok(()) }
    }

    /// Whether `other` has the same pairs, under whatever name and in whatever order.
    pub(crate) fn has_cards_of(&self, other: &Self) -> bool {
        let sorted = |deck: &Self| BTreeSet::from_iter(deck.pairs.iter().cloned());
        self == other || self.pairs.len() == other.pairs.len() && sorted(self) == sorted(other)
    }

    pub(crate) fn has_photos(&self) -> bool {
        self.pairs.iter().flatten().any(|face| matches!(face, Face::Photo { .. }))
    }

    pub(crate) fn attachments(&self) -> Vec<String> {
        photos::attachment_names(self.pairs.iter().flatten())
    }

    fn of(built_in: Option<BuiltIn>, cards: Cards) -> Self {
        let largest_table = hand::largest_table(&cards);
        let value =
            built_in.map_or_else(|| option::write(&cards, Vec::new()), |it| it.name().into());
        Self {
            built_in,
            cards: cards.into(),
            largest_table,
            value: value.into(),
            packed: Arc::default(),
        }
    }
}

impl std::ops::Deref for Deck {
    type Target = Cards;

    fn deref(&self) -> &Cards {
        &self.cards
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Deck {}

impl From<BuiltIn> for Deck {
    fn from(deck: BuiltIn) -> Self {
        let languages = [(); 2].map(|()| deck.language().map(String::from));
        let (name, pairs) = (deck.name().into(), deck.pairs());
        Self::of(Some(deck), Cards { name, pairs, languages, tells_case_apart: false })
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
