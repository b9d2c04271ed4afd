//! A cell that has one shape left.

use pocketcade_words::message;

use crate::sets::Cells;
use crate::{Candidate, Candidates, Rating, Step, mark};

pub(super) fn find(board: &Candidates, rating: Rating) -> Option<Step> {
    let (cell, shape) =
        board.empty().iter().find_map(|cell| Some((cell, board.options(cell).only()?)))?;
    let rules = board.rules();
    let holder_in_sight = |other| (board.holders(other) & rules.peers(cell)).first();
    let blockers: Cells = rules.shapes().iter().filter_map(holder_in_sight).collect();
    let (marked, place, houses) = (mark(shape), rules.name_cell(cell), rules.name_kinds());
    let why = if blockers.len() + 1 < rules.size.into() {
        message!("step-naked-single-later", shape = marked, cell = place, units = houses)
    } else {
        message!("step-naked-single", shape = marked, cell = place, units = houses)
    };
    Some(board.placing(rating, Candidate { cell, shape }, blockers | Cells::of(cell), why))
}
