//! What a host draws.

use std::any::Any;

use super::Console;
pub use super::launcher::{Entry, EntryKind, Launcher};
pub use super::session::{Arrival, Session};
use crate::program::{Message, Program, Switch, Value, json, message};

/// What the console shows now.
pub enum Screen<'a> {
    /// The choice of games and saved rounds.
    Launcher(&'a Launcher),
    /// The best scores and the settings.
    Scores(Scores),
    /// A game.
    Game(&'a Session),
}

/// The screen of best scores and settings. Up and down choose a switch, and `Select` turns it.
#[derive(Clone, Debug)]
pub struct Scores {
    /// The name of each best result, and its score or time.
    pub records: Vec<(Message, String)>,
    /// Each switch, and whether it is on.
    pub switches: Vec<(Switch, bool)>,
    /// The chosen one of `switches`.
    pub chosen: usize,
}

impl Scores {
    pub(super) fn spoken(mut self) -> Message {
        let (switch, on) = self.switches.swap_remove(self.chosen);
        let best = |(name, best)| message!("spoken-record", name = name, best = best);
        let first = message!("spoken-switch", name = switch.label, on = on);
        Message::sentences([first].into_iter().chain(self.records.into_iter().map(best)))
    }
}

/// The keys and what they do, from the text of a message for [`Output::keys`](crate::Output::keys).
pub fn key_lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter_map(|line| line.split_once(" | "))
}

impl Console {
    /// What to draw.
    pub fn screen(&self) -> Screen<'_> {
        match (&self.session, self.navigation.chosen_switch) {
            (Some(session), _) => Screen::Game(session),
            (None, None) => Screen::Launcher(&self.navigation.launcher),
            (None, Some(chosen)) => {
                let best = &self.saves.profile.records;
                let records = self.catalog.records();
                let records =
                    records.filter_map(|it| Some((it.label.clone(), best.shown(&it.key)?)));
                let switches =
                    self.catalog.switches().map(|it| (it.clone(), self.settings().is_on(it.key)));
                let (records, switches) = (records.collect(), switches.collect());
                Screen::Scores(Scores { records, switches, chosen })
            }
        }
    }

    /// The open game.
    pub fn game(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// The open game as its own type, for a view that is made for it.
    pub fn playing<P: Program>(&self) -> Option<&P> {
        (self.game()?.program() as &dyn Any).downcast_ref()
    }

    /// The state of the open game, as `pocketcade run` prints it.
    pub fn state(&self) -> Value {
        self.game().map_or_else(|| json!({"game": "launcher", "frame": 0}), Session::state)
    }

    /// The ticks that the open game has run.
    pub fn frame(&self) -> u64 {
        self.game().map_or(0, |session| session.frame)
    }
}
