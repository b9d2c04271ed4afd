//! What a pointer or a control does, and the token for it in a script.

use std::fmt;
use std::str::FromStr;

use pocketcade_bodies::Vector;
use serde_json::Value;

use crate::edit::Edit;
use crate::file::Setup;
use crate::notebook::Change;

/// Something that is done to the game other than by a key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// `grab:X,Y` takes hold of the moving body there, or within 10 cm.
    Grab(Vector),
    /// `pull:X,Y` moves the hand.
    Pull(Vector),
    /// `do:release` lets go.
    Release,
    /// `do:undo` takes back the last change to the scene.
    Undo,
    /// `do:redo` makes it again.
    Redo,
    /// `set:NAME=VALUE` moves a slider, and goes back to the start.
    Set(String, f64),
    /// `scene:NAME` opens a ready scene.
    Open(&'static str),
    /// `edit:JSON` changes the scene.
    Edit(Edit),
    /// `slow:N` makes a frame last from 1 to 60 ticks.
    Slow(u8),
    /// `rewind:N` pauses N frames before the last that is kept.
    Rewind(u32),
    /// A change to the table of trials.
    Notebook(Change),
    /// `answer:NUMBER` answers homework, and `answer:` takes the answer back.
    Answer(Option<f64>),
}

impl Action {
    /// The words that tokens have before the colon.
    pub(crate) const WORDS: &[&str] = &[
        "grab", "pull", "do", "set", "scene", "edit", "slow", "rewind", "sweep", "table",
        "scatter", "study", "answer",
    ];

    pub(crate) fn is_in_range(&self) -> bool {
        match self {
            Action::Grab(at) | Action::Pull(at) => at.x.is_finite() && at.y.is_finite(),
            Action::Set(_, value) | Action::Answer(Some(value)) => value.is_finite(),
            Action::Slow(ticks) => (1..=60).contains(ticks),
            Action::Notebook(change) => change.is_in_range(),
            _ => true,
        }
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(token: &str) -> Result<Action, String> {
        let (word, value) = token.split_once(':').unwrap_or((token, ""));
        let pair = |separator| value.split_once(separator);
        let point =
            || pair(',').and_then(|(x, y)| Some(Vector::new(x.parse().ok()?, y.parse().ok()?)));
        let setting =
            || pair('=').and_then(|(name, to)| Some(Action::Set(name.into(), to.parse().ok()?)));
        let names = Setup::ready_names();
        let scenes = format!("one of {}", names.join(", "));
        let (action, wanted) = match (word, value) {
            ("do", "release") => return Ok(Action::Release),
            ("do", "undo") => return Ok(Action::Undo),
            ("do", "redo") => return Ok(Action::Redo),
            ("do", _) => (None, "release, undo or redo"),
            ("grab", _) => (point().map(Action::Grab), "X,Y in metres"),
            ("pull", _) => (point().map(Action::Pull), "X,Y in metres"),
            ("set", _) => (setting(), "SLIDER=NUMBER"),
            ("scene", _) => {
                (names.into_iter().find(|name| *name == value).map(Action::Open), &*scenes)
            }
            ("edit", _) => (
                serde_json::from_str(value).ok().map(Edit).map(Action::Edit),
                "a JSON object of pointers and values, with no spaces",
            ),
            ("answer", "") => return Ok(Action::Answer(None)),
            ("answer", _) => (value.parse().ok().map(Some).map(Action::Answer), "a number"),
            ("slow", _) => (value.parse().ok().map(Action::Slow), "1 to 60"),
            ("rewind", _) => (value.parse().ok().map(Action::Rewind), "a number of frames"),
            _ if let Some((change, wanted)) = Change::parse(word, value) => {
                (change.map(Action::Notebook), wanted)
            }
            _ => return Err(format!("a token starts with one of {}", Action::WORDS.join(", "))),
        };
        action.filter(Action::is_in_range).ok_or_else(|| format!("`{word}:` takes {wanted}"))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Grab(Vector { x, y }) => write!(out, "grab:{x},{y}"),
            Action::Pull(Vector { x, y }) => write!(out, "pull:{x},{y}"),
            Action::Release => out.write_str("do:release"),
            Action::Undo => out.write_str("do:undo"),
            Action::Redo => out.write_str("do:redo"),
            Action::Set(name, value) => write!(out, "set:{name}={value}"),
            Action::Open(name) => write!(out, "scene:{name}"),
            Action::Answer(Some(answer)) => write!(out, "answer:{answer}"),
            Action::Answer(None) => out.write_str("answer:"),
            Action::Slow(ticks) => write!(out, "slow:{ticks}"),
            Action::Rewind(frames) => write!(out, "rewind:{frames}"),
            Action::Edit(Edit(changes)) => write_json(out, "edit", &Value::Object(changes.clone())),
            Action::Notebook(change) => change.fmt(out),
        }
    }
}

/// Writes the token `word:JSON`.
pub(crate) fn write_json(out: &mut fmt::Formatter<'_>, word: &str, json: &Value) -> fmt::Result {
    write!(out, "{word}:")?;
    // White space and `#` would end the token, and `*` repeat it. They occur only in strings, so
    // can be escaped.
    json.to_string().chars().try_for_each(|letter| match letter {
        _ if letter.is_whitespace() || matches!(letter, '#' | '*') => {
            write!(out, "\\u{:04x}", u32::from(letter))
        }
        _ => write!(out, "{letter}"),
    })
}
