//! One entry of the launcher.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};
use pocketcade_console::screen::{Entry, EntryKind};
use pocketcade_console::{Cartridges, Event};
use pocketcade_kernel::Key;
use pocketcade_ui::theme::{GAP, RADIUS, TARGET, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

use super::{WIDTH_FOR_PICTURES, art};

const PLAY_WIDTH: f32 = 88.0;
const WAYS_WIDTH: f32 = 260.0;
/// With less beside the picture, the buttons go below it.
const WIDTH_FOR_BUTTONS: f32 = 310.0;

pub(super) struct Card<'a> {
    pub(super) games: &'a Cartridges,
    pub(super) entry: &'a Entry,
    pub(super) index: usize,
    pub(super) chosen: usize,
}

impl Card<'_> {
    pub(super) fn show(&self, ui: &mut Ui, rect: Rect, intents: &mut Intents) {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(self.index).max_rect(rect));
        // Not a button of egui's, which would take the focus that the arrows stand for here.
        let response = ui.interact(rect, ui.scope_id().with("card"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.name()));
        let is_chosen = self.index == self.chosen;
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_chosen));
        let (painter, radius) = (ui.painter(), 1.5 * RADIUS);
        painter.rect_filled(
            rect,
            radius,
            palette().panel.lerp_to_gamma(palette().text, f32::from(response.hovered()) * 0.04),
        );
        if is_chosen {
            painter.rect_stroke(
                rect,
                radius,
                Stroke::new(2.5, palette().accent),
                StrokeKind::Inside,
            );
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            self.launch(intents);
        }
        match self.entry.kind {
            EntryKind::Game(_) if rect.width() < WIDTH_FOR_PICTURES => {
                self.stacked(ui, rect, intents)
            }
            EntryKind::Game(name) => self.game(ui, rect, name, intents),
            _ => self.row(ui, rect, intents),
        }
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

    fn launch(&self, intents: &mut Intents) {
        intents.push(Intent::Launch { entry: self.index, way: self.entry.way });
    }

    fn game(&self, ui: &mut Ui, rect: Rect, name: &str, intents: &mut Intents) {
        let is_tall = rect.height() > 160.0;
        let mut inside = rect.shrink(if is_tall { 16.0 } else { 10.0 });
        let is_narrow = inside.width() - inside.height() < WIDTH_FOR_BUTTONS;
        let is_short = inside.height() < 2.0 * TARGET;
        let below = match (is_short, is_narrow) {
            (true, _) => Some(inside.cut_right(TARGET).at_most(vec2(TARGET, TARGET))),
            (_, is_narrow) => is_narrow.then(|| inside.cut_bottom(TARGET)),
        };
        art::picture(
            ui,
            inside.cut_left(inside.height()),
            self.games.game(name),
            &text(&self.entry.title),
        );
        inside.min.x += if is_tall { 2.0 * GAP } else { GAP };
        let mut buttons = below.unwrap_or_else(|| inside.cut_bottom(TARGET));

        let size = if is_tall { 30.0 } else { 22.0 };
        let title = inside.cut_top(size + if is_tall { 12.0 } else { 2.0 });
        Text::new(text(&self.entry.title), size).bold().inscribe(
            ui.painter(),
            title,
            Align2::LEFT_CENTER,
        );
        let size = if is_tall { 17.0 } else { 14.0 - f32::from(is_short) * 2.0 };
        let blurb = Text::new(text(&self.entry.detail), size);
        blurb.dim().wrapped(ui, inside, Align2::LEFT_TOP);

        self.play(ui, buttons.cut_right(PLAY_WIDTH.min(buttons.width())), !is_short, intents);
        if self.entry.ways.len() > 1 {
            self.ways(ui, buttons.cut_left(buttons.width().min(WAYS_WIDTH)), None, intents);
        }
    }

    fn stacked(&self, ui: &mut Ui, rect: Rect, intents: &mut Intents) {
        let mut inside = rect.shrink(GAP + 2.0);
        let title = Text::new(text(&self.entry.title), 22.0).bold();
        title.inscribe(ui.painter(), inside.cut_top(24.0), Align2::LEFT_CENTER);
        let play = inside.cut_bottom(TARGET);
        let ways =
            (self.entry.ways.len() > 1).then(|| [TARGET, 16.0].map(|it| inside.cut_bottom(it)));
        let blurb = Text::new(text(&self.entry.detail), 14.0).dim();
        blurb.wrapped(ui, inside, Align2::LEFT_TOP);
        self.play(ui, play, true, intents);
        ways.into_iter().for_each(|[rect, name]| self.ways(ui, rect, Some(name), intents));
    }

    fn play(&self, ui: &mut Ui, rect: Rect, shows_label: bool, intents: &mut Intents) {
        let play = Button::new("play", say!("window-play"))
            .value(text(&self.entry.title))
            .icon(Icon::Play)
            .shows_label(shows_label);
        if play.lit(self.index == self.chosen).pressed(ui, rect) {
            self.launch(intents);
        }
    }

    /// The way's `name` goes between the arrows, unless it has a place of its own.
    fn ways(&self, ui: &mut Ui, mut rect: Rect, name: Option<Rect>, intents: &mut Intents) {
        ui.painter().rect_filled(rect, RADIUS, palette().background);
        for (label, icon, key, place) in [
            (say!("window-previous-way"), Icon::Back, Key::Left, rect.cut_left(TARGET)),
            (say!("window-next-way"), Icon::Forward, Key::Right, rect.cut_right(TARGET)),
        ] {
            let step = Button::new(icon, label).value(text(&self.entry.title));
            if step.only_icon(icon).pressed(ui, place) {
                intents.walk(self.chosen, self.index);
                intents.input(key);
            }
        }
        let (ways, way) = (&self.entry.ways, self.entry.way);
        let name = name.unwrap_or(rect.with_max_y(rect.max.y - 10.0));
        Text::new(text(&ways[way].0), 16.0).centred(ui, name);
        for index in 0..ways.len() {
            let pitch = (rect.width() / ways.len() as f32).min(9.0);
            let along = pitch * (index as f32 - (ways.len() - 1) as f32 / 2.0);
            let (radius, colour) =
                if index == way { (3.0, palette().accent) } else { (2.0, palette().grey) };
            ui.painter().circle_filled(rect.center_bottom() + vec2(along, -8.0), radius, colour);
        }
    }

    fn row(&self, ui: &mut Ui, rect: Rect, intents: &mut Intents) {
        let painter = &ui.painter().clone();
        let mut inside = rect.shrink(10.0);
        let picture = inside.cut_left(inside.height());
        inside.min.x += GAP / 2.0;
        let title = text(&self.entry.title);
        let lines = match self.entry.kind {
            EntryKind::SavedRound(game) => {
                art::picture(ui, picture, self.games.game(game), &title);
                let remove =
                    Button::new("remove", say!("window-remove-round", round = self.round()));
                let place =
                    rect.with_min_x(rect.max.x - TARGET - GAP).at_most(vec2(TARGET, TARGET));
                inside.max.x = place.min.x;
                if remove.only_icon(Icon::Close).fill(palette().panel).pressed(ui, place) {
                    intents.push(Event::RemoveRound(self.index));
                }
                [title, text(&self.entry.detail)]
            }
            EntryKind::Removed(_) => {
                Icon::Undo.paint(painter, picture.shrink(GAP), palette().accent);
                [say!("window-undo"), say!("window-removed", round = self.entry.detail.clone())]
            }
            _ => {
                Icon::Cup.paint(painter, picture.shrink(GAP), palette().accent);
                Text::new(title, 17.0).inscribe_lines(painter, inside, Align2::LEFT_CENTER);
                return;
            }
        };
        let [first, second] = lines;
        Text::new(first, 17.0).inscribe(painter, inside, Align2::LEFT_TOP);
        Text::new(second, 14.0).dim().inscribe(painter, inside, Align2::LEFT_BOTTOM);
    }
}
