//! The card on which a formula's value stands beside the measured one.

use egui::accesskit::Role;
use egui::{Align2, Painter, Rect, Ui, vec2};
use pocketcade_ui::theme::{GAP, NARROW, RADIUS, palette};
use pocketcade_ui::widgets::{Cut, Text, describe, row};
use pocketcade_ui::words::{say, text};

use crate::game::Mechanics;
use crate::words::figure;

/// Its usual height.
const CARD: f32 = 46.0;
const MARGIN: egui::Vec2 = vec2(10.0, 3.0);
/// The height of a value that stands under its words.
const VALUE: f32 = 20.0;

/// What is measured and its value, or the formula and its value.
struct Line {
    subject: Text,
    name: Text,
    value: Text,
}

pub(super) struct Comparison {
    lines: Vec<Line>,
    spoken: String,
    zoom: f32,
}

impl Comparison {
    fn new(game: &Mechanics, index: usize, zoom: f32) -> Self {
        let own = &game.setup.lesson.predictions[index];
        let predicted =
            if own.value.is_finite() { text(&figure(own.value, &own.unit)) } else { "–".into() };
        let measured =
            game.run.now().measured(index).map_or("…".into(), |it| text(&figure(it, &own.unit)));
        let line = |subject: &str, name, value: &str, colour| Line {
            subject: Text::new(subject, 14.0 * zoom),
            name: Text::new(name, 12.0 * zoom).dim(),
            value: Text::new(value, 16.0 * zoom).colour(colour).bold(),
        };
        let label = text(&own.label);
        let mut lines = vec![line(&label, say!("mechanics-measured"), &measured, palette().teal)];
        let spoken = if own.has_formula {
            let name = say!("mechanics-predicted", checked = !game.setup.has_unchecked_formulas());
            lines.push(line(&own.law, name, &predicted, palette().text));
            let law = &*own.law;
            let compared =
                say!("mechanics-compared", law = law, predicted = predicted, measured = measured);
            format!("{label}. {compared}")
        } else {
            say!("mechanics-only-measured", label = own.label.clone(), measured = measured)
        };
        Self { lines, spoken, zoom }
    }

    /// The card of a prediction, with words as large as `room` allows.
    pub(super) fn at(ui: &mut Ui, room: Rect, game: &Mechanics, index: usize) {
        Self::new(game, index, (room.height() / CARD).powi(2).max(1.0)).side_by_side(ui, room);
    }

    /// The same as the next row of a page. Where that is narrow, each value goes under its words.
    pub(super) fn row(ui: &mut Ui, game: &Mechanics, index: usize) {
        let (card, width) = (Self::new(game, index, 1.0), ui.available_width());
        if width >= NARROW {
            let room = row(ui, CARD);
            return card.side_by_side(ui, room);
        }
        let height = |painter: &Painter, line: &Line| {
            line.subject.height(painter, width - 2.0 * GAP) + VALUE
        };
        let heights = Vec::from_iter(card.lines.iter().map(|it| height(ui.painter(), it)));
        let room = row(ui, heights.iter().map(|it| it + GAP).sum::<f32>() + GAP);
        card.background(ui, room);
        let (painter, mut face) = (ui.painter(), room.shrink(GAP));
        for (line, height) in card.lines.into_iter().zip(heights) {
            let place = face.cut_top(height);
            let mut below = place.with_min_y(place.max.y - VALUE);
            line.subject.inscribe_lines(painter, place, Align2::LEFT_TOP);
            below.min.x = line.name.inscribe(painter, below, Align2::LEFT_CENTER).max.x + GAP;
            line.value.inscribe(painter, below, Align2::RIGHT_CENTER);
        }
    }

    fn side_by_side(self, ui: &mut Ui, room: Rect) {
        self.background(ui, room);
        let (painter, mut face, count) = (ui.painter(), room.shrink2(MARGIN), self.lines.len());
        let mut values = face.cut_right((0.46 * face.width()).min(160.0 * self.zoom));
        let names = values.cut_left(0.42 * values.width());
        for (index, Line { subject, name, value }) in self.lines.into_iter().enumerate() {
            subject.inscribe(painter, face.piece(1, count, index), Align2::LEFT_CENTER);
            name.inscribe(painter, names.piece(1, count, index), Align2::RIGHT_CENTER);
            value.inscribe(painter, values.piece(1, count, index), Align2::RIGHT_CENTER);
        }
    }

    fn background(&self, ui: &mut Ui, room: Rect) {
        describe(ui, room, Role::Label, &self.spoken, "");
        ui.painter().rect_filled(room, RADIUS, palette().panel);
    }
}
