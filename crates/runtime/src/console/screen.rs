//! What a host shows, sounds and says.

use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use super::Console;
pub use super::launcher::{Entry, EntryKind, Launcher};
pub use super::session::Session;
use crate::Request;
use crate::program::{Message, Program, Switch, Value, json, message};

/// What the console shows now.
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Scores {
    /// The name of each best result, and its score or time.
    pub records: Vec<(Message, String)>,
    /// Each switch, and whether it is on.
    pub switches: Vec<(Switch, bool)>,
    /// The chosen one of `switches`.
    pub chosen: usize,
}

impl Scores {
    fn spoken(mut self) -> Message {
        let (switch, on) = self.switches.swap_remove(self.chosen);
        let best = |(name, best)| message!("spoken-record", name = name, best = best);
        let first = message!("spoken-switch", name = switch.label, on = on);
        Message::sentences([first].into_iter().chain(self.records.into_iter().map(best)))
    }
}

/// The keys and what they do, from the text of a message for [`Console::keys`].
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
                let switches = self.catalog.switches().map(|it| (it.clone(), self.is_on(it.key)));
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

    /// Whether a host that has a large view of the open game shows that, and not its LCD.
    pub fn wants_large_view(&self) -> bool {
        let needs_it =
            |it: &Session| it.cartridge.canvas.is_some() || it.program.needs_large_view();
        self.game().is_some_and(needs_it) || self.is_on(Switch::LARGE_VIEW)
    }

    /// The name of the open game, or of the console.
    pub fn heading(&self) -> Message {
        self.game().map_or(message!("pocketcade"), |session| session.cartridge.title.clone())
    }

    /// The state of the open game, as `pocketcade run` prints it.
    pub fn state(&self) -> Value {
        self.game().map_or_else(|| json!({"game": "launcher", "frame": 0}), Session::state)
    }

    /// The ticks that the open game has run.
    pub fn frame(&self) -> u64 {
        self.game().map_or(0, |session| session.frame)
    }

    /// The buzzer's pitch, or 0 in silence.
    pub fn buzzer_hz(&self) -> u16 {
        let is_heard = self.replay_outcome().is_none()
            && !(self.is_watching() && self.saves.profile.get(Switch::SOUND) == Some(false));
        self.game().filter(|_| is_heard).map_or(0, |session| session.program.buzzer_hz())
    }

    /// The keys of the current screen, as text for [`key_lines`].
    pub fn keys(&self) -> String {
        self.keys_message().map(|keys| self.words().text(&keys)).unwrap_or_default()
    }

    pub(crate) fn keys_message(&self) -> Option<Message> {
        match self.screen() {
            _ if self.is_watching() => None,
            Screen::Launcher(list) => {
                Some(match list.entries.get(list.chosen).map(|it| &it.kind) {
                    Some(EntryKind::SavedRound(_)) => message!("keys-saved-round"),
                    Some(EntryKind::Removed(_)) => message!("keys-removed-round"),
                    _ => message!("keys-launcher"),
                })
            }
            Screen::Scores(_) => Some(message!("keys-scores")),
            Screen::Game(session) => match session.pause_prompt() {
                Some(prompt) if prompt.items.is_empty() => Some(message!("keys-question")),
                Some(_) => Some(message!("keys-pause")),
                None => session.program.key_help(),
            },
        }
    }

    /// The screen's text, and the cell or card under the cursor, for a screen reader.
    pub fn spoken(&self) -> String {
        self.words().text(&match self.screen() {
            Screen::Launcher(launcher) => launcher.spoken(),
            Screen::Scores(scores) => scores.spoken(),
            Screen::Game(session) => match session.pause_prompt() {
                Some(menu) if !menu.items.is_empty() => {
                    message!("spoken-pause", item = menu.items[menu.chosen].clone())
                }
                Some(question) => question.spoken(),
                None => session.program.spoken(),
            },
        })
    }

    /// Whether Tab goes to the game now, and not to the buttons around it.
    pub fn takes_tab(&self) -> bool {
        self.game().is_some_and(|session| session.program.takes_tab()) && !self.is_watching()
    }

    /// The name that the open game is saved under, as in [`Entry::slot`].
    pub fn slot(&self) -> Option<&str> {
        self.saves.slot()
    }

    /// What opens the current puzzle or scene afresh, for a link.
    pub fn share(&self) -> Option<Request> {
        let session = self.game()?;
        let own = session.program.share().map(|it| Request::of(session.cartridge.name, it));
        own.or_else(|| Some(Request { seed: session.request.seed, ..self.address()? }))
    }

    /// What comes back to this very round where it is saved, and elsewhere starts as it did.
    pub fn address(&self) -> Option<Request> {
        let session = self.game()?;
        let is_round = self.navigation.is_seed_named || session.program.progress().is_some();
        let way = session.way().unwrap_or_else(|| session.request.clone());
        Some(Request { seed: session.request.seed.filter(|_| is_round), ..way })
    }

    /// A number that changes when a tap would come to mean something else: with the screen, a
    /// prompt or the turn.
    pub fn stage(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        match self.screen() {
            Screen::Launcher(launcher) => {
                launcher
                    .entries
                    .iter()
                    .for_each(|entry| discriminant(&entry.kind).hash(&mut hasher));
            }
            Screen::Scores(_) => {}
            Screen::Game(session) => {
                let prompt = session.pause_prompt().or_else(|| session.program.prompt());
                let round = (session.cartridge.name, session.request.seed, session.program.stage());
                (round, prompt.map(|it| it.heading), self.wants_large_view()).hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}
