//! Springs, rods, ropes and hinges, as rows of equations that both integrators solve.
//!
//! A row is a function C of the positions q. Its velocity is Ċ = J·v and its acceleration is
//! C̈ = J·a + J̇·v, where J̇·v is called its bias. Its force λ acts on the coordinates as Jᵀλ.

mod anchor;
mod distance;
mod hinge;
mod reactions;
mod rope;
mod rows;
mod span;

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use anchor::Anchor;
pub(crate) use distance::Distance;
pub(crate) use hinge::Hinge;
pub(crate) use reactions::Reactions;
pub(crate) use rope::Rope;
pub(crate) use rows::{Role, Row, Rows};

use crate::model::Model;

/// A force on a body, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// The pull of gravity, and of the bodies that attract it.
    Weight,
    /// Its contacts, perpendicular to the surface.
    Normal,
    /// Its contacts, along the surface.
    Friction,
    /// Its springs, with their damping.
    Spring,
    /// Its rods.
    Rod,
    /// Its ropes.
    Tension,
    /// Its hinges, and what it is stuck to.
    Hinge,
    /// The room's drag.
    Drag,
    /// Its own `force`.
    Push,
    /// The hand that holds it.
    Hand,
}

impl Force {
    /// Every force. On a moving body they add up to its mass times its acceleration.
    pub const ALL: &[Force] = &[
        Force::Weight,
        Force::Normal,
        Force::Friction,
        Force::Spring,
        Force::Rod,
        Force::Tension,
        Force::Hinge,
        Force::Drag,
        Force::Push,
        Force::Hand,
    ];
}

/// The motion at which joints are evaluated.
#[derive(Clone, Copy)]
pub(crate) struct Pose<'a> {
    pub(crate) model: &'a Model,
    pub(crate) positions: &'a [f64],
    pub(crate) velocities: &'a [f64],
    /// See [`Rope::heading`].
    pub(crate) headings: &'a [f64],
    pub(crate) time: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Joint {
    pub(crate) kind: JointKind,
    /// The moving bodies that it acts on.
    pub(crate) bodies: Vec<usize>,
    /// The numbers of its rows among those of all joints.
    pub(crate) slots: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum JointKind {
    Distance(Distance),
    Rope(Rope),
    Hinge(Hinge),
}

impl Joint {
    pub(crate) fn new(kind: JointKind, first_slot: usize, pose: Pose<'_>) -> Joint {
        let bodies = match &kind {
            JointKind::Distance(Distance { anchors, .. })
            | JointKind::Hinge(Hinge { anchors, .. }) => {
                anchors.iter().filter_map(Anchor::body).collect()
            }
            JointKind::Rope(rope) => rope.anchors().filter_map(Anchor::body).collect(),
        };
        let joint = Joint { kind, bodies, slots: first_slot..first_slot };
        let count = Rows::of([&joint], pose).all.len();
        Joint { slots: first_slot..first_slot + count, ..joint }
    }

    /// Whether it can set bodies at rest going, so that they must not sleep.
    pub(crate) fn is_driven(&self) -> bool {
        matches!(&self.kind, JointKind::Hinge(hinge) if hinge.is_driven())
    }
}
