//! The pad of shapes, and the tools that are always at hand.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use pocketcade_kernel::Key;
use pocketcade_sudoku_solver::{Solutions, letter};
use pocketcade_ui::theme::{GAP, INK, PAPER, TARGET, shade};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};
use pocketcade_ui::words::say;

use super::buttons::next_rows;
use super::pens::{self, Pen};
use super::scene::{Drawer, Scene};
use super::shapes::Shapes;
use super::{booklet, more};
use crate::game::Hint;

/// A narrower key has no room to say how many of its shape are left, in one figure or in two.
const WIDTH_FOR_COUNT: [f32; 2] = [38.0, 44.0];

/// As few rows as leave each key wide enough, but no more than two for nine shapes.
pub(super) fn pad_rows(shapes: Shapes, width: f32) -> usize {
    let fitting = (((width + GAP) / (TARGET + GAP)) as usize).max(5);
    (usize::from(shapes.count) + 1).div_ceil(fitting)
}

/// Shows it in a room of so many rows or, with none, next down `ui`.
pub(super) fn pad_or_drawer(ui: &mut Ui, room: Option<(Rect, usize)>, scene: &mut Scene<'_>) {
    let strips = [0, 1].map(|row| room.map(|(room, _)| room.piece(1, 2, row)));
    let or_next = |ui: &mut Ui, rows| room.unwrap_or_else(|| (next_rows(ui, rows), rows));
    match scene.state.drawer.take_if(|it| matches!(it, Drawer::Print(_))) {
        Some(Drawer::Print(making)) => booklet::show(ui, strips, scene, making),
        _ if matches!(scene.state.drawer, Some(Drawer::More)) => more::show(ui, strips, scene),
        _ if scene.state.drawer.is_none() && !scene.has_plain_pad() => {
            let (room, _) = or_next(ui, 2);
            pens::colours(ui, room, scene);
        }
        _ => {
            let (room, rows) = or_next(ui, pad_rows(scene.shapes, ui.available_width()));
            pad(ui, room, rows, scene);
        }
    }
}

fn pad(ui: &mut Ui, room: Rect, rows: usize, scene: &mut Scene<'_>) {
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
        let is_low = rect.height() < TARGET - 1.0;
        let has_count = left > 0 && rect.width() >= WIDTH_FOR_COUNT[usize::from(shapes.count > 9)];
        // A digit is narrow, so it keeps its size on a narrow key, and makes way for the count.
        let whole = match shapes.has_digits {
            true if is_low && has_count => rect.translate(Vec2::X * -GAP),
            true => rect.expand2(Vec2::X * (rect.height() - rect.width()).max(0.0) / 2.0),
            false => rect,
        };
        let face = match scene.pen() {
            None => whole.scale_from_center(0.72),
            Some(Pen::Corner) => {
                whole.scale_from_center(0.42).translate(rect.size() * vec2(0.22, -0.22))
            }
            Some(_) => whole.scale_from_center(0.42),
        };
        shapes.paint_packed(ui.painter(), face, shape);
        let label = |text: String, corner| {
            let corners = rect.shrink2(vec2(5.0, 2.0));
            Text::new(text, 11.0).colour(INK).inscribe(ui.painter(), corners, corner);
        };
        if !shapes.has_digits {
            label(shape.to_string(), Align2::LEFT_TOP);
        }
        if has_count {
            label(format!("×{left}"), Align2::RIGHT_BOTTOM);
        }
    }
    let last = match picks_note {
        true => Button::new("cell", say!("sudoku-view-whole-cell")).icon(Icon::FullScreen),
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

pub(super) fn tools(ui: &mut Ui, room: Rect, rows: usize, scene: &mut Scene<'_>) {
    let (game, drawer) = (scene.game, &mut scene.state.drawer);
    // Two rows are too low for an icon above each word.
    let tool = |id, label, icon| match rows {
        1 => Button::new(id, label).icon(icon),
        _ => Button::new(id, label).text_size(14.0),
    };
    let undo = tool("undo", say!("sudoku-view-undo"), Icon::Undo).enabled(game.can_undo());
    let redo = tool("redo", say!("sudoku-view-redo"), Icon::Redo).enabled(game.can_redo());
    let tools = if game.is_typing() {
        let is_ready = matches!(game.typed_solutions(), Some(Solutions::One(_)));
        let play = tool("play", say!("sudoku-view-play"), Icon::Play);
        vec![(undo, 'u'), (redo, 'r'), (play.lit(is_ready), 'g')]
    } else {
        let notes = tool("notes", say!("sudoku-view-notes"), Icon::Pencil);
        let nudge = tool("nudge", say!("sudoku-view-nudge"), Icon::Enlarge);
        let hint = match game.hint() {
            None => tool("hint", say!("sudoku-view-hint"), Icon::Bulb),
            Some(Hint::Beyond) => tool("hint", say!("sudoku-view-close"), Icon::Close).lit(true),
            Some(_) => tool("hint", say!("sudoku-view-apply"), Icon::Tick).lit(true),
        };
        let nudge = nudge.enabled(game.hint().is_none());
        vec![(notes.on(game.is_noting()), 'm'), (undo, 'u'), (redo, 'r'), (nudge, '?'), (hint, 'h')]
    };
    let count = tools.len() + 1;
    // Of two rows below a hint, the one with Apply is the nearer.
    let shift = if rows > 1 && game.hint().is_some() { count / 2 } else { 0 };
    let place = |index| room.piece(count.div_ceil(rows), rows, (index + shift) % count);
    for (index, (button, key)) in tools.into_iter().enumerate() {
        if button.pressed(ui, place(index)) {
            *drawer = None;
            scene.intents.input(Key::Char(key));
        }
    }
    let is_open = matches!(drawer, Some(Drawer::More | Drawer::Print(_)));
    let more = tool("more", say!("sudoku-view-more"), Icon::Dots).on(is_open);
    if more.pressed(ui, place(count - 1)) {
        *drawer = (!is_open).then_some(Drawer::More);
    }
}
