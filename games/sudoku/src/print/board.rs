//! One printed grid with its rules. Lengths are in cells, from its top left.

use pocketcade_export::drawing::{Drawing, Mark, Point, Text};
use pocketcade_export::pdf::Font;
use pocketcade_sudoku_solver::{Grid, HouseKind, letter};

use crate::outline::outline;
use crate::triangle::triangle;

pub(super) const BLACK: f32 = 0.0;
pub(super) const GREY: f32 = 0.4;
const DIAGONAL: f32 = 0.7;
const SHADE: f32 = 0.87;
const WHITE: f32 = 1.0;

const CAGE_INSET: f32 = 0.09;
const SUM_SIZE: f32 = 0.26;

pub(super) struct Board<'a> {
    pub(super) drawing: &'a mut Drawing,
    pub(super) font: &'a Font,
    pub(super) givens: &'a Grid,
    /// Its top left and its side, in points.
    pub(super) corner: Point,
    pub(super) side: f32,
}

impl Board<'_> {
    /// Draws the rules, and what is in `shown`.
    pub(super) fn draw(&mut self, shown: &Grid, digits: bool) {
        self.extra_houses();
        self.lines();
        self.cages();
        // A sum takes the top left corner.
        let (scale, drop) = if shown.rules().cages().is_empty() { (1.0, 0.5) } else { (0.8, 0.55) };
        for cell in shown.indices().filter(|&cell| shown.get(cell) != 0) {
            let (centre, shape) = (self.within(cell, [0.5, drop]), shown.get(cell));
            let is_given = self.givens.get(cell) != 0;
            if digits {
                self.label(centre, 0.62 * scale, letter(shape).into(), is_given);
            } else {
                self.shape(shape, centre, 0.43 * scale, is_given);
            }
        }
        if !digits {
            self.key();
        }
    }

    fn extra_houses(&mut self) {
        let rules = self.givens.rules();
        let (extras, size) = (rules.houses_of(HouseKind::Extra), f32::from(rules.size()));
        for &cell in extras.iter().flat_map(|house| house.cells()) {
            self.rectangle(self.within(cell, [0.0; 2]), [1.0; 2], SHADE);
        }
        for house in rules.houses_of(HouseKind::Diagonal) {
            let top = if house.has(0) { 0.0 } else { size };
            self.line(&[[top, 0.0], [size - top, size]], 0.03 * self.step(), None, DIAGONAL);
        }
        // Shading alone tells regions apart only if each is one patch.
        let patches = |cells: &[u8]| outline(cells.iter().copied(), rules.size(), 0.0).len();
        let shaded = Vec::from_iter(extras.iter().flat_map(|house| house.cells()).copied());
        let is_plain = patches(&shaded) == extras.len()
            && extras.iter().all(|house| patches(house.cells()) == 1);
        for cell in self.givens.indices().filter(|_| extras.len() > 1 && !is_plain) {
            let names = ('a'..='z').chain('A'..).zip(extras).filter(|(_, it)| it.has(cell));
            let names: String = names.map(|(name, _)| name).collect();
            if !names.is_empty() {
                let middle = 0.88 - 0.11 * self.font.measure(&names);
                self.label(self.within(cell, [middle, 0.8]), 0.22, names, false);
            }
        }
    }

    /// Thin lines between cells, and over them thick ones around boxes or regions.
    fn lines(&mut self) {
        let (rules, size) = (self.givens.rules(), self.givens.size());
        let (far, thick) = (f32::from(size), (0.8 + self.side / 220.0).min(0.11 * self.step()));
        for at in (1..size).map(f32::from) {
            self.line(&[[0.0, at], [far, at]], 0.4, None, GREY);
            self.line(&[[at, 0.0], [at, far]], 0.4, None, GREY);
        }
        let regions = [HouseKind::Box, HouseKind::Region].map(|kind| rules.houses_of(kind));
        let regions = regions.into_iter().flatten();
        for corners in regions.flat_map(|house| outline(house.cells().iter().copied(), size, 0.0)) {
            self.line(&corners, thick, None, BLACK);
        }
        self.line(
            &[[0.0, 0.0], [far, 0.0], [far, far], [0.0, far], [0.0, 0.0]],
            thick,
            None,
            BLACK,
        );
    }

    fn cages(&mut self) {
        let (rules, step) = (self.givens.rules(), self.step());
        for cage in rules.cages() {
            for corners in outline(cage.cells().iter().copied(), rules.size(), CAGE_INSET) {
                self.line(&corners, (0.016 * step).max(0.35), Some(0.06 * step), BLACK);
            }
            let (Some(sum), first) = (cage.sum, cage.cells()[0]) else { continue };
            let text = sum.to_string();
            let [width, height] = [self.font.measure(&text), Font::HEIGHT].map(|it| it * SUM_SIZE);
            let is_shaded = rules.houses_of(HouseKind::Extra).iter().any(|it| it.has(first));
            let paper = if is_shaded { SHADE } else { WHITE };
            self.rectangle(self.within(first, [0.06; 2]), [width + 0.06, height + 0.08], paper);
            let centre = self.within(first, [0.08 + width / 2.0, 0.09 + height / 2.0]);
            self.label(centre, SUM_SIZE, text, true);
        }
    }

    /// Every shape with its number, below the grid.
    fn key(&mut self) {
        let size = f32::from(self.givens.size());
        let unit = size / 9.0;
        for shape in 1..=self.givens.size() {
            let x = size / 2.0 + (f32::from(shape) - (size + 1.0) / 2.0) * unit;
            self.shape(shape, [x, size + 0.6 * unit], 0.36 * unit, true);
            self.label([x, size + 1.18 * unit], 0.34 * unit, shape.to_string(), false);
        }
    }

    fn shape(&mut self, shape: u8, [x, y]: Point, radius: f32, is_solid: bool) {
        let corner = |[right, down]: Point| [x + right * radius, y + down * radius];
        let [a, b, c] = triangle(shape, self.givens.size()).map(corner);
        if is_solid {
            self.drawing.marks.push((Mark::Polygon(self.on_page(&[a, b, c])), BLACK));
        } else {
            self.line(&[a, b, c, a], 0.6, None, GREY);
        }
    }

    fn label(&mut self, [x, y]: Point, size: f32, text: String, is_bold: bool) {
        let at = self.on_page(&[[x, y + Font::HEIGHT * size / 2.0]])[0];
        let text = Text { text, at, is_centred: true, size: size * self.step(), is_bold };
        self.drawing.marks.push((Mark::Text(text), if is_bold { BLACK } else { GREY }));
    }

    fn rectangle(&mut self, [x, y]: Point, [width, height]: Point, grey: f32) {
        let corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
        self.drawing.marks.push((Mark::Polygon(self.on_page(&corners)), grey));
    }

    /// Its `width` and `dash` are in points.
    fn line(&mut self, points: &[Point], width: f32, dash: Option<f32>, grey: f32) {
        self.drawing.marks.push((Mark::Line { points: self.on_page(points), width, dash }, grey));
    }

    fn within(&self, cell: u8, [right, down]: Point) -> Point {
        let size = self.givens.size();
        [f32::from(cell % size) + right, f32::from(cell / size) + down]
    }

    fn on_page(&self, points: &[Point]) -> Vec<Point> {
        let place = |point: &Point| [0, 1].map(|it| self.corner[it] + point[it] * self.step());
        points.iter().map(place).collect()
    }

    /// The side of a cell, in points.
    fn step(&self) -> f32 {
        self.side / f32::from(self.givens.size())
    }
}
