//! The pad of shapes, and the tools that are always at hand.

use egui::{Align2, Rect, Ui, vec2};
use pocketcade_kernel::Key;
use pocketcade_sudoku_solver::Solutions;
use pocketcade_ui::theme::{GAP, INK, PAPER, TARGET, shade};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};
use pocketcade_ui::words::say;

use super::layout::tool_rows;
use super::scene::Scene;
use super::shapes::Shapes;
use crate::game::Hint;

/// One row of the pad, or two where its keys would be too narrow.
pub(super) fn pad_rows(shapes: Shapes, width: f32) -> usize {
    if f32::from(shapes.count + 1) * (TARGET + GAP) <= width + GAP { 1 } else { 2 }
}

pub(super) fn pad(ui: &mut Ui, room: Rect, scene: &mut Scene<'_>) {
    let (game, shapes, held) = (scene.game, scene.shapes, scene.state.held_shape);
    let (keys, rows) = (usize::from(shapes.count) + 1, pad_rows(shapes, room.width()));
    let place = |index| room.piece(keys.div_ceil(rows), rows, index);
    let lit = |button: Button, shape| {
        if held.is_some() { button.on(held == Some(shape)) } else { button }
    };
    for shape in 1..=shapes.count {
        let rect = place(usize::from(shape) - 1);
        let placed = game.board().cells().cells().iter().filter(|&&other| other == shape).count();
        let left = usize::from(shapes.count).saturating_sub(placed);
        let button = Button::new(shape, say!("sudoku-view-shape", shape = shape))
            .blank()
            .value(say!("sudoku-view-left", count = left))
            .fill(shade(PAPER, if left == 0 { -0.35 } else { 0.0 }));
        if lit(button, shape).pressed(ui, rect) {
            scene.choose(shape);
        }
        let scale = if game.writes_notes() { 0.42 } else { 0.72 };
        shapes.paint_packed(ui.painter(), rect.scale_from_center(scale), shape);
        let label = |text: String, corner| {
            let corners = rect.shrink2(vec2(5.0, 2.0));
            Text::new(text, 11.0).colour(INK).inscribe(ui.painter(), corners, corner);
        };
        if !shapes.has_digits {
            label(shape.to_string(), Align2::LEFT_TOP);
        }
        if left > 0 {
            label(format!("×{left}"), Align2::RIGHT_BOTTOM);
        }
    }
    let clear = Button::new("clear", say!("sudoku-view-clear")).icon(Icon::Close);
    if lit(clear, 0).pressed(ui, place(keys - 1)) {
        scene.choose(0);
    }
}

pub(super) fn tools(ui: &mut Ui, room: Rect, scene: &mut Scene<'_>) {
    let (game, shows_more) = (scene.game, &mut scene.state.shows_more);
    let undo =
        Button::new("undo", say!("sudoku-view-undo")).icon(Icon::Undo).enabled(game.can_undo());
    let redo =
        Button::new("redo", say!("sudoku-view-redo")).icon(Icon::Redo).enabled(game.can_redo());
    let tools = if let Some(solutions) = game.typed_solutions() {
        let is_ready = matches!(solutions, Solutions::One(_));
        let play = Button::new("play", say!("sudoku-view-play")).icon(Icon::Play);
        vec![(undo, 'u'), (redo, 'r'), (play.lit(is_ready), 'g')]
    } else {
        let notes = Button::new("notes", say!("sudoku-view-notes")).icon(Icon::Pencil);
        let nudge = Button::new("nudge", say!("sudoku-view-nudge")).icon(Icon::Enlarge);
        let hint = match game.hint() {
            None => Button::new("hint", say!("sudoku-view-hint")).icon(Icon::Bulb),
            Some(Hint::Beyond) => {
                Button::new("hint", say!("sudoku-view-close")).icon(Icon::Close).lit(true)
            }
            Some(_) => Button::new("hint", say!("sudoku-view-apply")).icon(Icon::Tick).lit(true),
        };
        let nudge = nudge.enabled(game.hint().is_none());
        vec![(notes.on(game.is_noting()), 'm'), (undo, 'u'), (redo, 'r'), (nudge, '?'), (hint, 'h')]
    };
    let (count, rows) = (tools.len() + 1, tool_rows(room.width()));
    let place = |index| room.piece(count.div_ceil(rows), rows, index);
    for (index, (button, key)) in tools.into_iter().enumerate() {
        if button.pressed(ui, place(index)) {
            *shows_more = false;
            scene.intents.input(Key::Char(key));
        }
    }
    let more = Button::new("more", say!("sudoku-view-more")).icon(Icon::Dots).on(*shows_more);
    if more.pressed(ui, place(count - 1)) {
        *shows_more ^= true;
    }
}
