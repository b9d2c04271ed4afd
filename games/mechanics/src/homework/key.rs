//! The right answers: one pupil's, and those of a class.

use pocketcade_analysis::{Column, Table};
use pocketcade_words::{Message, message};

use super::draw;
use crate::file::Setup;
use crate::lesson::{Ask, Margin, Slider};
use crate::trial::Trial;

/// A measurement that is smaller than this is zero, but for rounding.
const NOTHING: f64 = 1e-9;

/// One pupil's answer, worked out in slices. A view learns only whether it accepts another.
pub(crate) struct Solution {
    whole: Setup,
    ask: Ask,
    trial: Trial,
}

impl Solution {
    pub(super) fn new(set: &Setup, pupil: u32) -> Result<Solution, Message> {
        let ask = set.lesson.ask.ok_or(message!("homework-asks-nothing"))?;
        let whole = draw::scene(set, pupil)?;
        Ok(Solution { trial: Trial::new(&whole), whole, ask })
    }

    /// Plays a frame of its trial, and tells whether there are more to play.
    pub(crate) fn advance(&mut self) -> bool {
        self.answer().is_none() && self.trial.advance(1) > 0
    }

    /// Whether `given` is within the tolerance, if there is an answer by now.
    pub(crate) fn accepts(&self, given: f64) -> Option<bool> {
        let (answer, lesson) = (self.answer()?, &self.whole.lesson);
        // No share of zero leaves room for the error of a measurement.
        let is_zero =
            matches!(self.ask, Ask::Prediction(at) if lesson.predictions[at].value == 0.0);
        let room = lesson.sought(self.ask).tolerance.of(answer) + 1e-12 * answer.abs();
        let is_nothing = answer.abs() < if is_zero { 1e-3 } else { NOTHING };
        Some((given - answer).abs() <= room || given == 0.0 && is_nothing)
    }

    fn answer(&self) -> Option<f64> {
        match self.ask {
            Ask::Prediction(index) => self.trial.reading(index),
            Ask::Slider(index) => Some(self.whole.lesson.sliders[index].value),
        }
    }
}

/// The drawn values and the answer of each pupil, worked out in slices.
pub(crate) struct Key {
    pub(crate) set: Setup,
    pub(crate) pupils: u32,
    /// A row for each pupil so far. The answers are its last column.
    pub(crate) table: Table,
    /// The pupils who have no answer, and why.
    pub(crate) faults: Vec<(u32, Message)>,
    ask: Ask,
    solution: Option<Solution>,
}

impl Key {
    pub(crate) fn new(set: &Setup, pupils: u32) -> Result<Key, Message> {
        let ask = set.lesson.ask.ok_or(message!("homework-asks-nothing"))?;
        let (set, sought) = (set.clone(), set.lesson.sought(ask));
        let drawn = drawn(&set, ask).map(|(_, it)| (&*it.name, &*it.unit));
        let column = |(name, unit): (&str, &str)| Column {
            name: name.into(),
            unit: unit.into(),
            values: Vec::new(),
        };
        let columns = drawn.chain([(sought.name, sought.unit)]).map(column).collect();
        Ok(Key { set, pupils, table: Table { columns }, faults: Vec::new(), ask, solution: None })
    }

    /// The answers so far, with NaN for a pupil who has none.
    pub(crate) fn answers(&self) -> &[f64] {
        self.table.columns.last().map_or(&[], |column| &column.values)
    }

    pub(crate) fn tolerance(&self) -> Margin {
        self.set.lesson.sought(self.ask).tolerance
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.answers().len() >= self.pupils as usize
    }

    /// Does a little work, and tells whether there was any.
    pub(crate) fn advance(&mut self) -> bool {
        if self.is_finished() {
            return false;
        }
        let pupil = self.answers().len() as u32 + 1;
        match &mut self.solution {
            None => match Solution::new(&self.set, pupil) {
                Ok(solution) => self.solution = Some(solution),
                Err(cause) => self.add(pupil, Err(message!("homework-fault-start", cause = cause))),
            },
            Some(solution) => {
                if !solution.advance() {
                    let answer = solution.answer().ok_or(message!("homework-fault-unmeasured"));
                    self.add(pupil, answer);
                }
            }
        }
        true
    }

    fn add(&mut self, pupil: u32, answer: Result<f64, Message>) {
        let values = draw::values(&self.set.lesson.sliders, pupil);
        let cells = drawn(&self.set, self.ask).map(|(index, _)| values[index]);
        let cells = cells.chain([*answer.as_ref().unwrap_or(&f64::NAN)]);
        self.table
            .columns
            .iter_mut()
            .zip(cells)
            .for_each(|(column, cell)| column.values.push(cell));
        self.faults.extend(answer.err().map(|cause| (pupil, cause)));
        self.solution = None;
    }
}

/// The drawn sliders with their indices, but for one that is the answer.
fn drawn(set: &Setup, ask: Ask) -> impl Iterator<Item = (usize, &Slider)> {
    set.lesson.sliders.iter().enumerate().filter(move |&(at, it)| it.draw && ask != Ask::Slider(at))
}
