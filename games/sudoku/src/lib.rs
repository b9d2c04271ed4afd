//! Shape Sudoku: Sudoku with turned triangles for digits.

mod action;
mod advice;
#[cfg(feature = "command-line")]
mod commands;
mod date;
mod english;
mod game;
mod history;
mod options;
mod picture;
#[cfg(feature = "views")]
mod print;
mod program;
mod puzzle_list;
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
use pocketcade_console::program::{Record, message};
use pocketcade_kernel::Pausable;
use pocketcade_sudoku_levels::LEVELS;
use pocketcade_sudoku_solver::Grade;
use pocketcade_words::Locales;

use self::action::Action;
use self::game::LargeSudoku;
use self::history::History;
use self::options::Asked;
pub use self::program::handheld_key;
use self::program::{Sudoku, record_key};
pub use self::state::handheld_state;
use self::wording::graded;

/// Its name in the catalog.
pub const NAME: &str = "shape-sudoku";

const LOCALES: Locales = pocketcade_words::locales!();

/// The game, with its words and all that it gives the hosts.
pub fn cartridge() -> Cartridge {
    let record = |key: String, former: String, name| Record {
        former_key: Some(format!("Shape Sudoku, {former}")),
        ..Record::new(record_key(&key), message!("sudoku-record", puzzle = name))
    };
    let of_level = |level: u8| {
        record(level.to_string(), format!("Level {level}"), message!("sudoku-level", level = level))
    };
    let of_grade = |grade: Grade| record(grade.to_string(), format!("9×9 {grade}"), graded(grade));
    let start = |seed, options: &_| {
        let Asked { source, first, notes } = options::read(options)?;
        let mut game = LargeSudoku::new(seed, source);
        game.sent = first;
        Ok(Sudoku(Pausable::new(game), History::default(), notes))
    };
    Cartridge {
        blurb: Some(message!("sudoku-blurb")),
        plain_way: message!("sudoku-way-levels"),
        options: options::all(),
        switches: switches::all(),
        records: (1..=LEVELS).map(of_level).chain(Grade::ALL.map(of_grade)).collect(),
        tokens: (&["note", "also"], |token| Ok(token.parse::<Action>().map(drop)?)),
        keys_by_format: &["", "a?g"],
        hashed_by_format: &[
            "game screen level size cursor givens cells notes noting buzzer_hz seconds frame",
            "boxes complete nudge selected",
        ],
        save_version: 3,
        is_journal_entry: history::is_entry,
        messages: LOCALES,
        extensions: &[
            #[cfg(feature = "command-line")]
            &commands::COMMAND,
            #[cfg(feature = "command-line")]
            &pocketcade_tui::View { draw: terminal::draw },
            #[cfg(feature = "window")]
            &window::VIEW,
        ],
        ..Cartridge::new(NAME, message!("sudoku-title"), start)
    }
}
