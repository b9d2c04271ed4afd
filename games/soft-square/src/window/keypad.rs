//! The keys of the open menu, on screen.

use egui::{Rect, Ui};
use pocketcade_console::program::Input;
use pocketcade_ui::instruments::tile;
use pocketcade_ui::words::say;

use super::Bench;
use super::layout::Grid;
use crate::game::SoftSquare;
use crate::keys::Menu;
use crate::variant::{Letter, Requirement, Variant};

/// A key's name in scripts, and what `lab-key-does` calls its action.
type Cap = [&'static str; 2];

#[rustfmt::skip]
const IDLE: &[Cap] = &[
    ["C", "colour"], ["S", "move"], ["A", "resize"], ["g", "launch"], ["R", "soft"],
    ["X", "effects"], ["1", "gravity"], ["2", "loss"], ["3", "drag"], ["n", "afresh"],
    ["left", "dial-up"], ["down", "dial-centre"], ["right", "dial-down"], ["p", "pause"], [".", "step"],
];

#[rustfmt::skip]
const COLOUR: &[Cap] = &[
    ["b", "blue"], ["g", "green"], ["w", "white"],
    ["1", "blue"], ["2", "green"], ["3", "white"],
    ["space", "count"], ["C", "choose"], ["esc", "close"],
];

#[rustfmt::skip]
const MOVE: &[Cap] = &[
    ["left", ""], ["up", ""], ["down", ""], ["right", ""], ["tab", ""],
    ["x", ""], ["y", ""], ["-", ""], ["s", "keep"], ["esc", ""],
    ["1", ""], ["2", ""], ["3", ""], ["4", ""], ["5", ""],
    ["6", ""], ["7", ""], ["8", ""], ["9", ""], ["0", ""],
];

pub(super) fn show(ui: &mut Ui, room: Rect, bench: &mut Bench) {
    for ([name, action], cell) in caps(bench.game).into_iter().zip(grid(bench.game).cells(room)) {
        let words = [say!("lab-key", key = name), say!("lab-key-does", action = action)];
        if tile(ui, ("key", name), cell, words, None).clicked()
            && let Ok(key) = name.parse::<Input>()
        {
            bench.intents.input(key);
        }
    }
}

pub(super) fn grid(game: &SoftSquare) -> Grid {
    let (columns, least) = match game.menu {
        Menu::Idle => (5, 64.0),
        Menu::Colour(_) => (3, 48.0),
        Menu::Move(_) => (5, 48.0),
    };
    Grid { count: caps(game).len(), columns, least }
}

fn caps(game: &SoftSquare) -> Vec<Cap> {
    let all = match game.menu {
        Menu::Idle => IDLE,
        Menu::Colour(_) => COLOUR,
        Menu::Move(_) => MOVE,
    };
    all.iter().copied().filter(|cap| works(cap[0], game.menu, game.world.options.variant)).collect()
}

/// Whether the key with this name works in `variant`.
fn works(name: &str, menu: Menu, variant: Variant) -> bool {
    match (menu, name) {
        (Menu::Idle, "1" | "2" | "3") => variant == Variant::All,
        (Menu::Idle, _) | (_, "esc" | "s") => true,
        (Menu::Colour(_), "b" | "g" | "w") => variant.has(Requirement::Colour, Letter::A),
        (Menu::Colour(_), "1" | "2" | "3") => variant.has(Requirement::Colour, Letter::B),
        (Menu::Colour(_), _) => variant.has(Requirement::Colour, Letter::C),
        (Menu::Move(_), "left" | "up" | "down" | "right") => {
            variant.has(Requirement::Move, Letter::A)
        }
        (Menu::Move(_), "tab") => variant.has(Requirement::Move, Letter::B),
        (Menu::Move(_), _) => variant.has(Requirement::Move, Letter::C),
    }
}
