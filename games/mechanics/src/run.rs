//! The frames of a run, kept for graphs and for rewinding.

use std::collections::VecDeque;

use pocketcade_bodies::{Energy, World};

use crate::formula::Formula;
use crate::gauge::{self, Gauges};
use crate::lesson::Lesson;
use crate::quantity::Quantity;

/// A run keeps its last minute, or as much of it as fits in about this many bytes.
const MOST_BYTES: usize = 24 << 20;
const MOST_FRAMES: usize = 3600;

/// One frame of a run.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub(crate) world: World,
    pub(crate) energy: Energy,
    pub(crate) gauges: Gauges,
    /// Whether a hand has moved anything by then.
    pub(crate) is_disturbed: bool,
}

impl Moment {
    fn new(world: World, is_disturbed: bool) -> Moment {
        Moment { energy: world.energy(), world, gauges: Gauges::default(), is_disturbed }
    }

    /// A quantity of the body with this index, or of the whole scene.
    pub(crate) fn read(&self, body: Option<usize>, quantity: Quantity) -> f64 {
        quantity.read(&self.world, &|| self.energy, body)
    }

    /// What had been measured by then for the lesson's prediction with this index.
    pub(crate) fn measured(&self, prediction: usize) -> Option<f64> {
        self.gauges.reading(prediction)
    }

    pub(crate) fn evaluate(&self, formula: &Formula) -> f64 {
        gauge::evaluate(formula, &self.world, || self.energy)
    }
}

/// The frames of a run, and which of them is shown.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// Never empty.
    moments: VecDeque<Moment>,
    shown: usize,
}

impl Run {
    pub(crate) fn new(start: &World) -> Run {
        Run { moments: [Moment::new(start.clone(), false)].into(), shown: 0 }
    }

    /// The frame that is shown.
    pub(crate) fn now(&self) -> &Moment {
        &self.moments[self.shown]
    }

    /// The frames that are kept, in order. After a rewind some are later than the one shown.
    pub(crate) fn moments(
        &self,
    ) -> impl DoubleEndedIterator<Item = &Moment> + ExactSizeIterator + Clone {
        self.moments.iter()
    }

    /// Shows the kept frame that is nearest to `frame`.
    pub(crate) fn show(&mut self, frame: u64) {
        let offset = frame.saturating_sub(self.moments[0].world.frame());
        self.shown = offset.min(self.moments.len() as u64 - 1) as usize;
    }

    /// Changes the frame that is shown, which forgets any after it.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut World) -> T) -> T {
        self.moments.truncate(self.shown + 1);
        let now = &mut self.moments[self.shown];
        let outcome = change(&mut now.world);
        now.energy = now.world.energy();
        outcome
    }

    pub(crate) fn advance(&mut self, lesson: &Lesson) {
        let before = self.now();
        let mut world = before.world.clone();
        let is_disturbed = before.is_disturbed || world.held().is_some();
        let mut gauges = before.gauges.clone();
        gauges.tick(&mut world, &lesson.predictions, is_disturbed);
        if world.stopped().is_some() {
            return self.change(|stopped| *stopped = world);
        }
        let now = Moment { gauges, ..Moment::new(world, is_disturbed) };

        let bytes = now.world.footprint();
        self.moments.truncate(self.shown + 1);
        self.moments.push_back(now);
        while self.moments.len() > MOST_FRAMES.min(MOST_BYTES / bytes) + 1 {
            self.moments.pop_front();
        }
        self.shown = self.moments.len() - 1;
    }
}
