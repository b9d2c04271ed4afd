//! The search for any houses and cages.

mod constraints;
mod propagation;

use self::constraints::Constraints;
use self::propagation::Propagator;
use super::{Stop, Tally};
use crate::{Candidates, Grid};

pub(crate) fn knob(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |it| it.parse().unwrap())
}

pub(super) fn search(puzzle: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    let board = Candidates::new(puzzle);
    if puzzle.has_clash() {
        return Ok(());
    }
    let constraints = Constraints::new(&board);
    let options = |cell| board.of(cell) | (1u32 << puzzle.get(cell) >> 1) as u16;
    let mut start = [0; Grid::MOST_CELLS];
    puzzle.indices().for_each(|cell| start[usize::from(cell)] = options(cell));
    if start[..puzzle.area()].contains(&0) {
        return Ok(());
    }
    let mut propagator = Propagator::new(&constraints, start);
    if propagator.settle_all().is_err() {
        return Ok(());
    }
    let weights = vec![1; puzzle.area()];
    let mut search = Search { puzzle, tally, propagator, weights, guesses_left: 0, nodes: 0, mode: knob("MODE", 3), decay: knob("DECAY", 1<<14), probe: knob("PROBE", 0) };
    let mut guesses = knob("FIRST", 200);
    let grow = knob("GROW", 4);
    let r = loop {
        search.guesses_left = guesses;
        let start = search.propagator.options;
        match search.explore(0) {
            Err(Stop::OutOfGuesses) => guesses *= grow,
            outcome => break outcome,
        }
        search.propagator.options = start;
    };
    if knob("V", 0) > 0 { eprint!("[{}] ", search.nodes); }
    r
}

struct Search<'a> {
    puzzle: &'a Grid,
    tally: &'a mut Tally,
    propagator: Propagator<'a>,
    weights: Vec<u32>,
    guesses_left: u64,
    nodes: u64,
    mode: u64, decay: u64, probe: u64,
}

impl Search<'_> {
    fn explore(&mut self, depth: u64) -> Result<(), Stop> {
        while let Some(cell) = if depth < self.probe { match self.look_ahead() { Ok(it) => it, Err(()) => return Ok(()) } } else { self.most_pressing() } {
            self.guesses_left = self.guesses_left.checked_sub(1).ok_or(Stop::OutOfGuesses)?;
            self.nodes += 1;
            if self.nodes % self.decay == 0 { self.weights.iter_mut().for_each(|w| *w = *w / 2 + 1); }
            let before = self.propagator.options;
            let options = before[usize::from(cell)];
            let mut guess = options & options.wrapping_neg();
            if self.mode & 2 != 0 {
                let mut rest = options;
                for _ in 0..options.count_ones() / 2 { rest &= rest - 1; }
                guess = options ^ rest;
            }
            if self.narrow(cell, guess) {
                self.explore(depth + 1)?;
            }
            self.propagator.options = before;
            if !self.narrow(cell, !guess) {
                return Ok(());
            }
        }
        let mut solution = self.puzzle.clone();
        for (cell, options) in self.puzzle.indices().zip(self.propagator.options) {
            solution.set(cell, options.trailing_zeros() as u8 + 1);
        }
        self.tally.add(solution)
    }

    fn look_ahead(&mut self) -> Result<Option<u8>, ()> {
        const LOG: [u64; 17] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 62, 64];
        let area = self.weights.len();
        let entropy = |o: &[u16]| o[..area].iter().map(|d| LOG[d.count_ones() as usize]).sum::<u64>();
        let mut best = (0, None);
        for cell in self.puzzle.indices() {
            let before = self.propagator.options;
            let options = before[usize::from(cell)];
            if options.count_ones() < 2 { continue; }
            let mut rest = options;
            for _ in 0..options.count_ones() / 2 { rest &= rest - 1; }
            let e = entropy(&before);
            let mut score = 1;
            for half in [rest, options ^ rest] {
                let ok = self.narrow(cell, half);
                score *= e - entropy(&self.propagator.options);
                self.propagator.options = before;
                if !ok { if !self.narrow(cell, !half) { return Err(()); } score = 0; break; }
            }
            if self.mode & 8 != 0 { score *= u64::from(self.weights[usize::from(cell)]); }
            if score > best.0 { best = (score, Some(cell)); }
        }
        Ok(best.1.filter(|&c| self.propagator.options[usize::from(c)].count_ones() > 1).or_else(|| self.most_pressing()))
    }

    fn narrow(&mut self, cell: u8, options: u16) -> bool {
        let Err(culprits) = self.propagator.assume(cell, options) else { return true };
        if self.mode & 1 != 0 {
        for &culprit in culprits {
            self.weights[usize::from(culprit)] += 1;
        }
        }
        if self.mode & 4 == 0 { self.weights[usize::from(cell)] += 1; }
        false
    }

    /// The open cell with the fewest options for its weight.
    fn most_pressing(&self) -> Option<u8> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (cell, (&options, &weight)) in self.propagator.options.iter().zip(&self.weights).enumerate() {
            let (count, weight) = (u64::from(options.count_ones()), u64::from(weight));
 let count = if self.mode & 16 != 0 {count * count} else if self.mode & 32 != 0 && count > 1 { count + 4 } else {count};
            if count > 1 && count * best_weight < best_count * weight {
                (best, best_count, best_weight) = (Some(cell as u8), count, weight);
            }
        }
        best
    }
}
