//! How far the player is from the launcher, for a browser's Back and Forward.

use egui::Context;
use pocketcade_console::Request;
use pocketcade_console::screen::Screen;
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::words::{say, text};

use super::App;

impl App {
    /// How many steps [`go_back`](Self::go_back) takes to the launcher: one from a game or the
    /// scores, two from a dialog or a presentation, and three from a page within a dialog.
    pub fn depth(&self, ctx: &Context) -> u8 {
        let is_inside = !matches!(self.console.screen(), Screen::Launcher(_));
        let has_page = is_inside && self.screen.views.has_page();
        let is_covered = self.screen.in_dialog() || presentation::is_on(ctx) || has_page;
        u8::from(is_inside) + u8::from(is_covered) + u8::from(self.screen.page_title().is_some())
    }

    /// Closes what lies over the game, or else goes to the launcher.
    pub fn go_back(&mut self, ctx: &Context) {
        if self.screen.page_title().is_some() {
            self.screen.views.hide_all_but(None);
        } else if self.screen.in_dialog() {
            self.close_dialogs(ctx);
        } else if presentation::is_on(ctx) {
            presentation::stop(ctx);
        } else if self.screen.views.has_page() {
            self.screen.views.hide_all_but(None);
        } else {
            self.console.leave();
        }
    }

    /// Opens what `link` asks for, given all of it from the `?` on, or says why it cannot.
    pub fn follow_link(&mut self, link: &str) {
        let followed = self.console.follow_link(link);
        self.follow_language();
        if let Err(error) = followed {
            self.notify(say!("window-link-refused", cause = error.cause().clone()));
        }
    }

    /// The console's bookmark, and on a second line the view's.
    pub fn bookmark(&self) -> Option<String> {
        let round = self.console.output().bookmark()?;
        let view = self.screen.views.bookmark(&self.console).unwrap_or_default();
        Some(format!("{round}\n{view}"))
    }

    /// Goes back to a [`bookmark`](Self::bookmark), and tells whether that is still there.
    pub fn reopen(&mut self, bookmark: &str) -> bool {
        let (round, own) = bookmark.split_once('\n').unwrap_or((bookmark, ""));
        let is_there = self.console.reopen(round);
        if let Some(view) = self.screen.views.shown(&self.console)
            && is_there
            && !own.is_empty()
        {
            view.reopen(own);
        }
        is_there
    }

    /// What the tab is to be called.
    pub fn title(&self) -> String {
        self.screen.page_title().unwrap_or_else(|| text(&self.console.output().heading()))
    }

    /// What the page's address is to name.
    pub fn address(&self) -> Option<Request> {
        self.screen.views.address(&self.console)
    }
}
