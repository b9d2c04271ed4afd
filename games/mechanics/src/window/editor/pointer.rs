//! Choosing, moving, turning and resizing things with a mouse or a finger.

use egui::{CursorIcon, Painter, Response, Shape as Paint, Stroke};
use pocketcade_bodies::{Body, Scene, Shape, Vector, World};
use pocketcade_console::program::Value;
use pocketcade_ui::theme::{CORAL, GOLD, INK, TARGET, TEAL, shade};
use pocketcade_ui::widgets::Icon;

use super::snap::{self, rotated, rounded};
use super::{Editor, Thing};
use crate::edit::Edit;
use crate::figures;
use crate::window::Bench;
use crate::window::camera::Camera;

pub(super) struct Drag {
    grip: Grip,
    from: Vector,
    /// What letting go would do, once the pointer has moved.
    edit: Option<Edit>,
}

#[derive(Clone, Copy)]
enum Grip {
    Nothing,
    Move(usize),
    Turn(usize),
    Resize(usize),
    /// The first or second end of a spring or a rod.
    End(Thing, usize),
}

impl Editor {
    pub(crate) fn take_pointer(
        &mut self,
        painter: &Painter,
        camera: Camera,
        response: &Response,
        bench: &mut Bench,
    ) {
        let world = bench.game.world();
        self.check(world.scene());
        let finger = f64::from(TARGET / 2.0 / camera.scale);
        let handles = self.handles(world.scene(), finger);
        self.mark(painter, camera, world, &handles);

        let Some(pointer) = response.interact_pointer_pos().map(|at| camera.point(at)) else {
            self.drag = None;
            return;
        };
        if self.drag.is_none() {
            // A field that is being typed in needs this frame to hand over its value.
            if response.ctx.text_edit_focused() {
                return response.ctx.request_repaint();
            }
            let origin = response.ctx.input(|input| input.pointer.press_origin());
            let from = origin.map_or(pointer, |at| camera.point(at));
            let handle = handles.iter().find(|(at, _)| (*at - from).length() < 0.7 * finger);
            let grip = handle.map_or_else(|| self.choose(world, from, finger), |(_, grip)| *grip);
            self.drag = Some(Drag { grip, from, edit: None });
            response.ctx.request_repaint();
        }
        let Some(drag) = &mut self.drag else { return };
        if drag.edit.is_some() || (pointer - drag.from).length() > 0.25 * finger {
            let (edit, ghost) = drag.outcome(world, pointer, finger);
            let fits = edit.as_ref().is_some_and(|edit| bench.game.edited(edit).is_ok());
            let colour = if fits { shade(TEAL, -0.3) } else { CORAL };
            painter.add(Paint::closed_line(camera.path(&ghost), Stroke::new(3.0, colour)));
            response.ctx.set_cursor_icon(CursorIcon::Grabbing);
            drag.edit = edit;
        }
        if let Some(Drag { edit: Some(edit), .. }) = self.drag.take_if(|_| !response.dragged()) {
            bench.edit(edit);
        }
    }

    /// Chooses what is under the finger: a body before a spring or a rod.
    fn choose(&mut self, world: &World, at: Vector, finger: f64) -> Grip {
        let gap = |thing: Thing| match (thing, thing.ends(world.scene())) {
            (Thing::Body(index), _) => world.body(index).distance(at),
            (_, ends) => ends.map_or(f64::MAX, |ends| {
                let [from, to] = ends.each_ref().map(|end| world.place_of(end).unwrap_or_default());
                (snap::nearest_on([from, to], at) - at).length()
            }),
        };
        let near = Thing::all(world.scene()).filter(|thing| gap(*thing) < 0.7 * finger);
        self.chosen = near.min_by(|a, b| gap(*a).total_cmp(&gap(*b)));
        if let Some(Thing::Body(index)) = self.chosen { Grip::Move(index) } else { Grip::Nothing }
    }

    /// They stand off from a body, so that a small one can still be moved.
    fn handles(&self, scene: &Scene, finger: f64) -> Vec<(Vector, Grip)> {
        match self.chosen {
            None => Vec::new(),
            Some(Thing::Body(index)) => {
                let body = &scene.bodies[index];
                let (half, at) =
                    (body.shape.size() * 0.5, |offset| body.at + rotated(offset, body.angle));
                let turn = (at(Vector::new(-half.x - 1.4 * finger, 0.0)), Grip::Turn(index));
                vec![turn, (at(half + Vector::new(finger, finger)), Grip::Resize(index))]
            }
            Some(link) => {
                let places =
                    link.ends(scene).into_iter().flatten().filter_map(|end| scene.place_of(end));
                places.enumerate().map(|(side, at)| (at, Grip::End(link, side))).collect()
            }
        }
    }

    fn mark(&self, painter: &Painter, camera: Camera, world: &World, handles: &[(Vector, Grip)]) {
        if let Some(Thing::Body(index)) = self.chosen {
            let edge = camera.path(&figures::edge(world.body(index)));
            painter.add(Paint::closed_line(edge, Stroke::new(3.0, INK)));
        }
        for &(at, grip) in handles {
            let place = egui::Rect::from_center_size(camera.at(at), egui::Vec2::splat(14.0));
            painter.circle(place.center(), 11.0, GOLD, Stroke::new(1.5, INK));
            match grip {
                Grip::Turn(_) => Icon::Redo.paint(painter, place, INK),
                Grip::Resize(_) => Icon::Enlarge.paint(painter, place, INK),
                _ => drop(painter.circle_filled(place.center(), 3.0, INK)),
            }
        }
    }
}

impl Drag {
    /// The edit for a pointer that has come to `to`, and an outline of what it makes.
    fn outcome(&self, world: &World, to: Vector, finger: f64) -> (Option<Edit>, Vec<Vector>) {
        let scene = world.scene();
        let index = match self.grip {
            Grip::Nothing => return (None, Vec::new()),
            Grip::End(link, side) => return move_end(world, link, side, to),
            Grip::Move(index) | Grip::Turn(index) | Grip::Resize(index) => index,
        };
        let (old, mut body) = (&scene.bodies[index], scene.bodies[index].clone());
        match self.grip {
            Grip::Turn(_) => {
                let way = body.at - to;
                body.angle = rounded(way.y.atan2(way.x).to_degrees(), 5.0);
            }
            Grip::Resize(_) => {
                let size = body.shape.size() + rotated(to - self.from, -body.angle) * 2.0;
                let side = |length: f64| rounded(length, 0.05).max(0.05);
                body.shape = match body.shape {
                    Shape::Disc { .. } => {
                        Shape::Disc { radius: side((size.x + size.y) / 2.0) / 2.0 }
                    }
                    _ => Shape::Box { size: Vector::new(side(size.x), side(size.y)) },
                };
            }
            _ => body.at = snap::to_grid(body.at + (to - self.from)),
        }
        let may_turn = matches!(self.grip, Grip::Move(_));
        snap::onto_surface(&mut body, index, world, 0.6 * finger, may_turn);
        (Some(changes(index, old, &body)), snap::outline(&body))
    }
}

/// Only what differs, so that the sliders of the other fields go on working.
fn changes(index: usize, old: &Body, new: &Body) -> Edit {
    let size = match &new.shape {
        Shape::Disc { radius } => ("radius", (*radius).into()),
        shape => ("size", Edit::pair(shape.size())),
    };
    let fields = [
        (new.at != old.at, ("at", Edit::pair(new.at))),
        (new.angle != old.angle, ("angle", new.angle.into())),
        (new.shape != old.shape, size),
    ];
    let changed = fields.into_iter().filter(|(differs, _)| *differs);
    changed.fold(Edit::default(), |edit, (_, (field, value))| {
        edit.set(format!("/bodies/{index}/{field}"), value)
    })
}

/// An end that is dropped on a body holds that body.
fn move_end(world: &World, link: Thing, side: usize, to: Vector) -> (Option<Edit>, Vec<Vector>) {
    let body = world.bodies().find(|body| body.distance(to) <= 0.0 && !body.description().fixed);
    let at = body.map_or(snap::to_grid(to), |body| body.centre());
    let end = body.map_or(Edit::pair(at), |body| body.description().name.clone().into());
    let other = link.ends(world.scene()).and_then(|ends| world.place_of(&ends[1 - side]));
    let edit = Edit::default().set(format!("{}/{}", link.pointer(), ["from", "to"][side]), end);
    let edit = edit.set(format!("{}/length", link.pointer()), Value::Null);
    (Some(edit), vec![other.unwrap_or(at), at])
}
