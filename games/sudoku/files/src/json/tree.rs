//! A JSON value that is held whole.

use json_event_parser::JsonEvent;
use serde_json::Value;

/// An event, and the line that it is on.
pub(super) type Event = (JsonEvent<'static>, u64);

pub(super) fn owned(event: JsonEvent) -> JsonEvent<'static> {
    match event {
        JsonEvent::String(text) => JsonEvent::String(text.into_owned().into()),
        JsonEvent::Number(text) => JsonEvent::Number(text.into_owned().into()),
        JsonEvent::ObjectKey(key) => JsonEvent::ObjectKey(key.into_owned().into()),
        JsonEvent::Boolean(is_true) => JsonEvent::Boolean(is_true),
        JsonEvent::Null => JsonEvent::Null,
        JsonEvent::StartArray => JsonEvent::StartArray,
        JsonEvent::EndArray => JsonEvent::EndArray,
        JsonEvent::StartObject => JsonEvent::StartObject,
        JsonEvent::EndObject => JsonEvent::EndObject,
    }
}

/// How much deeper the next event lies.
pub(super) fn descent(event: &JsonEvent) -> i32 {
    match event {
        JsonEvent::StartArray | JsonEvent::StartObject => 1,
        JsonEvent::EndArray | JsonEvent::EndObject => -1,
        _ => 0,
    }
}

/// The events of each item of an array, or of each key and each value of an object.
pub(super) fn children(events: &[Event]) -> impl Iterator<Item = &[Event]> {
    let mut rest = events.get(1..events.len().saturating_sub(1)).unwrap_or_default();
    std::iter::from_fn(move || {
        let mut depth = 0;
        let last = rest.iter().position(|(event, _)| {
            depth += descent(event);
            depth == 0
        });
        rest.split_off(..=last?)
    })
}

/// The key and the events of each member of an object.
pub(super) fn members(events: &[Event]) -> impl Iterator<Item = (&str, &[Event])> {
    let mut children = children(events);
    std::iter::from_fn(move || match (children.next()?, children.next()?) {
        ([(JsonEvent::ObjectKey(key), _)], value) => Some((&**key, value)),
        _ => None,
    })
}

pub(super) fn build(events: &[Event]) -> Value {
    match events.first().map(|(event, _)| event) {
        Some(JsonEvent::StartArray) => children(events).map(build).collect(),
        Some(JsonEvent::StartObject) => members(events).map(|(key, it)| (key, build(it))).collect(),
        Some(JsonEvent::String(text)) => Value::from(&**text),
        Some(JsonEvent::Number(text)) => text.parse().map_or(Value::Null, Value::Number),
        Some(&JsonEvent::Boolean(is_true)) => is_true.into(),
        _ => Value::Null,
    }
}

/// The items of an array. Anything else has none.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Whether `value` is anything but false, zero or empty.
pub(crate) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_true) => *is_true,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !matches!(text.trim(), "" | "false"),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
    }
}

/// A number, which may be in quotes.
pub(crate) fn whole_number(value: &Value) -> Option<u64> {
    let decimal = value.as_f64().filter(|number| *number >= 0.0 && *number % 1.0 == 0.0);
    decimal.map(|number| number as u64).or_else(|| value.as_str()?.trim().parse().ok())
}
