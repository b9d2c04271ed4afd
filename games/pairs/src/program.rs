//! The large game in the console, inside the pause menu.

use pocketcade_console::program::{
    Input, Kept, Live, Message, Options, Program, Prompt, Record, Refusal, Reply, Value, message,
};
use pocketcade_console::{Records, lcd};
use pocketcade_kernel::{Cursor, Game, Key, Pausable, Phase};
use pocketcade_pairs_rules::{Card, Level, Screen};

use crate::action::Favour;
use crate::deck::option::Notes;
use crate::deck::{BuiltIn, Deck};
use crate::game::LargePairs;
use crate::memory::Memory;
use crate::options::{options_of, rules_of};
use crate::words::{self, label, level_name, news};
use crate::{NAME, migrate, state};

pub(crate) fn records() -> Vec<Record> {
    let record = |level: Level| Record {
        former_key: Some(migrate::RECORD_KEYS[level.index()].into()),
        ..Record::new(record_key(level), message!("pairs-record", level = level_name(level)))
    };
    Level::ALL.map(record).into()
}

fn record_key(level: Level) -> String {
    format!("{NAME}/{}", level.number())
}

pub(crate) struct Pairs(Pausable<LargePairs>, Beside);

/// What no save holds.
#[derive(Default)]
struct Beside {
    notes: Notes,
    /// The option `cards` that it was opened with.
    cards: Option<String>,
    memory: Memory,
}

impl Pairs {
    pub(crate) fn start(seed: u32, options: &Options) -> Result<Self, Refusal> {
        let ((rules, notes), cards) = (rules_of(options)?, options.get::<String>("cards"));
        let mut game = LargePairs::new(seed, rules).map_err(|it| with_notes(it, &notes))?;
        if let Some(cards) = &cards {
            game.lay_out(cards).ok_or(message!("pairs-refused-cards"))?;
        }
        Ok(Self(Pausable::new(game), Beside { notes, cards, ..Beside::default() }))
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.1.memory
    }

    /// The options that deal the table that is on screen, if one is.
    fn table(&self) -> Option<Options> {
        let game = self.game();
        (game.round.screen() != Screen::Levels)
            .then(|| options_of(&game.rules).with("cards", game.cards()))
    }

    pub(crate) fn game(&self) -> &LargePairs {
        &self.0.game
    }
}

/// A list may have too few pairs because of the lines that were left out.
fn with_notes(refusal: Refusal, notes: &Notes) -> Refusal {
    match (refusal, notes.first()) {
        (Refusal::Contents(cause), Some(&(line, note))) => Refusal::Contents(message!(
            "pairs-refused-with-note",
            cause = cause,
            line = line,
            note = note.cause()
        )),
        (refusal, _) => refusal,
    }
}

impl Program for Pairs {
    pocketcade_console::pausable_methods!();

    fn input(&mut self, input: &Input) -> Reply {
        let is_on_board = self.0.is_on_board();
        let reply = match (input, input.action()) {
            (&Input::Point(at), _) if is_on_board => {
                self.0.game.point(at);
                Reply::Stay
            }
            (Input::Key(Key::Char('r')), _) => {
                self.0.game.review();
                Reply::Stay
            }
            (_, Some(Favour(pairs))) => {
                self.0.game.favour(&pairs);
                Reply::Glance
            }
            _ => lcd::press(&mut self.0, input),
        };
        if is_on_board && lcd::moves_cursor(input) { Reply::Glance } else { reply }
    }

    fn state(&self) -> Value {
        state::large_state(self.game())
    }

    fn spoken(&self) -> Message {
        let at = self.game().round.cursor();
        let place = self.cell(at).map(|card| lcd::spoken_place(at, card));
        let on_table = || Message::sentences(news(self.game()).into_iter().chain(place));
        self.prompt().map_or_else(on_table, |prompt| prompt.spoken())
    }

    fn save(&mut self) -> Vec<u8> {
        lcd::save(&mut self.0)
    }

    fn load(&mut self, bytes: &[u8], version: u32) -> bool {
        match version {
            1 => migrate::from_version_1(bytes).is_some_and(|bytes| self.load(&bytes, 2)),
            2 => self.load(&migrate::from_version_2(bytes), 3),
            _ => lcd::load(&mut self.0, bytes),
        }
    }

    fn progress(&self) -> Option<Message> {
        self.game().phase().is_round().then(|| words::progress(self.game()))
    }

    fn quiet_ticks(&self, _is_large: Option<bool>) -> u8 {
        self.0.quiet_ticks()
    }

    fn options(&self) -> Option<Options> {
        let is_as_named = self.1.cards.as_ref().is_some_and(|cards| *cards == self.game().cards());
        self.table().filter(|_| is_as_named).or_else(|| Some(options_of(&self.game().rules)))
    }

    fn replay_format(&mut self, format: usize) {
        self.0.game.is_replay_before_3 = format < 3;
    }

    fn journal_entry(&self) -> Option<String> {
        let game = Some(self.game()).filter(|game| game.round.screen() == Screen::Over)?;
        self.memory().new_entry(game)
    }

    fn recall_journal(&mut self, journal: &str, _today: Option<&str>) {
        self.1.memory = Memory::of_journal(journal);
    }

    fn key_help(&self) -> Option<Message> {
        Some(match self.game().round.screen() {
            Screen::Levels => message!("pairs-keys-levels"),
            Screen::Playing => message!("pairs-keys-playing"),
            Screen::Over if self.game().missed().is_empty() => message!("pairs-keys-over"),
            Screen::Over => message!("pairs-keys-missed"),
        })
    }

    fn prompt(&self) -> Option<Prompt> {
        words::prompt(self.game())
    }

    fn recall_records(&mut self, records: &Records) {
        for level in Level::ALL {
            let best = records.score(&record_key(level));
            best.inspect(|&best| self.0.game.remember_best(level, best));
        }
    }

    fn report_records(&self, records: &mut Records) {
        for level in Level::ALL {
            let best = self.game().round.best(level);
            best.inspect(|&best| records.add_score(record_key(level), best));
        }
    }

    fn live(&self) -> &dyn Live {
        self
    }

    fn kept(&self) -> &dyn Kept {
        self
    }
}

impl Live for Pairs {
    fn stage(&self) -> u32 {
        self.game().turn.into()
    }

    fn notes(&self) -> Vec<Message> {
        self.1.notes.iter().map(|&(line, note)| note.on(line)).collect()
    }

    fn cell(&self, at: Cursor) -> Option<Message> {
        let game = self.game();
        let place = game.size().contains(at).then(|| at.index(game.size().columns()))?;
        Some(match (game.card(place), game.face(place)) {
            (_, Some(face)) if game.is_picked(place) => {
                message!("pairs-card-picked", card = label(&face))
            }
            (_, Some(face)) => label(&face),
            (Card::Gone, _) => message!("pairs-card-gone"),
            _ => message!("pairs-card-down"),
        })
    }

    /// The LCD has no room for words or photos, and a small child does not steer a cursor.
    fn needs_large_view(&self) -> bool {
        let rules = &self.game().rules;
        let deck = rules.deck.as_ref().map(|deck| deck.built_in);
        rules.relaxed || rules.face_up || deck.is_some_and(|deck| deck != Some(BuiltIn::Pictures))
    }

    fn is_child_playing(&self) -> bool {
        let is_dealt = self.game().round.screen() != Screen::Levels;
        self.game().rules.relaxed && is_dealt && self.0.menu().is_none()
    }

    fn repeats(&self, key: Key) -> bool {
        lcd::is_arrow(key) && self.0.is_on_board()
    }

    fn buzzer_hz(&self) -> u16 {
        self.0.buzzer_hz()
    }
}

impl Kept for Pairs {
    fn has_moves(&self) -> bool {
        self.game().phase() == Phase::Underway
    }

    fn share(&self) -> Option<Options> {
        self.game().rules.without_photos().map(|rules| options_of(&rules)).or_else(|| self.table())
    }

    fn save_trigger(&self) -> u32 {
        self.game().places_up().count() as u32
    }

    fn attachments(&self) -> Vec<String> {
        self.game().rules.deck.as_ref().map(Deck::attachments).unwrap_or_default()
    }
}
