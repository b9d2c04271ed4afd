//! Trials over a range of one slider.

use std::fmt;
use std::str::FromStr;

use pocketcade_words::{Message, message};

use crate::file::Setup;
use crate::gauge::Gauges;
use crate::lesson::Lesson;
use crate::trial::Trial;
use crate::words::{exact, stopped, to_figures};

/// The work of one tick, in the units of [`Trial::effort`]. It is counted and not timed, so that a
/// sweep has come as far after so many ticks on any machine.
const SLICE: u32 = 150;
/// Setting a scene up is about as much work as so many of its frames.
const SETTING_UP: u32 = 10;

/// Values of a slider, written `NAME=FROM:TO:STEP`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Range {
    pub(crate) slider: String,
    pub(crate) from: f64,
    pub(crate) to: f64,
    pub(crate) step: f64,
}

/// The trials of a range, of which some are done.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    setup: Setup,
    slider: usize,
    values: Vec<f64>,
    done: usize,
    pub(super) hides_causes: bool,
    /// The trial that is under way, and its lesson.
    current: Option<(Trial, Lesson)>,
}

/// A finished trial.
pub(crate) struct Outcome {
    pub(super) lesson: Lesson,
    pub(super) gauges: Gauges,
    /// Why a cell is empty, if one is.
    pub(crate) note: Option<Message>,
}

impl Range {
    /// It goes down if `to` is the smaller.
    fn values(&self, most: usize) -> Result<Vec<f64>, Message> {
        let Range { from, to, step, .. } = *self;
        if step == 0.0 || !step.is_finite() || step < 0.0 && from < to {
            return Err(message!("table-step"));
        }
        let step = step.abs().copysign(to - from);
        // Three steps of 0.1 reach 0.3.
        let steps = libm::floor((to - from) / step + 1e-9);
        if steps >= most as f64 {
            return Err(message!("table-long-sweep", most = most));
        }
        let value = |index: u32| {
            let value = from + f64::from(index) * step;
            let value = if value.abs() < 1e-9 * step.abs() { 0.0 } else { to_figures(value, 13) };
            if index == 0 { from } else { value.clamp(from.min(to), from.max(to)) }
        };
        Ok((0..=steps as u32).map(value).collect())
    }
}

impl FromStr for Range {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Range, &'static str> {
        let range = || {
            let (slider, numbers) = text.split_once('=')?;
            let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.is_finite());
            let numbers: Vec<_> = numbers.split(':').map(number).collect::<Option<_>>()?;
            let [from, to, step] = numbers.try_into().ok()?;
            Some(Range { slider: slider.trim().into(), from, to, step })
        };
        range().ok_or("a range is NAME=FROM:TO:STEP with decimal points, such as L=0.5:2:0.25")
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Range { slider, from, to, step } = self;
        write!(out, "{slider}={from}:{to}:{step}")
    }
}

impl Sweep {
    /// A sweep of at `most` so many trials, with the other sliders where they stand.
    pub(crate) fn new(setup: &Setup, range: &Range, most: usize) -> Result<Sweep, Message> {
        setup.lesson.slider_for(&range.slider, range.from)?;
        let slider = setup.lesson.slider_for(&range.slider, range.to)?;
        setup.lesson.check_measurements()?;
        let (setup, values) = (setup.clone(), range.values(most)?);
        Ok(Sweep { setup, slider, values, done: 0, hides_causes: false, current: None })
    }

    pub(crate) fn progress(&self) -> [usize; 2] {
        [self.done, self.values.len()]
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.done == self.values.len()
    }

    /// Does a few milliseconds of work, and returns the trials that this finished.
    pub(crate) fn slice(&mut self) -> Vec<Outcome> {
        let (mut outcomes, mut left) = (Vec::new(), SLICE);
        while left > 0 && !self.is_finished() {
            let value = self.values[self.done];
            let mut outcome = match self.current.take() {
                Some((trial, lesson)) if trial.is_finished() => Outcome::new(lesson, &trial),
                Some((mut trial, lesson)) => {
                    let effort = trial.effort();
                    left = left.saturating_sub(trial.advance(left.div_ceil(effort)) * effort);
                    self.current = Some((trial, lesson));
                    continue;
                }
                None => {
                    left = left.saturating_sub(SETTING_UP);
                    match self.setup.slid(self.slider, value) {
                        Ok(setup) => {
                            self.current = Some((Trial::new(&setup), setup.lesson));
                            continue;
                        }
                        Err(cause) => self.refused(value, cause),
                    }
                }
            };
            let name = &*self.setup.lesson.sliders[self.slider].name;
            let at = |note| message!("table-at", name = name, value = exact(value), note = note);
            outcome.note = outcome.note.map(at);
            outcomes.push(outcome);
            self.done += 1;
        }
        outcomes
    }

    /// The empty row of a value at which the scene cannot be built.
    fn refused(&self, value: f64, cause: Message) -> Outcome {
        let cause = if self.hides_causes { message!("homework-no-value") } else { cause };
        let mut lesson = self.setup.lesson.clone();
        lesson.sliders[self.slider].value = value;
        Outcome { lesson, gauges: Gauges::default(), note: Some(cause) }
    }
}

impl Outcome {
    pub(crate) fn new(lesson: Lesson, trial: &Trial) -> Outcome {
        let missing = lesson.measurements().filter(|(index, _)| trial.reading(*index).is_none());
        let names: Vec<_> = missing.map(|(_, it)| Message::quoted(&it.name)).collect();
        let note = (!names.is_empty()).then(|| {
            let names = Message::all_of(names);
            match stopped(trial.world()) {
                Some(cause) => message!("table-stopped", names = names, cause = cause),
                None => message!("table-not-measured", names = names),
            }
        });
        Outcome { lesson, gauges: trial.gauges().clone(), note }
    }
}
