//! What the views ask for. They only borrow the console, so it is done once they have drawn.

use std::any::Any;
use std::fmt::Display;

use pocketcade_console::program::{Action, Input};
use pocketcade_console::{Change, Event, Request};
use pocketcade_kernel::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Input(Input),
    Event(Event),
    /// Opens this entry of the launcher.
    Launch(usize),
    /// Saves all that is stored as one file.
    Export,
    StopOfferingExport,
    /// A key that may stand for a button of the toolbar.
    Shortcut(egui::Key),
    /// Opens a game, and goes on with a saved round of its kind.
    Open(Request),
    /// Opens a new round.
    Deal(Request),
    /// Goes on with the open game's saved round in this slot.
    Resume(String),
    /// Opens this text as a file.
    Import(String),
    ChooseFile,
    ChoosePicture,
    /// Opens the clipboard's text as a file.
    Paste,
    /// Lets the player keep these bytes as a file of this name.
    SaveFile(String, Vec<u8>),
    /// Tells the player why something could not be done.
    Refuse(String),
    /// Opens or closes the chooser.
    Chooser,
    /// Opens or closes the settings.
    Settings,
    Change(Change<'static>),
    Licences,
    Home,
    Share,
    /// Copies the HTML that embeds what Share links to.
    ShareFrame,
    FullScreen,
}

impl From<Event> for Intent {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

/// The intents of one frame, in order.
#[derive(Debug, Default)]
pub struct Intents(Vec<Intent>);

impl Intents {
    pub fn push(&mut self, intent: impl Into<Intent>) {
        self.0.push(intent.into());
    }

    /// Sends a key or a place to the open game.
    pub fn input(&mut self, input: impl Into<Input>) {
        self.push(Intent::Input(input.into()));
    }

    /// Sends an action of the open game's own type.
    pub fn act(&mut self, action: impl Any + Display + Send + Sync) {
        self.input(Input::Action(Action::new(action)));
    }

    /// Presses the arrows that take the choice in a list from item `from` to item `to`.
    pub fn walk(&mut self, from: usize, to: usize) {
        for _ in 0..from.abs_diff(to) {
            self.input(if to < from { Key::Up } else { Key::Down });
        }
    }

    pub fn into_vec(self) -> Vec<Intent> {
        self.0
    }
}
