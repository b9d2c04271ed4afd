//! A deck as the value of the option `deck`, in a link or a replay.
//!
//! It is the name of a built-in deck, JSON that lists the cards, or a word list. The pixels of
//! photos are attachments.

use std::io::Read;

use pocketcade_console::program::{Message, Refusal, message};
use serde::{Deserialize, Serialize};

use super::label::tidy_name;
use super::{BuiltIn, Cards, Deck, Face};
use crate::list::{Layout, Note, WordList, read_text};
use crate::migrate;

/// The name of a list that came with none.
const UNNAMED: &str = "ABC";

/// What there was to say of the lines of a list, each with its number.
pub(crate) type Notes = Vec<(usize, Note)>;

#[derive(Serialize, Deserialize)]
struct Written<C> {
    #[serde(flatten)]
    cards: C,
    /// They travel from the file to the game, which tells them once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Notes,
}

/// The value for a word list that has been pasted or piped in.
pub(crate) fn read(input: &mut dyn Read) -> Result<String, Message> {
    let text = read_text(input)?;
    match BuiltIn::named(text.trim()) {
        Some(deck) => Ok(deck.name().into()),
        None => of_list(&text, UNNAMED).map(|(deck, notes)| write(&deck, notes)),
    }
}

/// The deck of a word list, under its title or else under `name`.
pub(super) fn of_list(text: &str, name: &str) -> Result<(Deck, Notes), Message> {
    let list = WordList::read(text, Layout::default())?;
    let cards = Cards {
        name: tidy_name(list.title().as_deref().unwrap_or(name)),
        pairs: list.pairs().map(|pair| pair.clone().map(Face::Words)).collect(),
        languages: list.languages.clone(),
        tells_case_apart: false,
    };
    Ok((Deck::new(cards)?, list.notes().collect()))
}

pub(crate) fn parse(value: &str) -> Result<(Deck, Notes), Refusal> {
    let deck = if let Some(built_in) = BuiltIn::named(value) {
        Ok((built_in.into(), Notes::new()))
    } else if let Ok(Written { cards, notes }) = serde_json::from_str(value) {
        Deck::new(cards).map(|deck| (deck, notes))
    } else if let Some(deck) = migrate::deck_of_value(value) {
        deck.map(|deck| (deck, Notes::new()))
    } else if value.starts_with("{\"") {
        Err(message!("pairs-deck-damaged"))
    } else if value.contains('\n') {
        read_text(value.as_bytes()).and_then(|text| of_list(&text, UNNAMED))
    } else {
        let (value, decks) = (Message::quoted(value), BuiltIn::names());
        return Err(message!("pairs-refused-deck", value = value, decks = decks).into());
    };
    deck.map_err(Refusal::Contents)
}

/// A link keeps a value with a line end from the server, so this has one.
pub(super) fn write(cards: &Cards, notes: Notes) -> String {
    serde_json::to_string(&Written { cards, notes }).unwrap_or_default() + "\n"
}
