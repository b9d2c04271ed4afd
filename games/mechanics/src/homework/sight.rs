//! The one place that decides what a pupil may see.
//!
//! A pupil plays a copy of the scene from which the secrets, the formulas and the answer have been
//! taken out, so no view can show them. What can be read off the motion is left to a [`Sight`].

use std::cell::Cell;

use pocketcade_bodies::World;
use pocketcade_words::Message;
use serde_json::{Map, Value};

use super::draw;
use crate::figures::{self, Figure};
use crate::file::Setup;
use crate::formula::Formula;
use crate::lesson::{Ask, Lesson, Margin, Prediction};
use crate::quantity::{MOTION, Quantity};
use crate::run::{Moment, Run};

/// Which readings of the motion may be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sight {
    x: bool,
    y: bool,
    angles: bool,
    velocities: bool,
    /// Forces, accelerations, momenta and energies.
    dynamics: bool,
    /// The masses and the angles that are written on the drawing.
    pub(crate) has_labels: bool,
}

impl Sight {
    /// That of anyone but a pupil.
    pub(crate) const ALL: Sight = Sight {
        x: true,
        y: true,
        angles: true,
        velocities: true,
        dynamics: true,
        has_labels: true,
    };

    pub(crate) fn shows(mut self, quantity: Quantity) -> bool {
        *self.switch(quantity)
    }

    pub(crate) fn shows_places(self) -> bool {
        self.x && self.y
    }

    /// A quantity of a body or of the whole scene, or NaN if it is hidden.
    pub(crate) fn read(self, moment: &Moment, body: Option<usize>, quantity: Quantity) -> f64 {
        if self.shows(quantity) { moment.read(body, quantity) } else { f64::NAN }
    }

    /// That of the pupil whose whole scene this is.
    pub(super) fn of(whole: &Setup) -> Sight {
        let (lesson, mut sight) = (&whole.lesson, Sight::ALL);
        for (unit, _) in unknowns(lesson) {
            // With masses such as 1 kg, nearly anything but a time shows in a force or an energy.
            sight.dynamics &= matches!(unit, "s" | "ms" | "min" | "h" | "Hz");
            sight.velocities &= !unit.ends_with("/s") && !unit.ends_with("/h");
            sight.angles &= unit != "°";
            sight.has_labels &= !matches!(unit, "kg" | "g" | "°");
        }
        if let Some(Prediction { measure: Formula::Reading(_, quantity), .. }) =
            lesson.asked_prediction()
        {
            *sight.switch(*quantity) = false;
        }
        for index in (0..lesson.sliders.len()).filter(|&index| lesson.sliders[index].secret) {
            sight.dynamics = false;
            sight.hide_what_follows(whole, index);
        }
        sight
    }

    fn switch(&mut self, quantity: Quantity) -> &mut bool {
        use Quantity::*;
        match quantity {
            X => &mut self.x,
            Y | Bottom => &mut self.y,
            Angle => &mut self.angles,
            VelocityX | VelocityY | Speed | Spin => &mut self.velocities,
            _ => &mut self.dynamics,
        }
    }

    /// Moves a secret slider, and hides the labels that change and the readings that equal it.
    fn hide_what_follows(&mut self, whole: &Setup, index: usize) {
        let other = draw::moved(whole, index);
        self.has_labels &=
            other.as_ref().is_some_and(|it| labels(&it.start) == labels(&whole.start));
        let starts: Vec<_> =
            other.iter().chain([whole]).map(|it| (it, Run::new(&it.start))).collect();
        for body in 0..whole.scene().bodies.len() {
            for &(_, quantity) in MOTION {
                *self.switch(quantity) &= !starts.iter().all(|(setup, run)| {
                    let secret = setup.lesson.sliders[index].value;
                    is_near(run.now().read(Some(body), quantity), secret, Margin::EXACT)
                });
            }
        }
    }

    fn allows(self, formula: &Formula) -> bool {
        let is_shown = Cell::new(!formula.is_constant());
        formula.value(0.0, &|_, quantity| {
            is_shown.set(is_shown.get() && self.shows(quantity));
            0.0
        });
        is_shown.get()
    }
}

/// For each prediction, whether a pupil may see what is measured for it.
pub(super) fn shown_measurements(lesson: &Lesson) -> Vec<bool> {
    let is_shown = |own: &Prediction| {
        let is_same = |(unit, value): (&str, f64)| {
            let is_known = own.value.is_finite() && value.is_finite();
            unit == own.unit && (!is_known || is_near(own.value, value, Margin::TOLERANCE))
                || value != 0.0 && is_near(own.value, value, Margin::EXACT)
        };
        lesson.asked_prediction().is_none_or(|asked| asked.name != own.name)
            && !unknowns(lesson).any(is_same)
    };
    // Those of one name measure the same thing.
    let namesakes = |name| lesson.predictions.iter().filter(move |it| it.name == name);
    lesson.predictions.iter().map(|it| namesakes(&*it.name).all(is_shown)).collect()
}

/// The copy that a pupil plays. Drawn and secret sliders are plain values in it.
pub(super) fn pupils_copy(whole: &Setup, sight: Sight) -> Result<Setup, Message> {
    let (lesson, mut source) = (&whole.lesson, whole.source.clone());
    let fixed = lesson.sliders.iter().filter(|it| it.draw || it.secret);
    let mut values: Map<_, _> = fixed.map(|it| (it.name.clone(), it.value.into())).collect();
    values.extend(source["let"].as_object().cloned().unwrap_or_default());
    source["let"] = values.into();
    keep(
        &mut source,
        "/sliders",
        &|at| !lesson.sliders[at].draw && !lesson.sliders[at].secret,
        &[],
    );

    let shown = shown_measurements(lesson);
    keep(&mut source, "/predictions", &|at| shown[at], &["law", "value", "tolerance"]);
    if let Some(graph) = &lesson.graph {
        let is_telling = unknowns(lesson).any(|(unit, _)| unit == graph.unit);
        let is_shown = |at: usize| !is_telling && sight.allows(&graph.curves[at].measure);
        keep(&mut source, "/graph/curves", &is_shown, &["value", "until"]);
    }
    let has_curves = entries(&mut source, "/graph/curves").next().is_some();
    // The question of a ready scene is about its measurements, and not about a slider.
    let is_ready = source["question"].as_str().is_some_and(|it| it.starts_with('@'));
    let asks_other = is_ready && matches!(lesson.ask, Some(Ask::Slider(_)));
    if let Value::Object(fields) = &mut source {
        fields.retain(|field, _| match field.as_str() {
            "answer" | "ask" => false,
            "question" => !asks_other,
            "graph" => has_curves,
            _ => true,
        });
    }
    Setup::from_source(source)
}

fn entries<'a>(source: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> {
    source.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Keeps some entries of a list, and those `without` these fields.
fn keep(source: &mut Value, list: &str, is_kept: &dyn Fn(usize) -> bool, without: &[&str]) {
    if let Some(Value::Array(entries)) = source.pointer_mut(list) {
        let mut indices = 0..;
        entries.retain(|_| indices.next().is_some_and(is_kept));
    }
    for entry in entries(source, list).filter_map(Value::as_object_mut) {
        entry.retain(|field, _| !without.contains(&&**field));
    }
}

/// The unit and the value of each secret, and of the answer as its formula gives it.
fn unknowns(lesson: &Lesson) -> impl Iterator<Item = (&str, f64)> {
    let secrets = lesson.sliders.iter().filter(|it| it.secret).map(|it| (&*it.unit, it.value));
    secrets.chain(lesson.asked_prediction().map(|it| (&*it.unit, it.value)))
}

pub(super) fn is_near(reading: f64, unknown: f64, margin: Margin) -> bool {
    (reading.abs() - unknown.abs()).abs() <= margin.of(unknown)
}

fn labels(world: &World) -> Vec<Message> {
    let words = |figure| match figure {
        Figure::Label { words, .. } => Some(words),
        _ => None,
    };
    figures::drawing(world, world.scene().room.x / 500.0).into_iter().filter_map(words).collect()
}
