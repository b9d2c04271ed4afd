//! The grid: its cells and lines, layer by layer, and the numbers of its rows and columns.

use egui::emath::GuiRounding;
use egui::{Mesh, Painter, Rect, Ui, UiBuilder, Vec2, pos2};
use pocketcade_kernel::Cursor;
use pocketcade_sudoku_levels::Screen;
use pocketcade_ui::theme::{TARGET, least_target};
use pocketcade_ui::widgets::{Grid, Text, rim};
use pocketcade_ui::words::say;

use super::cell::Cells;
use super::lines::Lines;
use super::notes::Spots;
use super::scene::Scene;
use super::{arrows, swatch};
use crate::game::{Hint, LargeSudoku};

/// Fills the square `room`.
pub(super) fn show(ui: &mut Ui, room: Rect, scene: &mut Scene<'_>) {
    let Scene { game, shapes, .. } = *scene;
    let (grid, size) = (game.board().cells(), shapes.count);
    // Large text must not take the grid's room for the numbers beside it.
    let scale = least_target(ui.ctx()) / TARGET;
    let (density, margin) = (ui.pixels_per_point(), (room.width() / 28.0).max(12.0 * scale));
    // Whole pixels, so that every line is sharp and every cell the same.
    let side = ((room.width() - margin) / f32::from(size) * density).floor().max(1.0) / density;
    let whole = Vec2::splat(side * f32::from(size));
    let window = Rect::from_min_size((room.max - whole).round_to_pixels(density), whole);
    let is_dense =
        game.screen() == Screen::Playing && (size > 9 || !grid.rules().cages().is_empty());
    let board = scene.state.zoom.board(ui, window, size, centre_of_attention(game), is_dense);
    numbers(ui.painter(), board, window, size, margin);

    let ui = &mut ui.new_child(UiBuilder::new().id_salt("board").max_rect(room));
    if board != window {
        ui.shrink_clip_rect(window);
    }
    let (cells, painter) = (Cells::new(scene), &ui.painter().clone());
    let lines = Lines { painter, board, size };
    paint(lines, game, &cells);
    rim(painter, window, 0.0);
    let places = Grid {
        name: say!("sudoku-view-grid"),
        rect: Rect::from_min_max(window.min - Vec2::splat(margin), window.max),
        rows: size,
        columns: size,
        cursor: game.board().cursor(),
        rect_of: &|cell| lines.rect_of(cell),
        value_of: &|cell| cells.spoken(cell),
    };
    let cell_at = |place| {
        grid.indices().find(|&cell| lines.rect_of(cell).scale_from_center(0.7).contains(place))
    };
    match places.show(ui) {
        Some((at, touch)) => scene.touch(ui, at, touch),
        None => scene.drag(ui, cell_at),
    }
    if let Some(at) = scene.state.zoom.take_tap(ui) {
        scene.press(ui, at);
    }
}

/// The cell that a hint is about, or else the cursor.
fn centre_of_attention(game: &LargeSudoku) -> Cursor {
    let hinted = game.hint().and_then(|hint| match hint {
        Hint::Mistake(at) | Hint::LostNote(at, _) => Some(*at),
        Hint::Step(step) => {
            let changed = step.place.as_ref().or(step.remove.first())?;
            Some(Cursor::of(changed.cell, game.board().cells().size()))
        }
        Hint::Beyond => None,
    });
    hinted.unwrap_or(game.board().cursor())
}

/// Every line and frame comes before what the cells hold, so that none covers a note.
fn paint(lines: Lines<'_>, game: &LargeSudoku, cells: &Cells<'_>) {
    let (painter, grid, current) = (lines.painter, game.board().cells(), game.board().current());
    let each = || {
        grid.indices()
            .map(|cell| (cell, lines.rect_of(cell)))
            .filter(|(_, rect)| painter.clip_rect().intersects(*rect))
    };
    let step = if let Some(Hint::Step(step)) = game.hint() { Some(step) } else { None };
    let mut mesh = Mesh::default();
    each().for_each(|(cell, rect)| mesh.add_colored_rect(rect, cells.ground(cell)));
    painter.add(mesh);
    for (cell, rect) in each() {
        swatch::paint(painter, rect.scale_from_center(0.86), game.marks(cell).colour(0));
    }
    lines.houses(grid.rules());
    let is_playing = game.screen() == Screen::Playing;
    lines.cages(
        grid.rules(),
        grid.rules().cage_of(current).filter(|_| is_playing && game.nudge() == 0),
    );
    each().for_each(|(cell, _)| cells.frame(lines, cell));
    step.inspect(|step| lines.hinted(step));
    if is_playing {
        lines.cursor(grid.rules(), current);
    }
    lines.sums(grid.rules(), |cell| cells.ground(cell));
    each().for_each(|(cell, rect)| cells.paint(painter, rect, cell));
    if let Some(step) = step {
        arrows::paint(painter, lines.unit(), &step.arrows, |note| {
            Spots::new(grid).fixed(lines.rect_of(note.cell), note.shape)
        });
    }
}

/// Hints name rows and columns by these. They stand beside the `window` through which the `board`
/// is seen.
fn numbers(painter: &Painter, board: Rect, window: Rect, size: u8, margin: f32) {
    let out = window.min - Vec2::splat(margin / 2.0 + 1.0);
    for line in 0..size {
        let middle = board.lerp_inside(Vec2::splat((f32::from(line) + 0.5) / f32::from(size)));
        let number =
            Text::new((line + 1).to_string(), (margin * 0.7).max(margin.min(12.0) - 1.0)).dim();
        let above = window.x_range().contains(middle.x).then_some(pos2(middle.x, out.y));
        let beside = window.y_range().contains(middle.y).then_some(pos2(out.x, middle.y));
        for centre in above.into_iter().chain(beside) {
            number
                .clone()
                .inscribe_centred(painter, Rect::from_center_size(centre, Vec2::splat(margin)));
        }
    }
}
