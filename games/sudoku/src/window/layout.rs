//! Shares the view between the grid and the panel.

use egui::{Rangef, Rect, Ui, Vec2, vec2};
use pocketcade_ui::theme::{GAP, TARGET, least_target};
use pocketcade_ui::usual_height;
use pocketcade_ui::widgets::Cut;

pub(super) const TOOLS_HEIGHT: f32 = 48.0;
/// Two lines of small text.
pub(super) const REMARK_HEIGHT: f32 = TARGET;
pub(super) const PAD_ROW: Rangef = Rangef { min: TARGET, max: 62.0 };
const STATUS_HEIGHT: f32 = 26.0;
const SIDE_PANEL: Rangef = Rangef { min: 6.0 * (TARGET + GAP), max: 370.0 };
/// A long hint takes room from the grid, as long as its notes can still be read.
const SMALLEST_GRID: f32 = 260.0;

/// Whether large text leaves a phone too few points for usual rows of buttons. It asks of the
/// window, so that a scroll bar that comes and goes cannot change the answer.
pub(super) fn is_cramped(ui: &Ui) -> bool {
    least_target(ui.ctx()) < TARGET
}

/// Whether that phone is upright.
pub(super) fn is_narrow(ui: &Ui) -> bool {
    is_cramped(ui) && ui.ctx().content_rect().aspect_ratio() < 1.5
}

/// The height that a screen needs.
#[derive(Clone, Copy, Default)]
pub(super) enum Height {
    #[default]
    Usual,
    Fixed(f32),
    /// So much more than a grid that fills the width.
    BesidesGrid(f32),
}

impl Height {
    pub(super) fn at(self, width: f32) -> f32 {
        match self {
            Self::Usual => usual_height(width),
            Self::Fixed(height) => height,
            Self::BesidesGrid(rest) => width + rest,
        }
    }
}

/// The drawers that take the pad's place have two rows.
fn pad_height(rows: usize) -> f32 {
    rows.max(2) as f32 * (PAD_ROW.min + GAP)
}

pub(super) struct Layout {
    pub(super) status: Rect,
    pub(super) grid: Rect,
    pub(super) panel: Rect,
}

impl Layout {
    /// The panel goes beside the grid or below it, whichever leaves the larger grid.
    /// `card_height` is what a card on the panel needs at a width.
    pub(super) fn new(room: Rect, pad_rows: usize, card_height: impl Fn(f32) -> f32) -> Self {
        let side_above = |panel: f32| {
            room.width()
                .min(room.height() - STATUS_HEIGHT - TOOLS_HEIGHT - panel - 3.0 * GAP)
                .max(0.0)
        };
        let above = side_above(pad_height(pad_rows) + REMARK_HEIGHT);
        let beside = room.height().min(room.width() - SIDE_PANEL.min - 3.0 * GAP);
        if beside > above {
            let mut panel = room.at_most(vec2(beside + SIDE_PANEL.max, beside.max(340.0)));
            let grid = panel.cut_left(beside).at_most(Vec2::splat(beside));
            panel.min.x += 2.0 * GAP;
            Self { status: panel.cut_top(STATUS_HEIGHT + GAP), grid, panel }
        } else {
            let mut panel = room.at_most(vec2(above.max(SIDE_PANEL.max), room.height()));
            let side = side_above(card_height(panel.width())).max(SMALLEST_GRID).min(above);
            let status = panel.cut_top(STATUS_HEIGHT);
            Self { status, grid: panel.cut_top(side).at_most(Vec2::splat(side)), panel }
        }
    }
}
