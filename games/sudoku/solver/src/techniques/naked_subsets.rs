//! `N` cells of a house that have only `N` shapes between them.

use pocketcade_words::message;

use crate::phrases::any;
use crate::subsets::find_subset;
use crate::{Candidates, Rating, Step};

pub(super) fn find<const N: u8>(board: &Candidates, rating: Rating) -> Option<Step> {
    let rules = board.rules();
    rules.houses().iter().find_map(|house| {
        find_subset(&board.options_in(house), N, N, |positions, shapes| {
            let cells = house.cells_at(positions);
            board.removing(rating, board.among(house.cells - cells, shapes), cells, || {
                message!(
                    "step-naked-subset",
                    cells = rules.name_cells(cells),
                    count = N,
                    shapes = any(shapes),
                    unit = house
                )
            })
        })
    })
}
