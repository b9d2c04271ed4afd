//! What Share gives: a link, or a frame for another site's page.

use egui::Context;
use pocketcade_ui::words::{say, text};

use super::App;

impl App {
    pub(super) fn share(&mut self) {
        let Some(link) = self.screen.views.link(&self.console) else { return };
        self.platform.copy_link(&link.request);
        let views = &mut self.screen.views;
        let game = self.console.game();
        let is_embeddable = views.shown(&self.console).is_some_and(|it| it.is_embeddable());
        self.screen.notices.frame_offer = game.filter(|_| is_embeddable).map(|it| it.number());
        self.copied = Copied::Link;
    }

    pub(super) fn share_frame(&mut self) {
        let Some(link) = self.screen.views.link(&self.console) else { return };
        self.platform.copy_frame(&link.request, &text(&self.console.output().heading()));
        (self.screen.notices.frame_offer, self.copied) = (None, Copied::Frame);
    }

    /// The platform has copied what it was asked to.
    pub(super) fn confirm_copy(&mut self, ctx: &Context) {
        self.screen.notices.withdraw(&say!("window-link-without-photos"));
        let link = self.screen.views.link(&self.console);
        match std::mem::take(&mut self.copied) {
            Copied::Frame => self.screen.notices.flash(ctx, say!("window-frame-copied")),
            Copied::Link if link.is_some_and(|link| link.leaves_out_photos) => {
                self.notify(say!("window-link-without-photos"))
            }
            Copied::Link => self.screen.notices.flash(ctx, say!("window-link-copied")),
        }
        ctx.request_repaint();
    }
}

/// What the platform was last asked to copy.
#[derive(Default)]
pub(super) enum Copied {
    #[default]
    Link,
    Frame,
}
