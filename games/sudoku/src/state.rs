//! Shape Sudoku as JSON.

use pocketcade_console::program::{Value, json, merged};
use pocketcade_kernel::Cursor;
use pocketcade_sudoku_levels::{Screen, ShapeSudoku};
use pocketcade_sudoku_solver::{Candidate, Grid, Step, letter};
use serde::Serialize;

use crate::english;
use crate::game::{Hint, LargeSudoku, bit};

pub(crate) fn has_board(screen: Screen) -> bool {
    matches!(screen, Screen::Playing | Screen::Done)
}

/// The state of the handheld's game.
pub fn handheld_state(game: &ShapeSudoku) -> Value {
    let (board, level) = (game.board(), Some(game.level()));
    let grids = [board.givens().to_string(), board.cells().to_string()];
    merged(state(game.screen(), level, board.cursor(), grids), json!({"game": crate::NAME}))
}

fn state(screen: Screen, level: Option<u8>, cursor: Cursor, [givens, cells]: [String; 2]) -> Value {
    let name = match screen {
        Screen::Title => "title",
        Screen::Dealing => "dealing",
        Screen::Playing => "playing",
        Screen::Done => "done",
        Screen::Again => "again",
        Screen::WellDone => "well-done",
        Screen::Thanks => "thanks",
    };
    if !has_board(screen) {
        return json!({"screen": name, "buzzer_hz": 0});
    }
    json!({
        "screen": name,
        "level": level,
        "size": cells.len().isqrt(),
        "cursor": [cursor.row, cursor.column],
        "givens": givens,
        "cells": cells,
        "buzzer_hz": 0,
    })
}

pub(crate) fn large(game: &LargeSudoku) -> Value {
    let (board, grid) = (game.board(), game.board().cells());
    let grids = [board.givens().to_string(), grid.to_string()];
    let state = state(game.screen(), game.level(), board.cursor(), grids);
    if !has_board(game.screen()) {
        return state;
    }
    let size = grid.size();
    let notes: Vec<_> = grid.indices().map(|cell| digits(game.notes(cell))).collect();
    merged(
        merged(merged(state, rules(grid)), marks(game)),
        json!({
            "notes": notes,
            "noting": game.is_noting(),
            "hint": game.hint().map(|hint| hint_state(hint, size)),
            "seconds": game.seconds(),
            "nudge": game.nudge(),
            "complete": game.has_complete_notes(),
            "selected": places(&game.selected(), size),
            "boxes": game.board().cells().boxes(),
            "grade": (game.level().is_none() && !game.is_typing()).then(|| game.grade().to_string()),
            "solutions": game.typed_solutions().map(|solutions| solutions.to_string()),
        }),
    )
}

fn places(cells: &[u8], size: u8) -> Value {
    cells.iter().map(|cell| json!([cell / size, cell % size])).collect()
}

fn rules(grid: &Grid) -> Value {
    let (rules, size) = (grid.rules(), grid.size());
    let regions = grid.indices().map(|cell| Some(letter(rules.region_of(cell)?.index + 1)));
    let cages =
        rules.cages().iter().map(|it| json!({"sum": it.sum, "cells": places(it.cells(), size)}));
    json!({
        "rules": rules.names().iter().map(|rule| rule.name()).collect::<Value>(),
        "regions": regions.collect::<Option<String>>(),
        "cages": cages.collect::<Value>(),
    })
}

fn marks(game: &LargeSudoku) -> Value {
    let (grid, size) = (game.board().cells(), game.board().cells().size());
    let colours = grid.indices().flat_map(|cell| {
        let each = (0..=size)
            .map(move |shape| [cell / size, cell % size, shape, game.marks(cell).colour(shape)]);
        each.filter(|&[.., colour]| colour != 0).map(|it| json!(it))
    });
    json!({
        "corners": grid.indices().map(|cell| digits(game.marks(cell).corners)).collect::<Value>(),
        "colours": colours.collect::<Value>(),
    })
}

/// The shapes of a set, in ascending order.
pub(crate) fn shapes_in(set: u16) -> impl Iterator<Item = u8> + Clone {
    (1..=16).filter(move |&shape| set & bit(shape) != 0)
}

/// A set of shapes, such as `138`.
pub(crate) fn digits(set: u16) -> String {
    shapes_in(set).map(letter).collect()
}

fn hint_state(hint: &Hint, size: u8) -> Value {
    let words = |technique| json!({"technique": technique, "text": english::text(&hint.message())});
    match hint {
        Hint::Step(step) => json!(StepJson::new(step, size)),
        Hint::Mistake(at) | Hint::LostNote(at, _) => {
            merged(words("mistake"), json!({"cell": [at.row, at.column]}))
        }
        Hint::Beyond => merged(words("beyond-hints"), json!({"place": [], "remove": []})),
    }
}

/// A step, with each candidate as its row, column and shape.
#[derive(Serialize)]
pub(crate) struct StepJson {
    technique: &'static str,
    text: String,
    place: Vec<[u8; 3]>,
    remove: Vec<[u8; 3]>,
}

impl StepJson {
    pub(crate) fn new(step: &Step, size: u8) -> Self {
        let triple = |it: &Candidate| [it.cell / size, it.cell % size, it.shape];
        Self {
            technique: step.rating.technique.spaced_name(),
            text: english::explanation(step),
            place: step.place.iter().map(triple).collect(),
            remove: step.remove.iter().map(triple).collect(),
        }
    }
}
