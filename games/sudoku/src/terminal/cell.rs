//! One cell. Every mark is a character, so that none is lost without colour.

use pocketcade_sudoku_solver::HouseKind;
use pocketcade_tui::style::{ACCENT, ALARM, FAINT};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::Painter;
use crate::game::Hint;
use crate::state::shapes_in;
use crate::view::marks_clashes;

const GROUNDS: [Color; 2] = [Color::Indexed(235), Color::Indexed(237)];
const REGIONS: [Color; 4] =
    [Color::Indexed(233), Color::Indexed(238), Color::Indexed(17), Color::Indexed(236)];
const EXTRA: Color = Color::Indexed(53);
const LIT: Color = Color::Indexed(24);
const SELECTED: Color = Color::Indexed(241);

/// The brackets around a cell that is selected.
type Edges = Option<[&'static str; 2]>;

impl Painter<'_> {
    /// Brackets mark the cursor and braces the other selected cells. A dot marks the player's own
    /// entries, and `!` a clash.
    pub(super) fn cell(&self, cell: u8, (width, height): (u16, u16)) -> Paragraph<'static> {
        let board = self.game.board();
        let clashes = marks_clashes(self.game, self.console) && board.cells().clash(cell).is_some()
            || self.game.typos().contains(&cell);
        let ground = match () {
            () if clashes => ALARM,
            () if self.is_lit(cell) => Style::new().bg(LIT),
            () if self.game.is_selected(cell) => Style::new().bg(SELECTED),
            () => Style::new().bg(self.shade(cell)),
        };
        let edges = match (cell == board.current(), self.game.is_selected(cell)) {
            (true, _) => Some(["[", "]"]),
            (false, is_selected) => is_selected.then_some(["{", "}"]),
        };
        let (shape, notes) = (board.cells().get(cell), self.pencilled(cell));
        if shape == 0 && notes != 0 {
            let lines = self.notes(notes, edges, (width, height));
            return Paragraph::new(lines).centered().style(ground);
        }
        let sign = self.extra_sign(cell);
        let middle = match shape {
            0 => Span::styled(sign.unwrap_or("·"), FAINT),
            _ if board.is_entry(cell) => self.shape(shape),
            _ => self.shape(shape).bold(),
        };
        let [before, after] =
            [if clashes { "!" } else { " " }, if board.is_entry(cell) { "." } else { " " }];
        let [open, close] = edges.unwrap_or([" "; 2]).map(|edge| Span::styled(edge, ACCENT));
        let mut spans = vec![open, before.into(), middle, after.into(), close];
        if width < 4 {
            let (before, after) = if edges.is_some() && !clashes {
                (0, 4)
            } else {
                (1, if edges.is_some() { 4 } else { 3 })
            };
            spans = [before, 2, after].map(|index| spans[index].clone()).into();
        } else if width < 5 {
            // One bracket still shows the cursor.
            spans.remove(if clashes { 4 } else { 1 });
        }
        let mut lines = vec![Line::default(); usize::from(height - 1) / 2];
        lines.push(spans.into());
        Paragraph::new(lines).centered().style(ground)
    }

    /// Notes that do not fit end in `…`, and the panel lists those under the cursor.
    fn notes(&self, notes: u16, edges: Edges, (width, height): (u16, u16)) -> Vec<Line<'static>> {
        let mut letters: Vec<String> =
            shapes_in(notes).map(|shape| self.shape(shape).content.into()).collect();
        let (width, height) = (usize::from(width), usize::from(height));
        // One blank keeps the notes of two cells apart.
        let across = width - if edges.is_some() { 2 } else { 1 };
        if letters.len() > across * height {
            letters.truncate(across * height - 1);
            letters.push("…".into());
        }
        let rows = letters.chunks(letters.len().div_ceil(height).max(3));
        let line = |row: &[String]| {
            // In parentheses where they fit, so that one note is not taken for a shape.
            let plain = if row.len() + 2 <= width { ["(", ")"] } else { [""; 2] };
            let style = if edges.is_some() { ACCENT } else { FAINT };
            let [open, close] = edges.unwrap_or(plain).map(|edge| Span::styled(edge, style));
            Line::from(vec![open, Span::styled(row.concat(), style.italic()), close])
        };
        rows.map(line).collect()
    }

    /// The sign of the diagonal or the extra region that `cell` lies in, if it does.
    fn extra_sign(&self, cell: u8) -> Option<&'static str> {
        let houses = self.game.board().cells().rules().houses().iter().filter(|it| it.has(cell));
        let sign = |kind, index| match (kind, index) {
            (HouseKind::Diagonal, 0) => Some("╲"),
            (HouseKind::Diagonal, _) => Some("╱"),
            (HouseKind::Extra, _) => Some("░"),
            _ => None,
        };
        houses
            .filter_map(|it| sign(it.kind, it.index))
            .reduce(|one, other| if other == "╱" { "╳" } else { one })
    }

    /// Cells take turns in two shades. In a killer the regions do, since cages hide their lines.
    fn shade(&self, cell: u8) -> Color {
        let (rules, [row, column]) =
            (self.game.board().cells().rules(), [cell / self.size, cell % self.size]);
        match rules.region_of(cell).filter(|_| !rules.cages().is_empty()) {
            _ if self.extra_sign(cell).is_some() => EXTRA,
            Some(region) => REGIONS[usize::from(region.index) % REGIONS.len()],
            None => GROUNDS[usize::from(row + column) % 2],
        }
    }

    fn is_lit(&self, cell: u8) -> bool {
        match (self.game.hint(), self.game.nudged()) {
            (Some(Hint::Mistake(at) | Hint::LostNote(at, _)), _) => at.index(self.size) == cell,
            (Some(Hint::Step(step)), _) => step.cells().any(|lit| lit == cell),
            (_, Some((_, focus))) => focus.has(&self.game.candidates(), cell),
            _ => false,
        }
    }

    /// The player's notes, or in a cell that a hint is about, what the hint reasons from.
    fn pencilled(&self, cell: u8) -> u16 {
        let Some(Hint::Step(step)) = self.game.hint() else { return self.game.notes(cell) };
        let is_pruned = step.remove.iter().any(|candidate| candidate.cell == cell);
        if is_pruned || (self.is_lit(cell) && !step.remove.is_empty()) {
            self.game.candidates().of(cell)
        } else {
            self.game.notes(cell)
        }
    }
}
