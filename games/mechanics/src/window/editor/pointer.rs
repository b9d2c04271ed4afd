//! Choosing, picking and dragging things with a mouse or a finger.

use egui::{CursorIcon, Painter, Response, Shape, Stroke};
use pocketcade_bodies::{Vector, World};
use pocketcade_ui::theme::{CORAL, GOLD, INK, TARGET, TEAL, shade};
use pocketcade_ui::widgets::Icon;

use super::Editor;
use super::course::Course;
use super::handles::{self, Grip};
use super::thing::Thing;
use crate::edit::Edit;
use crate::figures;
use crate::window::Bench;
use crate::window::camera::Camera;

/// A press in the room, for as long as it lasts.
pub(super) struct Drag {
    held: Held,
    from: Vector,
    has_moved: bool,
    /// What letting go would do.
    edit: Option<Edit>,
}

#[derive(Clone, Copy)]
enum Held {
    /// The press is on the background.
    Nothing,
    /// It has done all that it does.
    Spent,
    /// It has picked an end of a link, and picks the next if it is let go elsewhere.
    Pick,
    Thing(Thing, Grip),
}

impl Editor {
    /// Returns whether there is a press on the background, which pans the view.
    pub(crate) fn take_pointer(
        &mut self,
        painter: &Painter,
        camera: Camera,
        response: &Response,
        bench: &mut Bench,
    ) -> bool {
        let world = bench.game.world();
        self.check(world.scene());
        let finger = camera.metres(TARGET / 2.0);
        let is_at_start = world.frame() == 0 && !bench.game.is_running();
        let chosen = self.chosen.filter(|_| self.joining.is_none());
        let handles = chosen.filter(|_| is_at_start).map(|it| handles::of(it, world, finger));
        let handles = handles.unwrap_or_default();
        chosen.iter().for_each(|&thing| mark(painter, camera, world, thing));
        handles.iter().for_each(|&(at, grip)| handle(painter, camera.at(at), grip));
        let pressed = response.interact_pointer_pos();
        self.mark_picks(painter, camera, world, pressed.or(response.hover_pos()));

        let Some(pointer) = pressed.map(|at| camera.point(at)) else {
            self.drag = None;
            return false;
        };
        if self.drag.is_none() {
            response.ctx.request_repaint();
            // A field that is being typed in needs this frame to hand over its value.
            if response.ctx.text_edit_focused() {
                return false;
            }
            let origin = response.ctx.input(|input| input.pointer.press_origin());
            let from = origin.map_or(pointer, |at| camera.point(at));
            let gap = |(at, _): &&(Vector, Grip)| (*at - from).length();
            let near = handles.iter().filter(|it| gap(it) < 0.7 * finger);
            let held = match chosen.zip(near.min_by(|a, b| gap(a).total_cmp(&gap(b)))) {
                Some((thing, &(_, grip))) => Held::Thing(thing, grip),
                None => self.press(from, finger, is_at_start, bench),
            };
            self.drag = Some(Drag { held, from, has_moved: false, edit: None });
        }
        let Some(drag) = &mut self.drag else { return false };
        if response.ctx.input(|input| input.multi_touch().is_some()) {
            (drag.held, drag.edit) = (Held::Spent, None);
        }
        let (held, distance) = (drag.held, (pointer - drag.from).length());
        drag.has_moved |= distance > 0.25 * finger;
        if let (true, Held::Thing(thing, grip)) = (drag.has_moved, held)
            && Thing::all(bench.game.setup.scene()).any(|own| own == thing)
            && let Some((edit, line)) =
                handles::dragged(bench.game, (thing, grip), [drag.from, pointer], finger)
        {
            let colour = if bench.game.edited(&edit).is_ok() { shade(TEAL, -0.3) } else { CORAL };
            painter.line(camera.path(&line), Stroke::new(3.0, colour));
            response.ctx.set_cursor_icon(CursorIcon::Grabbing);
            drag.edit = Some(edit).filter(|edit| *edit != Edit::default());
        }
        match self.drag.take_if(|_| !response.dragged()) {
            Some(Drag { edit: Some(edit), .. }) => bench.edit(edit),
            Some(Drag { held: Held::Pick, .. })
                if distance > 1.5 * finger && self.joining.is_some() =>
            {
                self.pick_at(pointer, finger, bench)
            }
            Some(Drag { held: Held::Nothing, has_moved: false, .. }) => self.chosen = None,
            // A tap on a handle is meant for what lies under that.
            Some(Drag {
                held: Held::Thing(_, Grip::Turn | Grip::Resize),
                has_moved: false,
                from,
                ..
            }) => self.chosen = Thing::under(world, from, finger).or(self.chosen),
            Some(Drag { held: Held::Thing(..), has_moved: false, .. }) => self.was_tapped = true,
            _ => {}
        }
        matches!(held, Held::Nothing)
    }

    /// Takes a press that is on no handle. After a test run, one on a thing goes back to the start.
    fn press(&mut self, at: Vector, finger: f64, is_at_start: bool, bench: &mut Bench) -> Held {
        if self.joining.is_some() && is_at_start {
            self.pick_at(at, finger, bench);
            return Held::Pick;
        }
        let Some(thing) = Thing::under(bench.game.world(), at, finger) else {
            return Held::Nothing;
        };
        self.chosen = Some(thing);
        bench.go_to_start();
        if is_at_start { Held::Thing(thing, Grip::Whole) } else { Held::Spent }
    }

    /// Draws the link that is being made, as far as the pointer.
    fn mark_picks(&self, painter: &Painter, camera: Camera, world: &World, to: Option<egui::Pos2>) {
        let Some(joining) = &self.joining else { return };
        let picked = camera.path(&joining.line(world.scene()));
        let line: Vec<_> = picked.iter().copied().chain(to).collect();
        painter.extend(Shape::dashed_line(&line, Stroke::new(2.0, INK), 6.0, 4.0));
        for at in picked {
            painter.circle(at, 6.0, GOLD, Stroke::new(1.5, INK));
        }
    }
}

fn mark(painter: &Painter, camera: Camera, world: &World, thing: Thing) {
    let glow = |line: &[Vector]| {
        painter.line(camera.path(line), Stroke::new(7.0, GOLD.gamma_multiply(0.5)));
    };
    match thing {
        Thing::Body(index) => {
            let edge = camera.path(&figures::edge(world.body(index)));
            painter.add(Shape::closed_line(edge, Stroke::new(3.0, INK)));
        }
        Thing::Link(link) => world.link(link).strands().iter().for_each(|it| glow(&it.points)),
        Thing::Track(index) => glow(&Course::of(&world.scene().tracks[index]).line()),
    }
}

fn handle(painter: &Painter, at: egui::Pos2, grip: Grip) {
    let place = egui::Rect::from_center_size(at, egui::Vec2::splat(14.0));
    let radius = if matches!(grip, Grip::Turn | Grip::Resize) { 11.0 } else { 8.0 };
    painter.circle(at, radius, GOLD, Stroke::new(1.5, INK));
    match grip {
        Grip::Turn => Icon::Redo.paint(painter, place, INK),
        Grip::Resize => Icon::Enlarge.paint(painter, place, INK),
        _ => drop(painter.circle_filled(at, 2.5, INK)),
    }
}
