//! What the player is told and offered above the view. One banner is shown at a time.

use std::collections::VecDeque;

use egui::{Rect, Ui};
use pocketcade_console::screen::Session;
use pocketcade_console::{Console, Event};
use pocketcade_ui::instruments::presentation;
use pocketcade_ui::theme::{CORAL, GOLD, TEAL};
use pocketcade_ui::widgets::{Button, Cut, Icon};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

use super::banner::{Answer, Banner};

/// Each waits until it is dismissed. What has just happened goes before older ones.
#[derive(Default)]
pub(crate) struct Notices {
    waiting: VecDeque<String>,
    /// How many of those have come since the last frame.
    fresh: usize,
    /// Why a file was not opened. It goes before the others, and the next attempt replaces it.
    pub(crate) refusal: Option<String>,
    /// The number of the game in which the player has declined their own version.
    declined: Option<u64>,
    /// The number of the game whose link has been shared, while its frame is offered too.
    frame_offer: Option<u64>,
    shown: Option<(Subject, Banner)>,
}

#[derive(Clone, Copy)]
enum Subject {
    Notice,
    Frame,
    OwnVersion,
    Status,
}

impl Notices {
    pub(crate) fn add(&mut self, message: String) {
        self.frame_offer = None;
        if !self.waiting.iter().take(self.fresh).any(|it| *it == message) {
            self.withdraw(&message);
            self.waiting.insert(self.fresh, message);
            self.fresh += 1;
        }
    }

    /// Takes back an older one that is no longer true.
    pub(crate) fn withdraw(&mut self, message: &str) {
        let older = self.waiting.iter().skip(self.fresh).position(|it| it == message);
        older.map(|index| self.waiting.remove(self.fresh + index));
    }

    /// Offers the frame of `game`, which has just been shared, or else of none.
    pub(crate) fn offer_frame(&mut self, game: Option<&Session>) {
        (self.frame_offer, self.refusal) = (game.map(Session::number), None);
    }

    pub(crate) fn first(&self) -> Option<&str> {
        self.refusal.as_ref().or(self.waiting.front()).map(String::as_str)
    }

    /// Tells whether there is a banner.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        console: &Console,
        intents: &mut Intents,
    ) -> bool {
        self.fresh = 0;
        let game = console.game().map(Session::number);
        self.frame_offer.take_if(|shared| game != Some(*shared));
        // A banner that came or went would move the view under what is being dragged.
        if !ui.input(|input| input.pointer.any_down()) {
            self.shown = self.most_pressing(console, presentation::is_on(ui.ctx()));
        }
        let Some((subject, banner)) = self.shown.clone() else { return false };
        match (subject, banner.show(ui, room, Rect::cut_top)) {
            (_, None) | (Subject::Status, _) => {}
            (Subject::Notice, _) => _ = self.refusal.take().or_else(|| self.waiting.pop_front()),
            (Subject::Frame, Some(Answer::Taken)) => intents.push(Intent::ShareFrame),
            (Subject::Frame, Some(Answer::Dismissed)) => self.frame_offer = None,
            (Subject::OwnVersion, Some(Answer::Taken)) => intents.push(Event::OwnVersion),
            (Subject::OwnVersion, Some(Answer::Dismissed)) => self.declined = game,
        }
        true
    }

    fn most_pressing(&self, console: &Console, is_presenting: bool) -> Option<(Subject, Banner)> {
        let offer = |label, icon| Banner::offer(None, Button::new("offer", label).icon(icon));
        let is_offered = |it: &Session| it.has_own_version() && Some(it.number()) != self.declined;
        Some(if self.frame_offer.is_some() && self.refusal.is_none() {
            (Subject::Frame, offer(say!("window-copy-frame"), Icon::Share))
        } else if let Some(message) = self.first() {
            (Subject::Notice, Banner::notice(message.into()))
        } else if !is_presenting && console.game().is_some_and(is_offered) {
            (Subject::OwnVersion, offer(say!("window-own-version"), Icon::Pencil))
        } else {
            (Subject::Status, status(console)?)
        })
    }
}

/// How a replay stands, or that nothing is being saved.
fn status(console: &Console) -> Option<Banner> {
    let Some(playback) = console.playback() else {
        let cannot_save = console.output().cannot_save();
        return cannot_save.then(|| Banner::status(say!("window-not-saving"), CORAL));
    };
    let fill = match playback.outcome() {
        None => TEAL,
        Some(Ok(())) => GOLD,
        Some(Err(_)) => CORAL,
    };
    Some(Banner::status(text(&playback.news()), fill))
}
