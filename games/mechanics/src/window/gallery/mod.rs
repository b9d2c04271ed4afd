//! The dialog that shows the player's own scenes, and the ready ones by chapter.

mod own;
mod thumbnail;

use egui::{Align2, Rect, Response, Ui, Vec2};
use pocketcade_console::{Console, Request};
use pocketcade_ui::theme::{GAP, INK, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Dialog, Intent, Intents};

use self::own::OwnScenes;
use super::form;
use crate::cartridge::NAME;
use crate::file::Setup;
use crate::game::Mechanics;
use crate::words::phrase;

/// The least width of a tile, with the gap after it.
const TILE: f32 = 98.0;
const MOST_COLUMNS: usize = 3;
/// The height of a tile's title, which may take two lines.
const TITLE: f32 = 28.0;

#[derive(Default)]
pub(super) struct Gallery {
    /// The key of each chapter's title with its scenes, once they have been looked at.
    chapters: Vec<(&'static str, Vec<(&'static str, Setup)>)>,
    /// They are read once for each time that the dialog opens.
    own: Option<OwnScenes>,
    was_shown: bool,
}

impl Gallery {
    pub(super) fn update(&mut self, console: &mut Console) {
        match std::mem::take(&mut self.was_shown) {
            true => self.own.get_or_insert_with(|| OwnScenes::read(console)).update(console),
            false => self.own = None,
        }
    }

    /// Returns the button of the scene that was asked for, or the first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        if self.chapters.is_empty() {
            let scene = |&name: &&'static str| Some((name, Setup::ready(name)?));
            let chapter =
                |&(key, names): &(_, &[_])| (key, names.iter().filter_map(scene).collect());
            self.chapters = Setup::CHAPTERS.iter().map(chapter).collect();
        }
        self.was_shown = true;
        let Some(own) = &mut self.own else {
            ui.ctx().request_repaint();
            return None;
        };
        let mut first = own.show(ui, intents);
        let open = console.playing::<Mechanics>().and_then(|it| it.setup.lesson_name());
        let is_asked_for = console.game().is_some_and(|it| !it.request().options.is_empty());
        let columns = (((ui.available_width() + GAP) / TILE) as usize).clamp(1, MOST_COLUMNS);
        let height = 0.6 * ui.available_width() / columns as f32 + TITLE;
        for (key, scenes) in &self.chapters {
            form::paragraph(ui, Text::new(text(&phrase(&format!("@{key}"))), 16.0).bold());
            let rows = scenes.len().div_ceil(columns);
            let all = row(ui, rows as f32 * (height + GAP) - GAP);
            for (index, (name, setup)) in scenes.iter().enumerate() {
                let is_open = open == Some(name);
                let response = tile(ui, all.piece(columns, rows, index), setup, is_open);
                if response.clicked() {
                    intents.push(own.table_of(name).unwrap_or_else(|| deal(name)));
                }
                if is_open && is_asked_for {
                    first = response;
                }
            }
        }
        Some(first)
    }
}

/// Opens a value of the `scene` option afresh.
fn deal(scene: &str) -> Intent {
    Intent::Deal(Request::new(NAME).with("scene", scene))
}

fn tile(ui: &mut Ui, rect: Rect, setup: &Setup, is_open: bool) -> Response {
    let title = text(&setup.lesson.title);
    let response = Button::new(setup.origin(), &title).blank().lit(is_open).at(ui, rect);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let mut face = rect.shrink(GAP).with_max_y(rect.max.y - 2.0);
    let (line, ink) = (face.cut_bottom(TITLE), if is_open { INK } else { palette().text });
    let title = Text::new(title, 13.0).colour(ink).fitting(ui.painter(), line.expand2(Vec2::Y));
    let size = title.galley(ui.painter(), line.width()).size() + Vec2::splat(1.0);
    let place = Rect::from_center_size(line.center(), size);
    title.inscribe_lines(&ui.painter_at(rect), place, Align2::LEFT_CENTER);
    thumbnail::paint(ui, face.with_max_y(line.min.y - 1.0), setup);
    response
}

pub(super) fn dialog() -> Dialog {
    Dialog {
        icon: Icon::Tiles,
        title: say!("mechanics-scenes"),
        caption: say!("mechanics-scenes"),
        key_action: say!("mechanics-scenes-key"),
        text_box: [say!("mechanics-own"), say!("mechanics-own-hint")],
    }
}
