//! A run that nobody watches, made for its readings.

use pocketcade_bodies::World;

use crate::file::Setup;
use crate::gauge::Gauges;
use crate::lesson::Prediction;

/// A scene played from its start until all is measured. It reads the same bits as a played run.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    world: World,
    predictions: Vec<Prediction>,
    gauges: Gauges,
}

impl Trial {
    pub(crate) fn new(setup: &Setup) -> Trial {
        let (world, predictions) = (setup.start.clone(), setup.lesson.predictions.clone());
        Trial { world, predictions, gauges: Gauges::default() }
    }

    /// A whole trial at once.
    #[cfg(any(test, feature = "command-line"))]
    pub(crate) fn run(setup: &Setup) -> Trial {
        let mut trial = Trial::new(setup);
        trial.advance(u32::MAX);
        trial
    }

    /// Plays at most so many frames, and returns how many it played.
    pub(crate) fn advance(&mut self, frames: u32) -> u32 {
        let mut played = 0;
        while played < frames && !self.is_finished() {
            self.gauges.tick(&mut self.world, &self.predictions, false);
            played += 1;
        }
        played
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.gauges.are_finished(&self.world, &self.predictions)
    }

    /// What was measured for the lesson's prediction with this index.
    pub(crate) fn reading(&self, prediction: usize) -> Option<f64> {
        self.gauges.result(prediction)
    }

    /// About how much work a frame is, where that of a pendulum is 1.
    pub(crate) fn effort(&self) -> u32 {
        // A crowd costs more than its parts do, as they touch each other.
        let size = (self.world.footprint() / 200) as u32;
        (size * size / 100).max(1)
    }

    pub(crate) fn gauges(&self) -> &Gauges {
        &self.gauges
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }
}
