//! The predictions of a scene file, and what it asks for.

use pocketcade_words::{Message, message};
use serde_json::Value;

use super::fields::{Fields, Read};
use super::lesson::{MOST, entry};
use super::ready;
use crate::lesson::{Ask, Margin, Prediction, Slider};
use crate::spelling::is_word;
use crate::words::{phrase, plain};

const FIELDS: &str = "name label unit law value measure when count scatter tolerance";
const LONGEST_NAME: usize = 40;

/// A prediction with no name takes that of its namesake in `ready`, if it can.
pub(super) fn read(
    file: &Fields<'_>,
    sliders: &[Slider],
    ready: Option<&Value>,
) -> Read<Vec<Prediction>> {
    let (mut predictions, mut sources) = (Vec::new(), Vec::new());
    for (value, number) in file.list("predictions", MOST)? {
        let fields = entry(file, value, "predictions", number, FIELDS)?;
        let prediction = prediction(&fields)?;
        let source = (value, what_is_measured(value, &prediction));
        let namesake = predictions.iter().position(|it: &Prediction| it.name == prediction.name);
        let name = Message::quoted(&prediction.name);
        if fields.get("name").is_some() {
            let item = fields.item;
            if !is_word(&prediction.name) || prediction.name.chars().count() > LONGEST_NAME {
                let most = LONGEST_NAME;
                return Err(message!(
                    "scene-prediction-name",
                    item = item,
                    name = name,
                    most = most
                ));
            }
            if sliders.iter().any(|slider| slider.name == prediction.name) {
                return Err(message!("scene-name-of-slider", item = item, name = name));
            }
            if namesake.is_some_and(|at| sources.get(at).is_some_and(|(_, it)| *it != source.1)) {
                return Err(message!("scene-name-taken", item = item, name = name));
            }
        }
        predictions.push(prediction);
        sources.push(source);
    }
    for index in 0..predictions.len() {
        if !predictions[index].name.is_empty() {
            continue;
        }
        let (label, measured) = (sources[index].0["label"].as_str(), &sources[index].1);
        let label = label.unwrap_or_default();
        let mut twins = predictions.iter().zip(&sources).filter(|(_, (_, own))| own == measured);
        let shared = twins.find_map(|(it, _)| (!it.name.is_empty()).then(|| it.name.clone()));
        let wanted = ready.and_then(|ready| ready::lent_name(ready, label)).unwrap_or(label);
        predictions[index].name =
            shared.unwrap_or_else(|| free_name(wanted, sliders, &predictions));
    }
    Ok(predictions)
}

/// Its name is empty if the file gives none.
fn prediction(fields: &Fields<'_>) -> Read<Prediction> {
    let value = fields.formula("value")?;
    if value.as_ref().is_some_and(|formula| !formula.is_constant()) {
        return Err(fields.wrong("value", "number"));
    }
    Ok(Prediction {
        name: fields.text("name")?.unwrap_or_default(),
        label: phrase(&fields.needed("label", Fields::text)?),
        unit: plain(&fields.text("unit")?.unwrap_or_default()),
        law: plain(&fields.text("law")?.unwrap_or_default()),
        has_formula: value.is_some(),
        value: value.map_or(f64::NAN, |formula| formula.at(0.0)),
        measure: fields.needed("measure", Fields::formula)?,
        when: fields.formula("when")?,
        count: fields.number("count")?.unwrap_or(1.0) as u32,
        scatter: margin(fields, "scatter")?.unwrap_or(Margin::SCATTER),
        tolerance: margin(fields, "tolerance")?.unwrap_or(Margin::TOLERANCE),
    })
}

/// A text that is the same for predictions which measure the same thing.
fn what_is_measured(source: &Value, Prediction { count, unit, .. }: &Prediction) -> String {
    format!("{}{}{count}{unit}", source["measure"], source["when"]).replace(' ', "")
}

/// The name that is `wanted`, with a number after it if it is taken.
fn free_name(wanted: &str, sliders: &[Slider], predictions: &[Prediction]) -> String {
    let stem = plain(wanted.trim_start_matches('@').trim());
    let mut name = stem.clone();
    for number in 2.. {
        let mut taken =
            sliders.iter().map(|it| &it.name).chain(predictions.iter().map(|it| &it.name));
        if !taken.any(|own| *own == name) {
            break;
        }
        name = format!("{stem} {number}");
    }
    name
}

pub(super) fn margin(fields: &Fields<'_>, field: &str) -> Read<Option<Margin>> {
    let Some(value) = fields.get(field) else { return Ok(None) };
    let margin = match value.as_str().filter(|text| !text.starts_with('=')) {
        Some(text) => {
            let percent = text.trim().strip_suffix('%');
            percent.and_then(|it| it.trim().replace(',', ".").parse().ok()).map(Margin::Percent)
        }
        None => fields.number(field)?.map(Margin::Absolute),
    };
    let refusal = || message!("scene-margin", item = fields.item.clone(), field = field);
    margin.filter(|it| (0.0..f64::INFINITY).contains(&it.of(1.0))).map(Some).ok_or_else(refusal)
}

pub(super) fn ask(
    file: &Fields<'_>,
    sliders: &[Slider],
    predictions: &[Prediction],
) -> Read<Option<Ask>> {
    let Some(asked) = file.text("ask")? else {
        return Ok(predictions.first().map(|_| Ask::Prediction(0)));
    };
    let name = Message::quoted(&asked);
    match sliders.iter().position(|slider| slider.name == asked) {
        Some(index) if sliders[index].secret => Ok(Some(Ask::Slider(index))),
        Some(_) => Err(message!("scene-ask-shown", name = name)),
        None => match predictions.iter().position(|prediction| prediction.name == asked) {
            Some(index) => Ok(Some(Ask::Prediction(index))),
            None => Err(message!("scene-ask-nothing", name = name)),
        },
    }
}
