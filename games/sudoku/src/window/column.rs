//! A puzzle under large text on a phone, where all that goes with the grid runs down one column.

use egui::{Rect, ScrollArea, Ui, UiBuilder, Vec2};
use pocketcade_sudoku_levels::Screen;
use pocketcade_ui::theme::GAP;
use pocketcade_ui::widgets::{Cut, follow_choice, follow_page_keys, note, row};

use super::buttons::next_rows;
use super::scene::Scene;
use super::{controls, grid, guidance, pens, posters, status};
use crate::program::Sudoku;

const RESULT_HEIGHT: f32 = 280.0;

/// The column has the grid in it, and the whole view scrolls. Returns the height of all the rest.
pub(super) fn upright(ui: &mut Ui, sudoku: &Sudoku, scene: &mut Scene<'_>) -> f32 {
    let (top, side) = (ui.cursor().top(), ui.available_width());
    status::wrapped(ui, scene);
    let square = row(ui, side);
    grid::show(ui, square, scene);
    rest(ui, square, sudoku, scene);
    // Without a scroll bar the grid grows by that bar's width, and must still fit.
    ui.cursor().top() - top - side + GAP
}

/// The column scrolls by itself beside the grid.
pub(super) fn sideways(ui: &mut Ui, sudoku: &Sudoku, scene: &mut Scene<'_>) {
    let mut room = ui.max_rect();
    let side = room.height().min(room.width() / 2.0);
    grid::show(ui, room.cut_left(side).at_most(Vec2::splat(side)), scene);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        status::wrapped(ui, scene);
        rest(ui, ui.min_rect(), sudoku, scene);
        follow_page_keys(ui);
    });
}

/// The pad comes first, so that it is seen with the grid. After a nudge or a result, the column
/// goes back to its `head`.
fn rest(ui: &mut Ui, head: Rect, sudoku: &Sudoku, scene: &mut Scene<'_>) {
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
    let wanted = remark.filter(|_| nudge > 0).unwrap_or(head);
    follow_choice(ui, nudge.into(), wanted);
    if scene.game.offers_typing_on() {
        guidance::more_givens_button(ui, None, scene);
    }
    note(ui, scene.rules(false));
}
