//! The player's own decks: which of their pages is open, and what that has asked for.

mod editor;
mod intake;
mod list;
mod pictures;
mod settings;
mod table;

use egui::{Align2, Response, Ui, UiBuilder, vec2};
use pocketcade_console::Console;
use pocketcade_ui::theme::{GAP, TARGET, least_target};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, row};
use pocketcade_ui::words::say;
use pocketcade_ui::{Intents, Platform};

use self::editor::{Editor, Task};
use self::intake::Shrinking;
use self::list::Chosen;
pub(super) use self::settings::languages;
use super::form;
use crate::deck::sheet::Sheet;
use crate::library::{Key, Library, Own};

const WIDTH: f32 = 520.0;

enum Page {
    List,
    Deck(Box<Editor>),
}

#[derive(Default)]
pub(super) struct OwnDecks {
    pub(super) library: Library,
    page: Option<Page>,
    /// The stage that was drawn last.
    shown: u8,
    task: Option<(Key, Task)>,
    shrinking: Option<Shrinking>,
    can_share: bool,
}

impl OwnDecks {
    pub(super) fn open(&mut self) {
        self.page = Some(Page::List);
    }

    /// Begins a deck, and asks for its photos if it is to have those.
    pub(super) fn add(&mut self, has_photos: bool) {
        let key = self.begin(has_photos);
        self.task = has_photos.then_some((key, Task::ChoosePhotos));
    }

    pub(super) fn edit(&mut self, key: Key) {
        if self.edited() != Some(key) {
            self.page = Some(Page::Deck(Editor::new(key).into()));
        }
    }

    pub(super) fn close(&mut self) {
        (self.page, self.shown) = (None, 0);
    }

    /// The deck whose page is open.
    pub(super) fn edited(&self) -> Option<Key> {
        if let Some(Page::Deck(editor)) = &self.page { Some(editor.key) } else { None }
    }

    pub(super) fn stage(&self) -> u8 {
        u8::from(self.page.is_some()) + u8::from(self.edited().is_some())
    }

    pub(super) fn spoken(&self) -> Option<Vec<String>> {
        let Page::Deck(editor) = self.page.as_ref()? else {
            return Some(vec![say!("pairs-own-title")]);
        };
        let own = self.library.get(editor.key);
        Some(own.map(|own| editor.spoken(own, self.shrinking.is_some())).unwrap_or_default())
    }

    /// Stores what has changed, and does what the last frame asked for. Returns a deck to print.
    pub(super) fn update(
        &mut self,
        console: &mut Console,
        platform: &mut dyn Platform,
    ) -> Option<Key> {
        self.can_share = platform.can_share();
        self.library.store(console);
        let in_hand = [self.edited(), self.shrinking.as_ref().map(|it| it.key)];
        let is_left_empty = |own: &&Own| {
            own.sheet().is_empty() && own.is_changed_here() && !in_hand.contains(&Some(own.key))
        };
        let left_empty =
            self.library.decks().find(is_left_empty).map(|own| (own.key, Task::Remove));
        match self.task.take().or(left_empty)? {
            (key, Task::Print) => return Some(key),
            (key, Task::Remove) => self.library.remove(console, key),
            (_, Task::ChoosePhotos) => platform.photos()?.choose(),
            (_, Task::Paste) => match platform.clipboard() {
                Some(text) => self.paste(text.as_bytes()),
                None => platform.ask_for_clipboard(),
            },
            (_, Task::Close) => {}
        }
        None
    }

    /// Shows the open page, if there is one, and returns what to focus first.
    pub(super) fn show(&mut self, ui: &mut Ui, intents: &mut Intents) -> Option<Response> {
        // It has been removed, here or in another tab.
        if self.edited().is_some_and(|key| self.library.get(key).is_none()) {
            self.open();
        }
        let (stage, free) =
            (self.page.as_ref().map(|_| self.stage())?, ui.available_rect_before_wrap());
        let column = free.shrink2(vec2((free.width() - WIDTH).max(0.0) / 2.0, 0.0));
        let back =
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| self.page(ui, intents)).inner;
        if std::mem::replace(&mut self.shown, stage) != stage {
            back.scroll_to_me(Some(egui::Align::TOP));
            // The button that had the focus has gone with the page before.
            if ui.memory(|memory| memory.focused().is_some()) {
                back.request_focus();
            }
        }
        if back.clicked() {
            self.page = self.edited().map(|_| Page::List);
        }
        if matches!(self.task, Some((_, Task::Close))) {
            self.close();
        }
        if self.task.is_some() || self.stage() != stage || self.library.has_changes() {
            ui.ctx().request_repaint();
        }
        Some(back)
    }

    fn page(&mut self, ui: &mut Ui, intents: &mut Intents) -> Response {
        let side = least_target(ui.ctx());
        let name =
            self.edited().and_then(|key| self.library.get(key)).map(|own| &*own.sheet().name);
        let height =
            form::box_height(ui, name.unwrap_or_default(), ui.available_width() - side - GAP);
        let mut heading = row(ui, height);
        let back = Button::new("back", say!("pairs-own-back")).only_icon(Icon::Back);
        let place = heading.cut_left(side).cut_top(TARGET);
        let back = back.at(ui, place);
        match &mut self.page {
            Some(Page::Deck(editor)) if let Some(own) = self.library.get_mut(editor.key) => {
                editor::name(ui, heading, own);
                let progress =
                    self.shrinking.as_ref().filter(|it| it.key == own.key).map(|it| it.progress);
                self.task = editor
                    .show(ui, own, progress, self.can_share, intents)
                    .map(|task| (own.key, task));
            }
            _ => {
                let title = Text::new(say!("pairs-own-title"), 20.0).bold();
                title.line(ui, heading, Align2::LEFT_CENTER);
                match list::show(ui, &self.library) {
                    Some(Chosen::New { has_photos }) => self.add(has_photos),
                    Some(Chosen::Deck(key)) => self.edit(key),
                    None => {}
                }
            }
        }
        back
    }

    /// Opens a new deck.
    fn begin(&mut self, has_photos: bool) -> Key {
        let name =
            if has_photos { say!("pairs-own-photos-name") } else { say!("pairs-own-words-name") };
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let is_free = |name: &String| self.library.decks().all(|own| own.sheet().name != *name);
        let name = [name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let key = self.library.add(Sheet { name, is_unnamed: true, ..Sheet::default() });
        self.edit(key);
        key
    }
}
