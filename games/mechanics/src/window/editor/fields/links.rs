//! The fields of a spring, a rod, a rope and a hinge.

use pocketcade_bodies::{End, Hinge, Link, Shape, Vector};
use pocketcade_console::program::{Message, Value, json};
use pocketcade_ui::words::{say, text};

use super::sheet::Sheet;
use crate::edit::ends_of;
use crate::window::editor::carry;
use crate::window::editor::grid::rounded;
use crate::window::editor::sliders::{Dial, pendulum};
use crate::words::body_name;

impl Sheet<'_, '_> {
    pub(super) fn link(&mut self, link: Link) {
        let (scene, ends) = (self.scene, ends_of(self.scene, link));
        let places = ends.each_ref().map(|end| scene.place_of(end).unwrap_or_default());
        match link {
            Link::Spring(index) => {
                let spring = &scene.springs[index];
                self.number("stiffness", "N/m", spring.stiffness);
                self.number(
                    "length",
                    "m",
                    spring.length.unwrap_or((places[1] - places[0]).length()),
                );
                self.number("damping", "N·s/m", spring.damping);
            }
            Link::Rod(_) => {
                let length = (places[1] - places[0]).length();
                if let Some(typed) = self.typed(Dial::Length(link), "length", "m", length) {
                    self.resize(typed, &ends, places);
                }
                self.swing(link);
            }
            Link::Rope(index) => {
                let rope = &scene.ropes[index];
                let is_straight = pendulum(scene, link).is_some();
                let dial = if is_straight { Dial::Length(link) } else { self.dial("length") };
                let length = rope.length.unwrap_or_else(|| self.taut_length(link));
                match self.typed(dial, "length", "m", length) {
                    // A longer rope hangs slack.
                    Some(typed) if is_straight && typed < length => {
                        self.resize(typed, &ends, places)
                    }
                    Some(typed) => self.set("length", typed),
                    None => {}
                }
                self.swing(link);
                self.number("bounce", "", rope.bounce);
                if !rope.around.is_empty() {
                    let names = Message::list(rope.around.iter().map(|name| body_name(name)));
                    self.note(say!("mechanics-around", names = names));
                }
            }
            Link::Hinge(index) => self.hinge(&scene.hinges[index]),
        }
        if !matches!(link, Link::Hinge(_)) {
            (0..2).for_each(|side| self.end(&ends, side, places[side]));
        }
        let shown = scene.name_of(link).map(|name| text(&body_name(name))).unwrap_or_default();
        if let Some(name) = self.words("name", &shown) {
            self.set("name", Some(name.trim()).filter(|name| !name.is_empty()));
        }
    }

    fn swing(&mut self, link: Link) {
        let dial = Dial::swing(self.scene, link);
        let (Some(angle), &Dial::Swing(_, sign)) = (dial.value(self.scene), &dial) else { return };
        let typed = self.typed(dial, "swing", "°", rounded(angle, 1e-6));
        if let Some(edit) =
            typed.and_then(|it| carry::swung(self.bench.game, link, sign * (it - angle)))
        {
            self.bench.edit(edit);
        }
    }

    fn taut_length(&self, link: Link) -> f64 {
        let radius = |body: usize| match self.scene.bodies[body].shape {
            Shape::Disc { radius } => radius,
            _ => 0.0,
        };
        let strands = self.bench.game.setup.start.link(link).strands().into_iter();
        let lengths = strands.map(|it| {
            (it.points[1] - it.points[0]).length()
                + it.wrap.abs() * it.bodies[1].map_or(0.0, radius)
        });
        lengths.sum()
    }

    fn hinge(&mut self, hinge: &Hinge) {
        if self.switch("motor-on", hinge.motor.is_some()) {
            self.set("motor", hinge.motor.is_none().then_some(2.0 / self.scene.pace));
        }
        match hinge.motor {
            Some(spin) => self.number("motor", "rad/s", spin),
            None => {
                self.number("damping", "N·m·s", hinge.damping);
                self.drive("torque", None, "torque", "N·m", &hinge.torque);
                self.note(say!("mechanics-formula-hint"));
            }
        }
        self.pair("at", ["x", "y"], "m", hinge.at);
        let other = hinge.other.as_deref();
        let held = other.map_or(say!("mechanics-the-room"), |name| text(&body_name(name)));
        let label = say!("mechanics-pins", body = body_name(&hinge.body), other = held);
        let row = self.row_for(&label);
        if self.onward("other", label, row) {
            let names = [Some(&*hinge.body), self.body_after(other, Some(&hinge.body))];
            self.set("bodies", json!(names.into_iter().flatten().collect::<Vec<_>>()));
        }
    }

    /// A button that moves an end on to the next body, and the end's place.
    fn end(&mut self, ends: &[End; 2], side: usize, place: Vector) {
        let (field, own) = (["from", "to"][side], ends[side].body());
        let held = own.map_or(say!("mechanics-a-point"), |name| text(&body_name(name)));
        let label = say!("mechanics-end", end = field, held = held);
        let row = self.row_for(&label);
        let moved = match self.onward(field, label, row) {
            true => Some(match self.body_after(own, ends[1 - side].body()) {
                Some(name) => End::Body(name.into()),
                None => End::Point(place + Vector::new(0.0, self.grid.steps(10.0))),
            }),
            false => None,
        };
        let typed = match ends[side] {
            End::Point(_) => self.typed_pair(self.halves_of(field), ["x", "y"], "m", place),
            // It goes with its body, whose own place can be a slider.
            _ => {
                let [x, y] =
                    [("x", place.x), ("y", place.y)].map(|it| self.plain(field, it.0, "m", it.1));
                x.or(y).map(|_| Vector::new(x.unwrap_or(place.x), y.unwrap_or(place.y)))
            }
        };
        let typed = typed.map(|at| match own {
            Some(body) => End::On { body: body.into(), at },
            None => End::Point(at),
        });
        let value = match (moved, typed) {
            (None, Some(End::Point(at))) => return self.set_pair(field, place, at),
            (Some(end), _) | (_, Some(end)) => self.grid.end(&end),
            (None, None) => return,
        };
        self.bench.edit(self.edit(field, value).set(self.pointer("length"), Value::Null));
    }

    /// The name of the body that follows `own` in the scene, other than the `taken` one.
    fn body_after(&self, own: Option<&str>, taken: Option<&str>) -> Option<&str> {
        let passed = own.and_then(|name| self.scene.find(name)).map_or(0, |index| index + 1);
        let mut later = self.scene.bodies.iter().skip(passed).map(|body| body.name.as_str());
        later.find(|&name| Some(name) != taken)
    }

    /// A rod is as long as its ends are apart, so another length moves a body that it holds.
    fn resize(&mut self, length: f64, ends: &[End; 2], [from, to]: [Vector; 2]) {
        let distance = (to - from).length();
        let shift = (to - from) * (length / distance - 1.0);
        let mut held = [(&ends[1], shift), (&ends[0], -shift)].into_iter();
        let held = held.find_map(|(end, shift)| Some((self.scene.find(end.body()?)?, shift)));
        let edit = held.map_or(self.edit("to", self.grid.pair(to + shift)), |(index, shift)| {
            let mut body = self.scene.bodies[index].clone();
            body.at += shift;
            carry::reshape(self.bench.game, index, &body)
        });
        self.bench.edit(edit.set(self.pointer("length"), Value::Null));
    }
}
