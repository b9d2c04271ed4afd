//! The rows of some joints, at one moment.

use alloc::vec::Vec;
use core::ops::Range;

use pocketcade_vector::{Vector, greater};

use super::anchor::Pin;
use super::{Anchor, Force, Joint, JointKind, Pose};
use crate::model::Model;

/// What decides a row's force λ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// C = 0, though steps with contacts leave it alone within the `slop`.
    Hold { slop: f64 },
    /// C ≥ 0 with λ ≥ 0.
    Limit { restitution: f64 },
    /// Ċ = `speed`.
    Motor { speed: f64 },
    /// λ = `drive` − `stiffness`·C − `damping`·Ċ.
    Spring { stiffness: f64, damping: f64, drive: f64 },
}

#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) role: Role,
    pub(crate) name: Force,
    /// Its number among the rows of all joints.
    pub(crate) slot: usize,
    terms: Range<usize>,
    /// C.
    pub(crate) error: f64,
    /// J̇·v.
    pub(crate) bias: f64,
    /// The radians a second at which its direction or its bodies turn.
    pub(crate) turn_rate: f64,
    /// Under a force λ its bodies sway across it at the angular frequency √(λ · this).
    pub(crate) sway: f64,
}

impl Row {
    pub(crate) fn is_limit(&self) -> bool {
        matches!(self.role, Role::Limit { .. })
    }

    /// Whether it always holds.
    pub(crate) fn is_equality(&self) -> bool {
        matches!(self.role, Role::Hold { .. } | Role::Motor { .. })
    }

    /// The Ċ that it has while it holds.
    pub(crate) fn speed(&self) -> f64 {
        if let Role::Motor { speed } = self.role { speed } else { 0.0 }
    }

    /// A spring's λ at this Ċ, and zero for any other row.
    pub(crate) fn spring_force(&self, velocity: f64) -> f64 {
        let Role::Spring { stiffness, damping, drive } = self.role else { return 0.0 };
        drive - stiffness * self.error - damping * velocity
    }
}

/// The sums of the row that is being built.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) error: f64,
    pub(super) bias: f64,
    pub(super) turn_rate: f64,
    pub(super) sway: f64,
}

#[derive(Default)]
pub(crate) struct Rows {
    pub(crate) all: Vec<Row>,
    /// The entries of J that are not zero, each with its coordinate.
    terms: Vec<(usize, f64)>,
    pub(super) next: Draft,
    next_slot: usize,
}

impl Rows {
    pub(crate) fn of<'a>(joints: impl IntoIterator<Item = &'a Joint>, pose: Pose<'_>) -> Rows {
        let mut rows = Rows::default();
        rows.rebuild(joints, pose);
        rows
    }

    pub(crate) fn rebuild<'a>(
        &mut self,
        joints: impl IntoIterator<Item = &'a Joint>,
        pose: Pose<'_>,
    ) {
        self.all.clear();
        self.terms.clear();
        for joint in joints {
            self.next_slot = joint.slots.start;
            match &joint.kind {
                JointKind::Distance(distance) => distance.add_rows(self, pose),
                JointKind::Rope(rope) => rope.add_rows(self, pose),
                JointKind::Hinge(hinge) => hinge.add_rows(self, pose),
            }
        }
    }

    /// A measure of the work that they take.
    pub(crate) fn cost(&self) -> usize {
        self.terms.len() + 4 * self.all.len()
    }

    #[inline]
    pub(crate) fn terms(&self, row: &Row) -> &[(usize, f64)] {
        &self.terms[row.terms.clone()]
    }

    /// J times a vector of all coordinates.
    #[inline]
    pub(crate) fn dot(&self, row: &Row, vector: &[f64]) -> f64 {
        self.terms(row).iter().fold(0.0, |sum, &(index, factor)| sum + factor * vector[index])
    }

    /// Adds M⁻¹Jᵀ times `amount` to a vector of all coordinates.
    #[inline]
    pub(crate) fn apply(&self, row: &Row, amount: f64, model: &Model, vector: &mut [f64]) {
        for &(index, factor) in self.terms(row) {
            vector[index] += factor * model.inverse_masses[index] * amount;
        }
    }

    /// JM⁻¹Jᵀ.
    pub(crate) fn inverse_mass(&self, row: &Row, model: &Model) -> f64 {
        self.terms(row).iter().map(|&(index, it)| it * it * model.inverse_masses[index]).sum()
    }

    #[inline]
    pub(super) fn add_term(&mut self, coordinate: usize, factor: f64) {
        if factor != 0.0 {
            self.terms.push((coordinate, factor));
        }
    }

    /// Adds the motion of an anchor along `direction` to the row that is being built.
    #[inline]
    pub(super) fn add_pin(&mut self, model: &Model, anchor: &Anchor, pin: &Pin, direction: Vector) {
        anchor.terms(model, pin, direction, |coordinate, factor| self.add_term(coordinate, factor));
        self.next.bias += pin.centripetal().dot(direction);
        self.next.turn_rate = greater(self.next.turn_rate, pin.spin.abs());
        self.next.sway += pin.leverage;
    }

    /// Gives each coordinate a single term in the row that is being built.
    pub(super) fn merge_terms(&mut self) {
        let first = self.first_term();
        for (coordinate, factor) in self.terms.split_off(first) {
            match self.terms[first..].iter_mut().find(|term| term.0 == coordinate) {
                Some(term) => term.1 += factor,
                None => self.terms.push((coordinate, factor)),
            }
        }
    }

    #[inline]
    pub(super) fn finish_row(&mut self, role: Role, name: Force) {
        let Draft { error, bias, turn_rate, sway } = core::mem::take(&mut self.next);
        let (terms, slot) = (self.first_term()..self.terms.len(), self.next_slot);
        self.all.push(Row { role, name, slot, terms, error, bias, turn_rate, sway });
        self.next_slot += 1;
    }

    fn first_term(&self) -> usize {
        self.all.last().map_or(0, |row| row.terms.end)
    }
}
