//! Finds the impulses that contacts, joints and the hand give within one step.
//!
//! Each is a row with a Jacobian J. For the velocities u of all coordinates, the row's velocity is
//! v = J·u, and its impulse λ adds M⁻¹Jᵀλ to u. The rows are solved by projected Gauss–Seidel.
//! Nonlinear conjugate gradients and Newton's method speed that up, without which a tonne on ten
//! grams would take a hundred thousand sweeps.

mod newton;

use alloc::vec::Vec;
use core::ops::Range;

use pocketcade_vector::{Vector, greater, within};

use crate::collision::BodyPoint;

use newton::Newton;

/// Most steps need fewer, and never pay for setting Newton's method up.
const MIN_SWEEPS: usize = 10;
const MAX_NEWTONS: usize = 3;

/// A nonzero entry of a row's Jacobian.
struct Term {
    coordinate: usize,
    jacobian: f64,
    /// The same entry of M⁻¹Jᵀ: what a unit of impulse adds to the coordinate's velocity.
    response: f64,
}

/// The bounds on a row's impulse.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    NonNegative,
    Magnitude(f64),
    /// Its magnitude is at most this coefficient times the impulse of the row before.
    Friction(f64),
}

impl Limit {
    /// The least and the greatest impulse, given that of the row before.
    #[inline(always)]
    fn bounds(self, previous: f64) -> [f64; 2] {
        match self {
            Limit::NonNegative => [0.0, f64::MAX],
            Limit::Magnitude(max) => [-max, max],
            Limit::Friction(mu) => [-mu * greater(previous, 0.0), mu * greater(previous, 0.0)],
        }
    }
}

/// Asks for the smallest λ with `low` ≤ v + `compliance`·λ ≤ `high`, as far as `limit` allows.
#[derive(Clone, Copy)]
pub(super) struct Constraint {
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) compliance: f64,
    pub(super) limit: Limit,
}

impl Constraint {
    /// v + `compliance`·λ = `velocity`, with no limit.
    pub(super) fn equality(velocity: f64, compliance: f64) -> Constraint {
        Constraint { low: velocity, high: velocity, compliance, limit: Limit::Magnitude(f64::MAX) }
    }
}

pub(super) struct Row {
    terms: Range<usize>,
    constraint: Constraint,
    /// JM⁻¹Jᵀ.
    inverse_mass: f64,
    /// 1 / (JM⁻¹Jᵀ + compliance).
    effective_mass: f64,
    pub(super) velocity_before: f64,
    pub(super) impulse: f64,
    /// What the last sweep added to the impulse.
    change: f64,
    /// Its component of the search direction.
    search: f64,
}

#[derive(Default)]
pub(super) struct Solver {
    pub(super) rows: Vec<Row>,
    /// The change of a row's velocity below which it counts as solved.
    pub(super) tolerance: f64,
    terms: Vec<Term>,
}

impl Solver {
    pub(super) fn clear(&mut self) {
        self.rows.clear();
        self.terms.clear();
    }

    /// Adds the velocity of a point along `direction` to the row being built.
    pub(super) fn add_point(&mut self, point: BodyPoint, direction: Vector) {
        match point {
            BodyPoint::Fixed => {}
            BodyPoint::Rigid { offset, arm } => {
                self.add_node(offset, direction);
                self.add_term(offset + 2, arm.cross(direction));
            }
            BodyPoint::Edge { nodes: [from, to], fraction } => {
                self.add_node(from, direction * (1.0 - fraction));
                self.add_node(to, direction * fraction);
            }
        }
    }

    fn add_node(&mut self, offset: usize, direction: Vector) {
        self.add_term(offset, direction.x);
        self.add_term(offset + 1, direction.y);
    }

    pub(super) fn add_term(&mut self, coordinate: usize, jacobian: f64) {
        if jacobian != 0.0 {
            self.terms.push(Term { coordinate, jacobian, response: 0.0 });
        }
    }

    /// Ends the row being built, and returns its index. `constraint` is given the row's velocity
    /// before the step.
    pub(super) fn finish_row(
        &mut self,
        inverse_masses: &[f64],
        velocities_before: &[f64],
        constraint: impl FnOnce(f64) -> Constraint,
    ) -> usize {
        let terms = self.rows.last().map_or(0, |row| row.terms.end)..self.terms.len();
        let mut inverse_mass = 0.0;
        for term in &mut self.terms[terms.clone()] {
            term.response = term.jacobian * inverse_masses[term.coordinate];
            inverse_mass += term.jacobian * term.response;
        }
        let velocity_before = row_velocity(&self.terms[terms.clone()], velocities_before);
        let constraint = constraint(velocity_before);
        self.rows.push(Row {
            terms,
            constraint,
            inverse_mass,
            effective_mass: 1.0 / (inverse_mass + constraint.compliance),
            velocity_before,
            impulse: 0.0,
            change: 0.0,
            search: 0.0,
        });
        self.rows.len() - 1
    }

    pub(super) fn apply_impulse(&mut self, row: usize, impulse: f64, velocities: &mut [f64]) {
        let row = &mut self.rows[row];
        row.impulse += impulse;
        for term in &self.terms[row.terms.clone()] {
            velocities[term.coordinate] += term.response * impulse;
        }
    }

    pub(super) fn velocity(&self, row: usize, velocities: &[f64]) -> f64 {
        row_velocity(&self.terms[self.rows[row].terms.clone()], velocities)
    }

    /// The work λ(v⁻ + v⁺)/2 of a row's impulse.
    pub(super) fn work(&self, index: usize, velocities: &[f64]) -> f64 {
        let row = &self.rows[index];
        row.impulse * 0.5 * (row.velocity_before + self.velocity(index, velocities))
    }

    /// Sweeps until the tolerance is met, and returns a measure of the work that it took.
    pub(super) fn solve(&mut self, velocities: &mut [f64], max_sweeps: usize) -> usize {
        let (mut last_norm, rows) = (0.0, self.rows.len());
        let sweep_cost = rows + self.terms.len() / 3;
        let (mut cost, mut newton, mut newtons, mut sweeps_since_newton) = (0, None, 0, 0);
        for sweeps in 1.. {
            let (residual, norm) = self.sweep(velocities);
            (cost, sweeps_since_newton) = (cost + sweep_cost, sweeps_since_newton + 1);
            if residual <= self.tolerance || sweeps >= max_sweeps {
                break;
            }
            // Sweeps go on until they have cost as much as Newton's method is likely to.
            if sweeps >= MIN_SWEEPS
                && let Some(newton) = newton.get_or_insert_with(|| Newton::new(self))
                && sweeps_since_newton * sweep_cost >= 2 * newton.cost
            {
                cost += newton.solve(self, velocities);
                newtons += 1;
                // Where friction never settles, as in a jammed arch, this result lets nothing sink.
                if newtons == MAX_NEWTONS || sweeps + sweeps_since_newton >= max_sweeps {
                    break;
                }
                (last_norm, sweeps_since_newton) = (0.0, 0);
                continue;
            }
            // Fletcher–Reeves, restarted whenever the changes grow.
            let beta = if norm < last_norm { norm / last_norm } else { 0.0 };
            for index in 0..rows {
                let row = &mut self.rows[index];
                let extrapolation = beta * row.search;
                row.search = extrapolation + row.change;
                if extrapolation != 0.0 && row.change != 0.0 {
                    self.apply_impulse(index, extrapolation, velocities);
                }
            }
            last_norm = norm;
        }
        cost
    }

    /// Solves each row in turn: λ = (clamp(v₀) − v₀) / (JM⁻¹Jᵀ + compliance), where v₀ is its
    /// velocity without its own impulse. Returns the largest change of a velocity, and Σ Δλ²
    /// JM⁻¹Jᵀ.
    fn sweep(&mut self, velocities: &mut [f64]) -> (f64, f64) {
        let (mut residual, mut norm, mut previous) = (0.0, 0.0, 0.0);
        for row in &mut self.rows {
            let terms = &self.terms[row.terms.clone()];
            let Constraint { low, high, limit, .. } = row.constraint;
            let free = row_velocity(terms, velocities) - row.impulse * row.inverse_mass;
            let unlimited = (within(free, low, high) - free) * row.effective_mass;
            let [least, most] = limit.bounds(previous);
            let impulse = within(unlimited, least, most);
            row.change = impulse - row.impulse;
            (row.impulse, previous) = (impulse, impulse);
            for term in terms {
                velocities[term.coordinate] += term.response * row.change;
            }
            residual = greater(residual, row.change.abs() * row.inverse_mass);
            norm += row.change * row.change * row.inverse_mass;
        }
        (residual, norm)
    }
}

/// J·u.
#[inline(always)]
fn row_velocity(terms: &[Term], velocities: &[f64]) -> f64 {
    terms.iter().fold(0.0, |sum, term| sum + term.jacobian * velocities[term.coordinate])
}
