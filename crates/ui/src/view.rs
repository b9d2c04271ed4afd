//! What a game gives the window and the page.

use std::any::Any;

use egui::{Response, Ui};
use pocketcade_console::{Console, Request};
use pocketcade_kernel::Key;
use pocketcade_words::Message;

use crate::Platform;
use crate::intent::Intents;
use crate::ways::derived_choices;
use crate::widgets::{Icon, Sketch};
use crate::words::say;

/// A game's own view, as an extension of its cartridge.
pub struct View {
    /// Makes it as the app starts.
    pub new: fn() -> Box<dyn GameView>,
    /// Its picture in the launcher.
    pub art: fn(Sketch<'_>),
    /// The words of the dialog that starts another round.
    pub dialog: fn() -> Dialog,
}

/// Paints a saved round of a game for the launcher, as an extension of its cartridge. Without one,
/// a round is shown as its own drawing, or else as its game's picture.
pub struct Thumbnail(pub fn(Sketch<'_>, &dyn Any));

/// The large view of a game, with what it remembers between frames. None of that is part of the
/// game.
pub trait GameView {
    /// Fills `ui` with the open game, which is its own and is not paused.
    fn show(&mut self, ui: &mut Ui, console: &Console, intents: &mut Intents);

    /// Comes before each frame while its game is open, for what it stores or takes from outside.
    fn update(
        &mut self,
        _: &egui::Context,
        _: &mut Console,
        _: &mut dyn Platform,
        _: &mut Intents,
    ) {
    }

    /// The height that what it shows just now needs in this `width`, which may be as little as 150.
    /// In a lower room it gets that height and scrolls.
    fn least_height(&self, _: &Console, width: f32) -> f32 {
        usual_height(width)
    }

    /// What Share gives, where its screen shows a choice that the game does not hold.
    fn link(&self, _: &Console) -> Option<Link> {
        None
    }

    /// Whether it has a layout for an [embedded](Console::is_embedded) console, which Share then offers.
    fn is_embeddable(&self) -> bool {
        false
    }

    /// What the page's address names, where the game's own would bring back what has been changed.
    fn address(&self, _: &Console) -> Option<Request> {
        None
    }

    /// What a reload is to keep of the view. It opens a saved round, and does not read the address.
    fn bookmark(&self, _: &Console) -> Option<String> {
        None
    }

    /// Takes that back, before the round is shown.
    fn reopen(&mut self, _bookmark: &str) {}

    /// Whether it takes files and pasted text itself, in place of the dialog's text box.
    fn opens_files(&self) -> bool {
        false
    }

    /// If a file or a paste that begins so is meant for the view and not for the game, the most MiB
    /// that it takes. It is asked while its game `is_open`, and on the launcher.
    fn claims_file(&self, _start: &[u8], _is_open: bool) -> Option<u64> {
        None
    }

    /// Takes such a file, cut off one byte past the limit. Its game is open by now. Tells whether
    /// its dialog is to be open next.
    fn open_file(&mut self, _file: Vec<u8>, _name: Option<String>) -> bool {
        false
    }

    /// Takes a key to which the view gives a meaning of its own, and tells whether it did.
    fn takes_key(&mut self, _: Key, _: &Console, _: &mut Intents) -> bool {
        false
    }

    /// Those keys, a line of `keys | what they do` for each.
    fn key_help(&self, _: &Console) -> Option<Message> {
        None
    }

    /// Whether New game in the pause menu opens its dialog, and not the game's first screen.
    fn starts_in_dialog(&self, _: &Console) -> bool {
        false
    }

    /// Whether its rows run down the screen, so that the arrows are to be turned with them.
    fn is_turned(&self) -> bool {
        false
    }

    /// A number that changes when it goes to another page of its own, on which a tap means something else.
    fn stage(&self) -> u8 {
        0
    }

    /// What a screen reader is told of a page of its own, if one lies over the game.
    /// [`hide`](Self::hide) closes it.
    fn page(&self) -> Option<Vec<String>> {
        None
    }

    /// The title of the dialog while it shows that page, if the page has its own.
    fn page_title(&self) -> Option<String> {
        None
    }

    /// What a screen reader is told after the game's own words.
    fn spoken(&self, _: &Console) -> Vec<Message> {
        Vec::new()
    }

    /// Follows each frame in which it was not shown.
    fn hide(&mut self) {}

    /// The choices in the dialog that starts another round. Returns the one to focus first.
    fn choices(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        intents: &mut Intents,
    ) -> Option<Response> {
        derived_choices(ui, console, intents)
    }
}

/// The height that most views need in `width`: they are upright, or on their side where it is wide.
pub fn usual_height(width: f32) -> f32 {
    if width < 488.0 { 420.0 } else { 280.0 }
}

/// What opens a screen elsewhere.
pub struct Link {
    pub request: Request,
    /// What the player is told in place of "copied", if the screen has more than a link can hold.
    pub caveat: Option<String>,
}

impl Link {
    /// A link to a screen that may have photos, which no link holds.
    pub fn new(request: Request, has_photos: bool) -> Self {
        Self { request, caveat: has_photos.then(|| say!("window-link-without-photos")) }
    }
}

/// How a game's dialog, and the button that opens it, look.
pub struct Dialog {
    pub icon: Icon,
    pub title: String,
    /// The title in one word, for a narrow toolbar.
    pub caption: String,
    /// The title as the key help says it.
    pub key_action: String,
    /// The heading of the text box, and what it shows while empty, in a game that opens files.
    pub text_box: [String; 2],
}

impl Default for Dialog {
    fn default() -> Self {
        Self {
            icon: Icon::People,
            title: say!("window-ways"),
            caption: say!("window-ways-caption"),
            key_action: say!("window-ways-key"),
            text_box: [say!("window-own"), say!("window-own-hint")],
        }
    }
}
