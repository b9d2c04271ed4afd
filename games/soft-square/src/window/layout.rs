//! Where the lab's parts go, from a phone to a projector.

use egui::{Pos2, Rect, Vec2, vec2};
use pocketcade_ui::instruments::tabs_height;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Cut, fit, fitting};

use super::status::Status;
use crate::picture::{HEIGHT, WIDTH};

/// A room that was measured for its buttons may have been rounded down by this much.
const ROUNDING: f32 = 0.5;
pub(super) const SCREEN: Vec2 = vec2(WIDTH as f32, HEIGHT as f32);
/// From this size on, the energies, the timeline and the overlays' switches are always in view.
const SPREAD: Vec2 = vec2(800.0, 470.0);
/// From this height on, a wide window has all the controls beside the playfield.
const TALL_SIDE: f32 = 520.0;
/// Below this width, which large text leaves of a phone, all is one column that scrolls.
pub(super) const COLUMN: f32 = 330.0;
const STATUS: f32 = 40.0;
const TABS: usize = 6;
/// Launch, Pause and Reset.
pub(super) const LAUNCH: Grid = Grid { count: 3, columns: 3, least: 64.0 };
/// Those three and the way to the toy, in a column.
const LAUNCH_AND_TOY: Grid = Grid { count: 4, columns: 4, least: 64.0 };
const TOY: f32 = 68.0;

pub(super) struct Layout {
    pub(super) field: Rect,
    pub(super) status: Rect,
    pub(super) controls: Controls,
    /// The way to the toy, unless a prompt needs its room.
    pub(super) toy: Option<Rect>,
    pub(super) tabs: Rect,
    pub(super) page: Rect,
    /// Where the tip is, if neither the playfield nor the status has room for it.
    pub(super) tip: Option<Rect>,
    pub(super) spread: Option<Spread>,
}

pub(super) struct Controls {
    pub(super) launch: [Rect; 3],
    pub(super) steering: Rect,
}

impl Controls {
    fn in_row(mut row: Rect) -> Self {
        let steering = row.cut_right(((row.width() - GAP) / 2.0).min(210.0));
        Self { launch: LAUNCH.places(row), steering }
    }
}

/// The parts that a small screen keeps behind tabs.
pub(super) struct Spread {
    pub(super) time: Rect,
    pub(super) overlays: Rect,
    pub(super) energy: Rect,
}

impl Layout {
    /// Only a column gives the page the height that it asks for. The `status` moves no control, so
    /// nothing jumps under a finger.
    pub(super) fn new(room: Rect, page: f32, status: Status) -> Self {
        let beside = room.width() - room.height() * SCREEN.x / SCREEN.y - 2.0 * GAP;
        if room.width() < COLUMN {
            Self::column(room, page, status)
        } else if room.height() >= TALL_SIDE && beside >= targets(8) {
            Self::wide(room)
        } else if room.width() >= SPREAD.x && room.height() >= SPREAD.y {
            Self::spread(room)
        } else if room.width() > 1.15 * room.height() {
            Self::sideways(room, status)
        } else {
            Self::upright(room, status)
        }
    }

    pub(super) fn column_height(width: f32, page: f32, status: Status) -> f32 {
        Self::column(Rect::from_min_size(Pos2::ZERO, vec2(width, 0.0)), page, status).status.max.y
    }

    fn column(mut room: Rect, page: f32, status: Status) -> Self {
        let width = room.width();
        let field = room.cut_top(field_height(width));
        let buttons = room.cut_top(LAUNCH_AND_TOY.height(width));
        let [launch @ .., toy] = LAUNCH_AND_TOY.places::<4>(buttons);
        let controls = Controls { launch, steering: room.cut_top(TARGET) };
        let (tabs, page) = (room.cut_top(tabs_height(TABS, 48.0, width)), room.cut_top(page));
        let strip = room.cut_top(text_height(780.0, width));
        let (tip, status) = match status {
            Status::Quiet => (None, strip),
            _ => (Some(strip), room.cut_top(2.0 * text_height(680.0, width))),
        };
        Self { field, status, controls, toy: Some(toy), tabs, page, tip, spread: None }
    }

    fn wide(room: Rect) -> Self {
        let width = room.height() * SCREEN.x / SCREEN.y;
        let mut side = room.at_most(vec2(width + targets(12), room.height()));
        let field = side.cut_left(width);
        side.min.x += GAP;
        let (controls, time) = (side.cut_top(TARGET), side.cut_top(TARGET));
        let status = side.cut_top(STATUS + GAP);
        let (overlays, page) = (side.cut_bottom(TARGET), side.cut_bottom(targets(3)));
        let mut tabs = side.cut_bottom(TARGET);
        let (controls, toy) = (Controls::in_row(controls), Some(tabs.cut_right(TOY)));
        let spread = Some(Spread { time, overlays, energy: side });
        Self { field, status, controls, toy, tabs, page, tip: None, spread }
    }

    fn spread(room: Rect) -> Self {
        let below = STATUS + 2.0 * TARGET + 3.0 * GAP;
        let most = vec2(room.width() - targets(7) - 2.0 * GAP, room.height() - below);
        let field = fit(SCREEN, Rect::from_min_size(room.min, most)).size();
        let height = (field.y + below).max(SPREAD.y + 2.0 * TARGET);
        let mut side = room.at_most(vec2(field.x + targets(12), height));
        let mut stage = side.cut_left(field.x);
        side.min.x += GAP;
        let time = stage.cut_bottom(TARGET);
        let (controls, status) = (stage.cut_bottom(TARGET), stage.cut_bottom(STATUS));
        let overlays = side.cut_bottom(TARGET);
        let page = side.cut_bottom(targets(if side.height() < 480.0 { 3 } else { 5 }));
        let mut tabs = side.cut_bottom(TARGET);
        let (controls, toy) = (Controls::in_row(controls), Some(tabs.cut_right(TOY)));
        let spread = Some(Spread { time, overlays, energy: side });
        Self { field: fit(SCREEN, stage), status, controls, toy, tabs, page, tip: None, spread }
    }

    fn sideways(mut room: Rect, status: Status) -> Self {
        let mut page = room.cut_right(targets(if room.width() < 660.0 { 6 } else { 7 }));
        let (controls, tabs) = (Controls::in_row(page.cut_top(TARGET)), page.cut_top(TARGET));
        let (status, toy) = share_with_toy(room.cut_bottom(STATUS + 2.0 * GAP), status);
        Self {
            field: fit(SCREEN, room),
            status,
            controls,
            toy,
            tabs,
            page,
            tip: None,
            spread: None,
        }
    }

    fn upright(mut page: Rect, status: Status) -> Self {
        let status_height = STATUS + GAP;
        let most = page.height() - status_height - targets(5) - 2.0 * GAP;
        let height = field_height(page.width()).min(most).max(2.0 * TARGET);
        let field = fit(SCREEN, page.cut_top(height));
        let (status, toy) = share_with_toy(page.cut_top(status_height), status);
        let (controls, tabs) = (Controls::in_row(page.cut_top(TARGET)), page.cut_top(TARGET));
        Self { field, status, controls, toy, tabs, page, tip: None, spread: None }
    }
}

fn share_with_toy(mut strip: Rect, status: Status) -> (Rect, Option<Rect>) {
    let toy = (status != Status::Prompt).then(|| strip.cut_right(TOY));
    (strip, toy)
}

/// The height of a small text that would be so long in one line.
pub(super) fn text_height(length: f32, width: f32) -> f32 {
    15.0 * (length / width.max(TARGET)).ceil()
}

/// The length of a row of `count` touch targets.
pub(super) fn targets(count: usize) -> f32 {
    count as f32 * (TARGET + GAP) - GAP
}

pub(super) fn field_height(width: f32) -> f32 {
    width * SCREEN.y / SCREEN.x
}

/// Equal cells, row by row.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) count: usize,
    /// How many it has side by side, where each is still `least` wide.
    pub(super) columns: usize,
    pub(super) least: f32,
}

impl Grid {
    pub(super) fn height(self, width: f32) -> f32 {
        targets(self.count.div_ceil(self.columns_in(width)))
    }

    /// The cells from the top of `room`, in more columns if they would be too low to touch.
    pub(super) fn cells(self, room: Rect) -> impl Iterator<Item = Rect> {
        let squeezed = self.count.div_ceil(fitting(room.height() + ROUNDING, TARGET));
        let columns = self
            .columns_in(room.width())
            .max(squeezed)
            .min(fitting(room.width() + ROUNDING, TARGET));
        let rows = self.count.div_ceil(columns);
        let grid = room.with_max_y(room.max.y.min(room.min.y + 1.3 * targets(rows)));
        let cell = move |index| grid.piece(columns, rows, index);
        // The last one fills its row.
        (1..=self.count).map(move |number| match cell(number - 1) {
            last if number == self.count => last.with_max_x(room.max.x),
            other => other,
        })
    }

    pub(super) fn places<const COUNT: usize>(self, room: Rect) -> [Rect; COUNT] {
        let mut cells = self.cells(room);
        std::array::from_fn(|_| cells.next().unwrap_or(Rect::ZERO))
    }

    fn columns_in(self, width: f32) -> usize {
        let rows = self.count.div_ceil(self.columns.min(fitting(width + ROUNDING, self.least)));
        self.count.div_ceil(rows)
    }
}
