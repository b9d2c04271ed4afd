//! Arrows and words on the room, whose name for a screen reader says what matters.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Vec2, vec2};
use pocketcade_ui::theme::{INK, PAPER};
use pocketcade_ui::widgets::Text;

/// How many lines up or down, and then how many of its widths aside, a label may move.
const DETOURS: [f32; 7] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0];
const SIDESTEPS: [f32; 5] = [0.0, 0.6, -0.6, 1.1, -1.1];
/// Words on a body are made smaller down to this size, and then go beside it.
const SMALLEST: f32 = 10.0;

/// Those of one frame. They are gathered first, and painted last, each label on paper.
pub(super) struct Annotations<'a> {
    painter: &'a Painter,
    pub(super) size: f32,
    pub(super) marks: Vec<Shape>,
    labels: Vec<(Rect, Text)>,
    /// Where words or buttons are, which no label may cover.
    taken: Vec<Rect>,
    /// Where bodies and arrows are, which a label covers only for want of another place.
    busy: Vec<Rect>,
}

impl<'a> Annotations<'a> {
    pub(super) fn new(painter: &'a Painter, size: f32) -> Self {
        let (marks, labels, taken, busy) = Default::default();
        Self { painter, size, marks, labels, taken, busy }
    }

    pub(super) fn reserve(&mut self, place: Rect) {
        self.taken.push(place);
    }

    pub(super) fn avoid(&mut self, place: Rect) {
        self.busy.push(place);
    }

    /// Puts words at or near a point. They are left out if that is not in view, or has no room.
    pub(super) fn label(&mut self, at: Pos2, align: Align2, words: String, colour: Color32) {
        let within = self.painter.clip_rect().shrink(1.0);
        let text = Text::new(words, self.size).colour(colour).bold();
        let wanted = align.anchor_size(at, self.size_of(&text, self.size));
        let detours = SIDESTEPS.into_iter().flat_map(|x| DETOURS.map(|y| vec2(x, y)));
        let places = detours.map(|steps| {
            let rect = wanted.translate(steps * (wanted.size() + Vec2::Y));
            let inward = (within.min - rect.min).max(Vec2::ZERO);
            rect.translate(inward + (within.max - rect.max).min(Vec2::ZERO))
        });
        let cost = |place: &Rect| {
            let covered = self.busy.iter().filter(|it| it.intersects(*place)).count().min(2);
            place.center().distance(wanted.center()) + 2.5 * self.size * covered as f32
        };
        let best = places.filter(|&it| self.is_free(it)).min_by(|a, b| cost(a).total_cmp(&cost(b)));
        if let Some(place) = best.filter(|_| within.expand(3.0 * self.size).contains(at)) {
            // Words that had to give way are tied to what they name.
            if place.distance_to_pos(at) > 0.7 * self.size {
                self.marks.push(Shape::line_segment([at, place.clamp(at)], (0.7, colour)));
            }
            self.put(place, text);
        }
    }

    /// Puts words on something of this `width`, or beside it if they do not fit.
    pub(super) fn tag(&mut self, centre: Pos2, width: f32, words: String) {
        let natural = self.size_of(&Text::new(&words, self.size), self.size).x;
        let size = self.size * (0.9 * width / natural).min(1.0);
        let text = Text::new(&words, size).colour(INK).bold();
        let place = Rect::from_center_size(centre, self.size_of(&text, size));
        if size >= SMALLEST && self.is_free(place) {
            self.put(place, text);
        } else {
            // Away from the middle, where a neighbour is likelier.
            let is_left = centre.x <= self.painter.clip_rect().center().x + 1.0;
            let (way, align) =
                if is_left { (-1.0, Align2::RIGHT_CENTER) } else { (1.0, Align2::LEFT_CENTER) };
            self.label(centre + Vec2::X * way * (width / 2.0 + 3.0), align, words, INK);
        }
    }

    /// Whether nothing at all is there.
    pub(super) fn is_clear(&self, place: Rect) -> bool {
        self.is_free(place) && self.busy.iter().all(|it| !it.intersects(place))
    }

    fn is_free(&self, place: Rect) -> bool {
        self.painter.clip_rect().contains_rect(place)
            && self.taken.iter().all(|it| !it.intersects(place))
    }

    fn size_of(&self, text: &Text, size: f32) -> Vec2 {
        vec2(text.width(self.painter) + 5.0, 1.25 * size)
    }

    fn put(&mut self, place: Rect, text: Text) {
        self.taken.push(place);
        self.labels.push((place, text));
    }

    pub(super) fn paint(self) {
        self.painter.extend(self.marks);
        for (rect, text) in self.labels {
            self.painter.rect_filled(rect, 3.0, PAPER.gamma_multiply(0.9));
            text.inscribe_centred(self.painter, rect);
        }
    }
}
