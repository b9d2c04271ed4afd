//! What an earlier release did, for its replays.

use serde_json::{Map, Value, json};

use crate::spelling;

/// The ready scenes that `[` and `]` go through in a replay of format 3 or before.
pub(crate) const FIRST_SCENES: [&str; 13] = [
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
    "pile",
];

/// In a replay of format 2, an edit of the room or its contents drops the lesson, and each slider
/// that nothing uses any more. Its later keys and tokens count on that.
pub(crate) fn drop_lesson(source: &mut Value) {
    if let Some(fields) = source.as_object_mut() {
        fields
            .retain(|field, _| !["question", "answer", "predictions", "graph"].contains(&&**field));
        drop_unused(fields);
    }
}

fn drop_unused(fields: &mut Map<String, Value>) {
    let mut used = Vec::new();
    fields
        .iter()
        .filter(|(field, _)| *field != "let")
        .for_each(|(_, value)| add_names(value, &mut used));
    if let Some(Value::Object(values)) = fields.get_mut("let") {
        // A value uses only earlier ones, so one pass backwards finds all that are used.
        for (name, value) in values.iter().rev() {
            if used.contains(name) {
                add_names(value, &mut used);
            }
        }
        values.retain(|name, _| used.contains(name));
    }
    if let Some(Value::Array(sliders)) = fields.get_mut("sliders") {
        sliders.retain(|slider| used.iter().any(|name| slider["name"] == **name));
    }
    fields.retain(|_, value| *value != json!({}) && *value != json!([]));
}

fn add_names(value: &Value, names: &mut Vec<String>) {
    match value {
        Value::String(text) if text.starts_with('=') => {
            names.extend(spelling::words(text).map(str::to_owned));
        }
        Value::Array(all) => all.iter().for_each(|value| add_names(value, names)),
        Value::Object(all) => all.values().for_each(|value| add_names(value, names)),
        _ => {}
    }
}
