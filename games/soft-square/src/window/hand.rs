//! Turns a mouse or a finger on the playfield into grabs and pulls.

use egui::accesskit::Role;
use egui::{CursorIcon, Pos2, Response, Sense, Ui, Vec2, pos2};
use pocketcade_kernel::Key;
use pocketcade_soft_square_physics::{Grip, Vector};
use pocketcade_ui::keyed_hand::keyed_hand;
use pocketcade_ui::theme::TARGET;
use pocketcade_ui::widgets::announce_as;
use pocketcade_ui::words::{say, text};

use super::field::Camera;
use super::{Bench, point};
use crate::action::Action;
use crate::picture::{HEIGHT, WIDTH};
use crate::spoken::place;

#[derive(Default)]
pub(super) struct Hand {
    hold: Option<Hold>,
    /// Whether the player has found out that a corner can be pulled.
    pub(super) has_pulled_corner: bool,
    pub(super) has_thrown: bool,
}

struct Hold {
    /// The way from the pointer to what is held, so that it does not jump.
    offset: Vec2,
    sent: Option<Vector>,
    /// The magnifier, if the hold began in it. It stands still meanwhile, or the square would run
    /// from the finger.
    lens: Option<Camera>,
}

impl Hand {
    /// The magnifier, while something is held in it.
    pub(super) fn still_lens(&self) -> Option<Camera> {
        self.hold.as_ref()?.lens
    }

    pub(super) fn take_pointer(
        &mut self,
        ui: &Ui,
        whole: Camera,
        lens: Option<Camera>,
        bench: &mut Bench,
    ) {
        let response = playfield(ui, whole, bench);
        let lens_at = |at: Pos2| lens.filter(|lens| lens.rect.contains(at));
        let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) else {
            if self.hold.take().is_some() {
                bench.act(Action::LetGo);
            }
            // Whoever only taps a toy expects something of it too.
            let is_tap = response.contains_pointer() || response.drag_stopped();
            if bench.game.is_toy && is_tap && ui.input(|input| input.pointer.primary_clicked()) {
                bench.intents.input(Key::Space);
            }
            let is_near = |at| nearest(bench, lens_at(at).unwrap_or(whole), at).is_some();
            if response.hover_pos().is_some_and(is_near) {
                ui.ctx().set_cursor_icon(CursorIcon::Grab);
            }
            return;
        };

        let is_drag = ui.input(|input| input.pointer.is_decidedly_dragging());
        if self.hold.is_none() {
            // A square in flight is hard to catch, so a drag from anywhere draws it in.
            let lens = lens_at(pointer);
            let caught = nearest(bench, lens.unwrap_or(whole), pointer);
            if let Some((grip, offset)) = caught.or(is_drag.then_some((Grip::Body, Vec2::ZERO))) {
                bench.act(match grip {
                    Grip::Corner(corner) if !bench.game.paused && !bench.game.is_toy => {
                        Action::Pinch(corner)
                    }
                    _ => Action::Grab(grip),
                });
                self.has_pulled_corner |= grip != Grip::Body;
                self.hold = Some(Hold { offset, sent: None, lens });
            }
        }
        if let Some(hold) = &mut self.hold {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            self.has_thrown |= is_drag;
            hold.pull(whole, pointer, bench);
        }
    }
}

impl Hold {
    fn pull(&mut self, whole: Camera, pointer: Pos2, bench: &mut Bench) {
        let to = match self.lens {
            Some(lens) => lens.position(lens.rect.clamp(pointer)),
            None => whole.position(pointer),
        };
        let to = (to + self.offset).clamp(Pos2::ZERO, pos2(WIDTH.into(), HEIGHT.into()));
        // Tenths of a pixel keep replays short.
        let [x, y] = [to.x, to.y].map(|along| (f64::from(along) * 10.0).round() / 10.0);
        if self.sent.replace(Vector::new(x, y)) != self.sent && to.is_finite() {
            bench.act(Action::Pull(Vector::new(x, y)));
        }
    }
}

fn playfield(ui: &Ui, whole: Camera, bench: &Bench) -> Response {
    let response = ui.interact(whole.rect, ui.scope_id().with("playfield"), Sense::drag());
    announce_as(&response, Role::Canvas, &say!("lab-playfield"), &text(&place(bench.game)));
    keyed_hand(ui, &response, || {
        let corners = (0..4).filter(|_| bench.game.world.body.soft).map(Grip::Corner);
        let at = |grip| whole.place(bench.game.shown().body.held_point(grip));
        [Grip::Body].into_iter().chain(corners).map(at).collect()
    });
    response
}

/// What a press at `pointer` would hold, and the way to it, if the body is under the finger.
fn nearest(bench: &Bench, camera: Camera, pointer: Pos2) -> Option<(Grip, Vec2)> {
    let (pointer, now) = (camera.position(pointer), bench.game.shown());
    let reach = (TARGET / 2.0 / camera.view.scaling).max(f32::from(now.body.side) / 2.0);
    let way_to = |grip| (grip, point(now.body.held_point(grip)) - pointer);
    let grips = (0..4).map(Grip::Corner).chain([Grip::Body]).map(way_to);
    let (grip, way) = grips.min_by(|a, b| a.1.length().total_cmp(&b.1.length()))?;
    (way.length() <= reach)
        .then(|| way_to(if bench.game.world.body.soft { grip } else { Grip::Body }))
}
