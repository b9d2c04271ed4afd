//! Cards that say their words as they turn.

use pocketcade_console::Console;
use pocketcade_ui::Platform;
use pocketcade_ui::words::text;

use crate::deck::Face;
use crate::game::LargePairs;
use crate::words::label;

/// The preference, which is `on` while cards speak.
pub(super) const SPOKEN: &str = "spoken-cards";

pub(super) fn is_on(console: &Console) -> bool {
    console.settings().preference(SPOKEN) == Some("on")
}

#[derive(Default)]
pub(super) struct Speech {
    /// The game that was open in the last frame, by its number, and the places that were up.
    up: (u64, Vec<u8>),
}

impl Speech {
    pub(super) fn follow(
        &mut self,
        console: &Console,
        game: &LargePairs,
        platform: &mut dyn Platform,
    ) {
        let now = (console.game().map_or(0, |it| it.number()), Vec::from_iter(game.places_up()));
        let (number, before) = std::mem::replace(&mut self.up, now);
        let is_new_attempt = self.up.1.len() < before.len();
        let turned = self.up.1.iter().find(|place| is_new_attempt || !before.contains(place));
        if let Some(&place) = turned.filter(|_| number == self.up.0 && is_on(console))
            && let Some((words, language)) = utterance(game, place, console.settings().language())
        {
            platform.say(&words, &language);
        }
    }
}

/// What the card at `place` says, and in which language. A wrong accent would teach the word
/// wrongly, so a side of the player's own deck is silent until it has a language.
fn utterance(game: &LargePairs, place: u8, on_screen: &str) -> Option<(String, String)> {
    match (game.face(place)?, game.studied_deck()) {
        (picture, None) => Some((text(&label(&picture)), on_screen.into())),
        (Face::Words(words), Some(deck)) => {
            let language = deck.languages[game.card_of_deck(place)?.1].clone();
            Some((words, language.or(deck.built_in.map(|_| on_screen.into()))?))
        }
        // Its name would give the answer away.
        _ => None,
    }
}
