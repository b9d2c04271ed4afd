//! The measuring of a lesson's predictions, which played runs and trials share.

use std::cell::LazyCell;

use pocketcade_bodies::{Energy, Passage, World};

use crate::formula::Formula;
use crate::lesson::Prediction;

/// A trial gives up after a minute of play.
const LAST_FRAME: u64 = 3600;
/// A prediction with no `when` is a trial's result as it stands after a second of play.
const STEADY_FRAME: u64 = 60;

/// How far the measuring of each prediction has come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gauges(Vec<Gauge>);

#[derive(Clone, Copy, Debug, Default)]
struct Gauge {
    /// How often its `when` has fallen to zero.
    crossings: u32,
    /// What it shows now.
    reading: Option<f64>,
    /// The reading that goes in the table, which no longer changes.
    result: Option<f64>,
}

impl Gauges {
    /// What the gauge of the prediction with this index shows.
    pub(crate) fn reading(&self, prediction: usize) -> Option<f64> {
        self.0.get(prediction)?.reading
    }

    /// Its finished measurement.
    pub(crate) fn result(&self, prediction: usize) -> Option<f64> {
        self.0.get(prediction)?.result
    }

    /// Whether a trial that has reached `world` has nothing more to wait for.
    pub(crate) fn are_finished(&self, world: &World, predictions: &[Prediction]) -> bool {
        let is_over = world.stopped().is_some() || world.frame() >= LAST_FRAME;
        is_over || (0..predictions.len()).all(|index| self.result(index).is_some())
    }

    /// Moves `world` on by a frame, and reads it. After a hand, the time and the motion are no
    /// longer those that a formula is about, so a world that `is_disturbed` gives no result.
    pub(crate) fn tick(
        &mut self,
        world: &mut World,
        predictions: &[Prediction],
        is_disturbed: bool,
    ) {
        self.0.resize(predictions.len(), Gauge::default());
        let is_waiting =
            |(gauge, it): (&Gauge, &Prediction)| it.when.is_some() && gauge.result.is_none();
        let passage = if !is_disturbed && self.0.iter().zip(predictions).any(is_waiting) {
            Some(world.tick_closely())
        } else {
            world.tick();
            None
        };
        if world.stopped().is_some() {
            return;
        }
        for (gauge, prediction) in self.0.iter_mut().zip(predictions) {
            match (&prediction.when, &passage) {
                (Some(when), Some(passage)) if gauge.result.is_none() => {
                    gauge.search(prediction, when, passage);
                }
                (Some(_), _) => {}
                (None, _) => {
                    gauge.reading = read(prediction, world);
                    if world.frame() == STEADY_FRAME && !is_disturbed {
                        gauge.result = gauge.reading;
                    }
                }
            }
        }
    }
}

impl Gauge {
    /// Looks within one frame for the moment of its prediction's `when`.
    fn search(&mut self, prediction: &Prediction, when: &Formula, passage: &Passage) {
        let signal = |world: &World| evaluate(when, world, || world.energy());
        self.result = passage.falls(&signal).find_map(|fall| {
            self.crossings += 1;
            let is_due = self.crossings >= prediction.count;
            is_due.then(|| read(prediction, &fall.moment(&signal))).flatten()
        });
        self.reading = self.result;
    }
}

fn read(prediction: &Prediction, world: &World) -> Option<f64> {
    Some(evaluate(&prediction.measure, world, || world.energy())).filter(|it| it.is_finite())
}

/// A formula's value in `world`, whose `energy` is summed only if the formula reads it.
pub(crate) fn evaluate(formula: &Formula, world: &World, energy: impl FnOnce() -> Energy) -> f64 {
    let energy = LazyCell::new(energy);
    formula.value(world.time(), &|body, quantity| quantity.read(world, &|| *energy, body))
}
