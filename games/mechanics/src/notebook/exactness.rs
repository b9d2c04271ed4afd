//! Which rows have scatter. Exact ones among them would make an uncertainty too small.

use super::{Change, MOST_ROWS, Notebook, Range, Sweep};
use crate::file::Setup;
use crate::lesson::Lesson;

impl Notebook {
    /// Whether any row has scatter, however the switch stands now.
    pub(crate) fn is_scattered(&self) -> bool {
        self.rows.scattered().any(|has_scatter| has_scatter)
    }

    /// Whether it has rows, and none has scatter.
    pub(crate) fn is_exact(&self) -> bool {
        self.len() > 0 && !self.is_scattered()
    }

    /// Whether some rows have scatter and others do not.
    pub(crate) fn is_mixed(&self) -> bool {
        self.is_scattered() && !self.rows.scattered().all(|has_scatter| has_scatter)
    }

    /// A sweep with scatter takes the place of exact rows, unless they hold a reading that it
    /// would not take again.
    pub(crate) fn is_replaced_by_sweep(&self, lesson: &Lesson) -> bool {
        let can_sweep = !lesson.sliders.is_empty();
        self.has_scatter && self.is_exact() && can_sweep && self.rows.others().next().is_none()
    }

    /// What the Sweep button does. In a script or a replay, a sweep only ever adds rows.
    pub(crate) fn sweeping(&self, range: Range, setup: &Setup) -> impl Iterator<Item = Change> {
        let can_start = Sweep::new(setup, &range, MOST_ROWS).is_ok();
        let is_replaced = can_start && self.is_replaced_by_sweep(&setup.lesson);
        let clearing = is_replaced.then_some(Change::Clear);
        clearing.into_iter().chain([Change::Sweep(range)])
    }
}
