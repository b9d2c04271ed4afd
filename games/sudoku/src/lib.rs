//! Shape Sudoku: Sudoku with turned triangles for digits.

mod action;
mod advice;
#[cfg(feature = "command-line")]
mod commands;
mod date;
mod english;
mod front;
mod game;
mod history;
mod options;
#[cfg(feature = "views")]
mod outline;
mod picture;
#[cfg(feature = "views")]
mod print;
mod program;
mod puzzle_list;
mod records;
mod state;
mod switches;
#[cfg(feature = "command-line")]
mod terminal;
#[cfg(test)]
mod tests;
#[cfg(feature = "views")]
mod triangle;
#[cfg(feature = "views")]
mod view;
#[cfg(feature = "window")]
mod window;
mod wording;

use pocketcade_console::Cartridge;
use pocketcade_console::program::{StoredKind, message};
use pocketcade_kernel::Pausable;
use pocketcade_words::Locales;

use self::action::Action;
use self::game::LargeSudoku;
use self::history::History;
use self::options::Asked;
use self::program::Sudoku;
pub use self::program::handheld_key;
pub use self::state::handheld_state;

/// Its name in the catalog.
pub const NAME: &str = "shape-sudoku";

const LOCALES: Locales = pocketcade_words::locales!();

/// The game, with its words and all that it gives the hosts.
pub fn cartridge() -> Cartridge {
    let start = |seed, options: &_| {
        let Asked { source, first, notes } = options::read(options)?;
        let mut game = LargeSudoku::new(seed, source);
        game.sent = first;
        Ok(Sudoku(Pausable::new(game), History::default(), notes))
    };
    Cartridge {
        blurb: Some(message!("sudoku-blurb")),
        front: front::front(),
        plain_way: message!("sudoku-way-levels"),
        options: options::all(),
        repair: options::repair,
        switches: switches::all(),
        records: records::all(),
        tokens: (&["note", "corner", "colour", "also", "hint"], |token| {
            Ok(token.parse::<Action>().map(drop)?)
        }),
        keys_by_format: &["", "a?g"],
        hashed_by_format: &[
            "game screen level size cursor givens cells notes noting buzzer_hz seconds frame",
            "boxes complete nudge selected",
            "",
            "rules regions cages corners colours",
        ],
        save_version: 4,
        count_stored: |kind, count| {
            (kind == StoredKind::JournalEntry)
                .then(|| message!("sudoku-stored-solved", count = count))
        },
        is_journal_entry: history::is_entry,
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
        ..Cartridge::new(NAME, message!("sudoku-title"), start)
    }
}
