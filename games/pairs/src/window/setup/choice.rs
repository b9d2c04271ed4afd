//! What is chosen on the screen, and remembering it.

use pocketcade_console::Console;
use pocketcade_console::program::{Options, json};
use pocketcade_pairs_rules::Level;

use crate::NAME;
use crate::deck::{BuiltIn, Deck};
use crate::game::{LargePairs, Rules};
use crate::library::{Key, Library};
use crate::options::{options_of, rules_of};
use crate::size::Size;

/// The key of the note that holds the last choice, as options.
const NOTE: &str = "choice";
/// In the note, these refer to the player's deck that is chosen, and to the one that is open.
const KEPT: &str = "kept";
const EDITED: &str = "edited";

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Choice {
    /// Once [completed](Self::complete), they name a deck and a table.
    pub(super) rules: Rules,
    /// Which of the player's decks that is, if any.
    pub(super) own: Option<Key>,
}

impl Choice {
    /// The one that stands for `game`. A deck that has been changed or removed since is none of
    /// the player's.
    pub(super) fn of(game: &LargePairs, library: &Library) -> Self {
        let deck = game.rules.deck.clone().unwrap_or_else(pictures);
        let own = deck.built_in.is_none().then(|| library.with_cards_of(&deck)).flatten();
        Self {
            rules: Rules { table: Some(game.size()), deck: Some(deck), ..game.rules.clone() },
            own,
        }
    }

    /// The last one, and the deck whose page was open then.
    pub(super) fn recall(console: &mut Console, library: &Library) -> (Self, Option<Key>) {
        let options =
            Options(serde_json::from_str(&console.shelf().note(NAME, NOTE)).unwrap_or_default());
        let [own, edited] = [KEPT, EDITED].map(|name| library.find(&options.get::<String>(name)?));
        (Self { rules: rules_of(&options).unwrap_or_default().0, own }, edited)
    }

    /// What [`remember`](Self::remember) takes.
    pub(super) fn note(&self, library: &Library, edited: Option<Key>) -> String {
        let deck = self.rules.deck.clone().filter(|deck| deck.built_in.is_some());
        let mut options = options_with_names(&Rules { deck, ..self.rules.clone() });
        for (name, key) in [(KEPT, self.own), (EDITED, edited)] {
            let own = key.and_then(|key| library.get(key)).filter(|own| !own.id().is_empty());
            options =
                own.into_iter().fold(options, |options, own| options.with(name, own.reference()));
        }
        json!(options.0).to_string()
    }

    pub(super) fn remember(console: &mut Console, note: &str) {
        console.shelf().set_note(NAME, NOTE, note);
    }

    /// Whether its deck was the player's, and no longer is as it was.
    pub(super) fn is_stale(&self) -> bool {
        self.own.is_none() && self.rules.deck.as_ref().is_some_and(|deck| deck.built_in.is_none())
    }

    /// Takes the player's deck as it is now, and names a table that the deck can fill.
    pub(super) fn complete(&mut self, library: &Library) {
        let own = self.own.and_then(|key| library.get(key)?.deck.clone().ok());
        self.own = self.own.filter(|_| own.is_some());
        let deck = own.or(self.rules.deck.take().filter(|deck| deck.built_in.is_some()));
        let most = Size::of(self.rules.deck.insert(deck.unwrap_or_else(pictures)).largest_table);
        self.rules.table = most.min(self.rules.table.or(Some(Level::ALL[0].into())));
    }
}

pub(super) fn options_with_names(rules: &Rules) -> Options {
    let names = Some(rules.names.join(",")).filter(|names| !names.is_empty());
    names.into_iter().fold(options_of(rules), |options, names| options.with("names", names))
}

fn pictures() -> Deck {
    BuiltIn::Pictures.into()
}
