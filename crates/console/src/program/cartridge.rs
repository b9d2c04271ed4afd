//! A game's description of itself.

use std::any::Any;
use std::rc::Rc;

use pocketcade_words::Locales;

use super::{
    FileKind, Front, GameOption, Message, OptionKind, Options, Program, Record, Refusal, Request,
    message,
};

type Start = dyn Fn(u32, &Options) -> Result<Box<dyn Program>, Refusal>;
type TokenCheck = fn(&str) -> Result<(), String>;

/// A game that a console can open. Its flags, link parameters, launcher entry and dialog are all
/// derived from this.
#[derive(Clone)]
pub struct Cartridge {
    /// Its name on the command line and in its saves: lower-case words joined by dashes.
    pub name: &'static str,
    /// Its name on screen.
    pub title: Message,
    /// What the launcher says of it. Without this, it has no card there.
    pub blurb: Option<Message>,
    /// What its card opens, and what else it puts in the launcher.
    pub front: Front,
    /// The name of the way to play that has no options.
    pub plain_way: Message,
    /// Its options.
    pub options: Vec<GameOption>,
    /// For a short file or a paste that it has refused: the options that open it to be put right.
    pub repair: fn(&str) -> Option<Options>,
    /// Its settings.
    pub switches: Vec<Switch>,
    /// The best results that it keeps, in the order in which they are listed.
    pub records: Vec<Record>,
    /// The words that its script tokens have before the colon, and what checks a whole token.
    pub tokens: (&'static [&'static str], TokenCheck),
    /// For each replay format from 1, the keys that were given a meaning in it. Earlier replays
    /// go on ignoring them.
    pub keys_by_format: &'static [&'static str],
    /// For each replay format from 1, the fields that it added to the hash, as paths such as
    /// `cards.face` between spaces. With none, the whole state is hashed.
    pub hashed_by_format: &'static [&'static str],
    /// The version of the bytes that it saves, from 1. With 0 it is never saved.
    pub save_version: u32,
    /// Whether `run` saves it and goes on with it. If not, a script always gives the same result.
    pub is_kept_by_scripts: bool,
    /// Whether it is a laboratory, where what people make is a set-up and not a solution. Its
    /// address then names it as it is now, and its links open as they were sent.
    pub is_lab: bool,
    /// What to call the [item](crate::Item) with this text, or `None` if that is damaged.
    pub name_item: fn(&str) -> Option<Message>,
    /// So many of what it stores, such as "2 decks", where it has its own word for them.
    pub count_stored: fn(StoredKind, usize) -> Option<Message>,
    /// Whether this could be an entry of its journal.
    pub is_journal_entry: fn(&str) -> bool,
    /// Whether a replay always starts from its saved bytes, because an option may only name
    /// something that a later release changes.
    pub is_replayed_from_save: bool,
    /// The version of its physics, if a later release may compute other numbers. A replay that
    /// names another version is played with its hashes unchecked.
    pub engine: Option<u32>,
    /// The width and height of its drawing. An LCD game has none.
    pub canvas: Option<[u16; 2]>,
    /// A language's code and a Fluent file for it, for a game with messages of its own.
    pub messages: Locales,
    /// What it gives a host besides, such as a view. Each host looks for the types that it knows.
    pub extensions: &'static [&'static dyn Any],
    /// What makes the game from a seed and its checked options.
    pub start: Rc<Start>,
}

impl Cartridge {
    /// A game that `start` makes from a seed and its options, which have been checked by then.
    pub fn new<P: Program>(
        name: &'static str,
        title: Message,
        start: impl Fn(u32, &Options) -> Result<P, Refusal> + 'static,
    ) -> Self {
        Self {
            name,
            title,
            blurb: None,
            front: Front::default(),
            plain_way: message!("way-play"),
            options: Vec::new(),
            repair: |_| None,
            switches: Vec::new(),
            records: Vec::new(),
            tokens: (&[], |_| Ok(())),
            keys_by_format: &[],
            hashed_by_format: &[],
            save_version: 1,
            is_kept_by_scripts: true,
            is_lab: false,
            name_item: |text| Some(Message::quoted(text)),
            count_stored: |_, _| None,
            is_journal_entry: |_| true,
            is_replayed_from_save: false,
            engine: None,
            canvas: None,
            messages: &[],
            extensions: &[],
            start: Rc::new(move |seed, options| Ok(Box::new(start(seed, options)?))),
        }
    }

    /// The ways to play that a player is offered: the plain one, those with a name, then those
    /// with a number.
    pub fn ways(&self) -> Vec<(Message, Request)> {
        let (numbers, others): (Vec<_>, Vec<_>) =
            self.options.iter().partition(|it| it.is_number());
        let offered = others.into_iter().chain(numbers).flat_map(|option| {
            let request = |value: &str| Request::new(self.name).with(option.name, value);
            let way = move |value: String| Some(((option.way)(&value)?, request(&value)));
            option.values().into_iter().filter_map(way)
        });
        [(self.plain_way.clone(), Request::new(self.name))].into_iter().chain(offered).collect()
    }

    /// The name of the option that takes a file, and its kind.
    pub fn file_option(&self) -> Option<(&'static str, FileKind)> {
        self.options.iter().find_map(|option| match option.kind {
            OptionKind::File(kind) => Some((option.name, kind)),
            _ => None,
        })
    }

    /// Its extension of this type, if it has one.
    pub fn extension<T: Any>(&self) -> Option<&'static T> {
        self.extensions.iter().find_map(|extension| extension.downcast_ref())
    }

    /// The keys of its switches that change only how it looks, and that a link may set.
    pub(crate) fn looks(&self) -> impl Iterator<Item = &'static str> {
        self.switches.iter().filter(|switch| switch.in_scripts.is_none()).map(|switch| switch.key)
    }

    pub(crate) fn open(&self, seed: u32, request: &Request) -> Result<Box<dyn Program>, Refusal> {
        (self.start)(seed, &Options::checked(self.name, &self.options, &request.options)?)
    }

    /// The game that `bytes` hold.
    pub(crate) fn resume(&self, seed: u32, bytes: &[u8], version: u32) -> Option<Box<dyn Program>> {
        let mut program = (self.start)(seed, &Options::default()).ok()?;
        let is_known = (1..=self.save_version).contains(&version);
        (is_known && program.load(bytes, version)).then_some(program)
    }
}

/// A kind of thing that a game stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StoredKind {
    /// A saved round.
    Round,
    /// An [item](crate::Item) that a person has made.
    Item,
    /// An entry of its journal.
    JournalEntry,
}

/// A setting that is on or off, and is remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    /// What it is stored under.
    pub key: &'static str,
    /// Its name on screen.
    pub label: Message,
    /// How it stands until the player sets it.
    pub is_on_at_first: bool,
    /// For a switch that changes the game itself: how it stands when a script or a replay starts.
    /// The game learns of a change by the token `KEY:on` or `KEY:off`, so a replay holds it.
    pub in_scripts: Option<bool>,
    /// The switch that once did its job too. What a player chose there then holds for both.
    pub split_from: Option<&'static str>,
}

impl Switch {
    /// The key of the switch for the buzzer.
    pub const SOUND: &str = "sound";
    /// The key of the switch between a game's large view and its LCD.
    pub const LARGE_VIEW: &str = "large-view";

    /// A switch that only views look at.
    pub fn new(key: &'static str, label: Message, is_on_at_first: bool) -> Self {
        Self { key, label, is_on_at_first, in_scripts: None, split_from: None }
    }
}
