//! The lines that show a puzzle's rules: boxes, regions, diagonals, windows and cages.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use pocketcade_sudoku_solver::{Cage, Diagonal, HouseKind, Rules, Step};
use pocketcade_ui::theme::INK;
use pocketcade_ui::widgets::Text;

use super::cell::PROOF_EDGE;
use super::shapes::PEN;
use crate::outline::outline;

const THIN_LINE: Color32 = Color32::from_rgb(168, 166, 172);
const EXTRA_LINE: Color32 = Color32::from_rgb(176, 150, 220);
const CAGE_LINE: Color32 = Color32::from_rgb(84, 84, 104);
/// Unlike the notes, beside which a sum stands.
const SUM: Color32 = Color32::from_rgb(150, 56, 0);
const HINTED_HOUSE: Color32 = Color32::from_rgb(170, 40, 130);
/// How far inside its cells a cage is drawn, in cells.
const CAGE_INSET: f32 = 0.075;
/// A narrower board has finer lines.
const USUAL_WIDTH: f32 = 320.0;

/// Paints on a board of `size` × `size` cells.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub(super) painter: &'a Painter,
    pub(super) board: Rect,
    pub(super) size: u8,
}

impl Lines<'_> {
    fn side(self) -> f32 {
        self.board.width() / f32::from(self.size)
    }

    /// The width of a plain line. Large text leaves a board fewer points, but no larger on screen.
    pub(super) fn unit(self) -> f32 {
        (self.board.width() / USUAL_WIDTH).max(self.painter.pixels_per_point().recip()).min(1.0)
    }

    fn pen(self, units: f32, colour: Color32) -> Stroke {
        Stroke::new(units * self.unit(), colour)
    }

    pub(super) fn rect_of(self, cell: u8) -> Rect {
        let place = vec2((cell % self.size).into(), (cell / self.size).into());
        Rect::from_min_size(self.board.min + place * self.side(), Vec2::splat(self.side()))
    }

    /// All but the cages.
    pub(super) fn houses(self, rules: &Rules) {
        let Self { painter, board, .. } = self;
        self.straight((1, 1), self.pen(1.0, THIN_LINE));
        let diagonals = [
            (Diagonal::Falling, [board.left_top(), board.right_bottom()]),
            (Diagonal::Rising, [board.left_bottom(), board.right_top()]),
        ];
        for (_, ends) in diagonals.into_iter().filter(|&(it, _)| rules.has_diagonal(it)) {
            painter.line_segment(ends, self.pen(1.0, EXTRA_LINE));
        }
        let pens = [
            (HouseKind::Extra, 0.03, self.pen(1.5, EXTRA_LINE)),
            (HouseKind::Region, 0.0, Stroke::new((self.side() / 20.0).max(2.5 * self.unit()), INK)),
        ];
        for (kind, inset, pen) in pens {
            rules.houses_of(kind).iter().for_each(|house| self.solid(house.cells(), inset, pen));
        }
        rules.boxes().into_iter().for_each(|boxes| self.straight(boxes, self.pen(2.0, INK)));
    }

    /// The `chosen` cage is drawn solid.
    pub(super) fn cages(self, rules: &Rules, chosen: Option<&Cage>) {
        let dash = (self.side() / 14.0).max(2.5 * self.unit());
        let width = (self.side() / 60.0).max(self.unit());
        for cage in rules.cages().iter().filter(|&cage| Some(cage) != chosen) {
            for path in self.paths(cage.cells(), CAGE_INSET) {
                self.painter.extend(Shape::dashed_line(
                    &path,
                    (width, CAGE_LINE),
                    dash,
                    0.8 * dash,
                ));
            }
        }
        chosen.inspect(|cage| self.solid(cage.cells(), CAGE_INSET, Stroke::new(1.4 * width, PEN)));
    }

    /// The houses and the cages that `step` speaks of.
    pub(super) fn hinted(self, step: &Step) {
        step.houses.iter().for_each(|it| self.solid(it.cells(), 0.0, self.pen(3.0, HINTED_HOUSE)));
        step.cages
            .iter()
            .for_each(|it| self.solid(it.cells(), CAGE_INSET, self.pen(2.0, PROOF_EDGE)));
    }

    /// The cell under the cursor.
    pub(super) fn cursor(self, rules: &Rules, cell: u8) {
        let units = (self.side() / self.unit() / 16.0).clamp(3.0, 5.0);
        self.frame(rules, cell, units.min(self.side() / self.unit() / 7.0), PEN);
    }

    /// It lies on the lines of the grid, and so leaves the notes their room. Among cages it lies
    /// just above and left of them, where no sum stands.
    pub(super) fn frame(self, rules: &Rules, cell: u8, units: f32, colour: Color32) {
        let pen = self.pen(units, colour);
        let shift = if rules.cages().is_empty() { 0.0 } else { -pen.width / 2.0 };
        let rect = self.rect_of(cell).translate(Vec2::splat(shift));
        self.painter.rect_stroke(rect, 3.0 * self.unit(), pen, StrokeKind::Middle);
    }

    /// A fine line inside the cell.
    pub(super) fn lining(self, cell: u8, colour: Color32) {
        let rect = self.rect_of(cell).shrink(1.5 * self.unit());
        self.painter.rect_stroke(
            rect,
            3.0 * self.unit(),
            self.pen(1.0, colour),
            StrokeKind::Middle,
        );
    }

    /// Each sum stands over the top left corner of its cage, on the `ground` of that cell.
    pub(super) fn sums(self, rules: &Rules, ground: impl Fn(u8) -> Color32) {
        let size = (0.26 * self.side()).max(10.0).min(0.32 * self.side());
        for (first, sum) in rules.cages().iter().filter_map(|it| Some((it.cells()[0], it.sum?))) {
            let label = Text::new(sum.to_string(), size).colour(SUM).bold();
            let extent = vec2(label.width(self.painter) + 2.0 * self.unit(), 0.78 * size);
            let corner = self.rect_of(first).min + Vec2::splat(0.5 * self.unit());
            let patch = Rect::from_min_size(corner, extent);
            self.painter.rect_filled(patch, 0.0, ground(first));
            label.inscribe(self.painter, patch, Align2::CENTER_CENTER);
        }
    }

    fn paths(self, cells: &[u8], inset: f32) -> impl Iterator<Item = Vec<Pos2>> {
        let at = move |corner| self.board.min + Vec2::from(corner) * self.side();
        let loops = outline(cells.iter().copied(), self.size, inset).into_iter();
        loops.map(move |corners| corners.into_iter().map(at).collect())
    }

    fn solid(self, cells: &[u8], inset: f32, pen: Stroke) {
        for mut path in self.paths(cells, inset) {
            path.pop();
            self.painter.add(Shape::closed_line(path, pen));
        }
    }

    /// A line after every so many rows and columns, on whole pixels.
    fn straight(self, (rows, columns): (u8, u8), pen: Stroke) {
        let (mut mesh, density) = (Mesh::default(), self.painter.pixels_per_point());
        let width = (pen.width * density).round().max(1.0) / density;
        let mut add = |offset: Vec2, extent: Vec2| {
            let corner = (self.board.min + offset).round_to_pixels(density);
            mesh.add_colored_rect(Rect::from_min_size(corner, extent), pen.color);
        };
        for line in 1..self.size {
            let along = self.side() * f32::from(line) - width * 0.45;
            if line % rows == 0 {
                add(vec2(0.0, along), vec2(self.board.width(), width));
            }
            if line % columns == 0 {
                add(vec2(along, 0.0), vec2(width, self.board.height()));
            }
        }
        self.painter.add(mesh);
    }
}
