//! Each game's own view. The rest of the window knows a game only through this table.

mod matching_pairs;
mod mechanics;
mod shape_sudoku;
mod soft_square;

use egui::{Response, Ui, Vec2};
use pocketcade_runtime::Console;
use pocketcade_words::Message;

use crate::Platform;
use crate::chooser::{self, Dialog};
use crate::intent::Intents;
use crate::widgets::Sketch;

/// The window's one table from game to view.
const VIEWS: &[Entry] =
    &[soft_square::VIEW, shape_sudoku::VIEW, matching_pairs::VIEW, mechanics::VIEW];

pub(crate) struct Entry {
    pub(crate) game: &'static str,
    pub(crate) new: fn() -> Box<dyn GameView>,
    /// Its picture in the launcher.
    pub(crate) art: fn(Sketch<'_>),
    /// The words of the dialog that starts another round.
    pub(crate) dialog: fn() -> Dialog,
}

/// The large view of a game, with what it remembers between frames. None of that is part of the
/// game.
pub(crate) trait GameView {
    /// Fills `ui` with the open game, which is its own and is not paused.
    fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        platform: &dyn Platform,
        intents: &mut Intents,
    );

    /// Comes before each frame while its game is open, for what it stores or takes from outside.
    fn update(
        &mut self,
        _: &egui::Context,
        _: &mut Console,
        _: &mut dyn Platform,
        _: &mut Intents,
    ) {
    }

    /// A room smaller than most views need, in which what it shows just now still works.
    /// The width is what it would get without being panned sideways.
    fn least_room(&self, _: &Console, _width: f32) -> Option<Vec2> {
        None
    }

    /// Whether it takes files and pasted text itself, in place of the dialog's text box.
    fn opens_files(&self) -> bool {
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
        chooser::derived_choices(ui, console, intents)
    }
}

pub(crate) fn of(game: &str) -> Option<&'static Entry> {
    VIEWS.iter().find(|entry| entry.game == game)
}

/// Every view, each as it was left.
pub(crate) struct Views(Vec<(&'static str, Box<dyn GameView>)>);

impl Default for Views {
    fn default() -> Self {
        Self(VIEWS.iter().map(|entry| (entry.game, (entry.new)())).collect())
    }
}

impl Views {
    pub(crate) fn get(&mut self, game: &str) -> Option<&mut (dyn GameView + 'static)> {
        self.0.iter_mut().find(|(own, _)| *own == game).map(|(_, view)| &mut **view)
    }

    pub(crate) fn spoken(&self, console: &Console) -> Vec<Message> {
        self.0.iter().flat_map(|(_, view)| view.spoken(console)).collect()
    }

    pub(crate) fn page(&self) -> Option<Vec<String>> {
        self.0.iter().find_map(|(_, view)| view.page())
    }

    pub(crate) fn has_page(&self) -> bool {
        self.page().is_some()
    }

    pub(crate) fn stages(&self) -> Vec<u8> {
        self.0.iter().map(|(_, view)| view.stage()).collect()
    }

    pub(crate) fn is_turned(&self) -> bool {
        self.0.iter().any(|(_, view)| view.is_turned())
    }

    pub(crate) fn hide_all_but(&mut self, shown: Option<&str>) {
        self.0
            .iter_mut()
            .filter(|(game, _)| Some(*game) != shown)
            .for_each(|(_, view)| view.hide());
    }
}
