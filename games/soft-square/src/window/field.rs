//! The playfield, and its magnifier.

use egui::emath::{GuiRounding, TSTransform};
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2};
use pocketcade_console::program::Mark;
use pocketcade_soft_square_physics::Vector;
use pocketcade_ui::theme::{GOLD, MIST, rgb};
use pocketcade_ui::widgets::{picture, rim};
use pocketcade_ui::words::say;

use super::overlays::Overlays;
use super::{Bench, point};
use crate::picture::{WIDTH, marks};
use crate::world::World;

/// The magnifier's width and its margin in pixels of the playfield, and the width that it shows.
const LENS: f32 = 180.0;
const LENS_MARGIN: f32 = 26.0;
const LENS_SHOWS: f32 = 52.0;
/// In a magnifier of this many points, the square is as large as a fingertip.
const LEAST_LENS: f32 = 120.0;
/// Below this scale the square, 20 pixels wide, is too small to be seen well.
const TINY: f32 = 0.75;

/// A place on the screen that shows the playfield, or a part of it.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub(super) rect: Rect,
    /// From the playfield's pixels to points on the screen.
    pub(super) view: TSTransform,
    /// Whether the playfield's x runs down the screen.
    is_turned: bool,
}

impl Camera {
    pub(super) fn whole(field: Rect, is_turned: bool) -> Self {
        let scaling = field.size().max_elem().max(1.0) / f32::from(WIDTH);
        Self { rect: field, view: TSTransform::new(field.min.to_vec2(), scaling), is_turned }
    }

    /// Where a point of the playfield is on the screen.
    pub(super) fn place(self, position: Vector) -> Pos2 {
        self.view * self.turned(point(position))
    }

    /// The point of the playfield that is at `place`.
    pub(super) fn position(self, place: Pos2) -> Pos2 {
        self.turned(self.view.inverse() * place)
    }

    fn turned(self, at: Pos2) -> Pos2 {
        if self.is_turned { Pos2::new(at.y, at.x) } else { at }
    }

    pub(super) fn is_tiny(self) -> bool {
        self.view.scaling < TINY
    }

    /// The magnifier in this camera's corner, with `centre` in its middle.
    pub(super) fn lens(self, centre: Vector) -> Self {
        let (scaling, most) = (self.view.scaling, (0.6 * self.rect.height()).max(1.0));
        let side = (LENS * scaling).max(LEAST_LENS).min(most);
        let inside = self.rect.shrink(LENS_MARGIN * scaling);
        let rect = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(side), inside);
        let scaling = side / LENS_SHOWS;
        let view = TSTransform::new(rect.center() - point(centre) * scaling, scaling);
        Self { rect, view, ..self }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    whole: Camera,
    lens: Option<Camera>,
    bench: &Bench,
    overlays: &Overlays,
) {
    let now = bench.game.shown();
    rim(ui.painter(), whole.rect, 0.0);
    paint(&ui.painter_at(whole.rect), whole.view, bench, overlays, &now);
    if let Some(Camera { rect, view, .. }) = lens {
        ui.painter().rect_filled(rect, 0.0, Color32::BLACK);
        paint(&ui.painter_at(rect), view, bench, overlays, &now);
        ui.painter().rect_stroke(rect, 0.0, Stroke::new(1.5, MIST), StrokeKind::Outside);
        picture(ui, rect, &say!("lab-magnifier"));
    }
}

fn paint(painter: &Painter, view: TSTransform, bench: &Bench, overlays: &Overlays, now: &World) {
    let fill = |Mark { corner, size, rgb: colour, .. }| {
        // Rounding the size apart from the place keeps the corners from flickering in size.
        let size = (Vec2::from(size) * view.scaling).round_to_pixels(painter.pixels_per_point());
        let rect = Rect::from_min_size(view * Pos2::from(corner), size);
        painter.rect_filled(rect, 0.0, rgb(colour));
    };
    let [frame, ground, corners @ ..] = marks(now);
    [frame, ground].into_iter().for_each(fill);
    overlays.paint(painter, view, bench, now);
    if let Some(hand) = bench.game.hand {
        let ends = [now.body.held_point(hand.grip), hand.target].map(|end| view * point(end));
        painter.line_segment(ends, Stroke::new(2.0, GOLD));
        painter.circle_filled(ends[1], 4.0, GOLD);
    }
    corners.into_iter().for_each(fill);
}
