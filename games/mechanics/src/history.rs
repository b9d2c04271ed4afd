//! Undo and redo for a scene, which last as long as its save.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::file::Setup;

const MOST_STEPS: usize = 100;

/// A scene that undo or redo leads to.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// Its JSON.
    pub(crate) scene: String,
    /// What it was opened as, if it is another scene and not an earlier state of this one.
    pub(crate) opened_as: Option<String>,
}

/// The steps in one direction, with the nearest last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Steps(VecDeque<Step>);

/// A step as it is saved: the bytes that it shares with the next nearer one at its start and at
/// its end, and what lies between. Most edits change a few letters of a long text.
#[derive(Serialize, Deserialize)]
pub(crate) struct Splice(usize, usize, String, Option<String>);

impl Steps {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[cfg(feature = "window")]
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn push(&mut self, step: Step) {
        self.0.push_back(step);
        if self.0.len() > MOST_STEPS {
            self.0.pop_front();
        }
    }

    pub(crate) fn pop(&mut self) -> Option<Step> {
        self.0.pop_back()
    }

    /// Nearest first, from the scene as it is `now`.
    pub(crate) fn splices(&self, now: &str) -> Vec<Splice> {
        let nearer = [now].into_iter().chain(self.0.iter().rev().map(|step| &*step.scene));
        let splice = |(Step { scene, opened_as }, nearer): (&Step, &str)| {
            let is_same = |(own, other): &(u8, u8)| own == other;
            let start = scene.bytes().zip(nearer.bytes()).take_while(is_same).count();
            let start = scene.floor_char_boundary(start);
            let ends = scene[start..].bytes().rev().zip(nearer[start..].bytes().rev());
            let stop = scene.ceil_char_boundary(scene.len() - ends.take_while(is_same).count());
            Splice(start, scene.len() - stop, scene[start..stop].into(), opened_as.clone())
        };
        self.0.iter().rev().zip(nearer).map(splice).collect()
    }

    /// The steps that gave `splices`, unless those are damaged.
    pub(crate) fn of_splices(splices: Vec<Splice>, now: &str) -> Option<Self> {
        let mut steps = VecDeque::<Step>::new();
        for Splice(start, end, between, opened_as) in splices.into_iter().take(MOST_STEPS) {
            let nearer = steps.front().map_or(now, |step| &step.scene);
            let end = nearer.get(nearer.len().checked_sub(end)?..)?;
            let scene = [nearer.get(..start)?, &between, end].concat();
            (scene.len() <= Setup::LARGEST).then(|| steps.push_front(Step { scene, opened_as }))?;
        }
        Some(Self(steps))
    }
}
