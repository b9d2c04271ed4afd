//! egui's button, in the console's colours and with a face of its own.

use egui::accesskit::Role;
use egui::{
    AsIdSalt, Color32, CursorIcon, Id, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, vec2,
};

use super::{Cut, Icon, Text, focus_ring, row};
use crate::theme::{GAP, GOLD, INK, PAPER, RADIUS, TARGET, ink_on, least_target, palette, shade};

const ICON: f32 = 20.0;
const PADDING: f32 = 12.0;
/// Beside a label that fills the button.
const EDGE: f32 = 3.0;
/// The size of a label under its icon, and the height of the two.
const CAPTION: f32 = 12.0;
const STACKED: f32 = ICON + 18.0;

/// A button, put in a rectangle with [`at`](Self::at).
#[derive(Clone)]
#[must_use]
pub struct Button {
    id: Id,
    label: String,
    /// What a screen reader says after the label.
    value: Option<String>,
    role: Role,
    icon: Option<Icon>,
    shows_label: bool,
    is_blank: bool,
    is_on: Option<bool>,
    is_enabled: bool,
    fill: Color32,
    text_size: f32,
}

impl Button {
    /// No two in one `Ui` may share an `id`. It keeps the focus when the label changes.
    pub fn new(id: impl AsIdSalt, label: impl Into<String>) -> Self {
        Self {
            id: Id::NULL.with(id),
            label: label.into(),
            value: None,
            role: Role::Button,
            icon: None,
            shows_label: true,
            is_blank: false,
            is_on: None,
            is_enabled: true,
            fill: palette().button,
            text_size: 16.0,
        }
    }

    /// The icon goes beside the label, or above it where the button is narrow. With no room for
    /// both, the label stays if it can be read.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The icon stands alone, and the label is its tooltip.
    pub fn only_icon(self, icon: Icon) -> Self {
        self.icon(icon).shows_label(false)
    }

    /// A label that is not shown is a tooltip.
    pub fn shows_label(self, shows_label: bool) -> Self {
        Self { shows_label, ..self }
    }

    /// Leaves its face to the caller, who paints the label on it.
    pub fn blank(self) -> Self {
        Self { is_blank: true, ..self }
    }

    /// Makes it a switch, which is lit while it is on.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self.lit(is_on) }
    }

    /// Marks it as the one that is chosen, or should be pressed next.
    pub fn lit(self, is_lit: bool) -> Self {
        if is_lit { self.fill(GOLD) } else { self }
    }

    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Says what is painted on it besides its label.
    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn fill(self, fill: Color32) -> Self {
        Self { fill, ..self }
    }

    pub fn text_size(self, text_size: f32) -> Self {
        Self { text_size, ..self }
    }

    /// The width that it would like.
    pub fn width(&self, painter: &Painter) -> f32 {
        if !self.shows_label {
            return TARGET;
        }
        let icon = self.icon.map_or(0.0, |_| ICON + GAP);
        (icon + Text::new(&self.label, self.text_size).width(painter) + 2.0 * PADDING).max(TARGET)
    }

    /// The height that it needs in `width`, for its label to keep its size.
    pub fn height(&self, painter: &Painter, width: f32) -> f32 {
        let lines = Text::new(&self.label, self.text_size).height(painter, width - 2.0 * EDGE);
        least_target(painter.ctx()).max(lines + GAP)
    }

    /// Shows it as the next row of a page that runs down `ui`, as high as it needs.
    pub fn in_row(self, ui: &mut Ui) -> Response {
        let height = self.height(ui.painter(), ui.available_width());
        let rect = row(ui, height);
        self.at(ui, rect)
    }

    /// Shows it, and tells whether it was pressed. What that changes is drawn in the next frame.
    pub fn pressed(self, ui: &mut Ui, rect: Rect) -> bool {
        self.at(ui, rect).clicked().then(|| ui.ctx().request_repaint()).is_some()
    }

    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let rect =
            rect.with_max_x(rect.max.x.max(rect.min.x)).with_max_y(rect.max.y.max(rect.min.y));
        let mut own =
            ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(self.id)).max_rect(rect));
        let widgets = &mut own.visuals_mut().widgets;
        for (look, lift) in [
            (&mut widgets.inactive, 0.0),
            (&mut widgets.hovered, 0.12),
            (&mut widgets.active, -0.12),
        ] {
            (look.weak_bg_fill, look.bg_stroke) = (shade(self.fill, lift), Stroke::NONE);
        }
        let button = egui::Button::new(()).min_size(rect.size()).corner_radius(RADIUS);
        // Undo, say, keeps the focus after its last use. One more Enter would else go to the game.
        let is_spent = !self.is_enabled && own.memory(|it| it.has_focus(own.next_auto_id()));
        let response = match is_spent {
            true => own.add(button.sense(Sense::focusable_noninteractive())),
            false => own.add_enabled(self.is_enabled, button),
        };
        // egui's button has no text here, so its focus event would name nothing.
        response.widget_info(|| egui::WidgetInfo {
            selected: self.is_on.filter(|_| self.role != Role::Tab),
            ..egui::WidgetInfo::labeled(self.role, self.is_enabled, &self.label)
        });
        ui.ctx().accesskit_node_builder(response.id, |node| {
            self.value.iter().for_each(|value| node.set_value(&**value));
            if is_spent {
                node.set_disabled();
            }
            match self.is_on {
                Some(is_on) if self.role == Role::Tab => node.set_selected(is_on),
                Some(is_on) => node.set_toggled(is_on.into()),
                None => {}
            }
        });

        let painter = ui.painter();
        // On a light ground, gold and paper differ from their surroundings in little but hue.
        let edge = match self.fill {
            GOLD => Stroke::new(2.0, palette().accent),
            PAPER => Stroke::new(1.0, palette().rim),
            _ => Stroke::NONE,
        };
        painter.rect_stroke(rect, RADIUS, edge, StrokeKind::Inside);
        if response.has_focus() {
            focus_ring(painter, rect);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let ink = ink_on(self.fill);
        let faded = ink.lerp_to_gamma(self.fill, 0.7);
        self.paint_face(painter, rect, if self.is_enabled { ink } else { faded });

        let response = if self.shows_label { response } else { response.on_hover_text(self.label) };
        if self.is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    /// egui's own face can hold neither a drawn icon nor text that is bold or shrinks to fit.
    fn paint_face(&self, painter: &Painter, rect: Rect, ink: Color32) {
        let square = |room: Rect| room.at_most(Vec2::splat(ICON));
        let label = |size| {
            let text = Text::new(&self.label, size).colour(ink);
            if ink == INK && size > CAPTION { text.bold() } else { text }
        };
        let mut face = rect.shrink2(vec2(EDGE, 0.0));
        match self.icon {
            Some(icon) if !self.shows_label => icon.paint(painter, square(face), ink),
            Some(icon) if self.width(painter) <= rect.width() + GAP => {
                face = face.at_most(vec2(self.width(painter) - 2.0 * PADDING + 1.0, rect.height()));
                icon.paint(painter, square(face.cut_left(ICON)), ink);
                label(self.text_size).inscribe_centred(painter, face);
            }
            Some(_) if self.is_better_in_words(painter, face) => {
                label(self.text_size).inscribe_legibly(painter, face)
            }
            Some(icon) if face.height() < STACKED - 2.0 => icon.paint(painter, square(face), ink),
            Some(icon) => {
                face = face.at_most(vec2(rect.width(), STACKED));
                icon.paint(painter, square(face.with_max_y(face.min.y + ICON + 2.0)), ink);
                label(CAPTION).inscribe_centred(painter, face.cut_bottom(14.0));
            }
            None if self.shows_label && !self.is_blank => {
                label(self.text_size).inscribe_legibly(painter, face)
            }
            None => {}
        }
    }

    /// Whether the label is to stand without its icon. As a caption it would not fit a low `face`,
    /// and on a wide one it would be small just where large text was asked for.
    fn is_better_in_words(&self, painter: &Painter, face: Rect) -> bool {
        let is_magnified = least_target(painter.ctx()) < TARGET;
        (face.height() < STACKED - 2.0 || is_magnified && face.width() >= 2.0 * TARGET)
            && Text::new(&self.label, CAPTION).fits(painter, face)
    }
}
