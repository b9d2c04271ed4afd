//! Tells a screen reader what has happened, once.

use egui::accesskit::{Live, Role};
use egui::{Context, Id};

const STOPS: [char; 3] = ['.', '!', '?'];

#[derive(Default)]
pub(super) struct Announcer {
    /// The messages on show, and whether the player has made a move since each came.
    notices: Vec<(String, bool)>,
    screen: String,
    /// The screen's text, after the messages that are still news.
    whole: String,
    /// The sentences that the last change added.
    news: String,
    was_heard: bool,
}

impl Announcer {
    /// The player did something, so the messages so far are not told with the next screen.
    pub(super) fn note_move(&mut self) {
        self.notices.iter_mut().for_each(|(_, is_old)| *is_old = true);
    }

    /// Takes what is on show now. Returns the whole text, if it has changed.
    pub(super) fn follow<'a>(
        &mut self,
        notices: impl Iterator<Item = &'a str>,
        screen: String,
    ) -> Option<&str> {
        let known = std::mem::take(&mut self.notices);
        let age = |notice: &str| known.iter().find(|(it, _)| it == notice).map(|&(_, old)| old);
        self.notices = notices.map(|it| (it.to_owned(), age(it).unwrap_or(false))).collect();
        if screen == self.screen
            && self.notices.iter().map(|it| &it.0).eq(known.iter().map(|it| &it.0))
        {
            return None;
        }
        let fresh = self.notices.iter().filter(|(_, is_old)| !is_old);
        let whole =
            fresh.map(|(notice, _)| with_full_stop(notice.clone()) + " ").collect::<String>()
                + &screen;
        let is_new = |sentence: &&str| sentences(&self.whole).all(|old| old != *sentence);
        self.news = sentences(&whole).filter(is_new).collect::<Vec<_>>().join(" ");
        (self.screen, self.whole) = (screen, whole);
        Some(&self.whole)
    }

    /// Puts the news in a live region of AccessKit's tree.
    pub(super) fn publish(&mut self, ctx: &Context) {
        let is_heard = ctx.accesskit_node_builder(Id::unique("news"), |node| {
            node.set_role(Role::Log);
            node.set_live(Live::Polite);
            node.set_label(if self.was_heard { &*self.news } else { "" });
        });
        // What the first tree holds is not spoken, so the second brings all that is on screen.
        if is_heard.is_some() && !std::mem::replace(&mut self.was_heard, true) {
            self.news.clone_from(&self.whole);
            ctx.request_repaint();
        }
    }
}

/// Without one, the text would run into the sentence after it, and be told again with that.
pub(super) fn with_full_stop(text: String) -> String {
    if text.ends_with(STOPS) { text } else { text + "." }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut has_ended = false;
    let follows_end = move |letter: char| {
        std::mem::replace(&mut has_ended, STOPS.contains(&letter)) && letter == ' '
    };
    text.split(follows_end)
}
