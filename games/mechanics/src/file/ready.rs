//! The ready scenes, and how far a scene has moved from the one that it began as.

use pocketcade_bodies::{Look, Scene};
use serde_json::Value;

use super::{Setup, json};

macro_rules! course {
    ($($chapter:literal: $($name:literal)*;)*) => {
        /// The key of each chapter's title, with its scenes.
        pub(super) const CHAPTERS: &[(&str, &[&str])] = &[$(($chapter, &[$($name),*])),*];
        /// Each scene's name and text.
        pub(super) const READY: [(&str, &str); COUNT] =
            [$($(($name, include_str!(concat!("../../scenes/", $name, ".json"))),)*)*];
    };
}

pub(super) const COUNT: usize = 26;

course! {
    "chapter-motion": "free-fall" "projectile" "circle";
    "chapter-forces": "second-law" "friction" "ramp" "hooke" "atwood" "lever";
    "chapter-gravitation": "satellite" "kepler";
    "chapter-energy": "tackle" "loop" "rolling" "jelly" "pile";
    "chapter-momentum": "collisions" "cradle" "bounce" "ballistic";
    "chapter-oscillations": "spring" "pendulum" "plank" "double-pendulum" "resonance" "standing-wave";
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Distance {
    Same,
    SlidersMoved,
    Reworded,
    Rebuilt,
}

/// The name and the JSON of the ready scene whose question `source` asks.
pub(super) fn ancestor(source: &Value) -> Option<(&'static str, Value)> {
    let asked = source["question"].as_str()?.strip_prefix('@')?.strip_suffix("-question")?;
    let (name, text) = READY.into_iter().find(|(name, _)| *name == asked)?;
    Some((name, json::parse(text).ok()?))
}

pub(super) fn distance(source: &Value, mut ready: Value) -> Distance {
    // The first release's ready scenes differ from today's only in having no looks.
    if source["mechanics"] == 1 {
        ready = without(ready, "bodies", &["look"]);
        ready["mechanics"] = 1.into();
    }
    // Earlier releases gave their predictions no names.
    if entries(source, "predictions").all(|it| it.get("name").is_none()) {
        ready = without(ready, "predictions", &["name"]);
    }
    if ready == *source {
        return Distance::Same;
    }
    for (slider, index) in
        ready.get_mut("sliders").and_then(Value::as_array_mut).into_iter().flatten().zip(0..)
    {
        slider["value"] = source["sliders"][index]["value"].clone();
    }
    if ready == *source {
        return Distance::SlidersMoved;
    }
    let [ready, source] = [ready, source.clone()].map(|it| {
        without(without(it, "bodies", &["look"]), "sliders", &["draw", "secret", "tolerance"])
    });
    let mut checked = Setup::PHYSICS.into_iter().chain(["sliders", "let"]);
    match checked.all(|field| ready[field] == source[field]) {
        true => Distance::Reworded,
        false => Distance::Rebuilt,
    }
}

/// Gives each body the look of its namesake in `ready`.
pub(super) fn lend_looks(ready: &Value, scene: &mut Scene) {
    for lender in entries(ready, "bodies") {
        let look = Look::NAMED.iter().find(|(name, _)| lender["look"] == *name);
        if let Some(index) = lender["name"].as_str().and_then(|name| scene.find(name)) {
            scene.bodies[index].look = look.map(|&(_, look)| look);
        }
    }
}

/// The name that `ready` gives the prediction with this label.
pub(super) fn lent_name<'a>(ready: &'a Value, label: &str) -> Option<&'a str> {
    entries(ready, "predictions").find(|it| it["label"] == label)?["name"].as_str()
}

fn entries<'a>(source: &'a Value, list: &str) -> impl Iterator<Item = &'a Value> {
    source[list].as_array().into_iter().flatten()
}

/// The same, but no entry of the `list` has these `fields`.
fn without(mut source: Value, list: &str, fields: &[&str]) -> Value {
    let entries = source.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
    for entry in entries.filter_map(Value::as_object_mut) {
        entry.retain(|field, _| !fields.contains(&field.as_str()));
    }
    source
}
