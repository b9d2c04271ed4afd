//! Where the cells go, and the lines and numbers around them.

use pocketcade_sudoku_solver::{Grid, Rules};
use pocketcade_tui::style::{ACCENT, FAINT};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Painter;

const LABEL_WIDTH: u16 = 2;
/// The widths and heights of a cell, the largest first.
const CELLS: [(u16, u16); 6] = [(11, 5), (7, 3), (5, 2), (5, 1), (4, 1), (3, 1)];
/// For each weight of a line: its letters, by whether it goes up (1), down (2), left (4) and right (8).
const JOINTS: [&str; 2] = [" │││─┘┐┤─└┌├─┴┬┼", " ║║║═╝╗╣═╚╔╠═╩╦╬"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    None,
    Single,
    Double,
}

/// There is room for a line between the boxes, or in any other grid between all cells.
pub(super) struct Plan<'a> {
    rules: &'a Rules,
    size: u16,
    /// The columns and rows from one line to the next.
    between_lines: (u16, u16),
    cell: (u16, u16),
}

impl<'a> Plan<'a> {
    /// The largest that fits.
    pub(super) fn new(grid: &'a Grid, width: u16, height: u16) -> Self {
        let (rules, size) = (grid.rules(), u16::from(grid.size()));
        let plan = |between_lines, cell| Self { rules, size, between_lines, cell };
        let (rows, columns) = grid.boxes().filter(|_| rules.cages().is_empty()).unwrap_or((1, 1));
        let lines = (columns.into(), rows.into());
        let fits = |plan: &Self| plan.extent().0 <= width && plan.extent().1 <= height;
        let is_bare = rules.region_of(0).is_none() && rules.cages().is_empty();
        let narrowest = if size > 9 { 3 } else { 4 };
        let last_resort = || plan(if is_bare { (size, size) } else { lines }, (narrowest, 1));
        let cells = CELLS.into_iter().filter(|cell| cell.0 >= narrowest);
        cells.map(|cell| plan(lines, cell)).find(fits).unwrap_or_else(last_resort)
    }

    /// Its width and height.
    pub(super) fn extent(&self) -> (u16, u16) {
        (self.left(self.size), self.top(self.size))
    }

    fn left(&self, column: u16) -> u16 {
        LABEL_WIDTH + 1 + column * self.cell.0 + column / self.between_lines.0
    }

    fn top(&self, row: u16) -> u16 {
        2 + row * self.cell.1 + row / self.between_lines.1
    }

    fn rect_of(&self, cell: u8) -> Rect {
        let (row, column) = (u16::from(cell) / self.size, u16::from(cell) % self.size);
        Rect::new(self.left(column), self.top(row), self.cell.0, self.cell.1)
    }

    /// What is too large for `area` is moved so that the cursor stays in its middle.
    pub(super) fn draw(&self, screen: &mut Buffer, area: Rect, painter: &Painter<'_>) {
        let (width, height) = self.extent();
        let mut page = Buffer::empty(Rect::new(0, 0, width, height));
        self.walls(&mut page);
        self.numbers(&mut page);
        for cell in painter.game.board().cells().indices() {
            painter.cell(cell, self.cell).render(self.rect_of(cell), &mut page);
        }
        let cursor = self.rect_of(painter.game.board().current());
        let shift = |at: u16, room: u16, whole: u16| {
            at.saturating_sub(room / 2).min(whole.saturating_sub(room))
        };
        let (left, top) =
            (shift(cursor.x, area.width, width), shift(cursor.y, area.height, height));
        for at in area.positions() {
            if let Some(letter) = page.cell((left + at.x - area.x, top + at.y - area.y)) {
                screen[at] = letter.clone();
            }
        }
    }

    fn numbers(&self, page: &mut Buffer) {
        for index in 0..self.size {
            let label = || Line::styled((index + 1).to_string(), FAINT);
            label().centered().render(Rect::new(self.left(index), 0, self.cell.0, 1), page);
            label().render(
                Rect::new(0, self.top(index) + (self.cell.1 - 1) / 2, LABEL_WIDTH, 1),
                page,
            );
        }
        for (first, sum) in
            self.rules.cages().iter().filter_map(|it| Some((it.cells()[0], it.sum?)))
        {
            let corner = self.rect_of(first);
            page.set_string(corner.x, corner.y - 1, sum.to_string(), Style::reset().patch(ACCENT));
        }
    }

    fn walls(&self, page: &mut Buffer) {
        // Where each letter lies: in a line of cells, which is given twice, or between two lines.
        let around = |at: u16, start: &dyn Fn(u16) -> u16, length: u16| {
            let next = (0..self.size).find(|&line| at < start(line) + length).unwrap_or(self.size);
            [if at >= start(next) { next } else { next.wrapping_sub(1) }, next]
        };
        for at in (Rect { x: LABEL_WIDTH, y: 1, ..page.area }).intersection(page.area).positions() {
            let [above, below] = around(at.y, &|row| self.top(row), self.cell.1);
            let [left, right] = around(at.x, &|column| self.left(column), self.cell.0);
            let arms = [
                self.wall([above, left], [above, right]),
                self.wall([below, left], [below, right]),
                self.wall([above, left], [below, left]),
                self.wall([above, right], [below, right]),
            ];
            let Some(&weight) = arms.iter().max().filter(|&&it| it != Wall::None) else { continue };
            let ways =
                (0..4).filter(|&way| arms[way] == weight).fold(0, |ways, way| ways | 1 << way);
            let letter =
                JOINTS[usize::from(weight == Wall::Double)].chars().nth(ways).unwrap_or(' ');
            let is_faint = weight == Wall::Single;
            page[at].set_char(letter).set_style(if is_faint { FAINT } else { Style::new() });
        }
    }

    /// What parts two places, each a row and a column that may be outside the grid. In a killer,
    /// every line parts two cages, and is double where it parts two regions as well.
    fn wall(&self, one: [u16; 2], other: [u16; 2]) -> Wall {
        let cell = |[row, column]: [u16; 2]| {
            (row.max(column) < self.size).then(|| (row * self.size + column) as u8)
        };
        let (rules, cells) = (self.rules, [cell(one), cell(other)]);
        let [region, other_region] =
            cells.map(|it| it.map(|cell| rules.region_of(cell).map(|it| it.index)));
        let [cage, other_cage] = cells.map(|it| Some(rules.cage_of(it?)?.cells()[0]));
        let is_killer = !rules.cages().is_empty();
        match () {
            () if cells[0] == cells[1] => Wall::None,
            () if is_killer && cage.is_some() && cage == other_cage => Wall::None,
            () if is_killer && region != other_region => Wall::Double,
            () if is_killer && cage == other_cage => Wall::None,
            () if is_killer || region != other_region || region == Some(None) => Wall::Single,
            () => Wall::None,
        }
    }
}
