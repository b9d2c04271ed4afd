//! One entry of the launcher: a picture and a few lines, all of which is one button.

use egui::accesskit::Role;
use egui::{
    Align2, CursorIcon, Painter, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use pocketcade_console::screen::{Entry, EntryKind};
use pocketcade_console::{Cartridges, Event};
use pocketcade_ui::theme::{GAP, RADIUS, TARGET, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

use super::art;

/// The measures of the cards of one row.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// The side of the picture.
    pub(super) picture: f32,
    /// Whether the picture is above the words, and not beside them.
    pub(super) is_upright: bool,
    pub(super) padding: f32,
    pub(super) heading_size: f32,
    pub(super) detail_size: f32,
}

pub(super) struct Card<'a> {
    pub(super) games: &'a Cartridges,
    pub(super) entry: &'a Entry,
    pub(super) index: usize,
    pub(super) is_chosen: bool,
    pub(super) look: Look,
}

impl Card<'_> {
    /// The height that it needs in `width`.
    pub(super) fn height(&self, painter: &Painter, width: f32) -> f32 {
        let Look { picture, is_upright, padding, .. } = self.look;
        let words = self.words_height(painter, self.words_width(width));
        let inside = if is_upright { picture + GAP + words } else { picture.max(words) };
        (inside + 2.0 * padding).max(TARGET)
    }

    pub(super) fn show(&self, ui: &mut Ui, rect: Rect, intents: &mut Intents) {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(self.index).max_rect(rect));
        let cross = self.is_removable().then(|| self.cross(rect));
        let target = cross.map_or(rect, |cross| rect.with_max_x(cross.min.x));
        let response = ui.interact(target, ui.scope_id().with("card"), Sense::click());
        let role = match self.entry.kind {
            EntryKind::Guide(_) => Role::Link,
            _ => Role::Button,
        };
        response.widget_info(|| WidgetInfo::labeled(role, true, self.name()));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_selected(self.is_chosen);
            self.value().into_iter().for_each(|value| node.set_value(value));
        });
        if ui.is_rect_visible(rect) {
            self.paint(ui.painter(), rect, response.hovered(), response.has_focus());
        }
        if response.gained_focus() {
            intents.push(Event::ChooseEntry(self.index));
            ui.scroll_to_rect(rect, None);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            intents.push(Intent::Launch(self.index));
        }
        if let Some(cross) = cross {
            let remove = Button::new("remove", say!("window-remove-round", round = self.round()));
            if remove.only_icon(Icon::Close).fill(palette().panel).pressed(ui, cross) {
                intents.push(Event::RemoveRound(self.index));
            }
        }
    }

    fn is_removable(&self) -> bool {
        matches!(self.entry.kind, EntryKind::SavedRound(_))
    }

    /// Where the button that removes it goes, clear of the ring around a chosen card.
    fn cross(&self, card: Rect) -> Rect {
        let align = if self.look.is_upright { Align2::RIGHT_TOP } else { Align2::RIGHT_CENTER };
        align.align_size_within_rect(Vec2::splat(TARGET), card.shrink(GAP / 2.0 + 1.0))
    }

    fn name(&self) -> String {
        match self.entry.kind {
            EntryKind::SavedRound(_) => self.round(),
            EntryKind::Removed(_) => say!("window-undo-removal", round = self.round()),
            _ => text(&self.entry.title),
        }
    }

    fn round(&self) -> String {
        let Entry { title, detail, .. } = self.entry.clone();
        say!("window-saved-round", title = title, progress = detail)
    }

    /// What it shows and its name does not say.
    fn value(&self) -> Option<String> {
        let (name, mut lines) = (self.name(), self.lines());
        lines.retain(|line| !name.contains(line));
        (!lines.is_empty()).then(|| lines.join(", "))
    }

    /// Its heading, and then the rest.
    fn lines(&self) -> Vec<String> {
        let Entry { kind, title, detail, date, .. } = self.entry.clone();
        let mut lines = match kind {
            EntryKind::SavedRound(_) if self.index == 0 => {
                vec![say!("window-go-on", title = title), text(&detail)]
            }
            EntryKind::Game(_) | EntryKind::Daily(_) | EntryKind::SavedRound(_) => {
                vec![text(&title), text(&detail)]
            }
            EntryKind::Removed(_) => {
                vec![say!("window-undo"), say!("window-removed", round = detail)]
            }
            EntryKind::Extra(_) | EntryKind::Guide(_) | EntryKind::Scores => vec![text(&title)],
        };
        lines.extend(date.as_ref().map(text));
        lines
    }

    fn texts(&self) -> impl Iterator<Item = Text> {
        let (lines, look) = (self.lines(), self.look);
        let is_label = lines.len() == 1;
        lines.into_iter().enumerate().map(move |(index, line)| match index {
            0 if is_label => Text::new(line, look.heading_size),
            0 => Text::new(line, look.heading_size).bold(),
            _ => Text::new(line, look.detail_size).dim(),
        })
    }

    fn words_width(&self, card_width: f32) -> f32 {
        let Look { picture, is_upright, padding, .. } = self.look;
        let right = if self.is_removable() && !is_upright { TARGET + GAP } else { padding };
        card_width - right - if is_upright { padding } else { picture + 2.0 * padding }
    }

    fn words_height(&self, painter: &Painter, width: f32) -> f32 {
        self.texts().map(|text| text.height(painter, width)).sum()
    }

    fn paint(&self, painter: &Painter, rect: Rect, is_hovered: bool, has_focus: bool) {
        let (Look { picture, is_upright, padding, .. }, radius) = (self.look, 1.5 * RADIUS);
        let fill = palette().panel.lerp_to_gamma(palette().text, f32::from(is_hovered) * 0.04);
        painter.rect_filled(rect, radius, fill);
        if self.is_chosen {
            let colour = if has_focus { palette().text } else { palette().accent };
            painter.rect_stroke(rect, radius, (2.5, colour), StrokeKind::Inside);
        }
        let (mut inside, width) = (rect.shrink(padding), self.words_width(rect.width()));
        let strip = if is_upright { inside.cut_top(picture) } else { inside.cut_left(picture) };
        self.paint_picture(painter, strip.at_most(Vec2::splat(picture)));

        let (align, mut corner) = match is_upright {
            true => (Align2::CENTER_TOP, inside.min),
            false => {
                let rise = self.words_height(painter, width) / 2.0;
                (Align2::LEFT_TOP, strip.right_center() + vec2(padding, -rise))
            }
        };
        for text in self.texts() {
            let height = text.height(painter, width);
            text.inscribe_wrapped(painter, Rect::from_min_size(corner, vec2(width, height)), align);
            corner.y += height;
        }
    }

    fn paint_picture(&self, painter: &Painter, rect: Rect) {
        let icon = match self.entry.kind {
            EntryKind::Game(name) | EntryKind::SavedRound(name) | EntryKind::Extra(name) => {
                let Some(game) = self.games.game(name) else { return };
                return art::picture(painter, rect, game, self.entry.round.as_deref());
            }
            EntryKind::Daily(_) => return art::calendar(painter, rect),
            EntryKind::Guide(_) => Icon::Pencil,
            EntryKind::Removed(_) => Icon::Undo,
            EntryKind::Scores => Icon::Cup,
        };
        icon.paint(painter, rect.at_most(Vec2::splat(26.0)), palette().accent);
    }
}
