//! Finds the forces of rows that must hold exactly, by solving JM⁻¹Jᵀλ = b directly.
//!
//! The factorisation is LDLᵀ within the matrix's envelope, so a chain costs no more than its length.

use alloc::vec::Vec;

use super::{Row, Rows};
use crate::model::Model;

/// Keeps the matrix regular where rows are redundant, as when a linkage lies flat. Refining the
/// solution then takes out the error that this makes.
const REGULARISATION: f64 = 1e-10;
/// A smaller pivot, relative to its diagonal, calls for more refinement.
const SMALL_PIVOT: f64 = 1e-3;

#[derive(Default)]
pub(crate) struct Reactions {
    /// The indices of the rows that hold.
    pub(crate) held: Vec<usize>,
    /// λ for each of those, from the last correction.
    pub(crate) multipliers: Vec<f64>,
    /// For each, the first that shares a body with it.
    firsts: Vec<usize>,
    /// L by rows, with 1/D on its diagonal.
    factor: Vec<f64>,
    passes: usize,
    residuals: Vec<f64>,
    /// A zero for each coordinate, in which M⁻¹Jᵀ is built for one row at a time.
    scratch: Vec<f64>,
}

impl Reactions {
    /// Chooses the rows that hold. They must keep their bodies until the next choice.
    pub(crate) fn choose(&mut self, model: &Model, rows: &Rows, holds: impl Fn(&Row) -> bool) {
        let bodies =
            |index: usize| rows.terms(&rows.all[index]).iter().map(|it| model.axes[it.0].0);
        self.held.clear();
        let moving = (0..rows.all.len()).filter(|&index| bodies(index).next().is_some());
        self.held.extend(moving.filter(|&index| holds(&rows.all[index])));
        // Scenes list a chain's bodies in order, even when its links are of several kinds.
        self.held.sort_by_key(|&index| bodies(index).max());
        let mut first_rows = alloc::vec![usize::MAX; model.bodies.len()];
        self.firsts.clear();
        for (rank, &index) in self.held.iter().enumerate() {
            bodies(index).for_each(|body| first_rows[body] = first_rows[body].min(rank));
            self.firsts.extend(bodies(index).map(|body| first_rows[body]).min());
        }
        self.factor.resize(self.held.len() * self.held.len(), 0.0);
        self.scratch.resize(model.masses.len(), 0.0);
    }

    /// A measure of the work that a factorisation and a correction take.
    pub(crate) fn cost(&self) -> usize {
        let widths = self.firsts.iter().enumerate().map(|(rank, first)| rank - first + 1);
        widths.map(|width| width * (width + 16) / 4).sum()
    }

    pub(crate) fn factorise(&mut self, model: &Model, rows: &Rows) {
        let count = self.held.len();
        self.passes = 2;
        for (i, (&index, &first)) in self.held.iter().zip(&self.firsts).enumerate() {
            let row = &rows.all[index];
            rows.apply(row, 1.0, model, &mut self.scratch);
            let (above, own) = self.factor.split_at_mut(i * count);
            for j in first..i {
                let start = first.max(self.firsts[j]);
                let known = dot(&own[start..j], &above[j * count + start..j * count + j]);
                own[j] = rows.dot(&rows.all[self.held[j]], &self.scratch) - known;
            }
            let diagonal = rows.dot(row, &self.scratch);
            let mut pivot = diagonal * (1.0 + REGULARISATION);
            for j in first..i {
                let entry = own[j] * above[j * count + j];
                pivot -= entry * own[j];
                own[j] = entry;
            }
            own[i] = 1.0 / pivot;
            if pivot < SMALL_PIVOT * diagonal {
                self.passes = 4;
            }
            rows.terms(row).iter().for_each(|&(coordinate, _)| self.scratch[coordinate] = 0.0);
        }
    }

    /// Adds M⁻¹Jᵀλ to a `vector` of all coordinates, so that J times it meets each row's `target`.
    /// That is the least change which does, weighted by mass.
    pub(crate) fn correct(
        &mut self,
        model: &Model,
        rows: &Rows,
        vector: &mut [f64],
        target: impl Fn(&Row) -> f64,
    ) {
        let held = || self.held.iter().map(|&index| &rows.all[index]);
        let count = self.held.len();
        self.multipliers.clear();
        self.multipliers.resize(count, 0.0);
        for _ in 0..self.passes {
            let x = &mut self.residuals;
            x.clear();
            for (i, (row, &first)) in held().zip(&self.firsts).enumerate() {
                let known = dot(&self.factor[i * count + first..i * count + i], &x[first..]);
                x.push(target(row) - rows.dot(row, vector) - known);
            }
            x.iter_mut().enumerate().for_each(|(i, it)| *it *= self.factor[i * count + i]);
            for (i, (row, &first)) in held().zip(&self.firsts).enumerate().rev() {
                let (change, own) = (x[i], &self.factor[i * count + first..i * count + i]);
                x[first..i].iter_mut().zip(own).for_each(|(it, entry)| *it -= entry * change);
                rows.apply(row, change, model, vector);
                self.multipliers[i] += change;
            }
        }
    }

    /// Each row that holds, with its λ from the last correction.
    pub(crate) fn forces<'a>(&'a self, rows: &'a Rows) -> impl Iterator<Item = (&'a Row, f64)> {
        self.held.iter().map(|&index| &rows.all[index]).zip(self.multipliers.iter().copied())
    }
}

#[inline]
fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + a * b)
}
