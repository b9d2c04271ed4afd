//! What Share gives: a link, or a frame for another site's page.

use egui::Context;
use pocketcade_ui::words::{say, text};

use super::App;
use crate::chrome::Flash;

/// What the platform was last asked to copy.
pub(super) enum Copied {
    Link,
    /// A link that leaves something out, and the words that say so.
    Part(String),
    Frame,
}

impl App {
    pub(super) fn share(&mut self) {
        let Some(link) = self.screen.views.link(&self.console) else { return };
        self.platform.copy_link(&link.request);
        let view = self.screen.views.shown(&self.console);
        let is_embeddable = view.is_some_and(|it| it.is_embeddable()) && link.caveat.is_none();
        self.screen.notices.offer_frame(self.console.game().filter(|_| is_embeddable));
        self.start_copying(link.caveat.map_or(Copied::Link, Copied::Part));
    }

    pub(super) fn share_frame(&mut self) {
        let Some(link) = self.screen.views.link(&self.console) else { return };
        self.platform.copy_frame(&link.request, &text(&self.console.output().heading()));
        self.screen.notices.offer_frame(None);
        self.start_copying(Copied::Frame);
    }

    /// The platform has copied what it was asked to.
    pub(super) fn confirm_copy(&mut self, ctx: &Context) {
        let screen = &mut self.screen;
        match &self.copied {
            Copied::Link => screen.flash = Flash::new(ctx, say!("window-link-copied")),
            Copied::Part(caveat) => screen.notices.add(caveat.clone()),
            Copied::Frame => screen.flash = Flash::new(ctx, say!("window-frame-copied")),
        }
        ctx.request_repaint();
    }

    fn start_copying(&mut self, copied: Copied) {
        if let Copied::Part(outdated) = std::mem::replace(&mut self.copied, copied) {
            self.screen.notices.withdraw(&outdated);
        }
    }
}
