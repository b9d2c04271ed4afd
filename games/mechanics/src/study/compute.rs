//! A formula worked out for whole columns, with its unit.

use std::cell::Cell;
use std::f64::consts::{PI, TAU};

use pocketcade_analysis::Column;
use pocketcade_words::{Message, message};

use super::columns::named;
use super::unit::Unit;
use crate::formula::{Formula, typed};
use crate::spelling::is_in_word;

/// Names that stand for a number with a unit, unless a column has the name. With `pi` an angle is
/// in radians.
const CONSTANTS: [(&str, f64, &str); 5] =
    [("g", 9.81, "N/kg"), ("deg", 1.0, "°"), ("rad", 1.0, "rad"), ("pi", PI, ""), ("π", PI, "")];

/// The column that `text` computes from `columns`. It is a formula, or `name = formula`.
pub(super) fn column(columns: &[Column], text: &str) -> Result<Column, Message> {
    let text = text.trim().trim_start_matches('=').trim();
    let (name, formula) =
        text.split_once('=').filter(|it| !it.0.contains('"')).unwrap_or((text, text));
    let unclear = Cell::new(None);
    let names = |name: &str| {
        let found = named(columns, name).map_err(|cause| unclear.set(Some(cause))).ok()?;
        let constant = || Some(columns.len() + CONSTANTS.iter().position(|it| it.0 == name)?);
        found.or_else(constant).map(Formula::Variable)
    };
    let parsed = Formula::parse(&quote_headings(columns, formula), &names);
    let Series { values, unit, .. } =
        parsed.and_then(|it| evaluate(&it, columns)).map_err(|cause| {
            let cause = unclear.take().unwrap_or(cause);
            message!("study-formula", formula = Message::quoted(text), cause = cause)
        })?;
    let cell = |value: f64| if value.is_finite() { value } else { f64::NAN };
    let rows = columns.first().map_or(0, |it| it.values.len());
    let values = values.into_iter().map(cell).cycle().take(rows).collect();
    Ok(Column { name: name.trim().into(), unit: unit.to_string(), values })
}

/// Puts quotes round headings such as `Time (s)` and `Acceleration x`, which are not one word. A
/// name such as `a + b` is left alone, as it may as well be a sum.
fn quote_headings(columns: &[Column], formula: &str) -> String {
    let is_plain = |it: &&Column| {
        it.name.starts_with(char::is_alphabetic) && !it.name.contains(|it| "+-*/^(".contains(it))
    };
    let labels = columns.iter().filter(is_plain).flat_map(|it| [it.heading(), it.name.clone()]);
    let labels =
        Vec::from_iter(labels.map(|it| typed(&it)).filter(|it| !it.chars().all(is_in_word)));
    let formula = typed(formula);
    let (mut rest, mut quoted) = (formula.as_str(), String::new());
    while let Some(letter) = rest.chars().next() {
        let starts = |label: &&String| {
            rest.split_at_checked(label.len()).is_some_and(|(start, after)| {
                start.to_lowercase() == label.to_lowercase() && !after.starts_with(is_in_word)
            })
        };
        let is_free = !quoted.ends_with(is_in_word) && quoted.matches('"').count() % 2 == 0;
        let found = labels.iter().filter(|_| is_free).filter(starts).map(String::len).max();
        let (taken, after) = rest.split_at(found.unwrap_or(letter.len_utf8()));
        let mark = if found.is_some() { "\"" } else { "" };
        quoted.extend([mark, taken, mark]);
        rest = after;
    }
    quoted
}

/// A value for each row, or one for all of them.
struct Series {
    values: Vec<f64>,
    unit: Unit,
    has_pi: bool,
}

fn evaluate(formula: &Formula, columns: &[Column]) -> Result<Series, Message> {
    let constant =
        |value, unit| Series { values: vec![value], unit: Unit::of(unit), has_pi: value == PI };
    Ok(match formula {
        Formula::Variable(index) => match columns.get(*index) {
            Some(it) => Series { values: it.values.clone(), ..constant(0.0, &it.unit) },
            None => {
                let (_, value, unit) = CONSTANTS[index - columns.len()];
                constant(value, unit)
            }
        },
        Formula::Of(name, function, argument) => {
            let mut series = evaluate(argument, columns)?;
            let is_angle = ["sin", "cos", "tan"].contains(name);
            let scale = if is_angle { degrees_in_unit(&series)? } else { 1.0 };
            series.values.iter_mut().for_each(|value| *value = function(*value * scale));
            match *name {
                "sqrt" => Series { unit: series.unit.power(0.5), ..series },
                "abs" | "floor" => series,
                _ => Series { values: series.values, ..constant(0.0, "") },
            }
        }
        Formula::OfTwo(name, function, pair) => {
            let (a, b) = (evaluate(&pair[0], columns)?, evaluate(&pair[1], columns)?);
            let unit = match (*name, &b.values[..]) {
                ("*", _) => a.unit.times(&b.unit),
                ("/", _) => a.unit.over(&b.unit),
                ("^", [exponent]) => a.unit.power(*exponent),
                ("^", _) => Unit::default(),
                _ => a.unit.shared(b.unit),
            };
            let pairs = a.values.iter().cycle().zip(b.values.iter().cycle());
            let rows = a.values.len().max(b.values.len());
            let values = pairs.take(rows).map(|(&a, &b)| function(a, b)).collect();
            Series { values, unit, has_pi: a.has_pi || b.has_pi }
        }
        _ => constant(formula.at(f64::NAN), ""),
    })
}

/// A bare angle is in degrees, as everywhere in a scene, unless it could well be in radians.
fn degrees_in_unit(angle: &Series) -> Result<f64, Message> {
    let has = |names: &[&str]| names.iter().any(|name| angle.unit.has(name));
    let is_small = angle.values.len() > 1 && !angle.values.iter().any(|it| it.abs() > TAU);
    if angle.has_pi || has(&["rad", "radians"]) {
        Ok(1f64.to_degrees())
    } else if has(&["°", "deg", "degrees", "grade"]) || !is_small {
        Ok(1.0)
    } else {
        Err(message!("study-unclear-angle"))
    }
}
