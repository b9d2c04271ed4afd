//! The names in a scene's formulas.

use pocketcade_console::program::Value;

use crate::file::Setup;
use crate::formula::Formula;
use crate::spelling::is_in_name;
use crate::words::to_figures;

/// The fields that hold what someone has typed, which is no formula even if it starts with `=`.
const WORDS: &str = "title question answer name label unit law ask body around";

/// `stem`, or that with a number if a slider, a value or a measurement is called so.
pub(super) fn free_name(setup: &Setup, stem: &str) -> String {
    let source = &setup.source;
    let entries = ["sliders", "predictions"].into_iter().filter_map(|it| source[it].as_array());
    let is_free = |name: &String| {
        source["let"].get(name).is_none()
            && entries.clone().flatten().all(|it| it["name"] != **name)
    };
    let numbered = (2..).map(|number| format!("{stem}{number}"));
    [stem.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Each formula in the room and in what it holds, with its pointer.
pub(super) fn physics(source: &Value) -> impl Iterator<Item = (String, &Value)> {
    fn gather<'a>(pointer: String, value: &'a Value, found: &mut Vec<(String, &'a Value)>) {
        match value {
            Value::Array(all) => all
                .iter()
                .zip(0..)
                .for_each(|(it, at)| gather(format!("{pointer}/{at}"), it, found)),
            Value::Object(all) => {
                all.iter().for_each(|(key, it)| gather(format!("{pointer}/{key}"), it, found))
            }
            _ => found.extend(formula(value).map(|_| (pointer, value))),
        }
    }
    let mut found = Vec::new();
    for field in Setup::PHYSICS {
        gather(format!("/{field}"), &source[field], &mut found);
    }
    found.into_iter()
}

/// The first number of the scene that is just the slider of this name.
pub(super) fn pointer_to(source: &Value, name: &str) -> Option<String> {
    physics(source).find(|(_, value)| formula(value) == Some(name)).map(|(pointer, _)| pointer)
}

pub(super) fn mentions(value: &Value, name: &str) -> bool {
    names(value).any(|own| own == name)
}

/// Whether `value` is a number, or a formula of these names alone.
pub(super) fn names_only(value: &Value, known: &[&str]) -> bool {
    names(value).all(|own| known.contains(&own))
}

/// Writes `new` for the name `old` in every formula. One that names nothing then becomes its number.
pub(super) fn replace_name(value: &mut Value, old: &str, new: &str) {
    match value {
        Value::Array(all) => all.iter_mut().for_each(|it| replace_name(it, old, new)),
        Value::Object(all) => {
            let fields = all.iter_mut().filter(|(key, _)| WORDS.split(' ').all(|it| it != *key));
            fields.for_each(|(_, it)| replace_name(it, old, new));
        }
        _ if mentions(value, old) => {
            let pieces = formula(value).unwrap_or_default().split_inclusive(|it| !is_in_name(it));
            let replaced = |piece: &str| match piece.trim_end_matches(|it| !is_in_name(it)) == old {
                true => piece.replacen(old, new, 1),
                false => piece.to_owned(),
            };
            let text: String = pieces.map(replaced).collect();
            let is_number = new.starts_with(|first: char| !first.is_alphabetic());
            let number = Formula::parse(&text, &|_| None).map(|it| to_figures(it.at(0.0), 10));
            let number = number.ok().filter(|it| is_number && it.is_finite());
            *value = number.map_or_else(|| format!("={text}").into(), Value::from);
        }
        _ => {}
    }
}

fn formula(value: &Value) -> Option<&str> {
    value.as_str()?.strip_prefix('=')
}

fn names(value: &Value) -> impl Iterator<Item = &str> {
    let words = formula(value).unwrap_or_default().split(|letter| !is_in_name(letter));
    words.filter(|word| word.starts_with(char::is_alphabetic))
}
