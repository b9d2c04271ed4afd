//! The shapes, as the player has chosen to see them.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};
use pocketcade_console::Console;
use pocketcade_sudoku_solver::letter;
use pocketcade_ui::theme::{INK, ink_on, shade};
use pocketcade_ui::widgets::Text;

use crate::game::LargeSudoku;
use crate::switches::look_switches;
use crate::triangle::triangle;

/// Okabe and Ito's colours for colour-blind readers, and a grey. Light and dark take turns, so
/// that shapes at near angles differ the most.
const COLOURS: [Color32; 9] = [
    Color32::from_rgb(213, 94, 0),
    Color32::from_rgb(86, 180, 233),
    Color32::from_rgb(0, 158, 115),
    Color32::from_rgb(240, 228, 66),
    Color32::from_rgb(0, 114, 178),
    Color32::from_rgb(230, 159, 0),
    Color32::from_rgb(40, 40, 48),
    Color32::from_rgb(204, 121, 167),
    Color32::from_rgb(205, 205, 205),
];
/// The player's own entries, where shapes have no colours.
pub(super) const PEN: Color32 = Color32::from_rgb(28, 92, 214);
const GHOST: Color32 = Color32::from_rgb(72, 72, 88);

#[derive(Clone, Copy)]
pub(super) struct Shapes {
    /// How many there are.
    pub(super) count: u8,
    pub(super) has_colours: bool,
    pub(super) has_digits: bool,
}

impl Shapes {
    /// Those of `game`. More than nine can be told apart neither by angle nor by colour.
    pub(super) fn of(game: &LargeSudoku, console: &Console) -> Self {
        let [has_colours, has_digits] =
            look_switches(game).map(|key| console.settings().is_on(key));
        let count = game.board().cells().size();
        let are_few = usize::from(count) <= COLOURS.len();
        Self { count, has_colours: has_colours && are_few, has_digits: has_digits || !are_few }
    }

    /// Paints `shape` in the middle of `rect`, for a light ground.
    pub(super) fn paint(self, painter: &Painter, rect: Rect, shape: u8) {
        self.paint_with(painter, rect, shape, INK);
    }

    /// The same, with `ink` for a shape that has no colour.
    pub(super) fn paint_with(self, painter: &Painter, rect: Rect, shape: u8, ink: Color32) {
        let radius = rect.size().min_elem() / 2.0;
        let colour = self.colour(shape, ink);
        if !self.has_digits {
            let outline = Stroke::new((radius / 16.0).clamp(0.6, 2.0), shade(colour, -0.55));
            painter.add(Shape::convex_polygon(self.corners(rect, shape), colour, outline));
        } else if self.has_colours && radius > 9.0 {
            painter.circle_filled(rect.center(), 0.94 * radius, colour);
            digit(shape, 1.4 * radius, ink_on(colour)).bold().inscribe_centred(painter, rect);
        } else {
            // A note on a phone needs all of its place.
            let size = match radius {
                ..5.0 => 2.45 * radius,
                ..7.0 => 2.25 * radius,
                _ => 1.8 * radius,
            };
            digit(shape, size, ink).bold().inscribe_centred(painter, rect);
        }
    }

    /// Paints a shape that is not there yet, or cannot be. Its lines are thin, and never faint.
    pub(super) fn paint_ghost(self, painter: &Painter, rect: Rect, shape: u8) {
        let radius = rect.size().min_elem() / 2.0;
        if self.has_digits {
            digit(shape, 1.4 * radius.max(7.0), GHOST).inscribe_centred(painter, rect);
            let ring: Vec<_> = (0..=24u8)
                .map(|step| rect.center() + Vec2::angled(f32::from(step) * TAU / 24.0) * radius)
                .collect();
            let dash = radius / 4.0 + 1.0;
            painter.extend(Shape::dashed_line(&ring, (1.0, GHOST), dash, dash));
        } else {
            let fill = self.colour(shape, INK).gamma_multiply(0.25);
            painter.add(Shape::convex_polygon(self.corners(rect, shape), fill, (1.0, GHOST)));
        }
    }

    /// Paints `shape` where room is short: about its own middle, and not about its centroid.
    pub(super) fn paint_packed(self, painter: &Painter, rect: Rect, shape: u8) {
        self.paint(painter, self.packed(rect, shape), shape);
    }

    pub(super) fn packed(self, rect: Rect, shape: u8) -> Rect {
        if self.has_digits {
            return rect;
        }
        let rect = rect.scale_from_center(1.12);
        let to_point = Vec2::from(triangle(shape, self.count)[0]) * rect.size().min_elem() / 2.0;
        rect.translate(to_point / -4.0)
    }

    fn colour(self, shape: u8, ink: Color32) -> Color32 {
        if self.has_colours { COLOURS[usize::from(shape - 1)] } else { ink }
    }

    fn corners(self, rect: Rect, shape: u8) -> Vec<Pos2> {
        let corner = |corner| rect.center() + Vec2::from(corner) * rect.size().min_elem() / 2.0;
        triangle(shape, self.count).map(corner).to_vec()
    }
}

fn digit(shape: u8, size: f32, ink: Color32) -> Text {
    Text::new(letter(shape), size).colour(ink)
}
