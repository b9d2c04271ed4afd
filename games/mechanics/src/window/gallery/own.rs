//! The gallery's list of what the player has made: scenes, tables of trials and homework.

use std::any::Any;

use egui::{Align2, Rect, Response, Ui, Vec2, vec2};
use pocketcade_console::program::json;
use pocketcade_console::{Console, RemovedRound, Request, SavedRound};
use pocketcade_ui::theme::{GAP, INK, TARGET, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

use super::{deal, thumbnail};
use crate::cartridge::NAME;
use crate::file::Setup;
use crate::game::Mechanics;
use crate::window::form;

const PICTURE: Vec2 = vec2(68.0, TARGET);
/// In a narrower line the picture stands above the words.
const WIDE_LINE: f32 = 190.0;

pub(super) struct OwnScenes {
    entries: Vec<Entry>,
    /// The entry that is to be removed or brought back.
    wish: Option<usize>,
}

struct Entry {
    setup: Setup,
    /// No two have the same.
    title: String,
    detail: String,
    /// The ready scene that it is a table of trials for.
    table_of: Option<&'static str>,
    slot: String,
    id: String,
    is_open: bool,
    /// Whether it was open when it was removed, so that Undo goes back into it.
    was_open: bool,
    /// A removed entry keeps its line, so that no other slides under the finger.
    removed: Option<RemovedRound>,
}

impl OwnScenes {
    pub(super) fn read(console: &mut Console) -> Self {
        let mut entries = Vec::from_iter(console.saved_rounds().into_iter().filter_map(Entry::of));
        // Namesakes are numbered by slot, since the list's own order changes with use.
        let keys = entries.iter().map(|it| (it.title.clone(), (it.slot.len(), it.slot.clone())));
        let keys = Vec::from_iter(keys);
        for (entry, (title, slot)) in entries.iter_mut().zip(&keys) {
            let earlier = keys.iter().filter(|it| it.0 == *title && it.1 < *slot).count();
            if earlier > 0 {
                entry.title = format!("{title} ({})", earlier + 1);
            }
        }
        Self { entries, wish: None }
    }

    pub(super) fn update(&mut self, console: &mut Console) {
        let Some(entry) = self.wish.take().and_then(|it| self.entries.get_mut(it)) else { return };
        match &entry.removed {
            Some(removed) => {
                if let Some(slot) = console.bring_back(removed) {
                    if entry.was_open {
                        console.resume(&slot);
                    }
                    (entry.slot, entry.is_open, entry.removed) = (slot, entry.was_open, None);
                }
            }
            None => {
                // What is open would be saved again, so the scene that it came from takes its place.
                let ready = entry.setup.origin().unwrap_or(Setup::ready_names()[0]);
                let request = Request::new(NAME).with("scene", ready);
                entry.was_open = entry.is_open;
                entry.is_open = entry.is_open && console.open_afresh(&request).is_err();
                entry.removed = console.remove_saved(&entry.slot, &entry.id);
            }
        }
    }

    /// What goes on with the table of the ready scene of this name, if it has one.
    pub(super) fn table_of(&self, name: &str) -> Option<Intent> {
        let is_its = |it: &&Entry| it.table_of == Some(name) && it.removed.is_none();
        Some(Intent::Resume(self.entries.iter().find(is_its)?.slot.clone()))
    }

    /// Returns the open scene's button, or the one that starts a new scene.
    pub(super) fn show(&mut self, ui: &mut Ui, intents: &mut Intents) -> Response {
        let room = row(ui, TARGET);
        let mut first =
            Button::new("new", say!("mechanics-new-scene")).icon(Icon::Plus).at(ui, room);
        if first.clicked() {
            intents.push(deal(&self.blank_scene()));
        }
        if !self.entries.is_empty() {
            form::paragraph(ui, Text::new(say!("mechanics-own-scenes"), 16.0).bold());
        }
        for (index, entry) in self.entries.iter().enumerate() {
            let (line, corner) = entry.line(ui, index);
            if line.clicked() {
                intents.push(Intent::Resume(entry.slot.clone()));
            }
            if entry.is_open {
                first = line;
            }
            let (label, icon) = match entry.removed {
                Some(_) => (say!("window-undo-removal", round = &*entry.title), Icon::Undo),
                None => (say!("window-remove-round", round = &*entry.title), Icon::Close),
            };
            let button = Button::new(("remove", index), label).only_icon(icon);
            if button.lit(entry.removed.is_some()).pressed(ui, corner) {
                self.wish = Some(index);
            }
        }
        first
    }

    /// An empty room, with a title that none of the entries has.
    fn blank_scene(&self) -> String {
        let (mut scene, plain) =
            (json!({"mechanics": 1, "room": [8, 4.5]}), say!("mechanics-untitled"));
        let is_free = |title: &String| self.entries.iter().all(|it| it.title != *title);
        if !is_free(&plain) {
            scene["title"] = (2..).map(|number| format!("{plain} {number}")).find(is_free).into();
        }
        scene.to_string()
    }
}

impl Entry {
    fn of(round: SavedRound) -> Option<Self> {
        let game = (round.program as Box<dyn Any>).downcast::<Mechanics>().ok()?;
        let (setup, rows) = (&game.setup, game.notebook.len());
        let table_of = setup.lesson_name().filter(|_| game.homework.is_none());
        let (title, bodies) = (text(&game.own_title()), setup.scene().bodies.len());
        let detail = match (&game.homework, table_of) {
            (Some(homework), _) => say!("mechanics-own-answer", given = homework.answer.is_some()),
            (None, Some(_)) => say!("mechanics-own-rows", rows = rows),
            (None, None) => say!("mechanics-own-size", bodies = bodies, changes = game.undos.len()),
        };
        let detail = round.date.iter().fold(detail, |it, date| format!("{it} · {}", text(date)));
        Some(Self {
            setup: game.setup,
            title,
            detail,
            table_of,
            slot: round.slot,
            id: round.id,
            is_open: round.is_open,
            was_open: false,
            removed: None,
        })
    }

    /// Takes a row for the button that opens it. Returns that, and the place that is left beside it.
    fn line(&self, ui: &mut Ui, index: usize) -> (Response, Rect) {
        let side = least_target(ui.ctx());
        let inner = ui.available_width() - side - 3.0 * GAP;
        let is_wide = inner >= WIDE_LINE;
        let width = if is_wide { inner - PICTURE.x - GAP } else { inner };
        let (strong, weak) = match (self.is_open, &self.removed) {
            (true, _) => (INK, INK),
            (_, Some(_)) => (palette().dim_text, palette().dim_text),
            _ => (palette().text, palette().dim_text),
        };
        let title = Text::new(&self.title, 15.0).colour(strong);
        let detail = Text::new(&self.detail, 13.0).colour(weak);
        let [upper, lower] = [&title, &detail].map(|it| it.height(ui.painter(), width));
        let words = upper + 2.0 + lower;
        let height = if is_wide { words.max(PICTURE.y) } else { PICTURE.y + GAP + words };
        let mut room = row(ui, height + 2.0 * GAP);
        let corner = room.cut_right(side);

        let is_kept = self.removed.is_none();
        let said = if is_kept { self.detail.clone() } else { say!("mechanics-own-removed") };
        let detail = if is_kept { detail } else { Text::new(&said, 13.0) };
        let button = Button::new(("own", index), &self.title).value(said).blank();
        let response = button.lit(self.is_open).enabled(is_kept).at(ui, room);
        let mut face = room.shrink(GAP);
        let picture = if is_wide { face.cut_left(PICTURE.x) } else { face.cut_top(PICTURE.y) };
        if is_kept && ui.is_rect_visible(picture) {
            thumbnail::paint(ui, picture, &self.setup);
        }
        let face = face.at_most(vec2(width, words)).expand(0.5);
        title.inscribe_lines(ui.painter(), face, Align2::LEFT_TOP);
        detail.inscribe_lines(ui.painter(), face, Align2::LEFT_BOTTOM);
        (response, corner)
    }
}
