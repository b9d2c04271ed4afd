//! News of the run: why an action was refused, or why it has stopped, measures nothing or is slow.

use egui::{Align2, Painter, Rect, Ui, vec2};
use pocketcade_ui::theme::{GAP, INK, PAPER, RADIUS};
use pocketcade_ui::widgets::Text;
use pocketcade_ui::words::{say, text};

use super::{Bench, Lab, Tab, lesson};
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

impl Lab {
    /// There is none while the scene is dragged, since it might cover what is held.
    pub(super) fn news(&self, bench: &Bench) -> Option<String> {
        let lag = self.lag.is_behind.then(|| say!("mechanics-lag"));
        // The lesson says it too, but at its end, which may be out of view.
        let spoilt = lesson::spoilt(bench.game).filter(|_| self.tab == Tab::Try);
        let said = bench.game.status().map(|it| text(&it)).or(spoilt).or(lag);
        said.filter(|_| !self.is_retyping && !self.is_dragged)
    }
}

/// A banner.
pub(super) struct News {
    said: Text,
    pub(super) place: Rect,
}

impl News {
    pub(super) fn new(
        painter: &Painter,
        said: String,
        size: f32,
        room: Rect,
        align: Align2,
    ) -> Self {
        let (said, inner) = (Text::new(said, size).colour(PAPER), room.shrink(GAP));
        let needed = said.galley(painter, inner.width() - 2.0).size() + vec2(2.0, 0.0);
        Self { said, place: align.align_size_within_rect(needed, inner).expand(GAP) }
    }

    pub(super) fn show(self, ui: &mut Ui) {
        ui.painter().rect_filled(self.place, RADIUS, INK);
        self.said.wrapped(ui, self.place.shrink(GAP), Align2::CENTER_CENTER);
    }
}
