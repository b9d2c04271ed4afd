//! Turns a mouse or a finger in the room into grabs and pulls.

use egui::{CursorIcon, Painter, Pos2, Response, Stroke};
use pocketcade_bodies::{BodyView, Vector, World};
use pocketcade_ui::theme::{INK, PAPER, TARGET};

use super::camera::Camera;
use super::{Bench, room};
use crate::action::Action;

/// A press that has moved this many points is a drag.
const DRAG_DISTANCE: f32 = 8.0;
/// A body in flight is hard to catch, so in a run a press of this many seconds takes hold too.
const CATCH_SECONDS: f64 = 0.5;

#[derive(Default)]
pub(super) struct Hand {
    /// The index of the first body that has come under the press.
    touched: Option<usize>,
    /// The way from the pointer to the hand, and where the hand was last sent.
    hold: Option<(Vector, Vector)>,
    is_panning: bool,
}

/// What a press does that is not for the hand.
#[derive(PartialEq)]
pub(super) enum Gesture {
    Pan,
    /// On the body with this index.
    Tap(usize),
}

impl Hand {
    pub(super) fn take_pointer(
        &mut self,
        painter: &Painter,
        camera: Camera,
        response: &Response,
        bench: &mut Bench,
    ) -> Option<Gesture> {
        let world = bench.game.world();
        if let Some((_, hold, hand)) = world.held() {
            let stroke = Stroke::new(camera.line(), room::ink(world.scene()));
            painter.line_segment([camera.at(hold), camera.at(hand)], stroke);
            painter.circle(camera.at(hold), 2.0 * camera.line(), PAPER, Stroke::new(1.5, INK));
        }
        let under = |at: Pos2| body_under(world, camera, at);
        let pressed = response.interact_pointer_pos();
        let Some(at) = pressed.filter(|_| response.dragged()) else {
            // After a rewind the world may hold what the pointer has long let go of.
            let is_stale = bench.game.is_running() && world.held().is_some();
            let Hand { touched, hold, is_panning } = std::mem::take(self);
            if hold.is_some() || is_stale {
                bench.act(Action::Release);
            }
            if response.hover_pos().and_then(under).is_some() {
                response.ctx.set_cursor_icon(CursorIcon::Grab);
            }
            let tap = pressed.filter(|_| hold.is_none() && !is_panning);
            return tap.and_then(|at| touched.or(under(at))).map(Gesture::Tap);
        };
        let (origin, seconds, is_pinch) = response.ctx.input(|it| {
            let seconds = it.pointer.press_start_time().map_or(0.0, |start| it.time - start);
            (it.pointer.press_origin().unwrap_or(at), seconds, it.multi_touch().is_some())
        });
        self.is_panning |= is_pinch;
        if self.hold.take_if(|_| is_pinch).is_some() {
            bench.act(Action::Release);
        }
        if self.hold.is_none() && !self.is_panning {
            self.touched =
                self.touched.filter(|&it| it < world.scene().bodies.len()).or(under(origin));
            let is_drag = origin.distance(at) > DRAG_DISTANCE;
            let is_catch = bench.game.is_running() && seconds > CATCH_SECONDS;
            match self.touched {
                Some(index) if is_drag || is_catch => {
                    let from = camera.point(origin);
                    let grip = grip(world.body(index), camera, from);
                    // A body that has flown on since the press comes back to the pointer.
                    let offset =
                        if under(origin) == Some(index) { grip - from } else { Vector::ZERO };
                    self.hold = Some((offset, from));
                    bench.act(Action::Grab(grip));
                    if !bench.game.is_running() {
                        bench.press('g');
                    }
                }
                _ => self.is_panning = is_drag,
            }
        }
        let pointer = camera.point(at);
        if let Some((offset, sent)) = self.hold.as_mut().filter(|hold| hold.1 != pointer) {
            *sent = pointer;
            bench.act(Action::Pull(camera.rounded(pointer + *offset)));
        }
        response.ctx.set_cursor_icon(CursorIcon::Grabbing);
        self.is_panning.then_some(Gesture::Pan)
    }
}

/// The index of the nearest moving body under a fingertip.
fn body_under(world: &World, camera: Camera, at: Pos2) -> Option<usize> {
    let gaps = world.moving_bodies().map(|(index, body)| (body.distance(camera.point(at)), index));
    let (gap, index) = gaps.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (gap <= camera.metres(TARGET / 2.0)).then_some(index)
}

/// Where a press takes hold of a body: right there, or else in its middle.
fn grip(body: BodyView<'_>, camera: Camera, pointer: Vector) -> Vector {
    let places = [pointer, camera.rounded(body.centre())];
    places.into_iter().find(|&place| body.distance(place) <= 0.0).unwrap_or(body.centre())
}
