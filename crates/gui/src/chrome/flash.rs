//! A few words that go by themselves, such as that a link is copied.

use egui::accesskit::Role;
use egui::{Align2, Context, Id, LayerId, Order, Rect, Ui, vec2};
use pocketcade_ui::theme::{GAP, INK, RADIUS, TEAL, least_target};
use pocketcade_ui::widgets::{Text, describe};

use super::toolbar::is_rail;

const SECONDS: f64 = 2.5;
/// It covers all of a phone's toolbar.
const WIDTH: f32 = 420.0;

/// Its words, and when they go.
#[derive(Default)]
pub(crate) struct Flash(Option<(String, f64)>);

impl Flash {
    pub(crate) fn new(ctx: &Context, words: String) -> Self {
        Self(Some((words, ctx.input(|input| input.time) + SECONDS)))
    }

    pub(crate) fn words(&self) -> Option<&str> {
        self.0.as_ref().map(|(words, _)| words.as_str())
    }

    /// The view should not jump for so short a time, so it lies over the toolbar or an edge of
    /// `window`. It goes at the next press, and so covers nothing that is being dragged.
    pub(crate) fn show(&mut self, ui: &mut Ui, window: Rect) {
        let (now, is_pressed) = ui.input(|input| (input.time, input.pointer.any_pressed()));
        self.0.take_if(|(_, end)| is_pressed || now >= *end);
        let Some((words, end)) = &self.0 else { return };
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("flash")));
        let text = Text::new(words, 16.0).colour(INK).bold();
        let width = window.width().min(WIDTH);
        let height = least_target(ui.ctx()).max(text.height(&painter, width - 2.0 * GAP) + GAP);
        let edge = if is_rail(window) { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
        let place = edge.align_size_within_rect(vec2(width, height), window);
        painter.rect_filled(place, RADIUS, TEAL);
        text.inscribe_lines(&painter, place.shrink2(vec2(GAP, 0.0)), Align2::CENTER_CENTER);
        describe(ui, place, Role::Label, words, "");
        ui.ctx().request_repaint_after_secs((end - now) as f32);
    }
}
