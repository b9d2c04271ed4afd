//! What the game tells a player who is on the board.

use pocketcade_console::clock;
use pocketcade_console::program::{Message, message};
use pocketcade_sudoku_solver::{HouseKind, Solutions, mark, with_missing_boxes};

use crate::game::{Focus, LargeSudoku, PuzzleSource};
use crate::history::History;
use crate::puzzle_list::places;
use crate::state::digits;

/// More would not fit beside the board. No cage of a 9×9 has more.
const MOST_COMBINATIONS: usize = 12;
/// In more letters than this, combinations lose their plus signs to fit.
const LONGEST_SUMS: usize = 52;
const MOST_PLACES: usize = 2;

/// One or two lines on where things stand, unless there is only the rule to state.
pub(crate) fn remark(game: &LargeSudoku, history: &History) -> Option<Message> {
    if let Some((hint, focus)) = game.nudged() {
        let technique = message!("sudoku-look-for", technique = hint.heading());
        return Some(Message::sentences(
            [look(&focus), technique].into_iter().take(game.nudge().into()),
        ));
    }
    if game.is_typing() {
        let Some(solutions) = game.typed_solutions() else {
            return Some(message!("sudoku-typed-undecided"));
        };
        return Some(match solutions {
            Solutions::None if game.was_play_refused() => no_solution(game),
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
        _ if let Some(count) = game.removals_left() => {
            Some(message!("sudoku-practice-more", count = count))
        }
        _ if let Some(sums) = sums(game).filter(|_| game.has_begun()) => Some(sums),
        PuzzleSource::Practice(it) => Some(message!(
            "sudoku-practice-task",
            removes = game.is_to_remove_notes(),
            technique = it.heading()
        )),
        PuzzleSource::Daily(date, variant, grade) if !game.can_undo() => history
            .daily_time(date, variant, grade)
            .map(|time| message!("sudoku-daily-solved", time = clock(time))),
        _ if game.offers_typing_on() => Some(message!("sudoku-typed-begun")),
        PuzzleSource::Sized(..) | PuzzleSource::Typing(_) => None,
        _ if needs_boxes(game) => Some(message!("sudoku-needs-boxes")),
        _ => None,
    }
}

fn look(focus: &Focus) -> Message {
    match focus {
        Focus::House(house) => match (house.kind, house.index + 1) {
            (HouseKind::Box, index) => message!("sudoku-look-box", index = index),
            (HouseKind::Row, index) => message!("sudoku-look-row", index = index),
            (HouseKind::Column, index) => message!("sudoku-look-column", index = index),
            _ => message!("sudoku-look-house", house = house.name()),
        },
        Focus::Cage(cage) => message!("sudoku-look-cage", sum = cage.sum.unwrap_or(0)),
        &Focus::Shape(shape) => message!("sudoku-look-shape", shape = mark(shape)),
    }
}

/// In a killer: the sum of a selection, or else the ways to make that of the cursor's cage.
fn sums(game: &LargeSudoku) -> Option<Message> {
    let rules = game.board().cells().rules();
    if game.has_selection() && !rules.cages().is_empty() {
        let ((sum, unknown), count) = (game.selected_sum(), game.selected().len());
        return Some(message!("sudoku-selection-sum", count = count, sum = sum, unknown = unknown));
    }
    let cage = rules.cage_of(game.board().current())?;
    let (sum, all) = (cage.sum?, game.combinations(cage));
    let mut shown = Vec::from_iter(all.iter().map(|&set| digits(set)));
    shown.sort_unstable();
    if shown.len() > MOST_COMBINATIONS {
        shown.splice(MOST_COMBINATIONS / 2.., ["…".into()]);
    }
    let added = |set: &String| set.replace("", "+").trim_matches('+').to_owned();
    let sets = Vec::from_iter(shown.iter().map(added)).join(", ");
    let sets = if sets.len() <= LONGEST_SUMS { sets } else { shown.join(" ") };
    Some(message!("sudoku-cage-combinations", sum = sum, count = all.len(), sets = sets))
}

fn no_solution(game: &LargeSudoku) -> Message {
    match game.typos() {
        [] => message!("sudoku-typed-unplayable"),
        cells if cells.len() > MOST_PLACES => message!("sudoku-typed-marked"),
        cells => message!(
            "sudoku-typed-typo",
            places = places(cells.into(), game.board().cells().size())
        ),
    }
}

/// Whether this small puzzle is played with boxes because it has several solutions without.
fn needs_boxes(game: &LargeSudoku) -> bool {
    let givens = game.board().givens();
    givens.size() < 9
        && givens.boxes().is_some()
        && givens.rules().is_plain()
        && with_missing_boxes(&givens.without_boxes()).is_some()
}
