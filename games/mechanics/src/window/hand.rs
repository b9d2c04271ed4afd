//! Turns a mouse or a finger in the room into grabs and pulls.

use egui::{CursorIcon, Painter, Response, Stroke};
use pocketcade_bodies::Vector;
use pocketcade_ui::theme::{INK, PAPER, TARGET};

use super::camera::Camera;
use super::{Bench, room};
use crate::action::Action;

/// A press that has held nothing and has moved this many points pans the view.
const PAN_DISTANCE: f32 = 10.0;

#[derive(Default)]
pub(super) struct Hand {
    /// The way from the pointer to the hand, and where the hand was last sent.
    hold: Option<(Vector, Vector)>,
    is_panning: bool,
}

impl Hand {
    /// Returns whether the drag is for the view instead.
    pub(super) fn take_pointer(
        &mut self,
        painter: &Painter,
        camera: Camera,
        response: &Response,
        bench: &mut Bench,
    ) -> bool {
        let world = bench.game.world();
        if let Some((_, hold, hand)) = world.held() {
            let stroke = Stroke::new(camera.line(), room::ink(world.scene()));
            painter.line_segment([camera.at(hold), camera.at(hand)], stroke);
            painter.circle(camera.at(hold), 2.0 * camera.line(), PAPER, Stroke::new(1.5, INK));
        }
        let Some(at) = response.interact_pointer_pos().filter(|_| response.dragged()) else {
            // After a rewind the world may hold what the pointer has long let go of.
            let is_stale = bench.game.is_running() && world.held().is_some();
            if std::mem::take(self).hold.is_some() || is_stale {
                bench.act(Action::Release);
            }
            let hovered = response.hover_pos().and_then(|at| grip(bench, camera, camera.point(at)));
            if hovered.is_some() {
                response.ctx.set_cursor_icon(CursorIcon::Grab);
            }
            return false;
        };
        let (pointer, (origin, is_pinch)) = (
            camera.point(at),
            response.ctx.input(|it| (it.pointer.press_origin(), it.multi_touch().is_some())),
        );
        match &mut self.hold {
            Some((offset, sent)) if *sent != pointer => {
                *sent = pointer;
                bench.act(Action::Pull(camera.rounded(pointer + *offset)));
            }
            Some(_) => {}
            None if self.is_panning || is_pinch => self.is_panning = true,
            // A body in flight is hard to catch, so a held finger catches the first that comes.
            None => match grip(bench, camera, pointer) {
                Some(at) => {
                    self.hold = Some((at - pointer, pointer));
                    bench.act(Action::Grab(at));
                    if !bench.game.is_running() {
                        bench.press('g');
                    }
                }
                None => self.is_panning = origin.is_some_and(|it| it.distance(at) > PAN_DISTANCE),
            },
        }
        response.ctx.set_cursor_icon(CursorIcon::Grabbing);
        self.is_panning
    }
}

/// Where a press takes hold: right there, or in the middle of a body that is under the fingertip.
fn grip(bench: &Bench, camera: Camera, pointer: Vector) -> Option<Vector> {
    let gaps = bench.game.world().moving_bodies().map(|(_, body)| (body.distance(pointer), body));
    let (gap, body) = gaps.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let places = [pointer, camera.rounded(body.centre())];
    let inside = places.into_iter().find(|&place| body.distance(place) <= 0.0);
    (gap <= camera.metres(TARGET / 2.0)).then(|| inside.unwrap_or(body.centre()))
}
