//! The pad of shapes, and the tools that are always at hand.

use egui::{Align2, Rect, Ui, vec2};
use pocketcade_kernel::Key;
use pocketcade_sudoku_solver::{Solutions, letter};
use pocketcade_ui::theme::{GAP, INK, PAPER, TARGET, shade};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};
use pocketcade_ui::words::say;

use super::layout::tool_rows;
use super::pens::Pen;
use super::scene::{Drawer, Scene};
use super::shapes::Shapes;
use crate::game::Hint;

/// As few rows as leave each key wide enough, but no more than two for nine shapes.
pub(super) fn pad_rows(shapes: Shapes, width: f32) -> usize {
    let fitting = (((width + GAP) / (TARGET + GAP)) as usize).max(5);
    (usize::from(shapes.count) + 1).div_ceil(fitting)
}

pub(super) fn pad(ui: &mut Ui, room: Rect, rows: usize, scene: &mut Scene<'_>) {
    let (game, shapes, keys) = (scene.game, scene.shapes, usize::from(scene.shapes.count) + 1);
    let picks_note = matches!(scene.state.drawer, Some(Drawer::NoteToColour));
    let held = if picks_note { Some(scene.state.coloured_note) } else { scene.held_shape() };
    let place = |index| room.piece(keys.div_ceil(rows), rows, index);
    let lit = |button: Button, shape| {
        if held.is_some() { button.on(held == Some(shape)) } else { button }
    };
    for shape in 1..=shapes.count {
        let rect = place(usize::from(shape) - 1);
        let placed = game.board().cells().cells().iter().filter(|&&other| other == shape).count();
        let left = usize::from(shapes.count).saturating_sub(placed);
        let button =
            Button::new(shape, say!("sudoku-view-shape", shape = letter(shape).to_string()))
                .blank()
                .value(say!("sudoku-view-left", count = left))
                .fill(shade(PAPER, if left == 0 { -0.35 } else { 0.0 }));
        if lit(button, shape).pressed(ui, rect) {
            scene.choose(shape);
        }
        let face = match scene.pen() {
            None => rect.scale_from_center(0.72),
            Some(Pen::Corner) => {
                rect.scale_from_center(0.42).translate(rect.size() * vec2(0.22, -0.22))
            }
            Some(_) => rect.scale_from_center(0.42),
        };
        shapes.paint_packed(ui.painter(), face, shape);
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
    let last = match picks_note {
        true => Button::new("cell", say!("sudoku-view-whole-cell")).text_size(14.0),
        false => Button::new("clear", say!("sudoku-view-clear")).icon(Icon::Close),
    };
    if lit(last, 0).pressed(ui, place(keys - 1)) {
        scene.choose(0);
    }
    let zoom = &mut scene.state.zoom;
    if zoom.is_offered && keys % rows != 0 {
        let button = Button::new("zoom", say!("sudoku-view-zoom")).icon(Icon::Plus);
        zoom.is_on ^= button.on(zoom.is_on).pressed(ui, place(keys));
    }
}

pub(super) fn tools(ui: &mut Ui, room: Rect, scene: &mut Scene<'_>) {
    let (game, drawer) = (scene.game, &mut scene.state.drawer);
    let undo =
        Button::new("undo", say!("sudoku-view-undo")).icon(Icon::Undo).enabled(game.can_undo());
    let redo =
        Button::new("redo", say!("sudoku-view-redo")).icon(Icon::Redo).enabled(game.can_redo());
    let tools = if game.is_typing() {
        let is_ready = matches!(game.typed_solutions(), Some(Solutions::One(_)));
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
            *drawer = None;
            scene.intents.input(Key::Char(key));
        }
    }
    let is_open = matches!(drawer, Some(Drawer::More | Drawer::Print(_)));
    let more = Button::new("more", say!("sudoku-view-more")).icon(Icon::Dots).on(is_open);
    if more.pressed(ui, place(count - 1)) {
        *drawer = (!is_open).then_some(Drawer::More);
    }
}
