//! egui's label, fitted to a given place.

use std::sync::Arc;

use egui::{
    Align2, Color32, FontId, Galley, Label, Painter, Pos2, Rect, Response, RichText, Ui, Vec2, vec2,
};

use super::accents::with_letters;
use super::{lay_out, row};
use crate::theme::palette;

/// A quiet paragraph of a page that runs down `ui`.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).color(palette().dim_text))
}

#[derive(Clone)]
pub struct Text {
    text: String,
    size: f32,
    colour: Color32,
    is_bold: bool,
}

impl Text {
    pub fn new(text: impl Into<String>, size: f32) -> Self {
        Self { text: text.into(), size, colour: palette().text, is_bold: false }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn dim(self) -> Self {
        self.colour(palette().dim_text)
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// Laid out in lines of at most `width`.
    pub fn galley(&self, painter: &Painter, width: f32) -> Arc<Galley> {
        // Few sizes keep the font atlas small while a window is being resized.
        let font = FontId::proportional(((2.0 * self.size).floor() / 2.0).max(1.0));
        lay_out(painter.ctx(), &self.text, font, self.colour, width.max(1.0))
    }

    pub fn width(&self, painter: &Painter) -> f32 {
        self.galley(painter, f32::INFINITY).size().x
    }

    /// The height of its lines in `width`.
    pub fn height(&self, painter: &Painter, width: f32) -> f32 {
        self.galley(painter, width).size().y
    }

    /// Smaller, if its lines would not fit `room` or a word would be broken.
    pub fn fitting(mut self, painter: &Painter, room: Rect) -> Self {
        while self.size > 9.0 && !self.fits(painter, room) {
            self.size -= 1.0;
        }
        self
    }

    /// Whether its lines fit `room`, with no word broken.
    pub fn fits(&self, painter: &Painter, room: Rect) -> bool {
        let lines = self.galley(painter, room.width());
        let is_whole = |word: &str| Self::new(word, self.size).width(painter) <= room.width();
        lines.size().y <= room.height()
            && (lines.rows.len() == 1 || self.text.split_whitespace().all(is_whole))
    }

    /// A label of one line in `room`, smaller if it would be too wide.
    pub fn line(mut self, ui: &mut Ui, room: Rect, align: Align2) -> Rect {
        let galley = self.shrink_to(ui.painter(), room.width());
        self.label(ui, room, align, galley)
    }

    /// A label of one line in the middle of `room`.
    pub fn centred(self, ui: &mut Ui, room: Rect) -> Rect {
        self.line(ui, room, Align2::CENTER_CENTER)
    }

    /// A label of lines as wide as `room`.
    pub fn wrapped(self, ui: &mut Ui, room: Rect, align: Align2) -> Rect {
        let galley = self.aligned(ui.painter(), room.width(), align);
        self.label(ui, room, align, galley)
    }

    /// The same as the next paragraph of a page that runs down `ui`.
    pub fn paragraph(self, ui: &mut Ui, align: Align2) -> Rect {
        let height = self.height(ui.painter(), ui.available_width());
        let room = row(ui, height);
        self.wrapped(ui, room, align)
    }

    /// Paints one line with no label, on the face of a widget whose name or value says the same.
    pub fn inscribe(mut self, painter: &Painter, room: Rect, align: Align2) -> Rect {
        let galley = self.shrink_to(painter, room.width());
        let rect = align.align_size_within_rect(galley.size(), room);
        painter.galley(rect.min, galley.clone(), self.colour);
        self.thicken(painter, rect.min, &galley);
        rect
    }

    /// The same, in the middle of `room`.
    pub fn inscribe_centred(self, painter: &Painter, room: Rect) {
        self.inscribe(painter, room, Align2::CENTER_CENTER);
    }

    /// The same in as many lines as it takes, and smaller if they do not fit.
    pub fn inscribe_lines(self, painter: &Painter, room: Rect, align: Align2) {
        self.fitting(painter, room).inscribe_wrapped(painter, room, align);
    }

    /// The same at its own size, in a room that was measured for it.
    pub fn inscribe_wrapped(self, painter: &Painter, room: Rect, align: Align2) {
        let galley = self.aligned(painter, room.width(), align);
        let corner = align.align_size_within_rect(galley.size(), room).min;
        let at = corner - Vec2::X * galley.rect.min.x;
        painter.galley(at, galley.clone(), self.colour);
        self.thicken(painter, at, &galley);
    }

    /// The same in the middle of `room`, in one line unless more lines make it clearly larger.
    pub fn inscribe_legibly(self, painter: &Painter, room: Rect) {
        let in_one = self.size * (room.width() / self.width(painter).max(1.0)).min(1.0);
        let in_lines = (in_one < 0.85 * self.size).then(|| self.clone().fitting(painter, room));
        match in_lines.filter(|it| it.size > in_one + 1.0 && it.fits(painter, room)) {
            Some(text) => text.inscribe_lines(painter, room, Align2::CENTER_CENTER),
            None => self.inscribe_centred(painter, room),
        }
    }

    fn aligned(&self, painter: &Painter, width: f32, align: Align2) -> Arc<Galley> {
        let mut job = (*self.galley(painter, width).job).clone();
        job.halign = align.x();
        with_letters(painter.layout_job(job), &self.text)
    }

    fn shrink_to(&mut self, painter: &Painter, width: f32) -> Arc<Galley> {
        self.size *= (width / self.width(painter).max(1.0)).min(1.0);
        self.galley(painter, f32::INFINITY)
    }

    fn label(&self, ui: &mut Ui, room: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
        let rect = align.align_size_within_rect(galley.size(), room);
        if !self.text.is_empty() {
            let placed = ui.place(rect, Label::new(galley.clone())).rect;
            self.thicken(ui.painter(), placed.min - Vec2::X * galley.rect.min.x, &galley);
        }
        rect
    }

    /// The one bundled font is light, so bold is the same text again at whole pixels beside it.
    fn thicken(&self, painter: &Painter, at: Pos2, galley: &Arc<Galley>) {
        let pixel = painter.pixels_per_point().recip();
        let weight = if self.is_bold { self.size / 20.0 / pixel } else { 0.0 };
        let (across, down) = (weight.round().min(6.0) as u8, (weight * 0.6) as u8);
        for x in 0..=across {
            for y in [0, down].into_iter().take(1 + usize::from(down > 0)) {
                let offset = vec2(f32::from(x) - f32::from(across / 2), -f32::from(y)) * pixel;
                if offset != Vec2::ZERO {
                    painter.galley(at + offset, galley.clone(), self.colour);
                }
            }
        }
    }
}
