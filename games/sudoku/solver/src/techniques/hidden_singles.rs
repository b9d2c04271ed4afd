//! A shape that has one place left in a house.

use pocketcade_words::message;

use super::cages;
use crate::sets::Cells;
use crate::{Candidate, Candidates, House, Rating, Step, Technique, mark};

pub(super) const IN_BOX: Rating = Rating::of(Technique::HiddenSingle);
pub(super) const IN_LINE: Rating = IN_BOX.plus(3);

pub(super) fn last_cell(board: &Candidates, rating: Rating) -> Option<Step> {
    let (house, candidate) = last_cells(board).next()?;
    let why = message!("step-last-cell", unit = house, shape = mark(candidate.shape));
    Some(board.placing(rating, candidate, house.cells, why))
}

pub(super) fn in_box(board: &Candidates, rating: Rating) -> Option<Step> {
    find(board, rating, board.rules().blocks())
}

pub(super) fn in_line(board: &Candidates, rating: Rating) -> Option<Step> {
    find(board, rating, board.rules().lines())
}

fn find(board: &Candidates, rating: Rating, houses: &[House]) -> Option<Step> {
    let (house, candidate) = board.shapes().find_map(|shape| {
        houses.iter().find_map(|house| Some((house, only_place(board, house, shape)?)))
    })?;
    let why = message!("step-hidden-single", unit = house, shape = mark(candidate.shape));
    let proof = house.cells | blockers(board, house, candidate.shape);
    Some(board.placing(rating, candidate, proof, why))
}

/// The cells that hold `shape`, and so keep it out of empty cells of `house`.
pub(super) fn blockers(board: &Candidates, house: &House, shape: u8) -> Cells {
    let blocks = |&cell: &u8| board.rules().peers(cell).meets(house.cells & board.empty());
    board.holders(shape).iter().filter(blocks).collect()
}

fn only_place(board: &Candidates, house: &House, shape: u8) -> Option<Candidate> {
    (board.places(shape) & house.cells).only().map(|cell| Candidate { cell, shape })
}

fn last_cells(board: &Candidates) -> impl Iterator<Item = (&House, Candidate)> {
    board.rules().houses().iter().filter_map(|house| {
        let cell = (house.cells & board.empty()).only()?;
        Some((house, Candidate { cell, shape: board.options(cell).only()? }))
    })
}

/// Places hidden singles and the last cells of cages until there are none, without the cost of
/// explaining each. Returns the rating of the hardest that was needed.
pub(crate) fn fill(board: &mut Candidates) -> Rating {
    let rules = board.grid.rules.clone();
    let mut hardest = Rating::of(Technique::AlreadySolved);
    loop {
        if sweep(board, rules.blocks()) || fill_last_cell(board) {
            hardest.raise_to(IN_BOX);
        } else if fill_last_in_cage(board) {
            hardest.raise_to(Rating::of(Technique::LastInCage));
        } else if sweep(board, rules.lines()) {
            hardest.raise_to(IN_LINE);
        } else {
            return hardest;
        }
    }
}

fn fill_last_cell(board: &mut Candidates) -> bool {
    let found = last_cells(board).next().map(|(_, candidate)| candidate);
    found.map(|candidate| board.place(candidate)).is_some()
}

fn fill_last_in_cage(board: &mut Candidates) -> bool {
    let found = cages::last_cells(board).next().map(|(_, candidate)| candidate);
    found.map(|candidate| board.place(candidate)).is_some()
}

fn sweep(board: &mut Candidates, houses: &[House]) -> bool {
    let before = board.empty();
    for shape in board.rules().shapes().iter() {
        for house in houses {
            if let Some(candidate) = only_place(board, house, shape) {
                board.place(candidate);
            }
        }
    }
    board.empty() != before
}
