//! Shares the window between the toolbar, the key help and the console's view.

use egui::{Id, Painter, Rect, Ui, UiBuilder, Vec2};
use pocketcade_console::Console;
use pocketcade_console::program::{Picture, Prompt};
use pocketcade_console::screen::{Screen as Shown, Session};
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{scroll_if_low, width_beside_bar};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intents, Platform, View};

use crate::chooser::Chooser;
use crate::chrome::{self, Flash, Notices, Toolbar};
use crate::dialog::Opener;
use crate::handheld::Handheld;
use crate::keyboard::Keyboard;
use crate::launcher::LauncherView;
use crate::views::Views;
use crate::{drawing, prompt, scores, settings};

/// The height that a screen needs which scrolls by itself.
const LEAST_PAGE: f32 = 100.0;

/// What the views remember between frames. None of it is part of any game.
#[derive(Default)]
pub(crate) struct Screen {
    pub(crate) notices: Notices,
    pub(crate) flash: Flash,
    pub(crate) chooser: Chooser,
    pub(crate) has_settings: bool,
    pub(crate) opener: Opener,
    pub(crate) scores: scores::Cursor,
    pub(crate) launcher: LauncherView,
    handheld: Handheld,
    pub(crate) views: Views,
}

impl Screen {
    pub(crate) fn new(console: &Console) -> Self {
        Self { views: Views::new(console), ..Self::default() }
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        platform: &dyn Platform,
        keyboard: &Keyboard,
        intents: &mut Intents,
    ) {
        let mut room = ui.max_rect().intersect(ui.ctx().content_rect()).shrink(GAP);
        if console.is_embedded() {
            return match console.game() {
                Some(_) => self.fill(ui, room, console, intents),
                None => _ = self.notices.show(ui, &mut room, console, intents),
            };
        }
        self.flash.show(ui, room);
        let toolbar = Toolbar::new(console, platform).fitted(ui.ctx(), room);
        if !self.in_dialog() {
            self.opener.take_focus_back(ui.ctx());
        }
        if !presentation::is_on(ui.ctx()) {
            toolbar.show(ui, &mut room, intents);
            let of_view = self.views.shown(console).and_then(|view| view.key_help(console));
            let keys = [console.output().keys(), of_view.as_ref().map(text).unwrap_or_default()];
            chrome::key_help(ui, &mut room, keys.join("\n"), console, &toolbar, keyboard, platform);
        }
        let has_banner = self.notices.show(ui, &mut room, console, intents);
        if platform.may_delete_saves() && !has_banner {
            chrome::export_offer::show(ui, &mut room, console, intents);
        }
        // The clock stops for a dialog, so the board is hidden as it is in a pause.
        let has_keyboard = keyboard.was_used();
        if self.has_settings {
            return settings::show(ui.ctx(), console, &toolbar, has_keyboard, intents);
        } else if self.chooser.is_open {
            return self.chooser.show(ui.ctx(), console, &mut self.views, has_keyboard, intents);
        }
        self.fill(ui, room, console, intents);
    }

    /// Gives `room` to the console's view, which scrolls if that is too low.
    fn fill(&mut self, ui: &mut Ui, mut room: Rect, console: &Console, intents: &mut Intents) {
        room.max = room.max.max(room.min + Vec2::splat(TARGET));
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("view").max_rect(room));
        let height = self.least_height(ui.painter(), console, width_beside_bar(room.width()));
        let game = console.game().map(|game| game.cartridge().name);
        let id = Id::unique(("scroll", game, presentation::is_on(ui.ctx())));
        scroll_if_low(ui, id, height, |ui| self.view(ui, console, intents));
    }

    fn least_height(&mut self, painter: &Painter, console: &Console, width: f32) -> f32 {
        let Some(game) = console.game() else { return LEAST_PAGE };
        if let Some(prompt) = shown_prompt(console, game) {
            return prompt::least_height(painter, &prompt, width);
        }
        let view = self.views.get(game.cartridge().name).filter(|_| shows_large(console));
        view.map_or(LEAST_PAGE, |view| view.least_height(console, width))
    }

    /// Whether the settings or the chooser lie over the game, which then waits.
    pub(crate) fn in_dialog(&self) -> bool {
        self.has_settings || self.chooser.is_open
    }

    /// The title of the view's own page, while the chooser shows one.
    pub(crate) fn page_title(&self) -> Option<String> {
        self.views.page_title().filter(|_| self.chooser.is_open)
    }

    /// What a screen reader is told in place of the console's own text.
    pub(crate) fn spoken(&self) -> Option<Vec<String>> {
        let cursor = || self.scores.is_above_switches.then(|| say!("window-more-settings"));
        let settings = self.has_settings.then(|| say!("window-settings-spoken"));
        let page = self.views.page().filter(|_| !self.has_settings);
        page.or_else(|| Some(vec![settings.or_else(|| self.chooser.spoken()).or_else(cursor)?]))
    }

    fn view(&mut self, ui: &mut Ui, console: &Console, intents: &mut Intents) {
        if !matches!(console.screen(), Shown::Scores(_)) {
            self.scores.leave();
        }
        // A button of the handheld is held only for as long as that stays in view.
        let mut handheld = std::mem::take(&mut self.handheld);
        let mut shown = None;
        match console.screen() {
            Shown::Launcher(launcher) => {
                self.launcher.show(ui, launcher, console.catalog(), intents)
            }
            Shown::Scores(scores) => scores::show(ui, &scores, &self.scores, intents),
            Shown::Game(game) => match shown_prompt(console, game) {
                Some(prompt) => prompt::show(ui, &prompt, intents),
                None if shows_large(console) => {
                    let view = self.views.get(shown.insert(game.cartridge().name));
                    view.into_iter().for_each(|view| view.show(ui, console, intents));
                }
                None => match game.program().picture() {
                    Picture::Lcd(face) => {
                        handheld.show(ui, &face, console, intents);
                        self.handheld = std::mem::take(&mut handheld);
                    }
                    Picture::Drawing(marks) => {
                        let canvas = game.cartridge().canvas.unwrap_or([1; 2]);
                        drawing::show(ui, canvas, &marks, &console.output().spoken(), intents);
                    }
                    _ => {}
                },
            },
        }
        handheld.hold(None, intents);
        self.views.hide_all_but(shown);
        presentation::end_frame(ui.ctx());
    }
}

/// The menu or question that stands in the place of `game`. The LCD draws its own.
fn shown_prompt(console: &Console, game: &Session) -> Option<Prompt> {
    match shows_large(console) {
        true => game.pause_prompt().map(|mut pause| {
            // The menu hides the board, so it says which round is waiting.
            if !pause.items.is_empty() {
                pause.details.push(game.cartridge().title.clone());
                pause.details.extend(game.program().progress());
            }
            pause
        }),
        false => {
            game.program().prompt().filter(|_| !matches!(game.program().picture(), Picture::Lcd(_)))
        }
    }
}

pub(crate) fn shows_large(console: &Console) -> bool {
    let has_view = |game: &Session| game.cartridge().extension::<View>().is_some();
    console.game().is_some_and(has_view) && console.output().wants_large_view()
}
