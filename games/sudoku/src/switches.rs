//! The player's settings.

use pocketcade_console::program::{Switch, message};

use crate::game::LargeSudoku;

/// Gives each shape of the five levels a colour.
pub(crate) const COLOURS: &str = "colours";
/// Draws the five levels in digits.
pub(crate) const DIGITS: &str = "digits";
pub(crate) const FREE_COLOURS: &str = "free-colours";
pub(crate) const FREE_DIGITS: &str = "free-digits";
/// Makes placing a shape take it out of its peers' notes.
pub(crate) const TIDY: &str = "tidy";
/// Makes a key of the pad come before the cells that are to get it.
pub(crate) const SHAPE_FIRST: &str = "shape-first";
pub(crate) const CLOCK: &str = "clock";
pub(crate) const CLASHES: &str = "clashes";

pub(crate) fn all() -> Vec<Switch> {
    let split = |of, switch| Switch { split_from: Some(of), ..switch };
    vec![
        Switch::new(COLOURS, message!("sudoku-switch-colours"), true),
        Switch::new(DIGITS, message!("sudoku-switch-digits"), false),
        split(COLOURS, Switch::new(FREE_COLOURS, message!("sudoku-switch-free-colours"), false)),
        split(DIGITS, Switch::new(FREE_DIGITS, message!("sudoku-switch-free-digits"), true)),
        Switch {
            in_scripts: Some(false),
            ..Switch::new(TIDY, message!("sudoku-switch-tidy"), true)
        },
        Switch::new(CLOCK, message!("sudoku-switch-clock"), true),
        Switch::new(CLASHES, message!("sudoku-switch-clashes"), true),
        Switch::new(SHAPE_FIRST, message!("sudoku-switch-shape-first"), false),
    ]
}

/// The keys of the switches for colours and for digits. Free play has its own.
pub(crate) fn look_switches(game: &LargeSudoku) -> [&'static str; 2] {
    if game.level().is_some() { [COLOURS, DIGITS] } else { [FREE_COLOURS, FREE_DIGITS] }
}
