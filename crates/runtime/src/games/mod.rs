//! Pocketcade's own games, each as it describes itself to the console.
//!
//! A host's view of a game takes the game from here, with the words that all its views share.

mod handheld;
pub mod matching_pairs;
pub mod mechanics;
pub mod shape_sudoku;
pub mod soft_square;

use crate::Catalog;

/// The one list of games.
impl Default for Catalog {
    fn default() -> Self {
        let games = [
            soft_square::cartridge(),
            shape_sudoku::cartridge(),
            matching_pairs::cartridge(),
            mechanics::cartridge(),
            handheld::cartridge(),
        ];
        games.into_iter().fold(Self::empty(), Self::with)
    }
}
