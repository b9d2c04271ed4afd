//! Newton's method on the velocities, for where sweeps converge slowly.
//!
//! Each row is made slightly soft about its present impulse λ₀, with a compliance R. Its impulse is
//! then a falling, piecewise linear function λ(v) of its velocity, and the change Δ of all
//! velocities solves MΔ = Jᵀ(λ(v + JΔ) − λ₀). That is the minimum of a convex function, however
//! redundant the rows. Repeating it from the new impulses takes the softness out again (the proximal
//! point method), and brings the limits of friction up to date.

use alloc::vec;
use alloc::vec::Vec;

use pocketcade_vector::{greater, within};

use super::{Solver, row_velocity};
use crate::envelope::Envelope;

/// R relative to a row's inverse mass: in the first round, and at least. Soft rounds find quickly
/// which rows act. Each round that succeeds is followed by one that is stiffer by the factor.
const FIRST_SOFTNESS: f64 = 1e-3;
const MIN_SOFTNESS: f64 = 1e-8;
const STIFFENING: f64 = 20.0;
const MAX_ROUNDS: usize = 10;
const MAX_ITERATIONS: usize = 60;
/// More unknowns than this are cheaper to sweep.
const MAX_COORDINATES: usize = 320;

/// The coordinates that the rows touch, in an order that keeps the Hessian's envelope narrow.
pub(super) struct Newton {
    /// Each term's place in that order with its entry of J, and the mass at each place.
    terms: Vec<(usize, f64)>,
    masses: Vec<f64>,
    hessian: Envelope,
    /// A measure of the work that one step takes.
    pub(super) cost: usize,
}

/// A row's impulse as a function of the change of its velocity.
struct Law {
    /// The impulse is zero for a change between these.
    free: [f64; 2],
    /// 1 / (compliance + R).
    stiffness: f64,
    limits: [f64; 2],
    /// λ₀.
    start: f64,
    /// An impulse that is too small to matter.
    tolerance: f64,
    /// Its JΔ so far, and its J times the search direction.
    change: f64,
    search: f64,
}

impl Law {
    /// λ − λ₀ and −dλ/dv, this far along the search.
    fn at(&self, distance: f64) -> (f64, f64) {
        let change = self.change + distance * self.search;
        let unlimited = (within(change, self.free[0], self.free[1]) - change) * self.stiffness;
        let impulse = within(unlimited, self.limits[0], self.limits[1]);
        let is_stiff = impulse == unlimited && (impulse != 0.0 || self.free[0] == self.free[1]);
        (impulse - self.start, if is_stiff { self.stiffness } else { 0.0 })
    }

    /// Whether it has no kink that matters within a whole step along the search.
    fn is_straight(&self) -> bool {
        let ((start, stiffness), (end, _)) = (self.at(0.0), self.at(1.0));
        (end - start + stiffness * self.search).abs() <= self.tolerance
    }
}

impl Newton {
    /// Orders the coordinates breadth first, as Cuthill and McKee do, unless there are too many.
    pub(super) fn new(solver: &Solver) -> Option<Newton> {
        // Each use of a coordinate by a row.
        let coordinates = |row: usize| {
            solver.terms[solver.rows[row].terms.clone()].iter().map(|it| it.coordinate)
        };
        let rows = 0..solver.rows.len();
        let mut uses: Vec<_> =
            rows.flat_map(|row| coordinates(row).map(move |it| [it, row])).collect();
        uses.sort_unstable();
        if uses.chunk_by(|a, b| a[0] == b[0]).count() > MAX_COORDINATES {
            return None;
        }
        let neighbours = |coordinate: usize| {
            let own = uses[uses.partition_point(|it| it[0] < coordinate)..].iter();
            own.take_while(move |it| it[0] == coordinate).flat_map(|it| coordinates(it[1]))
        };

        let (mut order, mut place_of) = (Vec::new(), vec![None; uses.last()?[0] + 1]);
        for &[seed, _] in &uses {
            let mut next = order.len();
            let mut visit = |coordinate: usize, order: &mut Vec<usize>| {
                if place_of[coordinate].is_none() {
                    place_of[coordinate] = Some(order.len());
                    order.push(coordinate);
                }
            };
            visit(seed, &mut order);
            while let Some(&coordinate) = order.get(next) {
                neighbours(coordinate).for_each(|it| visit(it, &mut order));
                next += 1;
            }
        }

        let mut hessian = Envelope::default();
        hessian.reshape(
            order.iter().filter_map(|&it| neighbours(it).filter_map(|it| place_of[it]).min()),
        );
        let (mut terms, mut masses) = (Vec::new(), vec![0.0; order.len()]);
        for term in &solver.terms {
            let place = place_of[term.coordinate]?;
            terms.push((place, term.jacobian));
            masses[place] = term.jacobian / term.response;
        }
        let assembly: usize = solver.rows.iter().map(|row| row.terms.len() * row.terms.len()).sum();
        let cost = hessian.cost() + assembly / 4 + 8 * solver.rows.len();
        Some(Newton { terms, masses, hessian, cost })
    }

    /// Improves the impulses, and returns a measure of the work that it took.
    pub(super) fn solve(&mut self, solver: &mut Solver, velocities: &mut [f64]) -> usize {
        let (mut iterations, mut softness) = (0, FIRST_SOFTNESS);
        for _ in 0..MAX_ROUNDS {
            let laws = (0..solver.rows.len()).map(|index| solver.law(index, softness, velocities));
            let (mut laws, mut changes): (Vec<_>, _) =
                (laws.collect(), vec![0.0; self.masses.len()]);
            let is_solved = (0..MAX_ITERATIONS).any(|_| {
                iterations += 1;
                self.iterate(solver, &mut laws, &mut changes)
            });
            // Short of the minimum, stiff rows give impulses that are far off.
            if !is_solved {
                softness *= STIFFENING;
                continue;
            }
            let mut is_settled = true;
            for (index, law) in laws.iter().enumerate() {
                let (change, _) = law.at(0.0);
                solver.apply_impulse(index, change, velocities);
                is_settled &= change.abs() <= law.tolerance;
            }
            if is_settled {
                break;
            }
            softness = greater(softness / STIFFENING, MIN_SOFTNESS);
        }
        iterations * self.cost
    }

    /// Takes one step of Newton's, and returns whether it has reached the minimum.
    fn iterate(&mut self, solver: &Solver, laws: &mut [Law], changes: &mut [f64]) -> bool {
        let terms = |row: usize| self.terms[solver.rows[row].terms.clone()].iter().copied();
        let mut search: Vec<_> =
            self.masses.iter().zip(&*changes).map(|(mass, it)| -mass * it).collect();
        self.hessian.clear();
        for (place, &mass) in self.masses.iter().enumerate() {
            let (first, row) = self.hessian.row_mut(place);
            row[place - first] = mass;
        }
        for (index, law) in laws.iter().enumerate() {
            let (impulse, stiffness) = law.at(0.0);
            terms(index).for_each(|(place, jacobian)| search[place] += jacobian * impulse);
            for (place, jacobian) in terms(index).filter(|_| stiffness > 0.0) {
                let (first, row) = self.hessian.row_mut(place);
                for (column, other) in terms(index).filter(|it| it.0 <= place) {
                    row[column - first] += stiffness * jacobian * other;
                }
            }
        }
        self.hessian.factorise();
        self.hessian.solve(&mut search);
        for (index, law) in laws.iter_mut().enumerate() {
            law.search = terms(index).map(|(place, jacobian)| jacobian * search[place]).sum();
        }

        let is_straight = laws.iter().all(|law| law.is_straight());
        let distance = if is_straight { 1.0 } else { self.line_search(laws, changes, &search) };
        changes.iter_mut().zip(&search).for_each(|(change, it)| *change += distance * it);
        laws.iter_mut().for_each(|law| law.change += distance * law.search);
        is_straight && search.iter().all(|it| it.is_finite())
    }

    /// How far along the search the minimum lies: where a rising, piecewise linear slope is zero.
    fn line_search(&self, laws: &[Law], changes: &[f64], search: &[f64]) -> f64 {
        let weighted = |vector: &[f64]| {
            self.masses.iter().zip(search).zip(vector).map(|((m, a), b)| m * a * b).sum::<f64>()
        };
        let (offset, inertia) = (weighted(changes), weighted(search));
        let (mut low, mut high, mut distance) = (0.0, 2.0, 1.0);
        for _ in 0..30 {
            let (mut slope, mut curvature) = (offset + distance * inertia, inertia);
            for law in laws {
                let (impulse, stiffness) = law.at(distance);
                slope -= impulse * law.search;
                curvature += stiffness * law.search * law.search;
            }
            *(if slope < 0.0 { &mut low } else { &mut high }) = distance;
            let next = distance - slope / curvature;
            if (next - distance).abs() <= 1e-6 * distance {
                return next;
            }
            distance = if low < next && next < high { next } else { low + (high - low) / 4.0 };
        }
        low
    }
}

impl Solver {
    fn law(&self, index: usize, softness: f64, velocities: &[f64]) -> Law {
        let row = &self.rows[index];
        let compliance = softness * row.inverse_mass;
        let velocity = row_velocity(&self.terms[row.terms.clone()], velocities);
        let free = [row.constraint.low, row.constraint.high]
            .map(|it| (it - velocity) + compliance * row.impulse);
        let limits = row.constraint.limit.bounds(self.rows[index.saturating_sub(1)].impulse);
        let stiffness = 1.0 / (compliance + row.constraint.compliance);
        let tolerance = 0.1 * self.tolerance / row.inverse_mass;
        Law { free, stiffness, limits, start: row.impulse, tolerance, change: 0.0, search: 0.0 }
    }
}
