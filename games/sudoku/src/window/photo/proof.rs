//! The straightened photo with the digits that were read, for the player to correct.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{
    Color32, Context, Event, Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, vec2,
};
use pocketcade_kernel::Cursor;
use pocketcade_sudoku_photo::Reading;
use pocketcade_ui::theme::{CORAL, GOLD, INK, TARGET};
use pocketcade_ui::widgets::{Button, Cut, Grid, Text, announce_as, arrow_keys, places, row};
use pocketcade_ui::words::{say, text};

use crate::picture::Verdict;
use crate::puzzle_list::place;

/// The photo is the same in both themes, and so is what lies on it.
const BLUE: Color32 = Color32::from_rgb(20, 70, 190);

pub(super) struct Proof {
    photo: TextureHandle,
    reading: Reading,
    /// The doubtful cells that the player has not yet confirmed or changed.
    doubtful: BTreeSet<u8>,
    verdict: Verdict,
    cursor: u8,
}

impl Proof {
    pub(super) fn new(ctx: &Context, reading: Reading) -> Self {
        let (doubtful, verdict) =
            (BTreeSet::from_iter(reading.doubtful()), Verdict::of(&reading.cells));
        let cursor = doubtful.first().or(verdict.typos.first()).copied().unwrap_or(0);
        Self {
            photo: super::texture(ctx, Reading::STRAIGHTENED, &reading.straightened),
            reading,
            doubtful,
            verdict,
            cursor,
        }
    }

    pub(super) fn line(&self) -> String {
        self.reading.line()
    }

    pub(super) fn is_playable(&self) -> bool {
        self.verdict.solutions == "one"
    }

    pub(super) fn status(&self) -> String {
        say!(
            "sudoku-photo-status",
            solutions = self.verdict.solutions,
            doubtful = self.doubtful.len()
        )
    }

    pub(super) fn spoken(&self) -> String {
        format!("{}: {}", text(&place(self.cursor, 9)), self.value(self.cursor))
    }

    fn value(&self, cell: u8) -> String {
        let is_marked = self.doubtful.contains(&cell) || self.verdict.typos.contains(&cell);
        say!("sudoku-photo-cell", digit = self.reading.cells[usize::from(cell)], marked = is_marked)
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        // In a low window, the pad must stay in view with the grid.
        let side =
            ui.available_width().min((ui.ctx().content_rect().height() - 290.0).max(6.0 * TARGET));
        let board = row(ui, side).at_most(Vec2::splat(side));
        let rect_of = |cell: u8| {
            let corner = board.min + side / 9.0 * vec2((cell % 9).into(), (cell / 9).into());
            Rect::from_min_size(corner, Vec2::splat(side / 9.0))
        };
        let before = (self.cursor, self.line());
        self.take_keys(ui, board);
        super::paint_picture(ui, &self.photo, board);
        (0..81).for_each(|cell| self.paint(ui, cell, rect_of(cell)));
        let (name, cursor) = (say!("sudoku-photo-grid"), Cursor::of(self.cursor, 9));
        let grid = Grid {
            name,
            rect: board,
            rows: 9,
            columns: 9,
            cursor,
            rect_of: &rect_of,
            value_of: &|cell| self.value(cell),
        };
        self.cursor = grid.show(ui).map_or(self.cursor, |(at, _)| at.index(9));
        for (digit, place) in (1..=9).chain([0]).zip(places(ui, 10, TARGET)) {
            let label = if digit == 0 { say!("sudoku-photo-empty") } else { digit.to_string() };
            if Button::new(("digit", digit), label).pressed(ui, place) {
                self.put(digit);
            }
        }
        ui.label(self.status());
        if (self.cursor, self.line()) != before {
            ui.ctx().request_repaint();
        }
    }

    /// The dialog keeps keys from the game, so the grid takes the focus to have them.
    fn take_keys(&mut self, ui: &Ui, board: Rect) {
        let keys =
            ui.interact(board, ui.scope_id().with("keys"), Sense::focusable_noninteractive());
        announce_as(&keys, Role::Application, &say!("sudoku-photo-keys"), "");
        let (way, at) = (arrow_keys(ui, &keys), Cursor::of(self.cursor, 9));
        let [row, column] = [(at.row, way.y), (at.column, way.x)]
            .map(|(own, step)| (f32::from(own) + step).clamp(0.0, 8.0) as u8);
        self.cursor = 9 * row + column;
        if keys.has_focus() {
            ui.painter().rect_stroke(board, 0.0, Stroke::new(2.0, GOLD), StrokeKind::Outside);
        }
        let digit = |event: &Event| match event {
            Event::Text(text) => text.parse().ok().filter(|&digit: &u8| digit <= 9),
            Event::Key { key: egui::Key::Backspace | egui::Key::Delete, pressed: true, .. } => {
                Some(0)
            }
            _ => None,
        };
        for digit in ui.input(|input| Vec::from_iter(input.events.iter().filter_map(digit))) {
            self.put(digit);
        }
    }

    /// From a doubtful cell it goes on to the next.
    fn put(&mut self, digit: u8) {
        self.reading.cells[usize::from(self.cursor)] = digit;
        self.verdict = Verdict::of(&self.reading.cells);
        if self.doubtful.remove(&self.cursor) {
            self.cursor = self.doubtful.first().copied().unwrap_or(self.cursor);
        }
    }

    /// What was read stands in the corner, so that the print beside it can be compared.
    fn paint(&self, ui: &Ui, cell: u8, rect: Rect) {
        let (painter, digit) = (ui.painter(), self.reading.cells[usize::from(cell)]);
        let mark = if self.verdict.typos.contains(&cell) {
            Some(CORAL)
        } else {
            self.doubtful.contains(&cell).then_some(GOLD)
        };
        if let Some(mark) = mark {
            painter.rect_filled(rect, 0.0, mark.gamma_multiply(0.45));
        }
        let label =
            if digit == 0 { String::new() } else { digit.to_string() } + mark.map_or("", |_| "?");
        if !label.is_empty() {
            let badge = Rect::from_min_size(
                rect.min,
                rect.size() * vec2(0.1 + 0.25 * label.len() as f32, 0.46),
            );
            painter.rect_filled(badge, 3.0, mark.unwrap_or(BLUE));
            let ink = if mark.is_some() { INK } else { Color32::WHITE };
            Text::new(label, 0.4 * rect.height())
                .colour(ink)
                .bold()
                .inscribe_centred(painter, badge);
        }
        if cell == self.cursor {
            painter.rect_stroke(rect, 2.0, Stroke::new(3.0, BLUE), StrokeKind::Outside);
        }
    }
}
