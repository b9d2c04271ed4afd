//! The straightened photo with the digits that were read, for the player to correct.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{
    Align2, Color32, Context, Event, Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, vec2,
};
use pocketcade_kernel::Cursor;
use pocketcade_sudoku_photo::{Reading, Verdict};
use pocketcade_ui::theme::{CORAL, GAP, GOLD, INK, TARGET};
use pocketcade_ui::widgets::{Button, Cut, Grid, Icon, Text, announce_as, arrow_keys, row};
use pocketcade_ui::words::{say, text};

use crate::puzzle_list::place;
use crate::window::buttons::next_rows;

/// The photo is the same in both themes, and so is what lies on it.
const BLUE: Color32 = Color32::from_rgb(20, 70, 190);

/// The longest status on one line, with what wrapping wastes.
const STATUS_LENGTH: f32 = 600.0;

pub(super) struct Proof {
    photo: TextureHandle,
    reading: Reading,
    /// The doubtful cells that the player has not yet confirmed or changed.
    doubtful: BTreeSet<u8>,
    verdict: Verdict,
    typos: Vec<u8>,
    cursor: u8,
}

impl Proof {
    pub(super) fn new(ctx: &Context, reading: Reading) -> Self {
        let (doubtful, verdict) =
            (BTreeSet::from_iter(reading.doubtful()), Verdict::of(&reading.cells));
        let typos = verdict.typos(&reading.cells);
        let cursor = doubtful.first().or(typos.first()).copied().unwrap_or(0);
        Self {
            photo: super::texture(ctx, Reading::STRAIGHTENED, &reading.straightened),
            reading,
            doubtful,
            verdict,
            typos,
            cursor,
        }
    }

    pub(super) fn line(&self) -> String {
        self.reading.line()
    }

    pub(super) fn is_playable(&self) -> bool {
        self.verdict == Verdict::OneSolution
    }

    pub(super) fn status(&self) -> String {
        say!("sudoku-photo-status", solutions = self.verdict.name(), doubtful = self.doubtful.len())
    }

    pub(super) fn spoken(&self) -> String {
        format!("{}: {}", text(&place(self.cursor, 9)), self.value(self.cursor))
    }

    fn value(&self, cell: u8) -> String {
        let is_marked = self.doubtful.contains(&cell) || self.typos.contains(&cell);
        say!("sudoku-photo-cell", digit = self.reading.cells[usize::from(cell)], marked = is_marked)
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        // It keeps its height as its words change, so that the grid stays where it is.
        let status = row(ui, 19.0 * (STATUS_LENGTH / ui.available_width()).ceil());
        Text::new(self.status(), 15.0).fitting(ui.painter(), status).wrapped(
            ui,
            status,
            Align2::LEFT_CENTER,
        );
        // The pad must stay in view with the grid, so in a low window it stands beside it.
        let (width, height, pad) =
            (ui.available_width(), super::free_height(ui), 2.0 * (TARGET + GAP));
        let is_low = width > height + pad;
        let side = if is_low { height } else { width.min((height - pad).max(6.0 * TARGET)) };
        let mut room = row(ui, side);
        let board = if is_low { room.cut_left(side) } else { room.at_most(Vec2::splat(side)) };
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
        // A finger that comes down may only be scrolling, so a cell is chosen when it lifts.
        let (is_down, tap) = ui.input(|it| {
            (
                it.pointer.any_down() || it.pointer.any_pressed(),
                it.pointer.interact_pos().filter(|_| it.pointer.primary_clicked()),
            )
        });
        let asked = grid.show(ui).filter(|_| !is_down).map(|(at, _)| at.index(9));
        let tapped = (0..81).find(|&cell| {
            tap.is_some_and(|tap| rect_of(cell).intersect(ui.clip_rect()).contains(tap))
        });
        self.cursor = asked.or(tapped).unwrap_or(self.cursor);
        let (pad, columns, rows) = if is_low { (room, 3, 4) } else { (next_rows(ui, 2), 5, 2) };
        for (index, digit) in (1..=9).chain([0]).enumerate() {
            let key = match digit {
                0 => Button::new("empty", say!("sudoku-photo-empty")).icon(Icon::Close),
                _ => Button::new(("digit", digit), digit.to_string()),
            };
            if key.pressed(ui, pad.piece(columns, rows, index)) {
                self.put(digit);
            }
        }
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

    /// From a marked cell it goes on to the next.
    fn put(&mut self, digit: u8) {
        let was_marked = self.doubtful.remove(&self.cursor) || self.typos.contains(&self.cursor);
        self.reading.cells[usize::from(self.cursor)] = digit;
        self.verdict = Verdict::of(&self.reading.cells);
        self.typos = self.verdict.typos(&self.reading.cells);
        let marked = || self.doubtful.iter().chain(&self.typos).copied();
        let next = marked().min_by_key(|&cell| (cell <= self.cursor, cell));
        self.cursor = next.filter(|_| was_marked).unwrap_or(self.cursor);
    }

    /// What was read stands in the corner, so that the print beside it can be compared.
    fn paint(&self, ui: &Ui, cell: u8, rect: Rect) {
        let (painter, digit) = (ui.painter(), self.reading.cells[usize::from(cell)]);
        let mark = if self.typos.contains(&cell) {
            Some(CORAL)
        } else {
            self.doubtful.contains(&cell).then_some(GOLD)
        };
        let badge = |corner: Align2, label: String| {
            let badge = corner.align_size_within_rect(rect.size() * vec2(0.3, 0.42), rect);
            painter.rect_filled(badge, 3.0, mark.unwrap_or(BLUE));
            let ink = if mark.is_some() { INK } else { Color32::WHITE };
            Text::new(label, 0.38 * rect.height())
                .colour(ink)
                .bold()
                .inscribe_centred(painter, badge);
        };
        if let Some(mark) = mark {
            painter.rect_stroke(rect, 0.0, Stroke::new(2.5, mark), StrokeKind::Inside);
            badge(Align2::RIGHT_TOP, "?".into());
        }
        if digit > 0 {
            badge(Align2::LEFT_TOP, digit.to_string());
        }
        if cell == self.cursor {
            painter.rect_stroke(rect, 2.0, Stroke::new(3.0, BLUE), StrokeKind::Outside);
        }
    }
}
