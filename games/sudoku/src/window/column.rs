//! A puzzle under large text on a phone, where all that goes with the grid runs down below it.

use egui::Ui;
use pocketcade_sudoku_levels::Screen;
use pocketcade_ui::widgets::{follow_choice, note, row};

use super::buttons::next_rows;
use super::scene::Scene;
use super::{controls, grid, guidance, pens, posters, status};
use crate::program::Sudoku;

const RESULT_HEIGHT: f32 = 280.0;

/// The pad comes first, so that the grid and the pad are seen together.
pub(super) fn show(ui: &mut Ui, sudoku: &Sudoku, scene: &mut Scene<'_>) {
    status::wrapped(ui, scene);
    let square = row(ui, ui.available_width());
    grid::show(ui, square, scene);
    if scene.game.screen() == Screen::Done {
        let room = row(ui, RESULT_HEIGHT);
        posters::done(ui, room, sudoku, scene.intents);
        return follow_choice(ui, usize::MAX, room);
    }
    if let Some(card) = scene.card() {
        let rect = card.wrapped(ui);
        guidance::fold_button(ui, rect, scene);
    } else {
        controls::pad_or_drawer(ui, None, scene);
    }
    let tools = next_rows(ui, 2);
    controls::tools(ui, tools, 2, scene);
    if scene.game.is_noting() && !scene.game.is_typing() {
        pens::all(ui, None, scene);
    }
    let (remark, nudge) = (scene.remark().map(|it| it.wrapped(ui)), scene.game.nudge());
    // A nudge is told below the tools, which may be out of view.
    let wanted = remark.filter(|_| nudge > 0).unwrap_or(square);
    follow_choice(ui, nudge.into(), wanted);
    if scene.game.offers_typing_on() {
        guidance::more_givens_button(ui, None, scene);
    }
    note(ui, scene.rules(false));
}
