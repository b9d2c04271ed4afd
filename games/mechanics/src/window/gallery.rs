//! The dialog that shows the ready scenes by chapter, and the player's own.

use std::any::Any;

use egui::{Align2, Margin, Rect, Response, Ui, Vec2, vec2};
use pocketcade_console::program::json;
use pocketcade_console::{Console, Request};
use pocketcade_ui::theme::{GAP, INK, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Dialog, Intent, Intents};

use super::{room, viewport};
use crate::cartridge::NAME;
use crate::figures::Extent;
use crate::file::Setup;
use crate::game::Mechanics;
use crate::words::phrase;

const COLUMNS: usize = 3;
/// The height of a tile's title, which may take two lines.
const TITLE: f32 = 28.0;

#[derive(Default)]
pub(super) struct Gallery {
    /// The chapters, once they have been looked at.
    ready: Vec<(&'static str, Vec<Tile>)>,
    /// The player's scenes, while the dialog is open.
    own: Option<Vec<Tile>>,
    /// The ready scenes that have a saved table, and what goes on with that.
    resumed: Vec<(&'static str, Intent)>,
    was_shown: bool,
}

struct Tile {
    setup: Setup,
    opens: Intent,
    is_open: bool,
}

impl Tile {
    fn fresh(option: &str, setup: Setup) -> Self {
        Self {
            setup,
            opens: Intent::Deal(Request::new(NAME).with("scene", option)),
            is_open: false,
        }
    }

    fn show(&self, ui: &mut Ui, id: (&str, usize), rect: Rect) -> Response {
        let (world, scene) = (&self.setup.start, self.setup.scene());
        let is_new = matches!(self.opens, Intent::Deal(_)) && scene.bodies.is_empty();
        let title =
            if is_new { say!("mechanics-new-scene") } else { text(&self.setup.lesson.title) };
        let response = Button::new(id, &title).blank().lit(self.is_open).at(ui, rect);
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let mut face = rect.shrink(GAP).with_max_y(rect.max.y - 2.0);
        let (line, ink) = (face.cut_bottom(TITLE), if self.is_open { INK } else { palette().text });
        let title = Text::new(title, 13.0).colour(ink).fitting(ui.painter(), line.expand2(Vec2::Y));
        let size = title.galley(ui.painter(), line.width()).size() + Vec2::splat(1.0);
        title.inscribe_lines(
            &ui.painter_at(rect),
            Rect::from_center_size(line.center(), size),
            Align2::LEFT_CENTER,
        );
        face.max.y += GAP - 1.0;
        let (contents, painter) = (Extent::of_contents(world), &ui.painter_at(face));
        let camera = viewport::framing(face, scene, contents, Margin::same(GAP as i8));
        room::background(painter, camera, scene);
        room::contents(painter, camera, world, None);
        room::walls(painter, camera, scene);
        if is_new {
            Icon::Plus.paint(painter, face.at_most(vec2(24.0, 24.0)), INK);
        }
        response
    }
}

impl Gallery {
    /// Reads the player's scenes once for each time that the dialog opens.
    pub(super) fn update(&mut self, console: &mut Console) {
        if !std::mem::take(&mut self.was_shown) {
            self.own = None;
        } else if self.own.is_none() {
            let own = console.saved_rounds().into_iter().filter_map(|round| {
                let mut game = (round.program as Box<dyn Any>).downcast::<Mechanics>().ok()?;
                if let Some(homework) = &game.homework {
                    game.setup.lesson.title = homework.title();
                }
                Some(Tile {
                    setup: game.setup,
                    opens: Intent::Resume(round.slot),
                    is_open: round.is_open,
                })
            });
            let mut own: Vec<_> = own.collect();
            self.resumed.clear();
            own.retain(|tile| {
                let is_first = |name: &&str| self.resumed.iter().all(|(own, _)| own != name);
                let name = tile.setup.lesson_name().filter(is_first);
                self.resumed.extend(name.map(|name| (name, tile.opens.clone())));
                name.is_none()
            });
            let blank = blank_scene(&own);
            let new = Setup::read(&blank).map(|setup| Tile::fresh(&blank, setup));
            self.own = Some(new.into_iter().chain(own).collect());
        }
    }

    /// Returns the open scene's tile, or the first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        if self.ready.is_empty() {
            let tile = |name: &&str| Some(Tile::fresh(name, Setup::ready(name)?));
            let chapter =
                |&(key, names): &(_, &[_])| (key, names.iter().filter_map(tile).collect());
            self.ready = Setup::CHAPTERS.iter().map(chapter).collect();
        }
        self.was_shown = true;
        let Some(own) = &self.own else {
            ui.ctx().request_repaint();
            return None;
        };
        let open = console.playing::<Mechanics>().and_then(|it| it.setup.lesson_name());
        for tile in self.ready.iter_mut().flat_map(|(_, tiles)| tiles) {
            tile.is_open = tile.setup.origin() == open;
        }
        let ready =
            self.ready.iter().map(|(key, tiles)| (*key, text(&phrase(&format!("@{key}"))), tiles));
        let (height, mut first) = (ui.available_width() / COLUMNS as f32 * 0.6 + TITLE, None);
        for (key, heading, tiles) in
            [("", say!("mechanics-own-scenes"), own)].into_iter().chain(ready)
        {
            let line = row(ui, 26.0);
            Text::new(heading, 16.0).bold().line(ui, line, Align2::LEFT_BOTTOM);
            let rows = tiles.len().div_ceil(COLUMNS);
            let all = row(ui, rows as f32 * (height + GAP) - GAP);
            for (index, tile) in tiles.iter().enumerate() {
                let response = tile.show(ui, (key, index), all.piece(COLUMNS, rows, index));
                if response.clicked() {
                    let is_its = |it: &&(&str, _)| Some(it.0) == tile.setup.ready_name();
                    let resumed = self.resumed.iter().find(is_its).filter(|_| !key.is_empty());
                    intents.push(resumed.map_or(&tile.opens, |(_, intent)| intent).clone());
                }
                if tile.is_open || first.is_none() {
                    first = Some(response);
                }
            }
        }
        first
    }
}

/// An empty room, with a title that none of the player's `own` scenes has.
fn blank_scene(own: &[Tile]) -> String {
    let (mut scene, plain) =
        (json!({"mechanics": 1, "room": [8, 4.5]}), say!("mechanics-untitled"));
    let is_free = |title: &String| own.iter().all(|it| text(&it.setup.lesson.title) != *title);
    if !is_free(&plain) {
        scene["title"] = (2..).map(|number| format!("{plain} {number}")).find(is_free).into();
    }
    scene.to_string()
}

pub(super) fn dialog() -> Dialog {
    Dialog {
        icon: Icon::Bulb,
        title: say!("mechanics-scenes"),
        caption: say!("mechanics-scenes"),
        key_action: say!("mechanics-scenes-key"),
        text_box: [say!("mechanics-own"), say!("mechanics-own-hint")],
    }
}
