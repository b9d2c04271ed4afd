//! News of the run, at the top of the room.

use egui::{Align2, Painter, Rect, Ui, vec2};
use pocketcade_ui::theme::{GAP, INK, PAPER, RADIUS};
use pocketcade_ui::widgets::Text;
use pocketcade_ui::words::{say, text};

use crate::game::Mechanics;

/// Notices when the machine cannot keep up, and the scene's time runs slow.
#[derive(Default)]
pub(super) struct Lag {
    /// The clock and the run's seconds on screen when this second began.
    since: Option<(f64, f64)>,
    is_behind: bool,
}

impl Lag {
    pub(super) fn watch(&mut self, ui: &Ui, game: &Mechanics) {
        let now = (ui.input(|input| input.time), game.world().time() / game.world().scene().pace);
        let (clock, time) = *self.since.get_or_insert(now);
        if !game.is_running() || game.slowness > 1 || now.1 < time {
            *self = Self::default();
        } else if now.0 - clock >= 1.0 {
            *self = Self { since: Some(now), is_behind: now.1 - time < 0.85 * (now.0 - clock) };
        }
    }
}

/// Says why an action was refused, or why the run has stopped or is slow.
pub(super) struct News {
    said: Text,
    pub(super) place: Rect,
}

impl News {
    pub(super) fn new(
        painter: &Painter,
        room: Rect,
        game: &Mechanics,
        lag: &Lag,
        size: f32,
    ) -> Option<Self> {
        let lag = lag.is_behind.then(|| say!("mechanics-lag"));
        let said = Text::new(game.status().map(|it| text(&it)).or(lag)?, size + 1.0).colour(PAPER);
        let needed = said.galley(painter, room.width() - 6.0 * GAP).size() + vec2(2.0, 0.0);
        let place = Align2::CENTER_TOP.align_size_within_rect(needed, room.shrink(2.0 * GAP));
        Some(Self { said, place: place.expand(GAP) })
    }

    pub(super) fn show(self, ui: &mut Ui) {
        ui.painter().rect_filled(self.place, RADIUS, INK);
        self.said.wrapped(ui, self.place.shrink(GAP), Align2::CENTER_CENTER);
    }
}
