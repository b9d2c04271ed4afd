//! What a scene asks, what its formulas predict, and how that is measured.

use std::ops::RangeInclusive;

use pocketcade_words::{Message, message};

use crate::formula::Formula;
use crate::words::{exact, to_figures};

/// What a scene teaches.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) title: Message,
    /// What the class is to guess.
    pub(crate) question: Option<Message>,
    /// What it finds out.
    pub(crate) answer: Option<Message>,
    pub(crate) sliders: Vec<Slider>,
    pub(crate) predictions: Vec<Prediction>,
    pub(crate) graph: Option<Graph>,
    /// What a pupil must find. A scene that names nothing asks for its first prediction, if any.
    pub(crate) ask: Option<Ask>,
}

/// What homework asks for, by its index in the lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ask {
    Prediction(usize),
    /// A secret one.
    Slider(usize),
}

/// A distance from a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Margin {
    /// In the value's unit. A file gives it as a number.
    Absolute(f64),
    /// A file gives it as text, such as `"2%"`.
    Percent(f64),
}

/// A value that the scene's formulas use.
#[derive(Clone, Debug)]
pub(crate) struct Slider {
    /// Its name in formulas and in scripts.
    pub(crate) name: String,
    pub(crate) label: Message,
    pub(crate) unit: String,
    pub(crate) value: f64,
    pub(crate) range: RangeInclusive<f64>,
    /// How far a key moves it.
    pub(crate) step: f64,
    /// Whether each pupil gets a value of their own, and cannot move it.
    pub(crate) draw: bool,
    /// Whether it is hidden from a pupil.
    pub(crate) secret: bool,
    /// How near an answer must be, if homework asks for it.
    pub(crate) tolerance: Margin,
}

/// A number that a formula predicts and a run measures.
#[derive(Clone, Debug)]
pub(crate) struct Prediction {
    /// Its name in the table of trials, which is its label if the file gives none. Only
    /// predictions that measure the same thing share one.
    pub(crate) name: String,
    pub(crate) label: Message,
    pub(crate) unit: String,
    /// The formula as a textbook writes it.
    pub(crate) law: String,
    /// Without one, it is only a measurement.
    pub(crate) has_formula: bool,
    /// What the formula gives. It is not finite where no formula applies.
    pub(crate) value: f64,
    pub(crate) measure: Formula,
    /// With this, the measurement is taken when it falls through zero for the `count`th time.
    /// Without it, the measurement is taken in every frame.
    pub(crate) when: Option<Formula>,
    pub(crate) count: u32,
    /// The standard deviation of a reading with scatter.
    pub(crate) scatter: Margin,
    /// How near a pupil's answer must be.
    pub(crate) tolerance: Margin,
}

/// Curves against time.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    /// The unit of all its curves.
    pub(crate) unit: String,
    /// How long the part of a run that matters lasts.
    pub(crate) seconds: f64,
    pub(crate) curves: Vec<Curve>,
}

/// A measured curve, and perhaps the predicted one beside it.
#[derive(Clone, Debug)]
pub(crate) struct Curve {
    pub(crate) label: Message,
    pub(crate) measure: Formula,
    pub(crate) value: Option<Formula>,
    pub(crate) until: f64,
}

impl Lesson {
    /// The index of the slider with this `name`, if it can stand at `value`.
    pub(crate) fn slider_for(&self, name: &str, value: f64) -> Result<usize, Message> {
        let index = self.sliders.iter().position(|slider| slider.name == name);
        let index =
            index.ok_or_else(|| message!("mechanics-no-slider", name = Message::quoted(name)))?;
        let (label, range) = (self.sliders[index].label.clone(), &self.sliders[index].range);
        if !range.contains(&value) {
            let (low, high) = (exact(*range.start()), exact(*range.end()));
            return Err(message!("mechanics-slider-range", label = label, low = low, high = high));
        }
        Ok(index)
    }

    /// Refuses trials of a scene that measures nothing.
    pub(crate) fn check_measurements(&self) -> Result<(), Message> {
        self.predictions.first().map(drop).ok_or(message!("table-nothing-measured"))
    }

    /// The name and the unit of each column that it gives a table.
    pub(crate) fn headings(&self) -> impl Iterator<Item = (&str, &str)> {
        let sliders = self.sliders.iter().map(|it| (&*it.name, &*it.unit));
        sliders.chain(self.measurements().map(|(_, it)| (&*it.name, &*it.unit)))
    }

    /// The predictions that have a column in the table, with their indices: the first of each name.
    pub(crate) fn measurements(&self) -> impl Iterator<Item = (usize, &Prediction)> {
        let all = &self.predictions;
        all.iter().enumerate().filter(|(at, it)| all[..*at].iter().all(|own| own.name != it.name))
    }
}

impl Margin {
    pub(crate) const SCATTER: Margin = Margin::Percent(1.0);
    pub(crate) const TOLERANCE: Margin = Margin::Percent(2.0);

    /// How wide it is around `value`, in that value's unit.
    pub(crate) fn of(self, value: f64) -> f64 {
        match self {
            Margin::Absolute(width) => width,
            Margin::Percent(percent) => value.abs() * percent / 100.0,
        }
    }
}

impl Slider {
    /// The nearest whole number of steps, written with no more digits than those need.
    pub(crate) fn notch(&self, value: f64) -> f64 {
        let stepped = libm::round(value / self.step) * self.step;
        to_figures(stepped, 12).clamp(*self.range.start(), *self.range.end())
    }
}

impl Curve {
    /// The predicted value at `time`, or `None` if there is no formula or it no longer applies.
    pub(crate) fn predicted(&self, time: f64) -> Option<f64> {
        let value = self.value.as_ref().filter(|_| time <= self.until)?.at(time);
        value.is_finite().then_some(value)
    }
}
