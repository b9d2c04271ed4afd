//! Making a link by picking what it joins, in the room or from a list.

use egui::{Key, Rect, Ui};
use pocketcade_bodies::{End, Link, Scene, Vector, World};
use pocketcade_console::program::{Message, Value, json, message};
use pocketcade_ui::theme::{TARGET, least_target};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, places, row};
use pocketcade_ui::words::{say, text};

use super::Editor;
use super::grid::Grid;
use super::snap::{bodies_near, end_at, is_pulley, on_body};
use super::thing::Thing;
use crate::edit::Edit;
use crate::window::{Bench, form};
use crate::words::body_name;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Tool {
    Rope,
    Spring,
    Rod,
    Hinge,
}

/// A link that is being made.
pub(super) struct Joining {
    pub(super) tool: Tool,
    /// What has been picked, in order. `None` is a fixed point above its neighbour.
    stops: Vec<Option<End>>,
    /// Whether the keyboard began it, and so should lead through the list.
    is_keyed: bool,
}

impl Tool {
    pub(super) fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Joining {
    pub(super) fn new(tool: Tool, is_keyed: bool) -> Joining {
        Joining { tool, stops: Vec::new(), is_keyed }
    }

    /// Whether the scene still has all that was picked.
    pub(super) fn suits(&self, scene: &Scene) -> bool {
        self.stops.iter().flatten().all(|end| scene.place_of(end).is_some())
    }

    pub(super) fn request(&self) -> Message {
        let step = if self.stops.is_empty() { "first" } else { "next" };
        message!("mechanics-pick", step = format!("{}-{step}", self.tool.key()))
    }

    /// The line through what has been picked.
    pub(super) fn line(&self, scene: &Scene) -> Vec<Vector> {
        self.stops.iter().flatten().filter_map(|end| scene.place_of(end)).collect()
    }

    /// Returns whether the link is complete. A rope goes around a pulley, and ends on one that is
    /// picked twice.
    fn pick(&mut self, stop: Option<End>, scene: &Scene) -> bool {
        let body = |stop: &Option<End>| stop.as_ref()?.body().and_then(|name| scene.find(name));
        let is_repeat = self
            .stops
            .last()
            .is_some_and(|last| *last == stop || body(last).is_some() && body(last) == body(&stop));
        if is_repeat {
            return self.stops.len() > 1;
        }
        let passes = body(&stop).is_some_and(|it| is_pulley(scene, &scene.bodies[it]));
        self.stops.push(stop);
        self.stops.len() > 1 && !(passes && self.tool == Tool::Rope)
    }

    fn link(&self, scene: &Scene) -> (Link, Value) {
        let (grid, last) = (Grid::of(scene), self.stops.len() - 1);
        let [from, to] =
            [self.end([0, 1, 2], scene), self.end([last, last - 1, last.wrapping_sub(2)], scene)];
        let mut link = json!({"from": grid.end(&from), "to": grid.end(&to)});
        let held = [to, from].into_iter().find_map(|end| scene.find(end.body()?));
        let kind = match self.tool {
            Tool::Spring => {
                // The weight of what it holds stretches it by about ten steps.
                let mass = held.map_or(1.0, |index| scene.bodies[index].mass);
                link["stiffness"] =
                    crate::words::to_figures(mass / grid.step, 3).clamp(1e-6, 1e9).into();
                Link::Spring(scene.springs.len())
            }
            Tool::Rod => Link::Rod(scene.rods.len()),
            _ => Link::Rope(scene.ropes.len()),
        };
        if last > 1 {
            link["around"] = self.stops[1..last].iter().flatten().filter_map(End::body).collect();
        }
        (kind, link)
    }

    /// The stop with the first index as an end. The others are those of its neighbours.
    fn end(&self, [own, next, beyond]: [usize; 3], scene: &Scene) -> End {
        let stop = |index: usize| self.stops.get(index).cloned().flatten();
        let place = |index| scene.place_of(&stop(index)?);
        stop(own).unwrap_or_else(|| {
            let at = place(next).unwrap_or_default();
            let pulley =
                stop(next).and_then(|it| scene.find(it.body()?)).filter(|_| self.stops.len() > 2);
            // A rope rises from the side of a pulley that it has not come from.
            let side = place(beyond)
                .map_or(if own == 0 { -1.0 } else { 1.0 }, |beyond| (at.x - beyond.x).signum());
            let x = at.x + side * pulley.map_or(0.0, |it| scene.bodies[it].shape.radius());
            End::Point(Vector::new(x, scene.room.y))
        })
    }
}

impl Editor {
    /// Takes a tap in the room, by a finger of this radius.
    pub(super) fn pick_at(&mut self, at: Vector, finger: f64, bench: &mut Bench) {
        let (world, scene) = (&bench.game.setup.start, bench.game.setup.scene());
        let nearest = bodies_near(world, at, 0.5 * finger).first().map(|&it| &scene.bodies[it]);
        match (self.joining.as_ref().map(|joining| joining.tool), nearest) {
            (Some(Tool::Hinge), _) => {
                if let Some(hinge) = hinge_at(world, at, finger) {
                    self.finish(Link::Hinge(scene.hinges.len()), hinge, bench);
                }
            }
            (Some(Tool::Rope), Some(body)) if is_pulley(scene, body) => {
                self.pick(Some(End::Body(body.name.clone())), bench)
            }
            _ => self.pick(Some(end_at(world, at, finger)), bench),
        }
    }

    /// The page while a link is being made: what to do, and a button for each thing to pick.
    pub(super) fn picks(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let (scene, Some(joining)) = (bench.game.setup.scene(), &self.joining) else { return };
        let (tool, is_keyed) = (joining.tool, joining.is_keyed);
        let place = heading(ui, Text::new(text(&joining.request()), 15.0));

        let bodies = scene
            .bodies
            .iter()
            .filter(|it| !it.fixed || tool == Tool::Rope && is_pulley(scene, it));
        let mut stops: Vec<_> = bodies.map(|body| Some(End::Body(body.name.clone()))).collect();
        stops.extend((tool != Tool::Hinge).then_some(None));
        let (mut picked, mut first) = (None, None);
        for ((index, stop), place) in stops.iter().enumerate().zip(places(ui, stops.len(), 100.0)) {
            let name = stop.as_ref().and_then(End::body).map(|name| text(&body_name(name)));
            let button = Button::new(("pick", index), name.unwrap_or(say!("mechanics-ceiling")));
            let response = button.lit(joining.stops.contains(stop)).text_size(14.0).at(ui, place);
            picked = picked.or(response.clicked().then(|| stop.clone()));
            first = first.or(Some(response));
        }
        let cancel = Button::new("cancel", say!("mechanics-cancel")).icon(Icon::Close);
        let cancel = cancel.text_size(14.0).at(ui, place);
        if cancel.clicked() || ui.input(|input| input.key_pressed(Key::Escape)) {
            self.stop_joining();
        } else if let Some(stop) = picked {
            self.pick(stop, bench);
        } else {
            // With the focus here, Esc gives up the link and does not leave the game.
            if ui.memory(|memory| memory.focused().is_none()) {
                first.filter(|_| is_keyed).unwrap_or(cancel).request_focus();
            }
            return;
        }
        ui.ctx().request_repaint();
    }

    fn pick(&mut self, stop: Option<End>, bench: &mut Bench) {
        let (scene, Some(joining)) = (bench.game.setup.scene(), &mut self.joining) else { return };
        if let (Tool::Hinge, Some(end)) = (joining.tool, &stop) {
            let at = Grid::of(scene).pair(scene.place_of(end).unwrap_or_default());
            let hinge = json!({"bodies": [end.body()], "at": at});
            self.finish(Link::Hinge(scene.hinges.len()), hinge, bench);
        } else if joining.pick(stop, scene) {
            let (link, fields) = joining.link(scene);
            self.finish(link, fields, bench);
        }
    }

    fn finish(&mut self, link: Link, fields: Value, bench: &mut Bench) {
        if let Some(joining) = &self.joining {
            bench.edit(Edit::default().set(format!("/{}s/-", joining.tool.key()), fields));
        }
        self.added = Some(Thing::Link(link));
        self.stop_joining();
    }

    fn stop_joining(&mut self) {
        self.palette.to_focus = self.joining.take().filter(|it| it.is_keyed).map(|it| it.tool);
    }
}

/// A hinge for the moving body under a finger, and for a second body if one is there too.
fn hinge_at(world: &World, at: Vector, finger: f64) -> Option<Value> {
    let (scene, grid) = (world.scene(), Grid::of(world.scene()));
    let near = bodies_near(world, at, 0.5 * finger);
    let mut bodies: Vec<_> = near.into_iter().take(2).map(|it| &scene.bodies[it]).collect();
    if bodies.first()?.fixed {
        bodies.reverse();
    }
    let first = bodies.first().filter(|body| !body.fixed)?;
    let names: Value = bodies.iter().map(|body| body.name.as_str()).collect();
    Some(json!({"bodies": names, "at": grid.pair(on_body(first, at, grid, finger))}))
}

/// Writes the `request`, and returns the place of a button beside or under it.
fn heading(ui: &mut Ui, request: Text) -> Rect {
    if form::is_narrow(ui) {
        form::paragraph(ui, request);
        return row(ui, least_target(ui.ctx()));
    }
    let mut heading = row(ui, TARGET + 12.0);
    let place = heading.cut_right(96.0).at_most(egui::vec2(96.0, TARGET));
    request.wrapped(ui, heading, egui::Align2::LEFT_CENTER);
    place
}
