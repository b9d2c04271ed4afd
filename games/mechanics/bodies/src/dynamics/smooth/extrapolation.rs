//! The method of Gragg, Bulirsch and Stoer.
//!
//! The midpoint rule crosses the step in 2, 4, 6, … parts. Its error is a series in the square of a
//! part, so each further crossing lets extrapolation to parts of no length gain two orders.

use alloc::vec::Vec;
use core::mem::{swap, take};

use pocketcade_vector::{greater, lesser, within};

use super::equations::Work;
use super::{DEAD_POINT_NOISE, MAX_NOISE};
use crate::dynamics::Stepper;

/// This many crossings give order 12. The next step is sized for one fewer.
const MAX_CROSSINGS: usize = 6;

/// Each list holds the island's positions, then its velocities, then the work lost and added. They
/// are changes since the start of the step, which keeps rounding small.
#[derive(Default)]
pub(super) struct Table {
    /// The extrapolations from the last crossing, by rising order.
    estimates: [Vec<f64>; MAX_CROSSINGS],
    first_rates: Vec<f64>,
    rates: Vec<f64>,
    previous: Vec<f64>,
    current: Vec<f64>,
}

impl Stepper<'_> {
    /// Moves the island on from `before`, unless the error is too large. Sizes the next step.
    pub(super) fn extrapolate(&mut self, dt: f64) -> Option<Work> {
        let mut table = take(&mut self.smooth.table);
        table.current.clear();
        table.current.resize(2 * self.smooth.coordinates.len() + 2, 0.0);
        self.find_rates(0.0, &table.current, &mut table.first_rates);
        let mut work = None;
        for crossing in 0..MAX_CROSSINGS {
            self.cross(dt, 2 * (crossing + 1), &mut table);
            table.extend(crossing);
            if crossing == 0 {
                continue;
            }
            let error = self.error(&table.estimates[crossing], &table.estimates[crossing - 1]);
            // The error of the lower order grows with this power of the step.
            let growth = libm::pow(0.3 / greater(error, 1e-30), 1.0 / (2 * crossing + 1) as f64);
            let is_cheap = error <= 1.0 && crossing + 2 < MAX_CROSSINGS;
            if crossing + 1 < MAX_CROSSINGS || growth < 1.0 {
                let step = dt * within(if is_cheap { 1.5 * growth } else { growth }, 0.1, 4.0);
                self.smooth.next_step = if is_cheap {
                    greater(step, self.smooth.next_step.min(4.0 * step))
                } else {
                    step
                };
            }
            if error <= 1.0 {
                work = Some(self.place(&table.estimates[crossing]));
                break;
            }
        }
        self.smooth.table = table;
        work
    }

    /// Crosses the step in this many `parts`, and leaves the result in the table's `current`.
    fn cross(&mut self, dt: f64, parts: usize, table: &mut Table) {
        let Table { first_rates, rates, previous, current, .. } = table;
        let part = dt / parts as f64;
        previous.clear();
        previous.resize(first_rates.len(), 0.0);
        current.iter_mut().zip(first_rates).for_each(|(it, rate)| *it = *rate * part);
        for index in 1..parts {
            self.find_rates(index as f64 * part, current, rates);
            previous.iter_mut().zip(&*rates).for_each(|(it, rate)| *it += 2.0 * part * rate);
            swap(previous, current);
        }
        // Gragg's smoothing, without which a force that jumps just before the end would be missed.
        self.find_rates(dt, current, rates);
        for ((it, previous), rate) in current.iter_mut().zip(previous).zip(rates) {
            *it = 0.5 * (*it + *previous + part * *rate);
        }
    }

    fn find_rates(&mut self, later: f64, changes: &[f64], rates: &mut Vec<f64>) {
        self.place(changes);
        let power = self.accelerate(later);
        let noise = lesser(DEAD_POINT_NOISE / self.reactions.least_pivot, MAX_NOISE);
        self.smooth.step_tolerance = greater(self.smooth.step_tolerance, noise);
        let coordinates = self.smooth.coordinates.iter();
        rates.clear();
        rates.extend(coordinates.clone().map(|&index| self.state.velocities[index]));
        rates.extend(coordinates.map(|&index| self.smooth.accelerations[index]));
        rates.extend([power.lost, power.added]);
    }

    /// Gives the island these changes since the start of the step, and returns their work.
    fn place(&mut self, changes: &[f64]) -> Work {
        let count = self.smooth.coordinates.len();
        for (rank, &index) in self.smooth.coordinates.iter().enumerate() {
            self.state.positions[index] = self.before.positions[index] + changes[rank];
            self.state.velocities[index] = self.before.velocities[index] + changes[count + rank];
        }
        Work { lost: changes[2 * count], added: changes[2 * count + 1] }
    }

    /// The greatest difference of two estimates, in tolerances. It is infinite if one is no number.
    fn error(&self, better: &[f64], worse: &[f64]) -> f64 {
        let coordinates = self.smooth.coordinates.iter();
        let sizes = coordinates
            .clone()
            .map(|_| 0.0)
            .chain(coordinates.map(|&it| self.before.velocities[it]));
        let errors = sizes.zip(better.iter().zip(worse)).map(|(size, (better, worse))| {
            (better - worse).abs() / (1.0 + size.abs() + better.abs())
        });
        errors.fold(0.0, |most, it| if it.is_nan() { f64::INFINITY } else { greater(most, it) })
            / self.smooth.step_tolerance
    }
}

impl Table {
    /// Adds the `current` crossing, by the scheme of Aitken and Neville.
    fn extend(&mut self, crossing: usize) {
        for order in 0..crossing {
            let ratio = (crossing + 1) as f64 / (crossing - order) as f64;
            let factor = 1.0 / (ratio * ratio - 1.0);
            for (new, old) in self.current.iter_mut().zip(&mut self.estimates[order]) {
                (*new, *old) = (*new + (*new - *old) * factor, *new);
            }
        }
        self.estimates[crossing].clone_from(&self.current);
    }
}
