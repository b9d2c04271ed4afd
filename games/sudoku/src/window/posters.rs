//! The screens between two puzzles.

use egui::{Rect, Ui, Vec2};
use pocketcade_kernel::Key;
use pocketcade_sudoku_levels::Screen;
use pocketcade_ui::Intents;
use pocketcade_ui::theme::PAPER;
use pocketcade_ui::widgets::{Poster, Sketch};
use pocketcade_ui::words::{say, text};

use super::shapes::Shapes;
use crate::program::Sudoku;

pub(super) const LEAST_HEIGHT: f32 = 256.0;

pub(super) fn between_puzzles(ui: &mut Ui, screen: Screen, shapes: Shapes, intents: &mut Intents) {
    let poster = match screen {
        Screen::Again => Poster::new(say!("sudoku-view-again"), say!("sudoku-view-last-level"))
            .likely_answer(say!("sudoku-view-yes"), Key::Left)
            .answer(say!("sudoku-view-no"), Key::Right),
        Screen::WellDone => Poster::new(say!("sudoku-view-well-done"), ""),
        Screen::Thanks => Poster::new(say!("sudoku-view-thanks"), "")
            .likely_answer(say!("sudoku-view-to-title"), Key::Enter),
        _ => Poster::new(say!("sudoku-view-dealing"), ""),
    };
    let room = ui.max_rect();
    poster.picture(say!("sudoku-view-wheel"), &|it| wheel(it, shapes)).show(ui, room, intents);
}

pub(super) fn done(ui: &mut Ui, room: Rect, sudoku: &Sudoku, intents: &mut Intents) {
    let lines: Vec<_> = sudoku.result().iter().map(text).collect();
    let next = match sudoku.game().practised() {
        Some(_) => say!("sudoku-view-another"),
        None => say!("sudoku-view-next"),
    };
    let poster = Poster::new(say!("sudoku-view-done"), lines.join("\n"));
    let poster =
        poster.answer(say!("sudoku-view-replay"), Key::Left).likely_answer(next, Key::Right);
    poster.cup().show(ui, room, intents);
}

/// Six shapes in a ring, each pointing outward.
pub(super) fn wheel(sketch: Sketch<'_>, shapes: Shapes) {
    let shapes = Shapes { count: 6, has_digits: false, ..shapes };
    sketch.disc([0.0, 0.0], 1.0, PAPER);
    for shape in 1..=shapes.count {
        let way = Vec2::angled((60.0 * f32::from(shape) - 150.0).to_radians());
        shapes.paint(sketch.painter(), sketch.square((way * 0.5).into(), 0.4), shape);
    }
}
