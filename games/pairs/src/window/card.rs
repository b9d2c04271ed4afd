//! A card, and how it turns.

use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use pocketcade_ui::theme::{PAPER, TEAL, palette, shade};
use pocketcade_ui::widgets::{Sketch, fit, picture, rim};

use super::front;
use crate::deck::Face;

pub(crate) const BACK: Color32 = Color32::from_rgb(240, 98, 92);
pub(super) const CHANGE_SECONDS: f64 = 0.22;

/// What is seen at a place.
#[derive(Clone, PartialEq)]
pub(super) enum Side {
    Back,
    Front(Face),
    Gone,
}

/// One place of the table as it is drawn, which is a moment behind the game.
pub(super) struct Place {
    before: Side,
    side: Side,
    changed_at: f64,
}

impl Place {
    pub(super) fn new(side: Side) -> Self {
        Self { before: side.clone(), side, changed_at: f64::NEG_INFINITY }
    }

    pub(super) fn follow(&mut self, side: Side, now: f64) {
        if side != self.side {
            (self.before, self.changed_at) = (std::mem::replace(&mut self.side, side), now);
        }
    }

    pub(super) fn paint(&self, painter: &Painter, rect: Rect, now: f64) {
        let progress = ((now - self.changed_at) / CHANGE_SECONDS).min(1.0) as f32;
        if progress < 1.0 {
            painter.ctx().request_repaint();
        }
        if self.side == Side::Gone {
            paint(painter, rect, &Side::Gone, 1.0);
            if progress < 1.0 {
                let shrunk = rect.scale_from_center(1.0 - progress * progress);
                paint(painter, shrunk, &self.before, 1.0);
            }
        } else {
            let side = if progress < 0.5 { &self.before } else { &self.side };
            paint(painter, rect, side, (progress * std::f32::consts::PI).cos().abs());
        }
    }
}

/// The rounding of the corners of a card in `rect`.
pub(super) fn radius(rect: Rect) -> f32 {
    rect.size().min_elem() * 0.12
}

/// Paints a square card that shows `face`, in the middle of `room`.
pub(super) fn paint_square(painter: &Painter, room: Rect, face: &Face) {
    paint(painter, fit(vec2(1.0, 1.0), room), &Side::Front(face.clone()), 1.0);
}

/// The same outside the table. Words on it are part of a picture, which is named by them.
pub(super) fn show_square(ui: &mut Ui, room: Rect, face: &Face) {
    paint_square(ui.painter(), room, face);
    if matches!(face, Face::Words(_) | Face::Photo { .. }) {
        picture(ui, fit(vec2(1.0, 1.0), room), &face.label());
    }
}

/// Paints `side` turned so far that only `breadth` of its width is seen.
pub(super) fn paint(painter: &Painter, rect: Rect, side: &Side, breadth: f32) {
    let (seen, edge) = (rect.scale_from_center2(vec2(breadth, 1.0)), rect.size().min_elem() * 0.05);
    let blank = |ground| {
        let edge = Stroke::new(edge * breadth, PAPER);
        painter.rect(seen, radius(rect), ground, edge, StrokeKind::Inside);
        rim(painter, seen, radius(rect));
    };
    match side {
        Side::Gone => {
            let outline = Stroke::new(2.0, palette().button);
            painter.rect_stroke(seen, radius(rect), outline, StrokeKind::Inside);
        }
        Side::Front(face) => {
            blank(front::ground(face));
            front::paint(painter, rect.shrink(edge), face, breadth);
        }
        Side::Back => {
            blank(BACK);
            let sketch = Sketch::new(painter, rect.scale_from_center(0.74)).narrowed(breadth);
            for (reach, lift) in [(0.8, 0.3), (0.56, 0.0), (0.3, 0.7)] {
                let corners = [[0.0, -reach], [reach, 0.0], [0.0, reach], [-reach, 0.0]];
                sketch.polygon(&corners, shade(BACK, lift));
            }
        }
    }
}

/// The game's picture in the launcher: four cards, two of them a pair.
pub(super) fn art(sketch: Sketch<'_>) {
    sketch.block([-1.0, -1.0], [1.0, 1.0], 0.14, shade(TEAL, -0.5));
    for [x, y] in [[-0.46, -0.46], [0.46, -0.46], [-0.46, 0.46], [0.46, 0.46]] {
        let side = if x == y { Side::Front(front::FISH) } else { Side::Back };
        paint(sketch.painter(), sketch.square([x, y], 0.41), &side, 1.0);
    }
}
