//! `N` shapes that have only `N` places between them in a house.

use pocketcade_words::{Message, message};

use super::hidden_singles::blockers;
use crate::phrases::all;
use crate::sets::{Cells, Digits};
use crate::subsets::find_subset;
use crate::{Candidate, Candidates, House, Rating, Step, mark};

pub(super) fn find<const N: u8>(board: &Candidates, rating: Rating) -> Option<Step> {
    each::<N>(board, |house, shapes, cells| {
        let others = board.among(cells, board.rules().shapes() - shapes);
        board.removing(rating, others, cells, || explain(board, house, shapes, cells))
    })
}

/// A subset that leaves another shape one place in the same house.
pub(super) fn direct<const N: u8>(board: &Candidates, rating: Rating) -> Option<Step> {
    each::<N>(board, |house, shapes, cells| {
        let (cell, shape) = (board.rules().shapes() - shapes).iter().find_map(|shape| {
            Some(((board.places(shape) & (house.cells - cells)).only()?, shape))
        })?;
        let why = message!(
            "step-hidden-subset-single",
            why = explain(board, house, shapes, cells),
            shape = mark(shape),
            unit = house
        );
        let involved = shapes | Digits::of(shape);
        let blockers: Cells = involved.iter().map(|shape| blockers(board, house, shape)).collect();
        let proof = cells | blockers | Cells::of(cell);
        Some(board.placing(rating, Candidate { cell, shape }, proof, why))
    })
}

fn each<const N: u8>(
    board: &Candidates,
    step: impl Fn(&House, Digits, Cells) -> Option<Step>,
) -> Option<Step> {
    let has_more_cells = |house: &&House| (house.cells & board.empty()).len() > N.into();
    board.rules().houses().iter().filter(has_more_cells).find_map(|house| {
        find_subset(&board.positions_in(house), N, N, |shapes, positions| {
            step(house, shapes, house.cells_at(positions))
        })
    })
}

fn explain(board: &Candidates, house: &House, shapes: Digits, cells: Cells) -> Message {
    message!(
        "step-hidden-subset",
        unit = house,
        shapes = all(shapes),
        cells = board.rules().name_cells(cells),
        count = cells.len()
    )
}
