//! The sliders, the named values and the graph of a scene file.

use pocketcade_bodies::{Link, World};
use pocketcade_words::{Message, message};
use serde_json::Value;

use super::constants::{self, find_body, find_link};
use super::fields::{Fields, Read};
use super::predictions::margin;
use crate::formula::Formula;
use crate::lesson::{Curve, Graph, Margin, Slider};
use crate::quantity::{OF_BODY, OF_SCENE, Quantity};
use crate::spelling::is_word;
use crate::words::{phrase, plain};

pub(super) const MOST: usize = 12;
const MOST_VALUES: usize = 40;

/// The sliders' values, and those named under `let`.
#[derive(Default)]
pub(super) struct Values(Vec<(String, f64)>);

impl Values {
    pub(super) fn get(&self, name: &str) -> Option<Formula> {
        self.0.iter().find(|(own, _)| own == name).map(|&(_, value)| Formula::Number(value))
    }

    fn add(&mut self, name: &str, value: f64) -> Read<()> {
        if !is_word(name) || name == "t" || self.get(name).is_some() {
            return Err(message!("scene-value-name", name = Message::quoted(name)));
        }
        self.0.push((name.into(), value));
        Ok(())
    }
}

pub(super) fn sliders(file: &Fields<'_>) -> Read<(Vec<Slider>, Values)> {
    let (mut sliders, mut values) = (Vec::new(), Values::default());
    for (value, number) in file.list("sliders", MOST)? {
        let known = "name label unit value range step draw secret tolerance";
        let fields = entry(file, value, "sliders", number, known)?;
        let (name, range) =
            (fields.needed("name", Fields::text)?, fields.needed("range", Fields::vector)?);
        let slider = Slider {
            label: phrase(&fields.text("label")?.unwrap_or_else(|| name.clone())),
            unit: plain(&fields.text("unit")?.unwrap_or_default()),
            value: fields.needed("value", Fields::number)?,
            range: range.x..=range.y,
            step: fields.number("step")?.unwrap_or((range.y - range.x) / 100.0),
            draw: fields.flag("draw")?.unwrap_or(false),
            secret: fields.flag("secret")?.unwrap_or(false),
            tolerance: margin(&fields, "tolerance")?.unwrap_or(Margin::TOLERANCE),
            name,
        };
        if !slider.range.contains(&slider.value) || slider.step <= 0.0 {
            return Err(message!("scene-slider-range", item = fields.item));
        }
        values.add(&slider.name, slider.value)?;
        sliders.push(slider);
    }
    if let Some(named) = file.get("let") {
        let names = named.as_object().filter(|all| all.len() <= MOST_VALUES);
        let names: Vec<_> =
            names.ok_or_else(|| file.wrong("let", "values"))?.keys().map(String::as_str).collect();
        let fields = file.part(named, Message::verbatim("let"), &names.join(" "))?;
        for name in &names {
            let value = fields.naming(&|name| values.get(name)).needed(name, Fields::number)?;
            values.add(name, value)?;
        }
    }
    Ok((sliders, values))
}

/// What a formula about a run may name: values, `t`, `NAME.QUANTITY` and the scene's quantities.
pub(super) fn in_run(name: &str, values: &Values, start: &World) -> Option<Formula> {
    let scene = start.scene();
    let link = |name| find_link(scene, name);
    let whole = |quantity| Some(Formula::Reading(None, quantity));
    let reading = || match name.rsplit_once('.') {
        Some((name, "force")) => whole(Quantity::Force(link(name)?)),
        Some((name, "stretch")) => {
            whole(Quantity::Stretch(link(name).filter(|it| matches!(it, Link::Spring(_)))?))
        }
        Some((body, name)) => {
            let body = find_body(scene, body)?;
            Some(Formula::Reading(Some(body), Quantity::named(&OF_BODY, name)?))
        }
        None if name == "t" => Some(Formula::Time),
        None if name == "angular_momentum" => whole(Quantity::AngularMomentum),
        None => whole(Quantity::named(&OF_SCENE, name)?),
    };
    values.get(name).or_else(reading).or_else(|| constants::named(name, start).map(Formula::Number))
}

pub(super) fn graph(file: &Fields<'_>, pace: f64) -> Read<Option<Graph>> {
    let Some(value) = file.get("graph") else { return Ok(None) };
    let fields = file.part(value, Message::verbatim("graph"), "unit seconds curves")?;
    let read = |(value, number)| {
        let fields = entry(file, value, "curves", number, "label measure value until")?;
        Ok(Curve {
            label: phrase(&fields.needed("label", Fields::text)?),
            measure: fields.needed("measure", Fields::formula)?,
            value: fields.formula("value")?,
            until: fields.number("until")?.unwrap_or(f64::MAX),
        })
    };
    Ok(Some(Graph {
        unit: plain(&fields.text("unit")?.unwrap_or_default()),
        seconds: fields.number("seconds")?.unwrap_or(5.0 * pace).clamp(0.1 * pace, 60.0 * pace),
        curves: fields.list("curves", MOST)?.map(read).collect::<Read<_>>()?,
    }))
}

pub(super) fn entry<'a>(
    file: &Fields<'a>,
    value: &'a Value,
    list: &str,
    number: usize,
    known: &str,
) -> Read<Fields<'a>> {
    file.part(value, message!("scene-item-entry", list = list, number = number), known)
}
