//! What the sum of one cage says about its cells, and about the cells around it.

use pocketcade_words::{Message, message};

use crate::areas::Rest;
use crate::phrases::all;
use crate::sets::{Cells, Digits};
use crate::{Candidate, Candidates, Rating, Step, mark, sums};

/// No cage of a 9×9 has more ways. More than this are counted, and not listed.
const MOST_LISTED: usize = 12;

pub(super) fn last_cells(board: &Candidates) -> impl Iterator<Item = (Rest<'_>, Candidate)> {
    board.rests().filter_map(|rest| {
        let (cell, shape) = (rest.cells.only()?, rest.sum.try_into().ok()?);
        board.has(cell, shape).then_some((rest, Candidate { cell, shape }))
    })
}

pub(super) fn last_cell(board: &Candidates, rating: Rating) -> Option<Step> {
    let (Rest { cage, sum, .. }, candidate) = last_cells(board).next()?;
    let (total, shape) = (cage.sum?, mark(candidate.shape));
    let why = if cage.cells.len() == 1 {
        message!("step-lone-cage", sum = total)
    } else {
        let filled = i32::from(total) - sum;
        message!("step-last-in-cage", sum = total, filled = filled, shape = shape)
    };
    Some(board.placing(rating, candidate, cage.cells, why).with_cage(cage))
}

/// A digit that every way needs and one cell can take, or else digits that no way has room for.
pub(super) fn combinations(board: &Candidates, rating: Rating) -> Option<Step> {
    let mut sums: Vec<_> = Sum::all(board).collect();
    // The fewer the ways, the easier they are to check.
    sums.sort_by_key(|sum| sum.ways.len());
    let placement = sums.iter().find_map(|sum| sum.place(rating));
    placement.or_else(|| sums.iter().find_map(|sum| sum.clear(rating)))
}

/// Digits that a cage needs, all of whose places there lie in the same houses.
pub(super) fn in_house(board: &Candidates, rating: Rating) -> Option<Step> {
    Sum::all(board).find_map(|sum| {
        let Rest { cage, cells, .. } = sum.rest;
        let houses = |shape| {
            let places = board.places(shape) & cells;
            board.rules().houses().iter().filter(move |house| (places - house.cells).is_empty())
        };
        sum.needed().iter().find_map(|first| {
            let others = houses(first).map(|house| house.cells - cells).collect();
            let clears = |shape| board.places(shape).meets(others);
            let is_alike = |&shape: &u8| clears(shape) && houses(shape).eq(houses(first));
            let shapes: Digits = sum.needed().iter().filter(is_alike).collect();
            let targets: Cells = shapes.iter().map(|shape| board.places(shape) & others).collect();
            let cleared = || houses(first).filter(|house| house.cells.meets(targets));
            let step = board.removing(rating, board.among(others, shapes), cage.cells, || {
                message!(
                    "step-cage-house",
                    why = sum.explain_need(shapes),
                    shapes = all(shapes),
                    units = Message::all_of(cleared())
                )
            })?;
            Some(step.with_cage(cage).with_houses(cleared()))
        })
    })
}

/// A digit that a cage needs, all of whose places there see the same cell.
pub(super) fn shared_peers(board: &Candidates, rating: Rating) -> Option<Step> {
    let rules = board.rules();
    Sum::all(board).find_map(|sum| {
        sum.needed().iter().find_map(|shape| {
            let places = board.places(shape) & sum.rest.cells;
            let others = board.among(rules.common_peers(places), Digits::of(shape));
            let step = board.removing(rating, others, sum.rest.cage.cells, || {
                message!(
                    "step-cage-peers",
                    why = sum.explain_need(Digits::of(shape)),
                    cells = rules.name_cells(places),
                    sight = rules.in_sight_of_all()
                )
            })?;
            Some(step.with_cage(sum.rest.cage))
        })
    })
}

/// The ways in which the empty cells of a cage can still make its sum.
struct Sum<'a> {
    board: &'a Candidates,
    rest: Rest<'a>,
    ways: Vec<Digits>,
    /// For each of those cells, the digits that it takes in some way.
    fits: Vec<Digits>,
}

impl<'a> Sum<'a> {
    fn all(board: &'a Candidates) -> impl Iterator<Item = Self> {
        board.rests().filter_map(move |rest| {
            let mut fits: Vec<_> = rest.cells.iter().map(|cell| board.options(cell)).collect();
            let mut ways = sums::combinations(board.options_of(rest.cells), fits.len(), rest.sum);
            sums::arrange(&mut fits, &mut ways);
            (!ways.is_empty()).then_some(Self { board, rest, ways, fits })
        })
    }

    fn needed(&self) -> Digits {
        self.ways.iter().fold(self.ways[0], |needed, &way| needed & way)
    }

    fn place(&self, rating: Rating) -> Option<Step> {
        let (board, Rest { cage, cells, .. }) = (self.board, self.rest);
        let only_place = |shape| Some(((board.places(shape) & cells).only()?, shape));
        let is_hidden = |&(cell, _): &(u8, u8)| board.options(cell).len() > 1;
        let (cell, shape) = self.needed().iter().filter_map(only_place).find(is_hidden)?;
        let why = message!("step-cage-single", why = self.explain_need(Digits::of(shape)));
        Some(board.placing(rating, Candidate { cell, shape }, cage.cells, why).with_cage(cage))
    }

    fn clear(&self, rating: Rating) -> Option<Step> {
        let (board, Rest { cage, cells, .. }) = (self.board, self.rest);
        let step = board.removing(rating, misfits(board, cells, &self.fits), cage.cells, || {
            let unused = board.options_of(cells) - self.ways.iter().copied().collect();
            let mut why = self.explain();
            if !unused.is_empty() {
                let (shapes, count) = (all(unused), unused.len());
                why = message!("step-cage-unused", why = why, shapes = shapes, count = count);
            }
            if misfits(board, cells, &self.fits).any(|misfit| !unused.has(misfit.shape)) {
                why = message!("step-cage-misfit", why = why);
            }
            why
        });
        Some(step?.with_cage(cage))
    }

    fn explain(&self) -> Message {
        let Rest { cage, cells, sum } = self.rest;
        let add = |first, next| message!("step-plus", first = first, next = next);
        let digits = |way: &Digits| way.iter().map(|digit| Message::verbatim(mark(digit)));
        let listed = self.ways.iter().take(MOST_LISTED).filter_map(|way| digits(way).reduce(add));
        let ways = if self.ways.len() > MOST_LISTED {
            message!("step-ways-counted", count = self.ways.len())
        } else {
            message!("step-ways", ways = Message::all_of(listed), count = self.ways.len())
        };
        let cell = self.board.rules().name_cell(cage.cells()[0]);
        if cells == cage.cells {
            message!("step-cage", cell = cell, sum = sum, ways = ways)
        } else {
            message!("step-cage-rest", cell = cell, sum = sum, ways = ways)
        }
    }

    fn explain_need(&self, shapes: Digits) -> Message {
        message!("step-cage-needs", why = self.explain(), shapes = all(shapes))
    }
}

/// The options of `cells` that are not among those that each `fits`.
pub(super) fn misfits<'a>(
    board: &'a Candidates,
    cells: Cells,
    fits: &'a [Digits],
) -> impl Iterator<Item = Candidate> {
    cells.iter().zip(fits).flat_map(|(cell, &fits)| {
        (board.options(cell) - fits).iter().map(move |shape| Candidate { cell, shape })
    })
}
