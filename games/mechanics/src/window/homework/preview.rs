//! A teacher tries the homework as a pupil, and comes back to setting it.

use egui::Ui;
use pocketcade_console::{Console, Request};
use pocketcade_ui::widgets::Button;
use pocketcade_ui::words::say;
use pocketcade_ui::{Intent, Intents};

use super::Assignment;
use super::saved::resuming;
use crate::cartridge::NAME;
use crate::game::Mechanics;
use crate::window::form;

/// It is never stored, so no pupil's link or save offers the way to the key.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Preview {
    Off,
    On,
    /// The teacher's scene is to be opened.
    Ending,
    /// It has been asked for.
    Ended,
}

impl Assignment {
    /// Another game has been opened.
    pub(in crate::window) fn turn_to(&mut self, game: &Mechanics) {
        let set = self.key.as_ref().map(|key| &key.set.source);
        let is_same = game.homework.as_ref().is_some_and(|it| Some(&it.source()) == set);
        self.is_open = self.preview == Preview::Ended && game.homework.is_none();
        if !is_same {
            self.preview = Preview::Off;
        }
    }

    /// The game has been left, and whoever opens it next may be a pupil.
    pub(in crate::window) fn hide(&mut self) {
        (self.is_open, self.preview) = (false, Preview::Off);
    }

    /// A button on the pupil's page, for the teacher who has come there from this one.
    pub(in crate::window) fn way_back(&mut self, ui: &mut Ui) {
        if self.preview != Preview::Off {
            let label = say!("homework-end-preview");
            let place = form::row_for(ui, &label);
            if Button::new("way-back", label).text_size(14.0).pressed(ui, place) {
                self.end_preview();
            }
        }
    }

    /// Goes that way, and tells whether there is one.
    pub(in crate::window) fn end_preview(&mut self) -> bool {
        let is_on = self.preview != Preview::Off;
        if is_on {
            self.preview = Preview::Ending;
        }
        is_on
    }

    /// The teacher's own copy has their table and their edits to undo, so it comes first.
    pub(in crate::window) fn update(&mut self, console: &mut Console, intents: &mut Intents) {
        let Some(key) = self.key.as_ref().filter(|_| self.preview == Preview::Ending) else {
            return;
        };
        let own =
            resuming(console, |it| it.homework.is_none() && it.setup.source == key.set.source);
        let afresh = || Intent::Open(Request::new(NAME).with("scene", &key.set.option_value()));
        intents.push(own.unwrap_or_else(afresh));
        self.preview = Preview::Ended;
    }
}
