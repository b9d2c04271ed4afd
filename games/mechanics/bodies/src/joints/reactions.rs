//! Finds the forces of rows that must hold exactly, by solving JM⁻¹Jᵀλ = b directly.

use alloc::vec::Vec;

use super::{Row, Rows};
use crate::envelope::Envelope;
use crate::model::Model;

/// Keeps the matrix regular where rows are redundant, as when a linkage lies flat. Refining the
/// solution then takes out the error that this makes.
const REGULARISATION: f64 = 1e-12;
/// A smaller pivot, relative to its diagonal, calls for more refinement.
const SMALL_PIVOT: f64 = 1e-5;

#[derive(Default)]
pub(crate) struct Reactions {
    /// The indices of the rows that hold.
    pub(crate) held: Vec<usize>,
    /// λ for each of those, from the last correction.
    pub(crate) multipliers: Vec<f64>,
    matrix: Envelope,
    /// See [`Envelope::factorise`].
    pub(crate) least_pivot: f64,
    residuals: Vec<f64>,
    /// A zero for each coordinate, in which M⁻¹Jᵀ is built for one row at a time.
    scratch: Vec<f64>,
}

impl Reactions {
    /// Chooses the rows that hold. They must keep their bodies until the next choice.
    pub(crate) fn choose(&mut self, model: &Model, rows: &Rows, holds: impl Fn(&Row) -> bool) {
        let bodies =
            |index: usize| rows.terms(&rows.all[index]).iter().map(|it| model.axes[it.0].0);
        // Scenes list a chain's bodies in order, even when its links are of several kinds.
        let held = (0..rows.all.len()).filter(|&index| holds(&rows.all[index]));
        let mut held: Vec<_> = held.filter_map(|it| Some([bodies(it).max()?, it])).collect();
        held.sort_unstable();
        self.held = held.into_iter().map(|[_, index]| index).collect();
        let mut first_rows = alloc::vec![usize::MAX; model.bodies.len()];
        self.matrix.reshape(self.held.iter().enumerate().filter_map(|(rank, &index)| {
            bodies(index).for_each(|body| first_rows[body] = first_rows[body].min(rank));
            bodies(index).map(|body| first_rows[body]).min()
        }));
        self.scratch.resize(model.masses.len(), 0.0);
    }

    /// A measure of the work that a factorisation and a correction take.
    pub(crate) fn cost(&self) -> usize {
        2 * self.matrix.cost()
    }

    pub(crate) fn factorise(&mut self, model: &Model, rows: &Rows) {
        for (rank, &index) in self.held.iter().enumerate() {
            let (row, (first, entries)) = (&rows.all[index], self.matrix.row_mut(rank));
            rows.apply(row, 1.0, model, &mut self.scratch);
            for (entry, &other) in entries.iter_mut().zip(&self.held[first..]) {
                *entry = rows.dot(&rows.all[other], &self.scratch);
            }
            entries[rank - first] *= 1.0 + REGULARISATION;
            rows.terms(row).iter().for_each(|&(coordinate, _)| self.scratch[coordinate] = 0.0);
        }
        self.least_pivot = self.matrix.factorise();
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
        self.multipliers.clear();
        self.multipliers.resize(self.held.len(), 0.0);
        for _ in 0..if self.least_pivot < SMALL_PIVOT { 4 } else { 2 } {
            self.residuals.clear();
            self.residuals.extend(held().map(|row| target(row) - rows.dot(row, vector)));
            self.matrix.solve(&mut self.residuals);
            for ((row, change), sum) in held().zip(&self.residuals).zip(&mut self.multipliers) {
                rows.apply(row, *change, model, vector);
                *sum += change;
            }
        }
    }

    /// Each row that holds, with its λ from the last correction.
    pub(crate) fn forces<'a>(&'a self, rows: &'a Rows) -> impl Iterator<Item = (&'a Row, f64)> {
        self.held.iter().map(|&index| &rows.all[index]).zip(self.multipliers.iter().copied())
    }
}
