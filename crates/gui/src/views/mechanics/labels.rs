//! Words on the room, whose name for a screen reader says what matters.

use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};

use crate::theme::PAPER;
use crate::widgets::Text;

/// How many lines up or down a label may move to be clear of the others.
const DETOURS: [f32; 7] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0];

/// The labels of one frame. They are painted last, each on paper, so that nothing crosses them.
pub(super) struct Labels<'a> {
    painter: &'a Painter,
    size: f32,
    placed: Vec<(Rect, Text)>,
}

impl<'a> Labels<'a> {
    pub(super) fn new(painter: &'a Painter, size: f32) -> Self {
        Self { painter, size, placed: Vec::new() }
    }

    pub(super) fn add(&mut self, at: Pos2, align: Align2, words: String, colour: Color32) {
        let text = Text::new(words, self.size).colour(colour).bold();
        let size = vec2(text.width(self.painter) + 5.0, 1.25 * self.size);
        let (wanted, within) = (align.anchor_size(at, size), self.painter.clip_rect().shrink(1.0));
        let places = DETOURS.map(|lines| {
            let rect = wanted.translate(Vec2::Y * lines * (size.y + 1.0));
            let inward = (within.min - rect.min).max(Vec2::ZERO);
            rect.translate(inward + (within.max - rect.max).min(Vec2::ZERO))
        });
        let is_free = |place: &Rect| self.placed.iter().all(|(other, _)| !other.intersects(*place));
        self.placed.push((places.into_iter().find(is_free).unwrap_or(places[0]), text));
    }

    pub(super) fn paint(self) {
        for (rect, text) in self.placed {
            self.painter.rect_filled(rect, 3.0, PAPER.gamma_multiply(0.85));
            text.inscribe_centred(self.painter, rect);
        }
    }
}
