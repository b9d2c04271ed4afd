//! Opens an entry of the launcher, with what only a window or a page can add.

use egui::{Context, OpenUrl};
use pocketcade_console::program::Guide;
use pocketcade_console::screen::{EntryKind, Screen};
use pocketcade_ui::Intent;
use pocketcade_ui::widgets::drop_focus;
use pocketcade_ui::words::text;

use super::App;

impl App {
    pub(super) fn launch(&mut self, ctx: &Context, entry: usize) {
        if let Some(guide) = self.guide(entry).filter(|_| self.platform.is_browser()) {
            return ctx.open_url(OpenUrl::same_tab(text(&guide.page)));
        }
        drop_focus(ctx);
        if self.console.launch_card(entry) && self.console.output().wants_large_view() {
            self.handle(ctx, Intent::Chooser);
        }
    }

    fn guide(&self, entry: usize) -> Option<&Guide> {
        let Screen::Launcher(launcher) = self.console.screen() else { return None };
        let EntryKind::Guide(game) = launcher.entries.get(entry)?.kind else { return None };
        self.console.catalog().game(game)?.front.guide.as_ref()
    }
}
