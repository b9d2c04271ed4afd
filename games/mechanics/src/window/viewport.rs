//! Which part of the room is in view: what moves, or whatever the player has zoomed and panned to.

use egui::{Event, InputState, Margin, Pos2, Rect, Response, Ui, Vec2, vec2};
use pocketcade_bodies::{Scene, Vector};
use pocketcade_ui::theme::{GAP, INK, PAPER, shade};
use pocketcade_ui::widgets::{Button, Icon};
use pocketcade_ui::words::say;

use super::camera::Camera;
use crate::figures::{self, Extent};

/// How much one press of a button or a key zooms.
const ZOOM: f32 = 1.5;
/// How many points of the wheel make the view e times as large.
const WHEEL: f32 = 300.0;
/// The least and the most widths of the view that the room may take up.
const MAGNIFICATIONS: [f32; 2] = [0.02, 200.0];
/// The seconds in which the view goes most of the way to where it should be.
const EASE: f32 = 0.25;
/// The view always takes in this share of the room, each way.
const LEAST_SHARE: f64 = 0.35;
/// A narrower field begins with one button, as fingers can pinch.
const WIDE_FIELD: f32 = 500.0;

#[derive(Default)]
pub(super) struct Viewport {
    shown: Option<Camera>,
    /// Whether the player has taken it over.
    is_free: bool,
}

#[derive(Clone, Copy)]
enum Wish {
    ZoomIn,
    ZoomOut,
    Fit,
}

impl Viewport {
    /// Has the next frame go straight to its view.
    pub(super) fn cut(&mut self) {
        self.shown.take_if(|_| !self.is_free);
    }

    /// Moves a little toward showing `extent`, unless a pointer is at work in the `field`.
    pub(super) fn camera(
        &mut self,
        field: &Response,
        scene: &Scene,
        extent: Extent,
        margin: Margin,
    ) -> Camera {
        let goal = framing(field.rect, scene, extent, margin);
        let camera = match self.shown {
            Some(shown) if self.is_free => Camera { rect: field.rect, ..shown },
            Some(shown) if shown.rect == field.rect && field.dragged() => shown,
            Some(shown) if shown.rect == field.rect && !is_alike(shown, goal) => {
                field.ctx.request_repaint();
                eased(shown, goal, field.ctx.input(|input| input.stable_dt.min(0.1)))
            }
            _ => goal,
        };
        *self.shown.insert(camera)
    }

    /// Takes two fingers in the `field`, the drag if it `is_panned`, and the wheel unless that is
    /// needed to scroll a page.
    pub(super) fn take_pointer(
        &mut self,
        ui: &Ui,
        field: &Response,
        scene: &Scene,
        is_panned: bool,
        takes_wheel: bool,
    ) {
        let (fingers, zoom) = ui.input(|input| (input.multi_touch(), input.zoom_delta()));
        if let Some(fingers) = fingers.filter(|it| field.rect.contains(it.start_pos)) {
            self.shift(ui, scene, fingers.center_pos, zoom, fingers.translation_delta);
        } else if is_panned {
            self.shift(ui, scene, Pos2::ZERO, 1.0, field.drag_delta());
        } else if let Some(pointer) = field.hover_pos() {
            let take = |input: &mut InputState| std::mem::take(&mut input.smooth_scroll_delta.y);
            let wheel = if takes_wheel { ui.input_mut(take) } else { 0.0 };
            self.shift(ui, scene, pointer, zoom * (wheel / WHEEL).exp(), Vec2::ZERO);
        }
    }

    /// The places of its buttons, down the right of the `field`.
    pub(super) fn corner(&self, field: Rect, side: f32) -> Rect {
        let count = if self.is_free {
            3.0
        } else if field.width() < WIDE_FIELD {
            1.0
        } else {
            2.0
        };
        let size = vec2(side, count * side);
        egui::Align2::RIGHT_TOP.align_size_within_rect(size, field.shrink(GAP / 2.0))
    }

    /// Shows the buttons, and takes their keys. Tells whether the view is to be fitted anew.
    pub(super) fn buttons(
        &mut self,
        ui: &mut Ui,
        field: Rect,
        corner: Rect,
        scene: &Scene,
    ) -> bool {
        let (side, mut wish) = (corner.width(), typed_wish(ui));
        let buttons = [
            (Wish::ZoomIn, Icon::Plus, say!("mechanics-zoom-in")),
            (Wish::ZoomOut, Icon::Minus, say!("mechanics-zoom-out")),
            (Wish::Fit, Icon::FullScreen, say!("mechanics-fit")),
        ];
        let tops = (0u8..).map(|row| corner.min + Vec2::Y * f32::from(row) * side);
        for ((own, icon, label), top) in
            buttons.into_iter().zip(tops.take_while(|it| it.y < corner.max.y - 1.0))
        {
            let place = Rect::from_min_size(top, Vec2::splat(side));
            let fill = if figures::is_space(scene) { INK } else { shade(PAPER, -0.07) };
            if Button::new(("view", icon), label).only_icon(icon).fill(fill).pressed(ui, place) {
                wish = Some(own);
            }
        }
        match wish {
            Some(Wish::ZoomIn) => self.shift(ui, scene, field.center(), ZOOM, Vec2::ZERO),
            Some(Wish::ZoomOut) => self.shift(ui, scene, field.center(), ZOOM.recip(), Vec2::ZERO),
            Some(Wish::Fit) => *self = Self::default(),
            None => return false,
        }
        ui.ctx().request_repaint();
        !self.is_free
    }

    /// Zooms about a point that stays where it is, and pans by a `way` in points.
    fn shift(&mut self, ui: &Ui, scene: &Scene, about: Pos2, zoom: f32, way: Vec2) {
        let Some(camera) = self.shown.as_mut().filter(|_| zoom != 1.0 || way != Vec2::ZERO) else {
            return;
        };
        let [least, most] = MAGNIFICATIONS.map(|it| it * camera.rect.width() / scene.room.x as f32);
        let offset = about - camera.rect.center();
        let fixed = camera.centre + camera.way(offset);
        camera.scale = (camera.scale * zoom).clamp(least.min(camera.scale), most.max(camera.scale));
        (camera.centre, self.is_free) = (fixed - camera.way(offset + way), true);
        ui.ctx().request_repaint();
    }
}

/// The game is sent every letter and has no use for these, so they are read as they came.
fn typed_wish(ui: &Ui) -> Option<Wish> {
    if ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return None;
    }
    let wish = |event: &Event| match event {
        Event::Text(text) if text == "+" || text == "=" => Some(Wish::ZoomIn),
        Event::Text(text) if text == "-" => Some(Wish::ZoomOut),
        Event::Text(text) if text == "0" => Some(Wish::Fit),
        _ => None,
    };
    ui.input(|input| input.raw.events.iter().find_map(wish))
}

/// Shows `extent` within a `margin`, and as little as it can of what is beyond the walls.
pub(super) fn framing(rect: Rect, scene: &Scene, extent: Extent, margin: Margin) -> Camera {
    let size = extent.size().max(scene.room * LEAST_SHARE);
    let mut inner = Camera::fitting(rect - margin, Extent::around(extent.centre(), size * 0.5));
    if scene.walls {
        let play = ((scene.room - inner.extent().size()) * 0.5).max(Vector::ZERO);
        let Extent { low, high } = Extent::around(scene.room * 0.5, play);
        inner.centre = inner.centre.within([low, high]);
    }
    Camera { rect, centre: inner.centre + inner.way(rect.center() - inner.rect.center()), ..inner }
}

fn is_alike(one: Camera, other: Camera) -> bool {
    let Extent { low, high } = other.extent();
    [low, high].into_iter().all(|corner| one.at(corner).distance(other.at(corner)) < 0.3)
}

/// Each edge of the view moves the same share of its way, so none overshoots.
fn eased(from: Camera, to: Camera, seconds: f32) -> Camera {
    let share = 1.0 - (-seconds / EASE).exp();
    let scale = egui::lerp(from.scale.recip()..=to.scale.recip(), share).recip();
    Camera { centre: from.centre + (to.centre - from.centre) * f64::from(share), scale, ..to }
}
