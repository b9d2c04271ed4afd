//! Bivalue graves: a board where every empty cell has two shapes, and every shape two places in
//! each house, has no solution or two. So one of the candidates that keep it from that is right.

use pocketcade_words::message;

use crate::sets::{Cells, Digits};
use crate::{Candidate, Candidates, Rating, Step, mark};

pub(super) fn find(board: &Candidates, rating: Rating) -> Option<Step> {
    let rules = board.rules();
    // Taking the other shape in every cell would change the sums.
    if rules.cages().iter().any(|cage| cage.cells.meets(board.empty())) {
        return None;
    }
    let cells: Cells =
        board.empty().iter().filter(|&cell| board.options(cell).len() != 2).collect();
    let shape = board.options(cells.first()?).iter().find(|&shape| {
        let mut grave = board.clone();
        cells.iter().for_each(|cell| grave.remove(cell, shape));
        grave.needs().all(|need| grave.count_ways(need) == 2)
    })?;
    let why = message!(
        "step-grave",
        shape = mark(shape),
        cells = rules.name_cells(cells),
        count = cells.len(),
        units = rules.name_house_kinds()
    );
    if let Some(cell) = cells.only() {
        return Some(board.placing(rating, Candidate { cell, shape }, cells, why));
    }
    let rating = rating.plus(1);
    let targets = board.among(rules.common_peers(cells), Digits::of(shape));
    board.removing(rating, targets, cells, || {
        message!(
            "step-grave-shared",
            why = why,
            shape = mark(shape),
            sight = rules.in_sight_of_all()
        )
    })
}
