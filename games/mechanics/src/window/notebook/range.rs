//! The range of a graph that is fitted: two grips on the graph, and two fields under it.

use egui::accesskit::{Action, Role};
use egui::{CursorIcon, Rect, Response, Sense, Ui, vec2};
use pocketcade_ui::instruments::slider_steps;
use pocketcade_ui::theme::{GOLD, INK, TARGET, palette};
use pocketcade_ui::widgets::{Button, announce_as, places};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use super::chart::Axes;
use super::scale::Scale;
use crate::window::form;
use crate::words::{exact, to_figures};

/// The ends that a grip in the hand has set so far. The fit waits until it is let go.
#[derive(Default)]
pub(super) struct Range(Option<[f64; 2]>);

impl Range {
    /// `all` is where the points are. Returns the range, which is `between` unless it was changed.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        axes: Axes,
        all: Scale,
        between: Option<[f64; 2]>,
    ) -> Option<[f64; 2]> {
        let before = between.unwrap_or([all.low, all.high]);
        let mut ends = self.0.take().unwrap_or(before);
        let (names, mut is_held) = ([say!("notebook-from"), say!("notebook-to")], false);
        for (end, name) in names.iter().enumerate() {
            let grip = grip(ui, axes, end, name, ends[end]);
            is_held |= grip.dragged();
            ends[end] = moved(ui, &grip, axes, ends[end]).unwrap_or(ends[end]);
        }
        let places = places(ui, 3, 150.0);
        for (end, name) in names.into_iter().enumerate() {
            let (name, place) = form::caption(ui, places[end], name, "");
            ends[end] =
                form::number(ui, ("end", end), place, &name, ends[end]).unwrap_or(ends[end]);
        }
        let whole = Button::new("whole", say!("notebook-all-points")).text_size(14.0);
        if whole.enabled(between.is_some()).pressed(ui, places[2]) {
            return None;
        }
        self.0 = is_held.then_some(ends);
        if is_held || ends == before {
            return between;
        }
        Some([ends[0].min(ends[1]), ends[0].max(ends[1])])
    }
}

/// Paints an end with a veil over what lies beyond it.
fn grip(ui: &Ui, axes: Axes, end: usize, name: &str, value: f64) -> Response {
    let (plot, painter) = (axes.plot, ui.painter());
    let x = plot.x_range().clamp(axes.at([value, 0.0]).x);
    let beyond = if end == 0 { plot.with_max_x(x) } else { plot.with_min_x(x) };
    painter.rect_filled(beyond, 0.0, palette().background.gamma_multiply(0.65));
    painter.vline(x, plot.y_range(), (2.0, palette().accent));

    // Each has its own half of the height, so both can be taken where they meet.
    let centre = egui::pos2(x, plot.lerp_inside(vec2(0.0, [0.25, 0.75][end])).y);
    let rect = Rect::from_center_size(centre, vec2(TARGET, TARGET.max(plot.height() / 2.0)));
    // At the edge of a narrow page it keeps its whole width for a finger.
    let rect = rect.translate(vec2((ui.clip_rect().max.x - rect.max.x).min(0.0), 0.0));
    let response = ui.interact(rect, ui.scope_id().with(("grip", end)), Sense::drag());
    announce_as(&response, Role::Slider, name, &text(&Message::verbatim(exact(value))));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_numeric_value(value);
        node.set_min_numeric_value(axes.scales[0].low.min(value));
        node.set_max_numeric_value(axes.scales[0].high.max(value));
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let radius = if response.has_focus() { 12.0 } else { 9.0 };
    painter.circle(centre, radius, GOLD, (1.5, INK));
    response.on_hover_cursor(CursorIcon::ResizeHorizontal)
}

/// The round value to which the pointer, an arrow key or a screen reader takes a grip.
fn moved(ui: &Ui, grip: &Response, axes: Axes, value: f64) -> Option<f64> {
    let (scale, steps) = (axes.scales[0], slider_steps(ui, grip));
    let has_moved = grip.total_drag_delta().is_some_and(|way| way.x != 0.0);
    let (to, step) = match grip.interact_pointer_pos().filter(|_| has_moved) {
        Some(at) => (scale.value((at.x - axes.plot.min.x) / axes.plot.width()), scale.step(500.0)),
        None if steps != 0.0 => (value + steps * scale.step(80.0), scale.step(80.0)),
        None => return None,
    };
    Some(to_figures((to.clamp(scale.low, scale.high) / step).round() * step, 13))
}
