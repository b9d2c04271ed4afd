//! Homework: one scene, other values for each pupil, and a key for the teacher.

mod draw;
mod givens;
mod key;
#[cfg(feature = "window")]
pub(crate) mod proposal;
mod sight;
#[cfg(test)]
mod tests;

use pocketcade_console::program::{Options, Value, json};
use pocketcade_words::{Message, message};

#[cfg(any(feature = "command-line", feature = "window"))]
pub(crate) use self::key::Key;
pub(crate) use self::key::Solution;
pub(crate) use self::sight::Sight;
use crate::action::Action;
use crate::file::Setup;
use crate::game::Mechanics;
use crate::lesson::{Ask, Lesson, Margin, Prediction};

/// The highest number that a pupil can have.
pub(crate) const MOST_PUPILS: u32 = 9999;

/// What a pupil has been set, and what they have answered.
#[derive(Clone, Debug)]
pub(crate) struct Homework {
    /// The teacher's scene, which no view may see.
    set: Setup,
    /// Their number in the class, once they have given it.
    pub(crate) pupil: Option<u32>,
    /// Each value that the question is about, with its label.
    pub(crate) givens: Vec<Message>,
    /// For each of the teacher's predictions, whether the pupil's copy has it.
    shown: Vec<bool>,
    pub(crate) answer: Option<f64>,
}

/// What homework asks for.
pub(crate) struct Sought<'a> {
    pub(crate) name: &'a str,
    pub(crate) label: &'a Message,
    pub(crate) unit: &'a str,
    pub(crate) tolerance: Margin,
}

impl Margin {
    /// Only rounding is within it.
    const EXACT: Margin = Margin::Percent(1e-6);
}

impl Lesson {
    fn asked_prediction(&self) -> Option<&Prediction> {
        let Some(Ask::Prediction(index)) = self.ask else { return None };
        self.predictions.get(index)
    }

    pub(crate) fn sought(&self, ask: Ask) -> Sought<'_> {
        let (name, label, unit, tolerance) = match ask {
            Ask::Prediction(index) => {
                let it = &self.predictions[index];
                // Of several laws for one measurement, the last is the closest to it.
                let closest =
                    self.predictions.iter().rfind(|own| own.name == it.name).unwrap_or(it);
                (&it.name, &closest.label, &it.unit, it.tolerance)
            }
            Ask::Slider(index) => {
                let it = &self.sliders[index];
                (&it.name, &it.label, &it.unit, it.tolerance)
            }
        };
        Sought { name, label, unit, tolerance }
    }
}

/// The options that open `set` as homework, for one pupil or for whoever types their number.
pub(crate) fn options(set: &Setup, pupil: Option<u32>) -> Options {
    let options = Options::default().with("scene", set.option_value());
    match pupil {
        Some(pupil) => options.with("pupil", pupil),
        None => options.with("homework", true),
    }
}

impl Homework {
    /// The game that a pupil plays. Its room is empty until they have given their number.
    pub(crate) fn open(set: Setup, pupil: Option<u32>, seed: u32) -> Result<Mechanics, Message> {
        let (mut game, givens, shown) = match pupil {
            Some(pupil) => {
                // The cause could name a secret value.
                let refusal = |_| message!("homework-no-start", pupil = pupil);
                let mut whole = draw::scene(&set, pupil).map_err(refusal)?;
                givens::withhold_answer(&mut whole);
                let sight = Sight::of(&whole);
                let mut game =
                    Mechanics::new(sight::pupils_copy(&whole, sight).map_err(refusal)?, seed);
                game.sight = sight;
                (game, givens::givens(&whole), sight::shown_measurements(&whole.lesson))
            }
            None => {
                let mut empty = Setup::from_source(json!({"mechanics": 1}))?;
                empty.lesson.title = set.lesson.title.clone();
                (Mechanics::new(empty, seed), Vec::new(), Vec::new())
            }
        };
        // The study of a ready practical holds the formula that a pupil is to find.
        (game.notebook.study, game.notebook.hides_causes) = (Default::default(), true);
        game.homework = Some(Homework { set, pupil, givens, shown, answer: None });
        Ok(game)
    }

    /// The options that open the same homework for this `pupil`.
    pub(crate) fn options(&self, pupil: Option<u32>) -> Options {
        options(&self.set, pupil)
    }

    /// The teacher's scene, for the save.
    pub(crate) fn source(&self) -> Value {
        self.set.source.clone()
    }

    /// What tells it from the teacher's scene in a list.
    pub(crate) fn title(&self) -> Message {
        let title = self.set.lesson.title.clone();
        message!("homework-title", title = title, pupil = self.pupil.unwrap_or(0))
    }

    pub(crate) fn sought(&self) -> Option<Sought<'_>> {
        Some(self.set.lesson.sought(self.set.lesson.ask?))
    }

    /// What to find and from which values, in sentences.
    pub(crate) fn task(&self) -> Vec<Message> {
        if self.pupil.is_none() {
            return vec![message!("homework-ask-number")];
        }
        let find = self.sought().map(|Sought { label, unit, .. }| {
            message!(
                "homework-find",
                label = label.clone(),
                has_unit = !unit.is_empty(),
                unit = unit
            )
        });
        let given = |values| message!("homework-given", values = Message::list(values));
        find.into_iter()
            .chain(Some(self.givens.clone()).filter(|it| !it.is_empty()).map(given))
            .collect()
    }

    /// What marks this pupil's answers.
    pub(crate) fn solution(&self) -> Option<Solution> {
        Solution::new(&self.set, self.pupil?).ok()
    }

    /// The name and the unit of each of the teacher's predictions, and its index in the pupil's copy.
    pub(crate) fn predictions(&self) -> impl Iterator<Item = (&str, &str, Option<usize>)> {
        let (all, mut indices) = (self.set.lesson.predictions.iter().zip(&self.shown), 0..);
        all.map(move |(it, shown)| (&*it.name, &*it.unit, shown.then(|| indices.next()).flatten()))
    }

    /// Why a pupil may not do this, if they may not.
    pub(crate) fn forbids(&self, action: &Action) -> Option<Message> {
        match action {
            Action::Open(_) | Action::Edit(_) => Some(message!("homework-no-edit")),
            Action::Set(name, _) => {
                let slider = self.set.lesson.sliders.iter().find(|it| it.name == *name)?;
                (slider.draw || slider.secret)
                    .then(|| message!("homework-fixed", name = Message::quoted(name)))
            }
            _ => None,
        }
    }
}
