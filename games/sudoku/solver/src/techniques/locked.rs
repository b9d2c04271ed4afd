//! Locked candidates: a shape whose places in one house all lie in a second house too.
//!
//! A box *points* along a line, and a line *claims* the shape from a box.

use pocketcade_words::{Message, message};

use super::hidden_singles::blockers;
use crate::sets::{Cells, Digits};
use crate::{Candidate, Candidates, House, Rating, Step, mark};

pub(super) const POINTING: bool = true;
pub(super) const CLAIMING: bool = false;

pub(super) fn find<const FROM_BOX: bool>(board: &Candidates, rating: Rating) -> Option<Step> {
    locks(board, FROM_BOX).find_map(|lock| lock.clear(board, rating))
}

pub(super) fn direct<const FROM_BOX: bool>(board: &Candidates, rating: Rating) -> Option<Step> {
    locks(board, FROM_BOX).find_map(|lock| lock.single(board, rating))
}

/// All the `places` of `shape` in `base` lie in `cover`, which has other places too.
struct Lock<'a> {
    shape: u8,
    base: &'a House,
    cover: &'a House,
    places: Cells,
}

fn locks(board: &Candidates, is_from_box: bool) -> impl Iterator<Item = Lock<'_>> {
    let (boxes, lines) = (board.rules().blocks(), board.rules().lines());
    let (bases, covers) = if is_from_box { (boxes, lines) } else { (lines, boxes) };
    board.shapes().flat_map(move |shape| {
        bases.iter().filter_map(move |base| {
            let places = board.places(shape) & base.cells;
            if places.is_empty() {
                return None;
            }
            let cover = covers.iter().find(|cover| (places - cover.cells).is_empty())?;
            let clears = board.places(shape).meets(cover.cells - base.cells);
            clears.then_some(Lock { shape, base, cover, places })
        })
    })
}

impl Lock<'_> {
    fn clear(&self, board: &Candidates, rating: Rating) -> Option<Step> {
        let others = board.among(self.cover.cells - self.base.cells, Digits::of(self.shape));
        board.removing(rating, others, self.places, || self.explain())
    }

    /// The hidden single that the lock leaves in a house of the same kind as its base.
    fn single(&self, board: &Candidates, rating: Rating) -> Option<Step> {
        let shape = self.shape;
        let left = board.places(shape) - (self.cover.cells - self.base.cells);
        let mut alike = board.rules().houses().iter().filter(|house| house.kind == self.base.kind);
        let (house, cell) = alike.find_map(|house| Some((house, (left & house.cells).only()?)))?;
        let why =
            message!("step-locked-single", why = self.explain(), shape = mark(shape), unit = house);
        let blockers = blockers(board, self.base, shape) | blockers(board, house, shape);
        let proof = self.places | blockers | Cells::of(cell);
        Some(board.placing(rating, Candidate { cell, shape }, proof, why))
    }

    fn explain(&self) -> Message {
        message!("step-locked", shape = mark(self.shape), base = self.base, cover = self.cover)
    }
}
