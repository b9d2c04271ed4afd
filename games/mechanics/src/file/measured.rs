//! Keeps a lesson's measurements in step with the bodies and the links that they name.

use serde_json::Value;

use super::constants::OF_LINK;
use crate::spelling::is_in_name;

/// The lists of measurements in a scene file.
const LISTS: [&str; 2] = ["/predictions", "/graph/curves"];

/// Makes the measurements of `source` follow each body or link that has been renamed since
/// `before`, and takes out those of one that has gone. Returns the labels of those.
pub(crate) fn follow_names(before: &Value, source: &mut Value) -> Vec<String> {
    let mut dropped = follow(before, source, false);
    dropped.extend(follow(before, source, true));
    if !dropped.is_empty() {
        forget_lost_ask(source);
    }
    dropped
}

/// Homework can no longer ask for a measurement that has gone.
pub(crate) fn forget_lost_ask(source: &mut Value) {
    let entries = ["sliders", "predictions"].into_iter().filter_map(|it| source[it].as_array());
    let is_lost = entries.flatten().all(|entry| entry["name"] != source["ask"]);
    if let Some(fields) = source.as_object_mut().filter(|_| is_lost) {
        fields.shift_remove("ask");
    }
}

fn follow(before: &Value, source: &mut Value, of_links: bool) -> Vec<String> {
    let (old, new) = (names(before, of_links), names(source, of_links));
    let mut dropped = Vec::new();
    let is_gone = |(_, name): &(_, &String)| !name.is_empty() && !new.contains(name);
    for (index, name) in old.iter().enumerate().filter(is_gone) {
        // One that keeps its place in a list of the same length has only another name.
        let heir = new.get(index).filter(|heir| old.len() == new.len() && !old.contains(heir));
        let heir = heir.filter(|heir| !heir.is_empty()).map(|heir| spelling(heir));
        for list in LISTS {
            let Some(Value::Array(entries)) = source.pointer_mut(list) else { continue };
            entries.retain_mut(|entry| {
                let is_kept = rename(entry, name, heir.as_deref(), of_links);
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

fn names(source: &Value, of_links: bool) -> Vec<String> {
    let lists: &[_] = if of_links { &["springs", "rods", "ropes", "hinges"] } else { &["bodies"] };
    let things = lists.iter().filter_map(|list| source[list].as_array()).flatten();
    things.map(|thing| thing["name"].as_str().unwrap_or_default().to_owned()).collect()
}

/// Tells whether `entry` can still be measured. A formula that can no longer be worked out goes.
fn rename(entry: &mut Value, name: &str, heir: Option<&str>, is_link: bool) -> bool {
    let [measure, when, value] = ["measure", "when", "value"].map(|field| {
        let Some(Value::String(formula)) = entry.get_mut(field) else { return false };
        let mut is_named = false;
        let is_its = |&(own, quantity): &(&str, &str)| {
            let quantity = quantity.trim_end_matches(|letter| !is_in_name(letter));
            (own == name || own == spelling(name)) && is_link == OF_LINK.contains(&quantity)
        };
        let renamed = |word: &str| match word.rsplit_once('.').filter(is_its) {
            Some((_, quantity)) => {
                is_named = true;
                format!("{}.{quantity}", heir.unwrap_or(name))
            }
            None => word.to_owned(),
        };
        *formula = formula.split_inclusive(|letter| !is_in_name(letter)).map(renamed).collect();
        is_named && heir.is_none()
    });
    if let Some(fields) = entry.as_object_mut().filter(|_| value) {
        fields.retain(|field, _| field != "law" && field != "value");
    }
    !measure && !when
}

/// A name as a formula has it: with `_` for a space or a sign, and before a first digit.
pub(crate) fn spelling(name: &str) -> String {
    let start = if name.starts_with(|first: char| first.is_ascii_digit()) { "_" } else { "" };
    start.to_owned() + &name.replace(|letter| !is_in_name(letter), "_")
}
