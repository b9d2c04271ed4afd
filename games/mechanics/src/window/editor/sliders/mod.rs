//! Making numbers into sliders, and keeping those in step with later edits.
//!
//! A file holds only formulas. What a slider sets is found by moving it a little.

mod dial;
mod motion;
mod offer;
mod points;
mod range;
mod sum;
#[cfg(test)]
mod tests;
mod tying;

use pocketcade_console::program::{Message, Value, json, message};

pub(super) use self::dial::{Dial, is_ramp, moving_body, pendulum};
pub(super) use self::offer::Offer;
use self::range::{fitted, moved};
pub(super) use self::tying::primed;
use self::tying::{is_independent, tied};
use super::names::{mentions, physics, pointer_to, replace_name};
use super::thing::Thing;
use crate::edit::Edit;
use crate::file::{Setup, forget_lost_ask};
use crate::game::Mechanics;
use crate::words::to_figures;

/// For each slider, what it sets, if that is one number.
pub(super) type Dials = Vec<Option<Dial>>;

pub(super) fn dials(setup: &Setup) -> Dials {
    let all = Dial::all(setup.scene());
    let of_slider = |index: usize| {
        let own = &setup.lesson.sliders[index];
        let mut alike = all.iter().filter(|dial| reads(dial, setup, own.value)).peekable();
        let nudged = alike.peek().and_then(|_| nudged(setup, index));
        let found = nudged.and_then(|it| {
            alike.find(|dial| reads(dial, &it, it.lesson.sliders[index].value)).cloned()
        });
        found.or_else(|| pointer_to(&setup.source, &own.name).map(Dial::Field))
    };
    (0..setup.lesson.sliders.len()).map(of_slider).collect()
}

/// The index of the slider that sets this dial.
pub(super) fn slider_of(setup: &Setup, dials: &Dials, dial: &Dial) -> Option<usize> {
    let Dial::Field(pointer) = dial else {
        return dials.iter().position(|own| own.as_ref() == Some(dial));
    };
    let name = setup.source.pointer(pointer)?.as_str()?.strip_prefix('=')?;
    setup.lesson.sliders.iter().position(|slider| slider.name == name)
}

pub(super) fn add(game: &Mechanics, offer: &Offer) -> Result<Edit, Message> {
    let before = &game.setup;
    let start = primed(game, &offer.dial).and_then(|edit| game.edited(&edit).ok());
    let start = start.map_or(before.clone(), |(setup, _)| setup);
    let value = offer.dial.value(start.scene()).unwrap_or(offer.value);
    let (mut dials, index) = (dials(before), before.lesson.sliders.len());
    dials.push(Some(offer.dial.clone()));

    let entry = Edit::default().set("/sliders/-", Offer { value, ..offer.clone() }.entry(&start));
    let listed = Setup::from_edited(entry.apply(&start).unwrap_or_default())?;
    let setup = Setup::from_edited(tied(&listed, &dials, Some(index)))?;
    if !is_independent(&setup, &dials) {
        return Err(message!("mechanics-slider-taken"));
    }
    let source = fitted(&setup, &partners(&dials, index));
    let range = &source["sliders"][index]["range"];
    if range[0] == range[1] {
        return Err(message!("mechanics-slider-stuck"));
    }
    Ok(Edit::default().towards(&before.source, &source))
}

/// Everything stays where the slider has put it.
pub(super) fn remove(setup: &Setup, index: usize) -> Edit {
    let mut source = setup.source.clone();
    take_out(&mut source, setup, index);
    Edit::default().towards(&setup.source, &source)
}

pub(super) fn rename(setup: &Setup, index: usize, name: &str) -> Edit {
    let (mut source, old) = (setup.source.clone(), &setup.lesson.sliders[index].name);
    replace_name(&mut source, old, name);
    source["sliders"][index]["name"] = name.into();
    if source["ask"] == **old {
        source["ask"] = name.into();
    }
    Edit::default().towards(&setup.source, &source)
}

/// Gives a slider this value, and as much of this range as the scene allows. The rest of the range
/// gives way to the value.
pub(super) fn set(setup: &Setup, index: usize, value: f64, range: [f64; 2]) -> Edit {
    let mut source = setup.source.clone();
    place(&mut source["sliders"][index], value, range);
    // What cannot start is sent as it is, so that the refusal says why.
    if let Ok(moved) = Setup::from_source(source.clone()) {
        source = fitted(&moved, &partners(&dials(setup), index));
    }
    Edit::default().towards(&setup.source, &source)
}

/// The edit, with what it takes for the sliders of one's own scene to go on working: each takes the
/// value that the edit gives its number, and goes if that has gone.
pub(super) fn kept_working(game: &Mechanics, edit: Edit) -> Edit {
    let before = &game.setup;
    if before.origin().is_some() || before.lesson.sliders.is_empty() || !edit.is_physical() {
        return edit;
    }
    let Ok((after, _)) = game.edited(&edit) else { return edit };
    match followed(before, &after) {
        Some(source) => edit.towards(&after.source, &source),
        None => edit,
    }
}

fn followed(before: &Setup, after: &Setup) -> Option<Value> {
    let (old, mut source) = (dials(before), after.source.clone());
    // After a removal, the indices in the old dials mean other things.
    let has_shrunk = Thing::all(after.scene()).count() < Thing::all(before.scene()).count();
    let mut new = if has_shrunk { dials(after) } else { old.clone() };
    for (index, slider) in after.lesson.sliders.iter().enumerate().rev() {
        new[index].take_if(|dial| {
            !old[index]
                .as_ref()
                .is_some_and(|it| it.lives_on_as(dial, before.scene(), after.scene()))
        });
        if let Some(dial) = &mut new[index] {
            dial.face(after.scene(), *slider.range.start());
        }
        let (value, is_field) = match (&new[index], &old[index]) {
            (_, None) => continue,
            (Some(Dial::Field(at)), _) => (after.source.pointer(at).and_then(Value::as_f64), true),
            (Some(dial), _) => (dial.value(after.scene()).map(|it| to_figures(it, 5)), false),
            (None, Some(dial)) => (None, matches!(dial, Dial::Field(_))),
        };
        match value {
            Some(value) if value == to_figures(slider.value, 5) => {}
            Some(value) => {
                let range = [*slider.range.start(), *slider.range.end()];
                place(&mut source["sliders"][index], value, range);
            }
            None if is_field && physics(&source).any(|it| mentions(it.1, &slider.name)) => {
                new[index] = None
            }
            None => {
                take_out(&mut source, after, index);
                new.remove(index);
            }
        }
    }
    // The formulas are worked out from the scene as the edit has left it.
    let mut listed = Setup::from_source(source).ok()?;
    listed.start = after.start.clone();
    let setup = Setup::from_source(tied(&listed, &new, None)).ok()?;
    Some(fitted(&setup, &shaping(&new)))
}

/// The sliders that move or resize things, and so can get in each other's way.
fn shaping(dials: &Dials) -> Vec<usize> {
    (0..dials.len()).filter(|&it| !matches!(dials[it], None | Some(Dial::Field(_)))).collect()
}

/// The sliders whose ranges are fitted together with this one's.
fn partners(dials: &Dials, index: usize) -> Vec<usize> {
    let mut all = shaping(dials);
    all.retain(|&it| it != index);
    all.insert(0, index);
    all
}

fn place(slider: &mut Value, value: f64, [low, high]: [f64; 2]) {
    (slider["value"], slider["range"]) = (value.into(), json!([low.min(value), high.max(value)]));
}

fn take_out(source: &mut Value, setup: &Setup, index: usize) {
    let own = &setup.lesson.sliders[index];
    let number = if own.value < 0.0 { format!("({})", own.value) } else { own.value.to_string() };
    replace_name(source, &own.name, &number);
    source["sliders"].as_array_mut().map(|all| all.remove(index));
    forget_lost_ask(source);
}

fn reads(dial: &Dial, setup: &Setup, value: f64) -> bool {
    dial.value(setup.scene()).is_some_and(|own| (own - value).abs() <= 1e-6 * (value.abs() + 1e-3))
}

/// The scene with a slider half a step on, or back.
fn nudged(setup: &Setup, index: usize) -> Option<Setup> {
    let own = &setup.lesson.sliders[index];
    let moved = |share: f64| moved(&setup.source, &[(index, own.value + share * own.step)]);
    moved(0.5).or_else(|| moved(-0.5))
}
