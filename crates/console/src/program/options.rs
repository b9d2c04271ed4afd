//! A game's options: each is declared once, and checked here for flags, links and replays alike.

use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use super::{Attachments, Message, message};

type ReadPath = fn(&Path) -> Result<(String, Attachments), Message>;
type Label = fn(&str) -> Message;

/// An option of a game.
#[derive(Clone)]
pub struct GameOption {
    /// The flag without its dashes, and the link's parameter.
    pub name: &'static str,
    /// What it takes.
    pub kind: OptionKind,
    /// What `--help` says of it, which is always English.
    pub help: &'static str,
    /// The name under which a value is offered as a way to play, if it is.
    pub way: fn(&str) -> Option<Message>,
    /// A heading and each value's label, for a row in the dialog that starts another round.
    pub row: Option<(Message, Label)>,
}

/// What an option takes.
#[derive(Clone)]
#[non_exhaustive]
pub enum OptionKind {
    /// Nothing. A link may also say `true` or `false`.
    Switch,
    /// A whole number.
    Number(RangeInclusive<u32>),
    /// One of these words.
    OneOf(Vec<&'static str>),
    /// Any of these words, with commas between them.
    SomeOf(Vec<&'static str>),
    /// Text that the game checks as it starts. `--help` shows this pattern, such as `X,Y`.
    Text(&'static str),
    /// A date, `YYYY-MM-DD`, that the game checks. With no value it is today, if the catalog has a
    /// calendar.
    Day,
    /// Text that can also come from a file, a paste or a drop.
    File(FileKind),
}

/// The files that a game opens.
#[derive(Clone, Copy)]
pub struct FileKind {
    /// Checks a file, and makes the option's value of it, which replays and links then hold.
    pub read: fn(&mut dyn Read) -> Result<String, Message>,
    /// Whether text that starts so is plainly meant for this game.
    pub claims: fn(&str) -> bool,
    /// Whether a flag's value is the text itself, and no file's name.
    pub is_inline: fn(&str) -> bool,
    /// Takes the place of `read` for a flag, in a game that needs a file's name or opens folders.
    pub read_path: Option<ReadPath>,
}

impl FileKind {
    /// Files that `read` checks. They go to this game while it is open.
    pub fn new(read: fn(&mut dyn Read) -> Result<String, Message>) -> Self {
        Self { read, claims: |_| false, is_inline: |_| false, read_path: None }
    }
}

impl GameOption {
    /// An option that is a flag and a link parameter, and is not offered on screen.
    pub fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, kind, help, way: |_| None, row: None }
    }

    /// Every value that it takes, where they can be listed.
    pub fn values(&self) -> Vec<String> {
        const MOST: usize = 100;
        match &self.kind {
            OptionKind::Switch | OptionKind::Day => vec![String::new()],
            OptionKind::Number(range) => range.clone().take(MOST).map(|n| n.to_string()).collect(),
            OptionKind::OneOf(words) | OptionKind::SomeOf(words) => {
                words.iter().map(|&word| word.into()).collect()
            }
            OptionKind::Text(_) | OptionKind::File(_) => Vec::new(),
        }
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, OptionKind::Number(_))
    }

    /// What it would take, if `value` will not do.
    fn wanted_instead(&self, value: &str) -> Option<Message> {
        match &self.kind {
            OptionKind::Switch if !["", "1", "true", "0", "false"].contains(&value) => {
                Some(message!("wanted-switch"))
            }
            OptionKind::Number(range) if !value.parse().is_ok_and(|n| range.contains(&n)) => {
                Some(message!("wanted-number", least = *range.start(), most = *range.end()))
            }
            OptionKind::OneOf(words) if !words.contains(&value) => {
                Some(Message::one_of(words.iter().copied()))
            }
            OptionKind::SomeOf(words) if !value.split(',').all(|it| words.contains(&it.trim())) => {
                Some(message!("wanted-some", words = Message::one_of(words.iter().copied())))
            }
            _ => None,
        }
    }
}

/// The names and values of some options.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(pub Vec<(String, String)>);

impl Options {
    pub(super) fn checked(
        game: &str,
        declared: &[GameOption],
        given: &[(String, String)],
    ) -> Result<Self, Message> {
        for (name, value) in given {
            let (option, quoted) = (declared.iter().find(|it| it.name == name), Message::quoted);
            let unknown = || message!("refused-option", game = game, name = quoted(name));
            if let Some(wanted) = option.ok_or_else(unknown)?.wanted_instead(value) {
                let (name, value) = (quoted(name), quoted(value));
                return Err(message!("refused-value", name = name, wanted = wanted, value = value));
            }
        }
        Ok(Self(given.to_vec()))
    }

    /// The same with one more.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.into(), value.to_string()));
        self
    }

    /// The last value that was given for `name`.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.iter().rfind(|(own, _)| own == name)?.1.parse().ok()
    }

    /// Whether the switch `name` is on.
    pub fn is_on(&self, name: &str) -> bool {
        self.get::<String>(name).is_some_and(|value| value != "0" && value != "false")
    }
}
