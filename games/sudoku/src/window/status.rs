//! The line above the grid: the puzzle's name and the clock.

use egui::{Align2, Rect, Ui, Vec2};
use pocketcade_console::clock;
use pocketcade_ui::theme::{GAP, palette};
use pocketcade_ui::widgets::{Cut, Text, row};
use pocketcade_ui::words::{say, text};

use super::scene::Scene;
use crate::switches::CLOCK;
use crate::view::title;

/// In one line.
pub(super) fn show(ui: &mut Ui, room: Rect, scene: &Scene<'_>) {
    const SIZE: f32 = 20.0;
    let room = beside_clock(ui, room.shrink2(Vec2::X * GAP), scene, SIZE);
    heading(scene, SIZE).line(ui, room, Align2::LEFT_CENTER);
}

/// Next down `ui`, in as many lines as it takes.
pub(super) fn wrapped(ui: &mut Ui, scene: &Scene<'_>) {
    const SIZE: f32 = 16.0;
    let line = Rect::from_min_size(ui.cursor().min, Vec2::new(ui.available_width(), SIZE + 2.0));
    let (room, heading) = (beside_clock(ui, line, scene, SIZE), heading(scene, SIZE));
    let height = heading.height(ui.painter(), room.width());
    heading.wrapped(ui, room, Align2::LEFT_TOP);
    row(ui, height);
}

/// Shows the clock, if it is on, and returns the rest of `room`.
fn beside_clock(ui: &mut Ui, mut room: Rect, scene: &Scene<'_>, size: f32) -> Rect {
    if scene.console.settings().is_on(CLOCK) && !scene.game.is_typing() {
        let time = Text::new(clock(scene.game.seconds()), size);
        let place = room.cut_right(time.width(ui.painter()) + 1.0);
        time.line(ui, place, Align2::RIGHT_CENTER);
    }
    room
}

fn heading(scene: &Scene<'_>, size: f32) -> Text {
    match scene.game.board().is_full_but_wrong() {
        true => Text::new(say!("sudoku-view-full-but-wrong"), size).colour(palette().red).bold(),
        false => Text::new(text(&title(scene.game)), size).bold(),
    }
}
