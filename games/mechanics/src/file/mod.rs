//! Scene files. A [`Setup`] keeps its JSON, so writing it loses nothing, formulas included.

mod constants;
mod fields;
mod json;
mod lesson;
mod links;
mod measured;
mod predictions;
mod ready;
mod scene;

use fields::Fields;
use pocketcade_bodies::{Body, Scene, Vector, World};
use pocketcade_words::{Message, message};
use serde_json::Value;

pub(crate) use self::measured::follow_names;
#[cfg(feature = "window")]
pub(crate) use self::measured::{forget_lost_ask, spelling};
use self::ready::{Distance, READY};
use crate::lesson::Lesson;
use crate::words::{figure, phrase, quoted_body, refusal};

/// The newest format.
const VERSION: u32 = 2;
/// As a share of the room, or of the room in each second on screen.
const NOTICEABLE: f64 = 7e-5;
const FIELDS: &str = "mechanics title room gravity drag bodies springs rods question answer sliders let predictions graph ask \
    | walls attraction pace ropes hinges tracks";

/// A scene file that has been read and checked.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) source: Value,
    pub(crate) start: World,
    pub(crate) lesson: Lesson,
    /// The ready scene whose question it asks, and how far it has moved from that.
    descent: Option<(&'static str, Distance)>,
}

impl Setup {
    /// The most bytes that a scene file may have.
    pub(crate) const LARGEST: usize = 1 << 20;

    /// The fields that say what the room is and holds.
    pub(crate) const PHYSICS: [&str; 12] = [
        "room",
        "walls",
        "gravity",
        "attraction",
        "drag",
        "pace",
        "bodies",
        "springs",
        "rods",
        "ropes",
        "hinges",
        "tracks",
    ];

    /// The chapters of the school course: the phrase that is each one's title, and its ready scenes.
    pub(crate) const CHAPTERS: &[(&str, &[&str])] = ready::CHAPTERS;

    /// The names of the ready scenes, in the order of a course.
    pub(crate) fn ready_names() -> [&'static str; ready::COUNT] {
        READY.map(|(name, _)| name)
    }

    pub(crate) fn ready(name: &str) -> Option<Setup> {
        let (_, text) = READY.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Setup::read(text).ok()
    }

    /// Reads the text of a scene file.
    pub(crate) fn read(text: &str) -> Result<Setup, Message> {
        if text.len() > Setup::LARGEST {
            return Err(message!("scene-too-large"));
        }
        Setup::from_source(json::parse(text)?)
    }

    pub(crate) fn from_source(source: Value) -> Result<Setup, Message> {
        let is_first_format = match source.get("mechanics").and_then(Value::as_f64) {
            Some(version @ (1.0 | 2.0)) => version == 1.0,
            Some(version) if version > f64::from(VERSION) => {
                return Err(message!("scene-newer", version = version.to_string()));
            }
            _ => return Err(message!("scene-no-version")),
        };
        let file = Fields::of_file(&source, FIELDS, is_first_format)?;
        let (sliders, values) = lesson::sliders(&file)?;
        let mut scene = scene::read(&file.naming(&|name| values.get(name)))?;
        let ancestor = ready::ancestor(&source);
        if let Some((_, ready)) = ancestor.as_ref().filter(|_| is_first_format) {
            ready::lend_looks(ready, &mut scene);
        }
        let start = World::new(&scene).map_err(refusal)?;
        let in_run = |name: &str| lesson::in_run(name, &values, &start);
        let words = |field| file.text(field).map(|text| text.as_deref().map(phrase));
        let ready = ancestor.as_ref().map(|(_, ready)| ready);
        let predictions = predictions::read(&file.naming(&in_run), &sliders, ready)?;
        let lesson = Lesson {
            title: words("title")?.unwrap_or(message!("mechanics-untitled")),
            question: words("question")?,
            answer: words("answer")?,
            ask: predictions::ask(&file, &sliders, &predictions)?,
            sliders,
            predictions,
            graph: lesson::graph(&file.naming(&in_run), scene.pace)?,
        };
        let descent = ancestor.map(|(name, ready)| (name, ready::distance(&source, ready)));
        Ok(Setup { source, start, lesson, descent })
    }

    /// The same, but a scene of format 1 becomes one of format 2 if it has to.
    pub(crate) fn from_edited(mut source: Value) -> Result<Setup, Message> {
        match Setup::from_source(source.clone()) {
            Err(cause) if cause.name() == "scene-needs-format-2" => {
                source["mechanics"] = VERSION.into();
                Setup::from_source(source)
            }
            read => read,
        }
    }

    /// The same, with the slider of this index at `value`.
    pub(crate) fn slid(&self, slider: usize, value: f64) -> Result<Setup, Message> {
        let mut source = self.source.clone();
        source["sliders"][slider]["value"] = value.into();
        Setup::from_source(source)
    }

    /// The text of its file.
    pub(crate) fn write(&self) -> String {
        json::write(&self.source)
    }

    /// The name of the ready scene that it is, unchanged.
    pub(crate) fn ready_name(&self) -> Option<&'static str> {
        self.descent.filter(|it| it.1 == Distance::Same).map(|(name, _)| name)
    }

    /// The shortest value of the `scene` option that opens it.
    pub(crate) fn option_value(&self) -> String {
        self.ready_name().map_or_else(|| self.source.to_string(), str::to_owned)
    }

    /// The name of the ready scene whose title it still has.
    pub(crate) fn origin(&self) -> Option<&'static str> {
        let title = self.source.get("title")?.as_str()?.strip_prefix('@')?;
        // Where a scene's name is also that of a quantity, its title has a phrase of its own.
        Setup::ready_names().into_iter().find(|name| *name == title.trim_end_matches("-title"))
    }

    /// The name of the ready scene from which this differs at most in where its sliders stand.
    pub(crate) fn lesson_name(&self) -> Option<&'static str> {
        self.descent.filter(|it| it.1 <= Distance::SlidersMoved).map(|(name, _)| name)
    }

    /// Whether it has the formulas of a ready scene, and is no longer what they were checked on.
    pub(crate) fn has_unchecked_formulas(&self) -> bool {
        self.descent.is_some_and(|(_, distance)| distance == Distance::Rebuilt)
    }

    /// What its links have changed of the places and the velocities that it gives, in sentences.
    pub(crate) fn notes(&self) -> impl Iterator<Item = Message> {
        let least = NOTICEABLE * self.scene().room.x.max(self.scene().room.y);
        let has_motor = self.scene().hinges.iter().any(|hinge| hinge.motor.is_some());
        self.start.moving_bodies().flat_map(move |(_, body)| {
            let Body { name, at, velocity, .. } = body.description();
            let (shift, kick) = (body.centre() - *at, body.velocity() - *velocity);
            let [x, y] = [body.velocity().x, body.velocity().y].map(|it| figure(it, "m/s"));
            let moved = (shift.length() >= least).then(|| moved_note(name, shift.length()));
            let is_driven = has_motor && *velocity == Vector::ZERO;
            let turned = (kick.length() >= least / self.scene().pace && !is_driven)
                .then(|| message!("scene-rod-velocity", name = quoted_body(name), x = x, y = y));
            moved.into_iter().chain(turned)
        })
    }

    /// The room and what it holds, with every formula worked out.
    pub(crate) fn scene(&self) -> &Scene {
        self.start.scene()
    }
}

/// Says that the body with this `name` has been moved to fit a rod or a rope.
pub(crate) fn moved_note(name: &str, metres: f64) -> Message {
    message!("scene-rod-moved", name = quoted_body(name), distance = figure(metres, "m"))
}
