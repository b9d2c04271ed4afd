//! A spring or a rod: one row, with C = its length at rest − the distance of its ends.

use super::span::Span;
use super::{Anchor, Force, Pose, Role, Rows};
use crate::model::Model;
use crate::scene::{End, Rod, Scene, Spring};

/// The fraction by which a rod's length may be off.
const ROD_SLOP: f64 = 3e-5;

#[derive(Clone, Debug)]
pub(crate) struct Distance {
    pub(crate) anchors: [Anchor; 2],
    pub(crate) length: f64,
    role: Role,
}

impl Distance {
    pub(crate) fn spring(model: &Model, measured: &Scene, spring: &Spring) -> Distance {
        let Spring { stiffness, damping, .. } = *spring;
        let role = |_| Role::Spring { stiffness, damping, drive: 0.0 };
        Distance::new(model, measured, &spring.ends, spring.length, role)
    }

    pub(crate) fn rod(model: &Model, measured: &Scene, rod: &Rod) -> Distance {
        let role = |length| Role::Hold { slop: ROD_SLOP * length };
        Distance::new(model, measured, &rod.ends, rod.length, role)
    }

    fn new(
        model: &Model,
        measured: &Scene,
        ends: &[End; 2],
        length: Option<f64>,
        role: impl FnOnce(f64) -> Role,
    ) -> Distance {
        let [from, to] = ends.each_ref().map(|end| measured.place_of(end).unwrap_or_default());
        let length = length.unwrap_or((to - from).length());
        let anchors = ends.each_ref().map(|end| Anchor::of(model, measured, end));
        Distance { anchors, length, role: role(length) }
    }

    pub(super) fn add_rows(&self, rows: &mut Rows, pose: Pose<'_>) {
        rows.next.error = self.length;
        self.span(pose).add_to(rows, pose.model, self.anchors.each_ref());
        let is_spring = matches!(self.role, Role::Spring { .. });
        rows.finish_row(self.role, if is_spring { Force::Spring } else { Force::Rod });
    }

    /// What a spring holds.
    pub(crate) fn energy(&self, pose: Pose<'_>) -> f64 {
        let Role::Spring { stiffness, .. } = self.role else { return 0.0 };
        let stretch = self.stretch(pose);
        0.5 * stiffness * stretch * stretch
    }

    pub(crate) fn stretch(&self, pose: Pose<'_>) -> f64 {
        self.span(pose).length - self.length
    }

    fn span(&self, pose: Pose<'_>) -> Span {
        Span::new([self.anchors[0].pin(pose), self.anchors[1].pin(pose)], 0.0)
    }
}
