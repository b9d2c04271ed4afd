//! Shape Sudoku in characters.

mod cell;
mod grid;
mod panel;

use pocketcade_console::Console;
use pocketcade_sudoku_solver::letter;
use pocketcade_tui::style::{centred, hue};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use self::grid::Plan;
use crate::game::LargeSudoku;
use crate::history::History;
use crate::program::Sudoku;
use crate::switches::look_switches;

/// As on the LCD. No font has a triangle at nine angles, so larger grids have digits.
const SHAPES: [char; 6] = ['▲', '▶', '▼', '◀', '◤', '◢'];
const PANEL_WIDTH: u16 = 29;
/// A grid that would leave the words less than this is scrolled.
const LEAST_PANEL_WIDTH: u16 = 20;

struct Painter<'a> {
    game: &'a LargeSudoku,
    history: &'a History,
    console: &'a Console,
    size: u8,
    has_digits: bool,
    has_colours: bool,
}

pub(super) fn draw(frame: &mut Frame<'_>, area: Rect, console: &Console) {
    let Some(sudoku) = console.playing::<Sudoku>() else { return };
    let (game, history) = (sudoku.game(), sudoku.history());
    let size = game.board().cells().size();
    let [has_colours, has_digits] = look_switches(game).map(|key| console.settings().is_on(key));
    let has_colours = has_colours && size <= 9;
    let has_digits = has_digits || usize::from(size) > SHAPES.len();
    let painter = Painter { game, history, console, size, has_digits, has_colours };

    let plan = Plan::new(game.board().cells(), area.width.saturating_sub(PANEL_WIDTH), area.height);
    let (width, height) = plan.extent();
    let width = width.min(area.width.saturating_sub(LEAST_PANEL_WIDTH));
    let whole = centred(area, (width + 40).min(area.width), height);
    plan.draw(frame.buffer_mut(), Rect { width, ..whole }.intersection(area), &painter);
    let panel = Rect { x: whole.x + width, width: whole.width.saturating_sub(width), ..area };
    painter.panel(frame, panel.intersection(area), whole.y);
}

impl Painter<'_> {
    fn shape(&self, shape: u8) -> Span<'static> {
        let face = if self.has_digits { letter(shape) } else { SHAPES[usize::from(shape - 1)] };
        Span::styled(
            face.to_string(),
            if self.has_colours { hue(shape - 1).into() } else { Style::new() },
        )
    }
}
