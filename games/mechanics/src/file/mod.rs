//! Scene files. A [`Setup`] keeps its JSON, so writing it loses nothing, formulas included.

mod fields;
mod json;
mod lesson;
mod measured;
mod scene;

use fields::Fields;
use pocketcade_bodies::{Body, Item, Scene, World};
use pocketcade_words::{Message, message};
use serde_json::Value;

pub(crate) use self::measured::follow_bodies;
use crate::lesson::Lesson;
use crate::words::{figure, item, phrase, quoted_body, refusal};

const VERSION: u32 = 1;
/// In metres, or metres a second. Less would be shown as 0.
const NOTICEABLE: f64 = 5e-4;
const FIELDS: &str = "mechanics title room gravity drag bodies springs rods question answer sliders let predictions graph";

macro_rules! ready {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../scenes/", $name, ".json")))),*]
    };
}

const READY: [(&str, &str); 13] = ready![
    "free-fall",
    "projectile",
    "second-law",
    "ramp",
    "rolling",
    "collisions",
    "cradle",
    "bounce",
    "spring",
    "pendulum",
    "double-pendulum",
    "jelly",
    "pile"
];

/// A scene file that has been read and checked.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) source: Value,
    pub(crate) start: World,
    pub(crate) lesson: Lesson,
    /// The ready scene whose question it asks, and how far it has moved from that.
    descent: Option<(&'static str, Distance)>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Distance {
    Same,
    SlidersMoved,
    Reworded,
    Rebuilt,
}

impl Setup {
    /// The most bytes that a scene file may have.
    pub(crate) const LARGEST: usize = 1 << 20;

    /// The fields that say what the room is and holds.
    pub(crate) const PHYSICS: [&str; 6] = ["room", "gravity", "drag", "bodies", "springs", "rods"];

    /// The names of the ready scenes, in the order of a course.
    pub(crate) fn ready_names() -> [&'static str; 13] {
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
        match source.get("mechanics").map(Value::as_f64) {
            Some(Some(version)) if version == f64::from(VERSION) => {}
            Some(Some(version)) if version > f64::from(VERSION) => {
                return Err(message!("scene-newer", version = version.to_string()));
            }
            _ => return Err(message!("scene-no-version")),
        }
        let (sliders, values) =
            lesson::sliders(&Fields::new(&source, item(&Item::Scene), FIELDS, &|_| None)?)?;
        let at_start = |name: &str| values.get(name);
        let file = Fields::new(&source, item(&Item::Scene), FIELDS, &at_start)?;
        let scene = scene::read(&file)?;
        let start = World::new(&scene).map_err(refusal)?;
        let in_run = |name: &str| lesson::in_run(name, &values, &scene);
        let words = |field| file.text(field).map(|text| text.as_deref().map(phrase));
        let lesson = Lesson {
            title: words("title")?.unwrap_or(message!("mechanics-untitled")),
            question: words("question")?,
            answer: words("answer")?,
            sliders,
            predictions: lesson::predictions(&file, &in_run)?,
            graph: lesson::graph(&file, &in_run)?,
        };
        Ok(Setup { descent: descent(&source), source, start, lesson })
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
        Setup::ready_names().into_iter().find(|name| *name == title)
    }

    /// The name of the ready scene from which this differs at most in where its sliders stand.
    pub(crate) fn lesson_name(&self) -> Option<&'static str> {
        self.descent.filter(|it| it.1 <= Distance::SlidersMoved).map(|(name, _)| name)
    }

    /// Whether it has the formulas of a ready scene, and is no longer what they were checked on.
    pub(crate) fn has_unchecked_formulas(&self) -> bool {
        self.descent.is_some_and(|(_, distance)| distance == Distance::Rebuilt)
    }

    /// What its rods have changed of the places and the velocities that it gives, in sentences.
    pub(crate) fn notes(&self) -> impl Iterator<Item = Message> {
        self.start.moving_bodies().flat_map(|(_, body)| {
            let Body { name, at, velocity, .. } = body.description();
            let (shift, kick) = (body.centre() - *at, body.velocity() - *velocity);
            let [x, y] = [body.velocity().x, body.velocity().y].map(|it| figure(it, "m/s"));
            let moved = (shift.length() >= NOTICEABLE).then(|| moved_note(name, shift.length()));
            let turned = (kick.length() >= NOTICEABLE)
                .then(|| message!("scene-rod-velocity", name = quoted_body(name), x = x, y = y));
            moved.into_iter().chain(turned)
        })
    }

    /// The room and what it holds, with every formula worked out.
    pub(crate) fn scene(&self) -> &Scene {
        self.start.scene()
    }
}

fn descent(source: &Value) -> Option<(&'static str, Distance)> {
    let asked = source["question"].as_str()?.strip_prefix('@')?.strip_suffix("-question")?;
    let (name, text) = READY.into_iter().find(|(name, _)| *name == asked)?;
    let mut ready = json::parse(text).ok()?;
    if ready == *source {
        return Some((name, Distance::Same));
    }
    for (slider, index) in
        ready.get_mut("sliders").and_then(Value::as_array_mut).into_iter().flatten().zip(0..)
    {
        slider["value"] = source["sliders"][index]["value"].clone();
    }
    let mut checked = Setup::PHYSICS.into_iter().chain(["sliders", "let"]);
    let distance = match checked.all(|field| ready[field] == source[field]) {
        true if ready == *source => Distance::SlidersMoved,
        true => Distance::Reworded,
        false => Distance::Rebuilt,
    };
    Some((name, distance))
}

/// Says that the body with this `name` has been moved to fit a rod.
pub(crate) fn moved_note(name: &str, metres: f64) -> Message {
    message!("scene-rod-moved", name = quoted_body(name), distance = figure(metres, "m"))
}
