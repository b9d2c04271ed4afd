//! The measuring of a prediction.

use pocketcade_bodies::{Passage, World};

use crate::formula::Formula;
use crate::lesson::Prediction;

/// How far the measuring of one prediction has come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gauge {
    /// How often its `when` has fallen to zero.
    crossings: u32,
    pub(crate) reading: Option<f64>,
}

impl Gauge {
    /// Whether it still looks for the moment of its prediction's `when`.
    pub(crate) fn is_waiting(self, prediction: &Prediction) -> bool {
        prediction.when.is_some() && self.reading.is_none()
    }

    /// The gauge after one more frame, which ends with the world `now`. A moment is looked for
    /// only if the frame's `passage` is given.
    pub(crate) fn after(
        mut self,
        prediction: &Prediction,
        now: &World,
        passage: Option<&Passage>,
    ) -> Gauge {
        let read =
            |world: &World| Some(evaluate(&prediction.measure, world)).filter(|it| it.is_finite());
        let Some(when) = &prediction.when else { return Gauge { reading: read(now), ..self } };
        let signal = |world: &World| evaluate(when, world);
        for fall in passage.into_iter().flat_map(|passage| passage.falls(&signal)) {
            self.crossings += 1;
            if self.reading.is_none() && self.crossings >= prediction.count {
                self.reading = read(&fall.moment(&signal));
            }
        }
        self
    }
}

fn evaluate(formula: &Formula, world: &World) -> f64 {
    let energy = world.energy();
    formula.value(world.time(), &|subject, quantity| quantity.read(world, &energy, subject))
}
