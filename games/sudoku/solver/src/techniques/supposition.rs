//! What chains and nets share: a supposed shape forces others, until the rules are broken.

use pocketcade_words::{Message, message};

use crate::candidates::Need;
use crate::{Arrow, Candidate, Candidates, HouseKind, Rating, Rules, Step, mark};

/// A candidate, and the need that it is the last way to meet.
pub(super) type Single = (Candidate, Need);

/// A proof that `supposed` is wrong: it forces each of `singles` in turn, and then `unmet` fails.
pub(super) struct Refutation {
    pub(super) supposed: Candidate,
    pub(super) singles: Vec<Single>,
    pub(super) unmet: Need,
}

impl Refutation {
    /// The rating rises by `rise` tenths each time that the proof grows by about half.
    pub(super) fn step(&self, board: &Candidates, base: Rating, rise: u8) -> Option<Step> {
        let lengths = [1, 2, 3, 5, 7, 11, 15, 23, 31];
        let rises = lengths.partition_point(|&length| length < self.singles.len()) as u8;
        let forced = self.singles.iter().map(|&(candidate, _)| candidate);
        let proof = forced.chain(board.ways(self.unmet)).chain([self.supposed]);
        let proof = proof.map(|candidate| candidate.cell).collect();
        let rating = base.plus(rise * rises);
        let mut step = board.removing(rating, [self.supposed], proof, || self.explain(board))?;
        step.arrows = self.arrows(board);
        Some(step)
    }

    /// Each way to meet a need is ruled out by the latest shape that clashes with it, which leaves
    /// the way that is forced.
    fn arrows(&self, board: &Candidates) -> Vec<Arrow> {
        let (mut arrows, mut placed) = (Vec::new(), Vec::from([self.supposed]));
        let needs = self.singles.iter().map(|&(forced, need)| (Some(forced), need));
        for (forced, need) in needs.chain([(None, self.unmet)]) {
            for lost in board.ways(need).filter(|&way| Some(way) != forced) {
                let cause = placed.iter().rfind(|&&cause| clash(board, cause, lost));
                arrows.extend(cause.map(|&from| Arrow { from, to: lost, is_strong: false }));
                arrows.extend(forced.map(|to| Arrow { from: lost, to, is_strong: true }));
            }
            placed.extend(forced);
        }
        arrows
    }

    fn explain(&self, board: &Candidates) -> Message {
        let rules = board.rules();
        let (cell, shape) = (rules.name_cell(self.supposed.cell), mark(self.supposed.shape));
        let start = message!("step-suppose", cell = cell, shape = shape);
        let singles = self.singles.iter().map(|&single| explain(rules, single));
        let outcome = match self.unmet {
            Need::Shape(cell) => message!("step-no-shape", cell = rules.name_cell(cell)),
            Need::Place(house, shape) => {
                message!("step-no-place", unit = board.house(house), shape = mark(shape))
            }
        };
        Message::sentences([start].into_iter().chain(singles).chain([outcome]))
    }
}

fn explain(rules: &Rules, (Candidate { cell, shape }, need): Single) -> Message {
    let (row, column, shape) = (cell / rules.size + 1, cell % rules.size + 1, mark(shape));
    let Need::Place(house, _) = need else {
        return message!("step-then-cell", cell = rules.name_cell(cell), shape = shape);
    };
    let house = &rules.houses()[usize::from(house)];
    match house.kind {
        HouseKind::Row => message!("step-then-row", row = row, column = column, shape = shape),
        HouseKind::Column => {
            message!("step-then-column", row = row, column = column, shape = shape)
        }
        _ => {
            message!("step-then-box", unit = house, cell = rules.name_cell(cell), shape = shape)
        }
    }
}

/// Whether `a` and `b` cannot both be right.
pub(super) fn clash(board: &Candidates, a: Candidate, b: Candidate) -> bool {
    if a.shape == b.shape { board.rules().peers(a.cell).has(b.cell) } else { a.cell == b.cell }
}
