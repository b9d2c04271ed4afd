//! Writes into a scene's file the formulas that tie its numbers to their sliders.

use pocketcade_bodies::{Link, Vector};
use pocketcade_console::program::{Value, json};

use super::dial::Dial;
use super::sum::Sum;
use super::{Dials, motion, nudged, reads};
use crate::edit::{Edit, ends_of};
use crate::file::Setup;
use crate::game::Mechanics;
use crate::window::editor::carry;
use crate::window::editor::grid::Grid;
use crate::window::editor::names::{mentions, names_only};
use crate::window::editor::snap::rotated;
use crate::window::editor::thing::Thing;

/// How far a pendulum that hangs straight is drawn aside, in degrees.
const FIRST_SWING: f64 = 10.0;

/// What must be done first, if there is no motion for this dial to change.
pub(in crate::window::editor) fn primed(game: &Mechanics, dial: &Dial) -> Option<Edit> {
    let scene = game.setup.scene();
    match *dial {
        Dial::Swing(link, _) if dial.value(scene)?.abs() < 1e-6 => {
            carry::swung(game, link, FIRST_SWING)
        }
        Dial::Speed(index) | Dial::Heading(index) if Dial::Speed(index).value(scene)? == 0.0 => {
            let (grid, body) = (Grid::of(scene), &scene.bodies[index]);
            let degrees = if *dial == Dial::Heading(index) { 45.0 } else { body.angle };
            let velocity = rotated(Vector::X * (grid.steps(80.0) / scene.pace), degrees);
            Some(Edit::default().set(format!("/bodies/{index}/velocity"), grid.pair(velocity)))
        }
        _ => None,
    }
}

/// The scene's JSON with every dial tied. A formula that someone wrote is replaced only for the
/// sake of the `new` slider.
pub(super) fn tied(setup: &Setup, dials: &Dials, new: Option<usize>) -> Value {
    let (scene, mut source) = (setup.scene(), setup.source.clone());
    let names = setup.lesson.sliders.iter().map(|slider| slider.name.as_str());
    let named = dials.iter().zip(names).filter_map(|(dial, name)| Some((dial.as_ref()?, name)));
    let named = Vec::from_iter(named);
    let mut formulas = motion::formulas(&setup.start, &named);
    let mut shaping = vec!["sin", "cos"];
    for &(dial, name) in &named {
        match dial {
            Dial::Field(pointer) => formulas.push((pointer.clone(), Sum::name(name))),
            _ => shaping.push(name),
        }
        // A moment of inertia of its own keeps in step with the mass.
        for (index, body) in scene.bodies.iter().enumerate() {
            let is_mass = *dial == Dial::Field(format!("/bodies/{index}/mass"));
            if let Some(inertia) = body.inertia.filter(|_| is_mass) {
                let formula = Sum::name(name) * (inertia / body.mass);
                formulas.push((format!("/bodies/{index}/inertia"), formula));
            }
        }
    }
    let new_name = new.map(|index| &setup.lesson.sliders[index].name);
    for (pointer, formula) in formulas.iter().map(|(pointer, sum)| (pointer, sum.written())) {
        let is_ours = source.pointer(pointer).is_none_or(|old| names_only(old, &shaping));
        if formula.is_string() && (is_ours || new_name.is_some_and(|it| mentions(&formula, it))) {
            put(&mut source, setup, pointer, formula);
        }
    }
    match new.and_then(|index| dials[index].as_ref()) {
        Some(&Dial::Length(Link::Rod(index))) => {
            source["rods"][index].as_object_mut().map(|rod| rod.shift_remove("length"));
        }
        Some(&Dial::Place(Thing::Body(body), _)) => hold_rest_lengths(&mut source, setup, body),
        _ => {}
    }
    source
}

/// Whether the last slider sets its own dial and no other's, and no other sets its dial.
pub(super) fn is_independent(setup: &Setup, dials: &Dials) -> bool {
    let (sliders, last) = (&setup.lesson.sliders, dials.len() - 1);
    let holds = |index: usize, it: &Setup| match &dials[index] {
        Some(Dial::Field(at)) => {
            it.source.pointer(at).is_some_and(|own| mentions(own, &sliders[index].name))
        }
        Some(dial) => reads(dial, it, it.lesson.sliders[index].value),
        None => true,
    };
    (0..=last).all(|moved| {
        let Some(it) = nudged(setup, moved) else { return true };
        (0..=last)
            .filter(|&own| [moved, last].contains(&own) || moved == last)
            .all(|own| holds(own, &it))
    })
}

/// A spring with no length of its own would else be at rest wherever the slider put its body.
fn hold_rest_lengths(source: &mut Value, setup: &Setup, body: usize) {
    let scene = setup.scene();
    for (index, spring) in scene.springs.iter().enumerate() {
        let ends = ends_of(scene, Link::Spring(index));
        let holds = ends.iter().any(|end| end.body() == Some(&scene.bodies[body].name));
        let [from, to] = ends.map(|end| scene.place_of(&end).unwrap_or_default());
        if holds && spring.length.is_none() {
            source["springs"][index]["length"] = Sum::number((to - from).length()).written();
        }
    }
}

/// Sets a field, or one half of a pair that the file may have left out.
fn put(source: &mut Value, setup: &Setup, pointer: &str, value: Value) -> Option<()> {
    let (parent, last) = pointer.rsplit_once('/')?;
    if !matches!(last, "0" | "1") {
        return source.pointer_mut(parent).map(|fields| fields[last] = value);
    }
    if source.pointer(parent).is_none() {
        let usual = if parent == "/room" { setup.scene().room } else { Vector::ZERO };
        put(source, setup, parent, json!([usual.x, usual.y]));
    }
    source.pointer_mut(pointer).map(|half| *half = value)
}
