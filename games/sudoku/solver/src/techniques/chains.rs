//! Chains: a supposed shape forces a second, that alone forces a third, and so on, until one
//! clashes with the first.
//!
//! A need with two ways is a *link*: whatever clashes with one way forces the other.

use std::mem;

use super::supposition::{Refutation, Single, clash};
use crate::candidates::Need;
use crate::sets::{Cells, DIGITS, Digits};
use crate::{Candidate, Candidates, Grid, Rating, Step};

pub(super) fn of_one_shape(board: &Candidates, rating: Rating) -> Option<Step> {
    let chains = board.shapes().filter_map(|shape| Links::new(board, Digits::of(shape)).shortest());
    chains.min_by_key(|chain| chain.singles.len())?.step(board, rating, 1)
}

pub(super) fn of_any_shapes(board: &Candidates, rating: Rating) -> Option<Step> {
    Links::new(board, board.rules().shapes()).shortest()?.step(board, rating, 1)
}

/// The links among some shapes. Candidates are known by their index in `candidates`.
struct Links<'a> {
    board: &'a Candidates,
    candidates: Vec<Candidate>,
    /// For each candidate, those that it forces, and by which link.
    forces: Vec<Vec<(usize, Need)>>,
}

impl<'a> Links<'a> {
    fn new(board: &'a Candidates, shapes: Digits) -> Self {
        let rules = board.rules();
        let candidates: Vec<_> = board.among(board.empty(), shapes).collect();
        let mut indices = [[0u16; Grid::MOST_CELLS]; DIGITS];
        for (index, candidate) in (0..).zip(&candidates) {
            indices[usize::from(candidate.shape)][usize::from(candidate.cell)] = index;
        }
        let index = |c: Candidate| usize::from(indices[usize::from(c.shape)][usize::from(c.cell)]);
        let mut forces = vec![Vec::new(); candidates.len()];
        let is_link = |&need: &Need| match need {
            Need::Shape(cell) => {
                board.options(cell).len() == 2 && (board.options(cell) - shapes).is_empty()
            }
            Need::Place(_, shape) => shapes.has(shape) && board.count_ways(need) == 2,
        };
        for link in board.needs().filter(is_link) {
            let mut ways = board.ways(link);
            let (Some(a), Some(b)) = (ways.next(), ways.next()) else { continue };
            for (lost, forced) in [(a, b), (b, a)] {
                let others = (shapes & board.options(lost.cell)).without(lost.shape);
                let in_cell = board.among(Cells::of(lost.cell), others);
                let in_sight = board.among(rules.peers(lost.cell), Digits::of(lost.shape));
                for rival in in_cell.chain(in_sight).filter(|&rival| rival != forced) {
                    forces[index(rival)].push((index(forced), link));
                }
            }
        }
        Self { board, candidates, forces }
    }

    fn shortest(&self) -> Option<Refutation> {
        let mut best: Option<Refutation> = None;
        for start in 0..self.candidates.len() {
            let limit = best.as_ref().map_or(usize::MAX, |chain| chain.singles.len());
            best = self.chain_from(start, limit).or(best);
        }
        best
    }

    /// The shortest chain that refutes `start`, if it forces fewer than `limit` candidates.
    fn chain_from(&self, start: usize, limit: usize) -> Option<Refutation> {
        let supposed = self.candidates[start];
        let mut is_reached = vec![false; self.candidates.len()];
        is_reached[start] = true;
        let mut queue = vec![Reached { index: start, length: 0, cause: None }];
        let mut at = 0;
        while let Some(&from) = queue.get(at).filter(|from| from.length < limit) {
            for &(index, link) in &self.forces[from.index] {
                if clash(self.board, supposed, self.candidates[index]) {
                    let singles = self.path(&queue, from);
                    return Some(Refutation { supposed, singles, unmet: link });
                }
                if !mem::replace(&mut is_reached[index], true) {
                    queue.push(Reached { index, length: from.length + 1, cause: Some((at, link)) });
                }
            }
            at += 1;
        }
        None
    }

    fn path(&self, queue: &[Reached], mut end: Reached) -> Vec<Single> {
        let mut singles = Vec::new();
        while let Some((before, link)) = end.cause {
            singles.push((self.candidates[end.index], link));
            end = queue[before];
        }
        singles.reverse();
        singles
    }
}

/// A candidate at the end of a chain of `length` links.
#[derive(Clone, Copy)]
struct Reached {
    index: usize,
    length: usize,
    /// Where the candidate before it is in the queue, and the link between them.
    cause: Option<(usize, Need)>,
}
