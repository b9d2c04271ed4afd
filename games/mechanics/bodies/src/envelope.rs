//! A symmetric, positive definite matrix that is stored and factorised within its envelope.
//!
//! Each row is kept from its first entry that is not zero up to the diagonal, and LDLᵀ fills in
//! nothing outside that. So a chain or a stack costs no more than its length.

use alloc::vec::Vec;

use pocketcade_vector::lesser;

#[derive(Default)]
pub(crate) struct Envelope {
    /// For each row, the column at which it starts and where that lies among the `entries`.
    rows: Vec<(usize, usize)>,
    /// Once it is factorised these are L, with 1/D on the diagonal.
    entries: Vec<f64>,
}

impl Envelope {
    /// Makes it a matrix of zeros whose rows start at these columns.
    pub(crate) fn reshape(&mut self, firsts: impl Iterator<Item = usize>) {
        let mut count = 0;
        self.rows.clear();
        for (index, first) in firsts.enumerate() {
            self.rows.push((first, count));
            count += index - first + 1;
        }
        self.entries.clear();
        self.entries.resize(count, 0.0);
    }

    pub(crate) fn clear(&mut self) {
        self.entries.fill(0.0);
    }

    /// The column at which a row starts, and its entries up to the diagonal.
    #[inline]
    pub(crate) fn row_mut(&mut self, index: usize) -> (usize, &mut [f64]) {
        let (first, start) = self.rows[index];
        (first, &mut self.entries[start..=start + index - first])
    }

    /// A measure of the work that a factorisation and a solution take.
    pub(crate) fn cost(&self) -> usize {
        let widths = self.rows.iter().enumerate().map(|(index, (first, _))| index - first + 1);
        widths.map(|width| width * (width + 16) / 8).sum()
    }

    /// Returns the least pivot, relative to its diagonal. Rounding errors grow with its inverse.
    pub(crate) fn factorise(&mut self) -> f64 {
        let mut least = 1.0;
        for (i, &(first, start)) in self.rows.iter().enumerate() {
            let (above, rest) = self.entries.split_at_mut(start);
            let (own, diagonal) = rest[..=i - first].split_at_mut(i - first);
            let earlier = (first..i).zip(&self.rows[first..i]);
            for (j, &(its_first, its_start)) in earlier.clone() {
                let shared = first.max(its_first);
                let its = &above[its_start + shared - its_first..its_start + j - its_first];
                own[j - first] -= dot(&own[shared - first..], its);
            }
            let mut pivot = diagonal[0];
            for ((j, &(its_first, its_start)), entry) in earlier.zip(own) {
                let scaled = *entry * above[its_start + j - its_first];
                pivot -= scaled * *entry;
                *entry = scaled;
            }
            least = lesser(least, pivot / diagonal[0]);
            diagonal[0] = 1.0 / pivot;
        }
        least
    }

    /// Replaces `x` with the solution of A·y = x, once A is factorised.
    pub(crate) fn solve(&self, x: &mut [f64]) {
        let rows = self.rows.iter().enumerate();
        let rows =
            rows.map(|(i, &(first, start))| (i, first, &self.entries[start..=start + i - first]));
        for (i, first, row) in rows.clone() {
            x[i] -= dot(&x[first..i], row);
        }
        rows.clone().for_each(|(i, first, row)| x[i] *= row[i - first]);
        for (i, first, row) in rows.rev() {
            let known = x[i];
            x[first..i].iter_mut().zip(row).for_each(|(it, entry)| *it -= entry * known);
        }
    }
}

/// As far as the shorter goes.
#[inline]
fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + a * b)
}
