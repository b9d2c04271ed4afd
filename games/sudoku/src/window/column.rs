//! A puzzle under large text on a phone, where all that goes with the grid runs down one column.

use egui::{Rect, ScrollArea, Ui, UiBuilder, Vec2};
use pocketcade_sudoku_levels::Screen;
use pocketcade_ui::theme::GAP;
use pocketcade_ui::widgets::{Cut, follow_choice, follow_page_keys, note, row};

use super::buttons::next_rows;
use super::layout::is_narrow;
use super::scene::Scene;
use super::{controls, grid, guidance, pens, posters, status};
use crate::program::Sudoku;

const RESULT_HEIGHT: f32 = 280.0;
/// What the column follows, besides the number of a nudge.
const RESULT: usize = usize::MAX;
const HINT: usize = RESULT - 1;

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
        return follow_choice(ui, RESULT, room);
    }
    let end = ui.max_rect().bottom();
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
    if scene.game.offers_typing_on() {
        guidance::more_givens_button(ui, None, scene);
    }
    note(ui, scene.rules(false));
    if scene.game.hint().is_some() && is_narrow(ui) {
        // Once the view has grown, it goes as far towards Apply as leaves the head in view.
        let lowest = head.top() + ui.clip_rect().height() - 2.0 * GAP;
        if tools.bottom() <= end {
            follow_choice(ui, HINT, head.with_max_y(tools.center().y.min(lowest)));
        }
    } else {
        // A nudge is told below the tools, which may be out of view.
        follow_choice(ui, nudge.into(), remark.filter(|_| nudge > 0).unwrap_or(head));
    }
}
