//! Keeps a lesson's measurements in step with the bodies that they name.

use serde_json::Value;

/// The lists of measurements in a scene file.
const LISTS: [&str; 2] = ["/predictions", "/graph/curves"];

/// Makes the measurements of `source` follow each body that has been renamed since `before`, and
/// takes out those of a body that has gone. Returns the labels of those.
pub(crate) fn follow_bodies(before: &Value, source: &mut Value) -> Vec<String> {
    let (old, new) = (body_names(before), body_names(source));
    let mut dropped = Vec::new();
    for (index, name) in old.iter().enumerate().filter(|(_, name)| !new.contains(name)) {
        // A body that keeps its place in a list of the same length has only another name.
        let heir = new.get(index).filter(|heir| old.len() == new.len() && !old.contains(heir));
        let heir = heir.map(|heir| spelling(heir));
        for list in LISTS {
            let Some(Value::Array(entries)) = source.pointer_mut(list) else { continue };
            entries.retain_mut(|entry| {
                let is_kept = rename(entry, name, heir.as_deref());
                dropped.extend(entry["label"].as_str().filter(|_| !is_kept).map(str::to_owned));
                is_kept
            });
        }
    }
    let has_no_curve = source["graph"]["curves"].as_array().is_some_and(Vec::is_empty);
    if let Some(fields) = source.as_object_mut().filter(|_| has_no_curve && !dropped.is_empty()) {
        fields.shift_remove("graph");
    }
    dropped
}

fn body_names(source: &Value) -> Vec<String> {
    let bodies = source["bodies"].as_array().into_iter().flatten();
    bodies.map(|body| body["name"].as_str().unwrap_or_default().to_owned()).collect()
}

/// Tells whether `entry` can still be measured.
fn rename(entry: &mut Value, body: &str, heir: Option<&str>) -> bool {
    let mut is_named = false;
    for field in ["measure", "when", "value"] {
        let Some(Value::String(formula)) = entry.get_mut(field) else { continue };
        let is_its = |&(own, _): &(&str, &str)| own == body || own == spelling(body);
        let renamed = |word: &str| match word.rsplit_once('.').filter(is_its) {
            Some((_, quantity)) => {
                is_named = true;
                format!("{}.{quantity}", heir.unwrap_or(body))
            }
            None => word.to_owned(),
        };
        *formula = formula.split_inclusive(|letter| !is_in_name(letter)).map(renamed).collect();
    }
    !is_named || heir.is_some()
}

/// A body's name as a formula has it: with `_` for a space or a sign, and before a first digit.
pub(super) fn spelling(name: &str) -> String {
    let start = if name.starts_with(|first: char| first.is_ascii_digit()) { "_" } else { "" };
    start.to_owned() + &name.replace(|letter| !is_in_name(letter), "_")
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '.'
}
