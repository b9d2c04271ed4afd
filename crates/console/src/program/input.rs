//! All that a player can do, and the word for it in a script.

use std::fmt;
use std::str::FromStr;

use pocketcade_kernel::{Cursor, Flow, Key};

use super::Action;

/// The first name of each key is the one that is written.
const KEY_NAMES: [(&str, Key); 10] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("esc", Key::Esc),
    ("space", Key::Space),
    ("tab", Key::Tab),
    ("select", Key::Enter),
    ("menu", Key::Esc),
];

/// The keys that a script gives by the number of a control character, as in `char:8`.
const KEY_CODES: [(char, Key); 2] = [('\u{8}', Key::Erase), ('\u{1a}', Key::Other)];

/// Something that a player does. It takes no time. `Display` gives its token in a script.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key, or the button that it stands for.
    Key(Key),
    /// A mouse or a finger puts the cursor on a cell or a card: `at:ROW,COLUMN`.
    Point(Cursor),
    /// Any other `WORD:VALUE`, for the game that has declared the word.
    Token(String),
    /// What a game's own view sends in place of a token.
    Action(Action),
}

/// Keys that are pressed together. A game turns them into inputs, so no script holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chord {
    /// Ctrl-Z.
    Undo,
    /// Ctrl-Y, or Ctrl-Shift-Z.
    Redo,
    /// Shift with an arrow, or with a digit that is typed without it.
    Shift(Key),
}

/// What an input asks of the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Nothing.
    Stay,
    /// Save nothing yet: it is one of a stream, such as a drag, whose end will be saved.
    Passing,
    /// Only the cursor has moved, which makes no new version of the round.
    Glance,
    /// What is open now is another thing, and the one before stays as it was saved.
    Parted,
    /// Keep the round, and show the launcher if there is one.
    Leave,
    /// Remember that the switch with this key has been turned on or off within the game.
    Switched(&'static str, bool),
}

impl From<Flow> for Reply {
    fn from(flow: Flow) -> Self {
        if flow == Flow::Leave { Reply::Leave } else { Reply::Stay }
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Input::Key(key)
    }
}

impl Input {
    /// The action that a view sent, or that a token of a script spells.
    pub fn action<A: Clone + FromStr + 'static>(&self) -> Option<A> {
        match self {
            Input::Action(action) => action.get().cloned(),
            Input::Token(token) => token.parse().ok(),
            Input::Key(_) | Input::Point(_) => None,
        }
    }

    /// What follows the colon, if this is a token with `word` before it.
    pub fn value_of(&self, word: &str) -> Option<&str> {
        let Input::Token(token) = self else { return None };
        token.strip_prefix(word)?.strip_prefix(':')
    }

    /// What this token sets the switch `key` to, if it is about that.
    pub fn switches(&self, key: &str) -> Option<bool> {
        self.value_of(key).filter(|value| ["on", "off"].contains(value)).map(|value| value == "on")
    }

    pub(crate) fn switch(key: &str, on: bool) -> Self {
        Input::Token(format!("{key}:{}", if on { "on" } else { "off" }))
    }
}

/// A game's own token is not checked here.
impl FromStr for Input {
    type Err = &'static str;

    fn from_str(token: &str) -> Result<Self, &'static str> {
        let named = || KEY_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(token));
        if let Some(key) = token.parse().ok().map(key_of).or_else(|| Some(named()?.1)) {
            return Ok(key.into());
        }
        match token.split_once(':') {
            None => Err(
                "a key is one character or a name such as `up` or `select`, with spaces between keys",
            ),
            Some(("char", code)) => {
                let letter = code.parse().ok().and_then(char::from_u32);
                Ok(key_of(letter.ok_or("`char:` takes the number of a character")?).into())
            }
            Some(("at", at)) => cursor(at).map(Input::Point).ok_or("`at:` takes ROW,COLUMN from 0"),
            Some(_) => Ok(Input::Token(token.to_owned())),
        }
    }
}

fn key_of(letter: char) -> Key {
    KEY_CODES.iter().find(|(code, _)| *code == letter).map_or(Key::Char(letter), |&(_, key)| key)
}

fn cursor(place: &str) -> Option<Cursor> {
    let (row, column) = place.split_once(',')?;
    Some(Cursor { row: row.parse().ok()?, column: column.parse().ok()? })
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Input::Key(Key::Char(letter)) if letter.is_ascii_graphic() && *letter != '#' => {
                write!(out, "{letter}")
            }
            Input::Key(Key::Char(letter)) => write!(out, "char:{}", u32::from(*letter)),
            Input::Key(key) if let Some(&(code, _)) = KEY_CODES.iter().find(|it| it.1 == *key) => {
                write!(out, "char:{}", u32::from(code))
            }
            Input::Key(key) => {
                out.write_str(KEY_NAMES.iter().find(|(_, named)| named == key).ok_or(fmt::Error)?.0)
            }
            Input::Point(at) => write!(out, "at:{},{}", at.row, at.column),
            Input::Token(token) => out.write_str(token),
            Input::Action(action) => action.fmt(out),
        }
    }
}
