//! A slider that carries its name and value, and can be touched all over. egui's own answers only
//! on its thin rail, and has neither the scales nor the room for words that these need.

use egui::accesskit::{Action, ActionData, Role};
use egui::{
    Align2, Color32, CursorIcon, Key, Painter, Pos2, Rect, Response, Sense, Ui, WidgetInfo, pos2,
    vec2,
};

use crate::theme::{GAP, RADIUS, palette};
use crate::widgets::{Cut, Text, focus_ring, keep_arrows};

const KNOB: f32 = 8.0;
const TEXT_SIZE: f32 = 13.0;
/// The words go in two lines if one would shrink the name below this share of its size.
const TIGHTEST: f32 = 0.9;

pub struct Slider<'a> {
    pub id: &'static str,
    pub label: String,
    pub value: f64,
    /// The value in words.
    pub reading: String,
    /// The value at a position. It never falls.
    pub scale: &'a dyn Fn(f64) -> f64,
    /// From 0 to 1.
    pub position: f64,
    /// How far an arrow key moves it.
    pub step: f64,
    /// Whether its value has any effect now.
    pub is_live: bool,
}

impl Slider<'_> {
    /// Returns the other value to which it is being moved.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Option<f64> {
        let id = ui.scope_id().with(("slider", self.id));
        let response = ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(self.reading.clone()),
            value: Some(self.value),
            ..WidgetInfo::labeled(Role::Slider, true, &self.label)
        });
        let [least, most] = [0.0, 1.0].map(self.scale);
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_min_numeric_value(least);
            node.set_max_numeric_value(most);
            for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                node.add_action(action);
            }
        });
        let face = rect.at_most(vec2(rect.width() - 2.0 * KNOB - 6.0, 38.0));
        self.paint(ui, &response, face);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }

        let response = response.on_hover_cursor(CursorIcon::ResizeHorizontal);
        let dragged = pointed(ui, &response).map(|at| (at.x - face.min.x) / face.width());
        let steps = slider_steps(ui, &response);
        let stepped = (steps != 0.0).then_some(self.position + steps * self.step);
        dragged
            .filter(|share| share.is_finite())
            .map(f64::from)
            .or(stepped)
            .map(|to| (self.scale)(to.clamp(0.0, 1.0)))
            .or(asked_value(ui, &response).map(|value| value.clamp(least, most)))
            .filter(|&value| value != self.value)
    }

    fn paint(&self, ui: &Ui, response: &Response, face: Rect) {
        let painter = ui.painter();
        painter.rect_filled(response.rect, RADIUS, palette().panel);
        if response.has_focus() {
            focus_ring(painter, response.rect);
        }
        let [ink, fill] =
            if self.is_live { [palette().text, palette().teal] } else { [palette().dim_text; 2] };
        let is_stacked = self.write(painter, face, ink);

        let (radius, y) = if is_stacked { (KNOB - 2.0, 4.0) } else { (KNOB, KNOB + 1.0) };
        let knob = pos2(face.min.x + face.width() * self.position as f32, face.max.y - y);
        let rail = Rect::from_x_y_ranges(face.x_range(), knob.y - 2.5..=knob.y + 2.5);
        painter.rect_filled(rail, 2.5, palette().button);
        painter.rect_filled(rail.with_max_x(knob.x), 2.5, fill);
        painter.circle_filled(knob, radius + f32::from(response.hovered()), ink);
    }

    /// Paints the name and the value, and tells whether they took two lines.
    fn write(&self, painter: &Painter, face: Rect, ink: Color32) -> bool {
        let name = Text::new(&self.label, TEXT_SIZE).dim();
        let reading = Text::new(&self.reading, TEXT_SIZE).colour(ink);
        let least = TIGHTEST * name.width(painter);
        let is_stacked = least + GAP + reading.width(painter) > face.width();
        let line = |top: f32| {
            let line = Rect::from_min_size(face.min + vec2(0.0, top), vec2(face.width(), 15.0));
            line.expand2(vec2(if is_stacked { GAP } else { 0.0 }, 0.0))
        };
        let (first, last) =
            if is_stacked { (line(-2.0), line(12.0)) } else { (line(1.5), line(1.5)) };
        let beside =
            first.with_max_x(reading.inscribe(painter, last, Align2::RIGHT_CENTER).min.x - 4.0);
        if least > first.width() && self.label.contains(' ') {
            name.inscribe_lines(painter, beside.with_max_y(last.max.y + 1.0), Align2::LEFT_TOP);
        } else {
            name.inscribe(painter, if is_stacked { first } else { beside }, Align2::LEFT_CENTER);
        }
        is_stacked
    }
}

/// Where the pointer wants the knob. A finger that sets off up or down scrolls the page instead.
fn pointed(ui: &Ui, response: &Response) -> Option<Pos2> {
    let at = response.interact_pointer_pos()?;
    if !ui.input(|input| input.has_touch_screen()) || response.clicked() {
        return Some(at);
    }
    if response.drag_started() {
        let way = response.total_drag_delta().unwrap_or_default().abs();
        ui.data_mut(|data| data.insert_temp(response.id, way.y > way.x));
    }
    let is_scrolling: bool = ui.data(|data| data.get_temp(response.id))?;
    if is_scrolling {
        ui.scroll_with_delta(vec2(0.0, response.drag_delta().y));
    }
    (!is_scrolling && (response.dragged() || response.drag_stopped())).then_some(at)
}

/// The steps to the right that arrow keys and screen readers ask for.
pub fn slider_steps(ui: &Ui, response: &Response) -> f64 {
    let has_focus = response.has_focus();
    if has_focus {
        keep_arrows(response, false);
    }
    let count = |key, action| {
        ui.input(|input| {
            let presses = if has_focus { input.num_presses(key) } else { 0 };
            (presses + input.num_accesskit_action_requests(response.id, action)) as f64
        })
    };
    count(Key::ArrowRight, Action::Increment) - count(Key::ArrowLeft, Action::Decrement)
}

/// The value that a screen reader asks for.
fn asked_value(ui: &Ui, response: &Response) -> Option<f64> {
    ui.input(|input| {
        match input.accesskit_action_requests(response.id, Action::SetValue).last()?.data {
            Some(ActionData::NumericValue(value)) if value.is_finite() => Some(value),
            _ => None,
        }
    })
}
