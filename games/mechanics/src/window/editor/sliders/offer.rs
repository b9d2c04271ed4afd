//! A number that could become a slider, and the name and the range that suit it.

use pocketcade_bodies::{Link, Scene};
use pocketcade_console::program::{Value, json};
use pocketcade_ui::words::{say, text};

use super::dial::{Dial, is_ramp, moving_body, pendulum};
use crate::file::Setup;
use crate::window::editor::grid::{Grid, round_step, rounded};
use crate::window::editor::names::free_name;
use crate::window::editor::thing::Thing;
use crate::words::{body_name, to_figures};

#[derive(Clone)]
pub(in crate::window::editor) struct Offer<'a> {
    pub(in crate::window::editor) dial: Dial,
    /// What has the number, unless that is the room.
    pub(in crate::window::editor) thing: Option<Thing>,
    /// The key of its field among the words.
    pub(in crate::window::editor) key: &'a str,
    pub(in crate::window::editor) unit: &'a str,
    pub(in crate::window::editor) value: f64,
}

impl Offer<'_> {
    /// What a class is most likely to vary in this scene.
    pub(in crate::window::editor) fn common(scene: &Scene) -> Vec<Offer<'static>> {
        let mut all = Vec::new();
        let mut add = |thing: Option<Thing>, dial: Option<Dial>, key, unit, value| {
            let base = thing.map(Thing::pointer).unwrap_or_default();
            let dial = dial.unwrap_or_else(|| Dial::Field(format!("{base}/{key}")));
            all.push(Offer { value: dial.value(scene).unwrap_or(value), dial, thing, key, unit });
        };
        for link in scene.links() {
            let thing = Some(Thing::Link(link));
            if let Link::Spring(index) = link {
                add(thing, None, "stiffness", "N/m", scene.springs[index].stiffness);
            } else if pendulum(scene, link).is_some() {
                add(thing, Some(Dial::Length(link)), "length", "m", 0.0);
                add(thing, Some(Dial::swing(scene, link)), "swing", "°", 0.0);
            }
        }
        let is_level = scene.tracks.is_empty() && !scene.bodies.iter().any(|it| is_ramp(scene, it));
        for (index, body) in scene.bodies.iter().enumerate() {
            let thing = Some(Thing::Body(index));
            if is_ramp(scene, body) {
                add(thing, Some(Dial::angle(scene, index)), "slope", "°", 0.0);
            } else if !body.fixed {
                add(thing, None, "mass", "kg", body.mass);
            }
            if !body.fixed && scene.links().next().is_none() {
                add(thing, None, "friction", "", body.friction);
                add(thing, Some(Dial::Speed(index)), "launch-speed", "m/s", 0.0);
                if is_level {
                    add(thing, Some(Dial::Heading(index)), "launch-angle", "°", 0.0);
                    add(thing, Some(Dial::Place(Thing::Body(index), 1)), "y", "m", 0.0);
                }
            }
        }
        add(None, None, "gravity", "m/s²", scene.gravity);
        all
    }

    /// What tells its field from the others of one thing.
    pub(in crate::window::editor) fn id(&self) -> (&str, &str, usize) {
        match &self.dial {
            Dial::Field(pointer) => (self.key, pointer, 0),
            Dial::Reach(_, leg) | Dial::Bend(_, leg) => (self.key, "", *leg),
            _ => (self.key, "", 0),
        }
    }

    /// It names the body or the link only where another could be meant.
    pub(in crate::window::editor) fn label(&self, scene: &Scene) -> String {
        let name = say!("mechanics-field", name = self.key);
        let owner = match self.thing {
            Some(Thing::Body(index)) => {
                let own = &scene.bodies[index];
                let has_peer = scene.bodies.iter().filter(|it| it.fixed == own.fixed).count() > 1;
                has_peer.then(|| text(&body_name(&own.name)))
            }
            Some(link @ Thing::Link(_)) if scene.links().count() > 1 => {
                Some(text(&link.name(scene)))
            }
            _ => None,
        };
        owner.map_or(name.clone(), |owner| say!("mechanics-of", name = name, owner = owner))
    }

    /// Its entry under `sliders`, with a range that is yet to be fitted to the scene.
    pub(super) fn entry(&self, setup: &Setup) -> Value {
        let (scene, value) = (setup.scene(), to_figures(self.value, 5));
        let ([low, high], step) = self.range(scene);
        let range = [rounded(low, step).min(value), rounded(high, step).max(value)];
        json!({
            "name": free_name(setup, self.letter()), "label": self.label(scene), "unit": self.unit,
            "value": value, "range": range, "step": step,
        })
    }

    fn letter(&self) -> &str {
        match self.key {
            "mass" => "m",
            "length" => "L",
            "gravity" => "g",
            "stiffness" => "k",
            "friction" => "mu",
            "static_friction" => "mus",
            "bounce" => "e",
            "damping" | "drag" => "b",
            "radius" => "r",
            "width" => "w",
            "height" => "h",
            "inertia" => "I",
            "attraction" => "G",
            "launch-speed" => "v0",
            "slope" | "swing" | "angle" | "turn" | "launch-angle" => "alpha",
            other => other,
        }
    }

    fn range(&self, scene: &Scene) -> ([f64; 2], f64) {
        let (value, grid) = (self.value, Grid::of(scene));
        match self.key {
            "friction" | "static_friction" | "bounce" => ([0.0, 1.0], 0.01),
            "gravity" => ([1.0, 25.0], 0.01),
            "slope" => ([5.0, 60.0], 1.0),
            "swing" => ([2.0, 80.0], 1.0),
            "launch-angle" if (0.0..=90.0).contains(&value) => ([0.0, 90.0], 1.0),
            "angle" | "turn" | "launch-angle" => ([value - 40.0, value + 40.0], 1.0),
            "x" => ([0.0, scene.room.x], grid.step),
            "y" => ([0.0, scene.room.y], grid.step),
            "vx" | "vy" | "spin" | "motor" | "fx" | "fy" | "torque" => {
                let most = if value == 0.0 { 10.0 } else { 2.0 * value.abs() };
                ([-most, most], round_step(most / 100.0))
            }
            _ if value == 0.0 => ([0.0, 2.0], 0.05),
            _ => {
                let most = if self.key == "launch-speed" { 2.0 } else { 4.0 } * value;
                let most = self.clearance(scene).map_or(most, |it| it - grid.step);
                (
                    [value / 5.0, most],
                    round_step(value / if self.unit == "m" { 40.0 } else { 10.0 }),
                )
            }
        }
    }

    /// The length at which a pendulum would graze the floor.
    fn clearance(&self, scene: &Scene) -> Option<f64> {
        let Dial::Length(link) = self.dial else { return None };
        let [pivot, bob] = pendulum(scene, link).filter(|_| scene.walls)?;
        Some(scene.place_of(&pivot)?.y - scene.bodies[moving_body(scene, &bob)?].shape.radius())
    }
}
