//! The fields of a body.

use pocketcade_bodies::{Body, Link, Look, Shape, Vector};
use pocketcade_console::program::{Value, json};
use pocketcade_ui::widgets::Button;
use pocketcade_ui::words::{say, text};

use super::sheet::Sheet;
use crate::edit::Edit;
use crate::window::editor::sliders::{Dial, is_ramp};
use crate::window::editor::thing::Thing;
use crate::window::editor::{carry, snap};
use crate::words::{body_name, to_figures};

impl Sheet<'_, '_> {
    /// Returns its hinge, if that is asked for.
    pub(super) fn body(&mut self, index: usize) -> Option<Thing> {
        let body = &self.scene.bodies[index];
        if let Some(name) = self.word("name", &text(&body_name(&body.name))) {
            self.bench.edit(Edit::rename_body(self.scene, index, name.trim()));
        }
        if !body.fixed || self.scene.attraction > 0.0 {
            self.mass(body);
        }
        self.angle(index, body);
        if let Some(friction) = self.typed(self.dial("friction"), "friction", "", body.friction) {
            let mut edit = self.edit("friction", friction);
            if body.static_friction.is_some_and(|it| it < friction) {
                edit = edit.set(self.pointer("static_friction"), Value::Null);
            }
            self.bench.edit(edit);
        }
        self.number("bounce", "", body.bounce);
        self.note(say!("mechanics-contact-hint"));
        self.place_and_size(index, body);
        if !body.fixed {
            self.pair("velocity", ["vx", "vy"], "m/s", body.velocity);
        }
        if self.switch("fixed", body.fixed) {
            let still = self.edit("velocity", Value::Null).set(self.pointer("spin"), Value::Null);
            self.bench.edit(still.set(self.pointer("fixed"), !body.fixed));
        }
        self.softness(body);
        let hinge = self.pin(body);
        if self.unfolds() {
            self.rare(index, body);
        }
        hinge
    }

    /// A moment of inertia of its own keeps in step with the mass.
    fn mass(&mut self, body: &Body) {
        let Some(mass) = self.typed(self.dial("mass"), "mass", "kg", body.mass) else { return };
        let mut edit = self.edit("mass", mass);
        if let Some(inertia) = body.inertia {
            edit = edit.set(self.pointer("inertia"), to_figures(inertia * mass / body.mass, 12));
        }
        self.bench.edit(edit);
    }

    /// A ramp's is its slope as it is drawn, whichever way it faces. A negative one turns it round.
    fn angle(&mut self, index: usize, body: &Body) {
        let dial = Dial::angle(self.scene, index);
        let sign = if dial == Dial::Angle(index, 1.0) { 1.0 } else { -1.0 };
        let name = if is_ramp(self.scene, body) { "slope" } else { "angle" };
        let typed = match body.shape {
            Shape::Polygon { .. } => self.plain("angle", "turn-by", "°", body.angle),
            _ => self.typed(dial, name, "°", sign * body.angle),
        };
        if let Some(typed) = typed {
            // Adding zero leaves no −0.
            let angle = sign * typed + 0.0;
            self.reshape(index, carry::turned(&self.bench.game.setup.start, body, angle));
        }
    }

    fn place_and_size(&mut self, index: usize, body: &Body) {
        let mut new = body.clone();
        if let Shape::Disc { radius } = &mut new.shape {
            *radius = self.typed(Dial::Size(index, 0), "radius", "m", *radius).unwrap_or(*radius);
        }
        let dials = [0, 1].map(|axis| Dial::Place(Thing::Body(index), axis));
        new.at = self.typed_pair(dials, ["x", "y"], "m", body.at).unwrap_or(body.at);
        match &mut new.shape {
            Shape::Disc { .. } => {}
            Shape::Box { size } => {
                let dials = [0, 1].map(|axis| Dial::Size(index, axis));
                *size = self.typed_pair(dials, ["width", "height"], "m", *size).unwrap_or(*size)
            }
            Shape::Polygon { corners } => self.corners(corners, body.at),
        }
        let is_resized = new.shape != body.shape && !matches!(new.shape, Shape::Polygon { .. });
        // What lay on a surface grows or shrinks from there.
        if is_resized && snap::lies_on_surface(body, self.scene) {
            let shrunk = (body.shape.size() - new.shape.size()).length();
            snap::onto_surface(&mut new, self.scene, 0.1 * self.grid.step + shrunk / 2.0, false);
        }
        if new.at != body.at || new.shape != body.shape {
            self.reshape(index, new);
        }
    }

    fn corners(&mut self, corners: &mut Vec<Vector>, centre: Vector) {
        for (corner, number) in corners.iter_mut().zip(1..) {
            self.note(say!("mechanics-corner", number = number));
            let typed = self.typed_pair(
                self.halves_of(&format!("points/{}", number - 1)),
                ["x", "y"],
                "m",
                self.grid.clean(centre + *corner),
            );
            *corner = typed.map_or(*corner, |at| at - centre);
        }
        for (name, is_enabled) in
            [("add-corner", corners.len() < 12), ("remove-corner", corners.len() > 3)]
        {
            let (cell, button) =
                (self.cell(), Button::new(name, say!("mechanics-field", name = name)));
            if !button.text_size(14.0).enabled(is_enabled).pressed(self.ui, cell) {
                continue;
            }
            let side = |at: usize| corners[(at + 1) % corners.len()] - corners[at];
            let sides = (0..corners.len()).map(|at| (at, side(at)));
            match sides.max_by(|a, b| a.1.length().total_cmp(&b.1.length())) {
                // It stands a little out from the longest side, which leaves no dent.
                Some((at, way)) if name == "add-corner" => {
                    corners.insert(at + 1, corners[at] + way * 0.5 - way.perp() * 0.05)
                }
                _ => drop(corners.pop()),
            }
        }
    }

    /// A half of its place or size that has not changed keeps its formula.
    fn reshape(&mut self, index: usize, new: Body) {
        let (old, mut edit) =
            (&self.scene.bodies[index], carry::reshape(self.bench.game, index, &new));
        for (field, old, new) in
            [("at", old.at, new.at), ("size", old.shape.size(), new.shape.size())]
        {
            if (old.x == new.x || old.y == new.y) && edit.0.contains_key(&self.pointer(field)) {
                edit = edit.set(self.pointer(field), self.halves(field, old, new));
            }
        }
        self.bench.edit(edit);
    }

    fn softness(&mut self, body: &Body) {
        if !matches!(body.shape, Shape::Polygon { .. }) && self.switch("soft", body.soft.is_some())
        {
            let soft = json!({"stiffness": (300.0 * body.mass).clamp(100.0, 1e6), "damping": 0.1});
            let edit = self.edit("soft", body.soft.is_none().then_some(soft));
            self.bench.edit(edit.set(self.pointer("inertia"), Value::Null));
        }
        if let Some(soft) = body.soft {
            self.number("soft/stiffness", "N/m", soft.stiffness);
            self.number("soft/damping", "", soft.damping);
        }
    }

    /// The switch that hinges it to the room, and the button that leads to that hinge.
    fn pin(&mut self, body: &Body) -> Option<Thing> {
        let hinge = snap::pin_of(self.scene, body).map(|it| Thing::Link(Link::Hinge(it)));
        if !body.fixed && self.switch("hinged", hinge.is_some()) {
            let new = json!({"bodies": [body.name], "at": self.grid.pair(body.at)});
            let added = Edit::default().set("/hinges/-", new);
            self.bench.edit(hinge.map_or(added, |it| it.removal(self.scene)));
        }
        hinge.filter(|_| {
            let cell = self.cell();
            self.onward("hinge", say!("mechanics-field", name = "its-hinge"), cell)
        })
    }

    fn rare(&mut self, index: usize, body: &Body) {
        self.number("static_friction", "", body.static_friction.unwrap_or(body.friction));
        self.flag("collides", body.collides, true);
        if body.soft.is_none() {
            self.flag("sticky", body.sticky, false);
            self.look(body);
        }
        if body.fixed {
            return;
        }
        self.launch(index, body);
        self.number("spin", "rad/s", body.spin);
        if body.soft.is_none() {
            self.number("inertia", "kg·m²", body.moment_of_inertia());
        }
        self.drive("force", Some(0), "fx", "N", &body.force[0]);
        self.drive("force", Some(1), "fy", "N", &body.force[1]);
        self.drive("torque", None, "torque", "N·m", &body.torque);
        self.note(say!("mechanics-formula-hint"));
    }

    /// Its velocity as a speed and a direction.
    fn launch(&mut self, index: usize, body: &Body) {
        let (speed, degrees) = (body.velocity.length(), snap::heading(body.velocity));
        self.spare = None;
        let typed = [
            self.typed(Dial::Speed(index), "launch-speed", "m/s", speed).map(|it| (it, degrees)),
            self.typed(Dial::Heading(index), "launch-angle", "°", degrees).map(|it| (speed, it)),
        ];
        for (speed, degrees) in typed.into_iter().flatten() {
            self.set("velocity", self.grid.pair(snap::rotated(Vector::X * speed, degrees)));
        }
    }

    fn look(&mut self, body: &Body) {
        let is_round =
            |look: Look| !matches!(look, Look::Block | Look::Cart | Look::Crate | Look::Plank);
        let is_square = |look: Look| !is_round(look) || matches!(look, Look::Bullet | Look::Weight);
        let is_disc = matches!(body.shape, Shape::Disc { .. });
        let own = Look::NAMED.iter().position(|&(_, look)| Some(look) == body.look);
        let name = own.map_or("none", |index| Look::NAMED[index].0);
        let cell = self.cell();
        if self.onward("look", say!("mechanics-look", look = name), cell) {
            let mut later = Look::NAMED.iter().skip(own.map_or(0, |index| index + 1));
            let next = later.find(|&&(_, it)| if is_disc { is_round(it) } else { is_square(it) });
            self.set("look", next.map(|&(name, _)| name));
        }
    }
}
