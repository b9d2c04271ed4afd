//! The console's methods that take or give the superseded types.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::{Mutex, PoisonError};

use pocketcade_kernel::{LINE, Lcd};

use super::{Entry, Input, KeyHelp, Large, Launcher, LcdView, Scores, Setting, View};
use crate::games::matching_pairs::Pairs;
use crate::games::shape_sudoku::Sudoku;
use crate::program::{Message, Picture};
use crate::screen::{self, Screen, Session, key_lines};
use crate::{Console, Records};

/// The old values that the console has lent references to. It is empty unless they are asked for.
#[derive(Default)]
pub(crate) struct Lent {
    launchers: Chain<Launcher>,
    records: Chain<Records>,
    english: OnceCell<pocketcade_words::Words>,
}

/// A list that can grow behind a shared reference.
#[derive(Default)]
struct Chain<T>(OnceCell<Box<(T, Chain<T>)>>);

impl<T: Clone + Debug + Default> Chain<T> {
    fn lend(&self, value: T) -> &T {
        let (mut link, wanted) = (self, format!("{value:?}"));
        loop {
            let (held, rest) =
                &**link.0.get_or_init(|| Box::new((value.clone(), Chain::default())));
            if format!("{held:?}") == wanted {
                return held;
            }
            link = rest;
        }
    }
}

/// Titles and labels were `'static`. Each different one is kept for good, and there are few.
fn lasting(text: &str) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let text = kept.get(text).copied().unwrap_or_else(|| String::leak(text.into()));
    kept.insert(text);
    text
}

impl Console {
    /// Takes something that the player did. It counts at once, between two ticks.
    #[deprecated = "use `send`"]
    pub fn input(&mut self, input: impl Into<Input>) {
        (self.lent.launchers, self.lent.records) = Default::default();
        self.send(input.into().current());
    }

    /// Whether `setting` is on.
    #[deprecated = "use `is_on`"]
    pub fn setting(&self, setting: Setting) -> bool {
        self.is_on(setting.key())
    }

    /// Turns `setting` on or off, and remembers it.
    #[deprecated = "use `turn`"]
    pub fn set(&mut self, setting: Setting, on: bool) {
        self.turn(setting.key(), on);
    }

    /// What to draw.
    #[deprecated = "use `screen`"]
    pub fn view(&self) -> View<'_> {
        match self.screen() {
            Screen::Launcher(_) => View::Launcher(self.launcher()),
            Screen::Scores(scores) => View::Scores(self.scores(&scores)),
            Screen::Game(session) => match self.playing() {
                Some(square) => View::SoftSquare(square),
                None => View::Lcd(Box::new(self.lcd_view(session))),
            },
        }
    }

    /// The launcher, also while a game is open. It is empty if the console has none.
    #[deprecated = "use `screen`"]
    pub fn launcher(&self) -> &Launcher {
        let screen::Launcher { entries, chosen } = self.navigation.launcher.clone();
        let label = |message: Message| lasting(&self.english(&message));
        let entry = |screen::Entry { kind, title, detail, ways, way, slot, .. }| {
            let ways = ways.into_iter().map(|(name, request)| (label(name), request)).collect();
            Entry { kind, title: label(title), detail: self.english(&detail), ways, way, slot }
        };
        let entries = entries.into_iter().map(entry).collect();
        self.lent.launchers.lend(Launcher { entries, chosen })
    }

    /// The name of the open game on screen, or "Pocketcade".
    #[deprecated = "use `heading`"]
    pub fn title(&self) -> &'static str {
        lasting(&self.english(&self.heading()))
    }

    /// The keys of the current screen. Soft Square has none here, since its status line names them.
    #[deprecated = "use `keys`"]
    pub fn key_help(&self) -> Vec<KeyHelp> {
        let help = |(keys, action)| KeyHelp { keys: lasting(keys), action: lasting(action) };
        let keys = self.keys_message().map(|keys| self.english(&keys)).unwrap_or_default();
        key_lines(&keys).map(help).collect()
    }

    fn english(&self, message: &Message) -> String {
        self.lent.english.get_or_init(|| self.catalog.words("en")).text(message)
    }

    fn scores(&self, scores: &screen::Scores) -> Scores<'_> {
        let named = Records::default().joined(&self.saves.profile.records, |key| {
            let record = self.catalog.records().find(|record| record.key == key);
            let label = |record: &crate::program::Record| self.english(&record.label);
            record.map_or(key.to_owned(), |it| it.former_key.clone().unwrap_or_else(|| label(it)))
        });
        let settings: Vec<_> = Setting::ALL.iter().map(|&it| (it, self.setting(it))).collect();
        let chosen = scores.chosen.min(settings.len() - 1);
        Scores { records: self.lent.records.lend(named), settings, chosen }
    }

    fn lcd_view(&self, session: &Session) -> LcdView<'_> {
        let sudoku = self.playing().map(Sudoku::game).map(Large::Sudoku);
        let large =
            sudoku.or(self.playing().and_then(|it: &Pairs| it.game().as_large()).map(Large::Pairs));
        if let Picture::Lcd(face) = session.program().picture() {
            return LcdView { lcd: face.lcd, leds: face.leds, menu: face.menu, large };
        }
        let mut lcd = Lcd::new();
        let mut pen = lcd.say(0, 2 * LINE);
        for letter in self.title().chars().take(20) {
            pen.letter(if letter.is_ascii() { letter as u8 } else { b'?' });
        }
        LcdView { lcd, leds: 0, menu: None, large }
    }
}
