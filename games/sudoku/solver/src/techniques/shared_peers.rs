//! A shape all of whose places in a house see the same cell.

use pocketcade_words::message;

use crate::sets::Digits;
use crate::{Candidates, Rating, Step, mark};

pub(super) fn find(board: &Candidates, rating: Rating) -> Option<Step> {
    // With lines and boxes alone, pointing and claiming find all of these.
    let rules = Some(board.rules()).filter(|rules| !rules.is_plain())?;
    board.shapes().find_map(|shape| {
        rules.houses().iter().find_map(|house| {
            let places = Some(board.places(shape) & house.cells).filter(|it| !it.is_empty())?;
            let others = board.among(rules.common_peers(places), Digits::of(shape));
            let step = board.removing(rating, others, places, || {
                message!(
                    "step-shared-peers",
                    shape = mark(shape),
                    unit = house,
                    cells = rules.name_cells(places),
                    sight = rules.in_sight_of_all()
                )
            })?;
            Some(step.with_houses([house]))
        })
    })
}
