//! What the game tells a player who is on the board.

use pocketcade_console::program::{Message, message};
use pocketcade_sudoku_levels::Grid;
use pocketcade_sudoku_solver::{Solutions, likely_typos, mark, with_missing_boxes};

use crate::game::{Focus, LargeSudoku, PuzzleSource};
use crate::puzzle_list::places;

/// One or two lines on where things stand, unless there is only the rule to state.
pub(crate) fn remark(game: &LargeSudoku) -> Option<Message> {
    if let Some((hint, focus)) = game.nudged() {
        let place = match focus {
            Focus::Box(index) => message!("sudoku-look-box", index = index + 1),
            Focus::Row(index) => message!("sudoku-look-row", index = index + 1),
            Focus::Column(index) => message!("sudoku-look-column", index = index + 1),
            Focus::Shape(shape) => message!("sudoku-look-shape", shape = mark(shape)),
        };
        let technique = message!("sudoku-look-for", technique = hint.heading());
        return Some(Message::sentences([place, technique].into_iter().take(game.nudge().into())));
    }
    if let Some(solutions) = game.typed_solutions() {
        return Some(match solutions {
            Solutions::None if game.was_play_refused() => no_solution(game.board().cells()),
            Solutions::Multiple if game.was_play_refused() => message!("sudoku-typed-not-enough"),
            Solutions::None => message!("sudoku-typed-none"),
            Solutions::One(_) if game.is_retyping() => message!("sudoku-typed-again"),
            Solutions::One(_) => message!("sudoku-typed-one"),
            Solutions::Multiple => message!("sudoku-typed-several"),
        });
    }
    match game.source {
        PuzzleSource::Practice(_) if game.first_mistake().is_some() => {
            Some(message!("sudoku-practice-slip"))
        }
        PuzzleSource::Practice(it) => {
            Some(message!("sudoku-practice-task", name = it.name(), technique = it.heading()))
        }
        _ if game.offers_typing_on() => Some(message!("sudoku-typed-begun")),
        PuzzleSource::Sized(..) | PuzzleSource::Typing(_) => None,
        _ if needs_boxes(game) => Some(message!("sudoku-needs-boxes")),
        _ => None,
    }
}

fn no_solution(typed: &Grid) -> Message {
    /// More would not fit beside the board.
    const MOST_PLACES: usize = 2;
    match likely_typos(typed) {
        cells if (1..=MOST_PLACES).contains(&cells.len()) => {
            message!("sudoku-typed-typo", places = places(cells, typed.size()))
        }
        _ => message!("sudoku-typed-unplayable"),
    }
}

/// Whether this small puzzle is played with boxes because it has several solutions without.
fn needs_boxes(game: &LargeSudoku) -> bool {
    let givens = game.board().givens();
    givens.size() < 9
        && givens.boxes().is_some()
        && with_missing_boxes(&givens.without_boxes()).is_some()
}
