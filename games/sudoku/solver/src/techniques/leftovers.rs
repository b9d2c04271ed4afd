//! Leftovers: some lines and as many regions hold each shape equally often. So the cells that only
//! the lines have hold the same shapes as those that only the regions have.

use pocketcade_words::{Message, message};

use crate::phrases::any;
use crate::sets::Cells;
use crate::{Candidate, Candidates, Rating, Step, mark};

/// With at most `MOST` cells on each side.
pub(super) fn find<const MOST: usize>(board: &Candidates, rating: Rating) -> Option<Step> {
    let rules = board.rules();
    rules.leftovers(MOST).find_map(|(lines, regions)| {
        let sides = [lines.cells - regions.cells, regions.cells - lines.cells];
        let why = || {
            message!(
                "step-leftovers",
                lines = rules.name_area(lines),
                regions = rules.name_area(regions),
                inner = rules.name_cells(sides[0]),
                outer = rules.name_cells(sides[1])
            )
        };
        let step = compare(board, rating, sides[0], sides[1], &why)
            .or_else(|| compare(board, rating, sides[1], sides[0], &why))?;
        Some(step.with_houses(lines.houses(rules).chain(regions.houses(rules))))
    })
}

/// What `model` says about `copy`.
fn compare(
    board: &Candidates,
    rating: Rating,
    model: Cells,
    copy: Cells,
    why: &dyn Fn() -> Message,
) -> Option<Step> {
    let owed = board.held(model) - board.held(copy);
    let only_place = |shape| Some(((board.places(shape) & copy).only()?, shape));
    if let Some((cell, shape)) = owed.iter().find_map(only_place) {
        let why = message!("step-leftovers-single", why = why(), shape = mark(shape));
        return Some(board.placing(rating, Candidate { cell, shape }, model | copy, why));
    }
    let absent = board.options_of(copy) - board.options_of(model) - board.held(model);
    board.removing(rating, board.among(copy, absent), model | copy, || {
        message!("step-leftovers-absent", why = why(), shapes = any(absent))
    })
}
