//! Matching Pairs: a memory game.

// Each host uses only a part of the game.
#![cfg_attr(not(feature = "window"), allow(dead_code))]

mod action;
#[cfg(feature = "command-line")]
mod commands;
mod deck;
mod game;
mod languages;
#[cfg(feature = "window")]
mod library;
mod list;
mod memory;
mod migrate;
mod options;
#[cfg(feature = "window")]
mod print;
mod program;
mod size;
mod state;
#[cfg(feature = "command-line")]
mod terminal;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
mod window;
mod words;

use pocketcade_console::Cartridge;
use pocketcade_console::program::StoredKind;
use pocketcade_words::{Locales, Message, message};

use self::action::Favour;
use self::deck::label::tidy_name;
use self::deck::sheet::Sheet;
use self::program::Pairs;
pub use self::state::handheld_state;

/// Its name on the command line and in its saves.
pub const NAME: &str = "matching-pairs";
const LOCALES: Locales = pocketcade_words::locales!();

/// The game, with its words and all that it gives the hosts.
pub fn cartridge() -> Cartridge {
    Cartridge {
        blurb: Some(message!("pairs-blurb")),
        plain_way: message!("pairs-way-clock"),
        options: options::declared(),
        records: program::records(),
        hashed_by_format: &[
            "game screen level rows cols cursor cards.state cards.face leds buzzer_hz seconds \
            attempts score best turn pairs frame",
            "cards.label cards.shows",
        ],
        keys_by_format: &["", "", "r"],
        tokens: (&["favour"], |token| Ok(token.parse::<Favour>().map(drop)?)),
        save_version: 3,
        name_item: |text| Some(Message::verbatim(tidy_name(&Sheet::of_item(text)?.name))),
        count_stored: |kind, count| {
            (kind == StoredKind::Item).then(|| message!("pairs-stored-decks", count = count))
        },
        is_journal_entry: memory::is_entry,
        messages: LOCALES,
        extensions: &[
            #[cfg(feature = "command-line")]
            &commands::COMMAND,
            #[cfg(feature = "command-line")]
            &pocketcade_tui::View { draw: terminal::draw },
            #[cfg(feature = "window")]
            &window::VIEW,
            #[cfg(feature = "window")]
            &window::thumbnail::THUMBNAIL,
        ],
        ..Cartridge::new(NAME, message!("pairs-title"), Pairs::start)
    }
}
