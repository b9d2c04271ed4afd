//! The values of the room, a body, a spring or a rod, each with its unit, for typing.

use egui::{Align2, Rect, Ui};
use pocketcade_bodies::{Body, End, Shape, Vector};
use pocketcade_console::program::{Value, json};
use pocketcade_ui::theme::TARGET;
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, row};
use pocketcade_ui::words::{say, text};

use super::Thing;
use crate::edit::Edit;
use crate::window::{Bench, form};
use crate::words::body_name;

/// Lays fields out two to a row, and sends what is typed into them.
struct Sheet<'a, 'b> {
    ui: &'a mut Ui,
    bench: &'a mut Bench<'b>,
    /// The pointer to what the fields belong to.
    base: String,
    /// The right half of the last row, while it is free.
    spare: Option<Rect>,
}

pub(super) fn show(ui: &mut Ui, thing: Option<Thing>, bench: &mut Bench) {
    let setup = &bench.game.setup;
    let (scene, base) = (setup.scene(), thing.map(Thing::pointer).unwrap_or_default());
    let mut sheet = Sheet { ui, bench, base, spare: None };
    match thing {
        None => {
            if let Some(title) = sheet.words("title", &text(&setup.lesson.title)) {
                sheet.set("title", title);
            }
            sheet.pair("room", ["width", "height"], "m", scene.room);
            sheet.number("gravity", "m/s²", scene.gravity);
            sheet.number("drag", "N·s/m", scene.drag);
        }
        Some(Thing::Body(index)) => sheet.body(index, &scene.bodies[index]),
        Some(Thing::Spring(index)) => {
            let spring = &scene.springs[index];
            let distance = sheet.ends(&spring.ends);
            sheet.number("stiffness", "N/m", spring.stiffness);
            sheet.number("length", "m", spring.length.unwrap_or(distance));
            sheet.number("damping", "N·s/m", spring.damping);
        }
        Some(Thing::Rod(index)) => {
            let ends = &scene.rods[index].ends;
            let distance = sheet.ends(ends);
            sheet.rod_length(ends, distance);
        }
    }
}

impl Sheet<'_, '_> {
    fn body(&mut self, index: usize, body: &Body) {
        let scene = self.bench.game.setup.scene();
        if let Some(name) = self.words("name", &text(&body_name(&body.name))) {
            self.bench.edit(Edit::rename_body(scene, index, name.trim()));
        }
        if self.switch("fixed", body.fixed) {
            let still =
                self.edit("velocity", Value::Null).set(format!("{}/spin", self.base), Value::Null);
            self.bench.edit(still.set(format!("{}/fixed", self.base), !body.fixed));
        }
        if self.switch("soft", body.soft.is_some()) {
            let stiffness = (300.0 * body.mass).clamp(100.0, 1e6);
            let soft = json!({"stiffness": stiffness, "damping": 0.1});
            self.set("soft", if body.soft.is_some() { Value::Null } else { soft });
        }
        if !body.fixed {
            self.number("mass", "kg", body.mass);
        }
        self.number("angle", "°", body.angle);
        self.number("friction", "", body.friction);
        self.number("bounce", "", body.bounce);
        if let Some(soft) = body.soft {
            self.number("soft/stiffness", "N/m", soft.stiffness);
            self.number("soft/damping", "", soft.damping);
        }
        self.pair("at", ["x", "y"], "m", body.at);
        match body.shape {
            Shape::Disc { radius } => self.number("radius", "m", radius),
            ref shape => self.pair("size", ["width", "height"], "m", shape.size()),
        }
        if !body.fixed {
            self.pair("velocity", ["vx", "vy"], "m/s", body.velocity);
            self.pair(
                "force",
                ["fx", "fy"],
                "N",
                Vector::new(body.force[0].at(0.0), body.force[1].at(0.0)),
            );
            self.number("spin", "rad/s", body.spin);
        }
    }

    /// Returns how far apart the ends are.
    fn ends(&mut self, ends: &[End; 2]) -> f64 {
        let scene = self.bench.game.setup.scene();
        let places = ends.each_ref().map(|end| scene.place_of(end).unwrap_or_default());
        for (side, field) in ["from", "to"].into_iter().enumerate() {
            let own = if let End::Body(name) = &ends[side] { scene.find(name) } else { None };
            let held = own.map_or(say!("mechanics-a-point"), |index| {
                text(&body_name(&scene.bodies[index].name))
            });
            let button = Button::new(field, say!("mechanics-end", end = field, held = held));
            let row = self.row();
            if button.icon(Icon::Forward).pressed(self.ui, row) {
                let later = scene.bodies.iter().skip(own.map_or(0, |index| index + 1));
                let mut free = later.filter(|body| ends[1 - side] != End::Body(body.name.clone()));
                let point = Edit::pair(places[side] + Vector::new(0.0, 0.5));
                self.move_end(field, free.next().map_or(point, |body| body.name.clone().into()));
            }
            if own.is_none() {
                self.pair(field, ["x", "y"], "m", places[side]);
            }
        }
        (places[0] - places[1]).length()
    }

    fn move_end(&mut self, field: &str, end: Value) {
        self.bench.edit(self.edit(field, end).set(format!("{}/length", self.base), Value::Null));
    }

    /// A rod is as long as its ends are apart, so another length moves its second end.
    fn rod_length(&mut self, ends: &[End; 2], distance: f64) {
        let scene = self.bench.game.setup.scene();
        let Some(length) = self.typed("length", "length", "m", distance) else { return };
        let [from, to] = ends.each_ref().map(|end| scene.place_of(end).unwrap_or_default());
        let place = Edit::pair(from + (to - from) * (length / distance));
        let body = if let End::Body(name) = &ends[1] { scene.find(name) } else { None };
        let pointer =
            body.map_or(format!("{}/to", self.base), |index| format!("/bodies/{index}/at"));
        self.bench.edit(self.edit("length", Value::Null).set(pointer, place));
    }

    fn row(&mut self) -> Rect {
        self.spare = None;
        row(self.ui, TARGET)
    }

    fn cell(&mut self) -> Rect {
        self.spare.take().unwrap_or_else(|| {
            let row = self.row();
            self.spare = Some(row.piece(2, 1, 1));
            row.piece(2, 1, 0)
        })
    }

    fn edit(&self, field: &str, value: impl Into<Value>) -> Edit {
        Edit::default().set(format!("{}/{field}", self.base), value)
    }

    fn set(&mut self, field: &str, value: impl Into<Value>) {
        self.bench.edit(self.edit(field, value));
    }

    fn switch(&mut self, field: &str, is_on: bool) -> bool {
        let cell = self.cell();
        Button::new(field, say!("mechanics-field", name = field)).on(is_on).pressed(self.ui, cell)
    }

    fn words(&mut self, field: &str, value: &str) -> Option<String> {
        let (mut row, name) = (self.row(), say!("mechanics-field", name = field));
        let caption = row.cut_left(0.25 * row.width());
        Text::new(&name, 13.0).dim().line(self.ui, caption, Align2::RIGHT_CENTER);
        form::words(self.ui, (&self.base, field), row, &say!("mechanics-type", name = name), value)
    }

    fn typed(&mut self, field: &str, name: &str, unit: &str, value: f64) -> Option<f64> {
        let cell = self.cell();
        let (label, place) =
            form::caption(self.ui, cell, say!("mechanics-field", name = name), unit);
        form::number(self.ui, (&self.base, field, name), place, &label, value)
    }

    fn number(&mut self, field: &str, unit: &str, value: f64) {
        if let Some(typed) = self.typed(field, field.trim_start_matches("soft/"), unit, value) {
            self.set(field, typed);
        }
    }

    fn pair(&mut self, field: &str, names: [&str; 2], unit: &str, Vector { x, y }: Vector) {
        self.spare = None;
        let (across, up) =
            (self.typed(field, names[0], unit, x), self.typed(field, names[1], unit, y));
        if across.or(up).is_some() {
            // The half that was not typed may be a formula.
            let written = self.bench.game.setup.source.pointer(&format!("{}/{field}", self.base));
            let half = |typed: Option<f64>, axis: usize, value: f64| {
                let kept = written.and_then(|pair| pair.get(axis)).cloned();
                typed.map(Value::from).or(kept).unwrap_or(value.into())
            };
            self.set(field, json!([half(across, 0, x), half(up, 1, y)]));
        }
    }
}
