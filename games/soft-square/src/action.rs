//! What the lab does by pointer or setting, and its spelling in scripts.

use std::fmt;
use std::str::FromStr;

use pocketcade_soft_square_physics::{Grip, Vector};
use pocketcade_words::Words;

use crate::command::Command;
use crate::options::{Setting, excerpt, parse_vector};
use crate::picture::{HEIGHT, WIDTH};
use crate::scene::Scene;
use crate::timeline::Timeline;

thread_local! {
    /// A script's errors are always English.
    static ENGLISH: Words = Words::new(Words::ENGLISH).with_locales(crate::LOCALES);
}

/// Something done in the lab. Its text is one script token, which parses back exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// `grab:0` to `grab:3`, or `grab:body`: takes hold.
    Grab(Grip),
    /// `pull:X,Y`: moves the hand to a point of the screen.
    Pull(Vector),
    /// `grab:none`: lets go.
    LetGo,
    /// `set:NAME=VALUE`: changes an option, with no restart.
    Set(Setting),
    /// `do:NAME`: does what a key does, whatever menu is open.
    Do(Command),
    /// `dial:N`: turns the dial to a notch.
    Dial(i8),
    /// `scene:1` to `scene:8`: starts a ready scene.
    Scene(Scene),
    /// `slow:N`: makes a frame of motion last N ticks, from 1 to 60.
    Slow(u8),
    /// `rewind:N`: pauses N frames before the end of the timeline.
    Rewind(u16),
    /// `pinch:0` to `pinch:3`: takes hold of a corner, so that a pull stretches a soft body.
    Pinch(u8),
    /// `seek:N`: rewinds the body, and keeps the options, the effects and the colour as they are.
    Seek(u16),
    /// `do:again`: starts afresh, and keeps the switches and the colour.
    Again,
    /// `do:turn`: stands the toy's field on end, or lays it down again.
    Turn,
}

impl Action {
    /// The words that tokens have before the colon.
    pub(crate) const WORDS: &[&str] =
        &["grab", "pinch", "pull", "set", "do", "dial", "scene", "slow", "rewind", "seek"];

    pub(crate) fn is_in_range(self) -> bool {
        match self {
            Action::Grab(Grip::Corner(corner)) | Action::Pinch(corner) => corner < 4,
            Action::Pull(to) => {
                to.within([Vector::ZERO, Vector::new(WIDTH.into(), HEIGHT.into())]) == to
            }
            Action::Set(setting) => setting.is_in_range(),
            Action::Dial(notch) => Setting::Dial(notch).is_in_range(),
            Action::Slow(ticks) => (1..=60).contains(&ticks),
            Action::Rewind(frames) | Action::Seek(frames) => frames <= Timeline::FRAMES,
            _ => true,
        }
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(token: &str) -> Result<Action, String> {
        let unknown = || {
            format!(
                "{} is no action; those start with {}:",
                excerpt(token),
                Action::WORDS.join(":, ")
            )
        };
        let (verb, value) = token.split_once(':').ok_or_else(unknown)?;
        let (action, expected) = match verb {
            "grab" => (parse_grab(value), "a corner from 0 to 3, body or none"),
            "pinch" => (value.parse().ok().map(Action::Pinch), "a corner from 0 to 3"),
            "pull" => (parse_vector(value).map(Action::Pull), "X,Y from 0,0 to 640,480"),
            "set" => {
                let setting = value.split_once('=').map(|(name, text)| Setting::parse(name, text));
                let in_english = |error| ENGLISH.with(|words| words.text(&error));
                (setting.transpose().map_err(in_english)?.map(Action::Set), "NAME=VALUE")
            }
            "do" if value == "again" => return Ok(Action::Again),
            "do" if value == "turn" => return Ok(Action::Turn),
            "do" => (
                Command::ALL.iter().find(|row| row.2 == value).map(|row| Action::Do(row.0)),
                "launch, resize, soften, gravity, loss, drag, effects, pause, step, again, turn or reset",
            ),
            "dial" => (value.parse().ok().map(Action::Dial), "a notch from -8 to 8"),
            "scene" => (
                value.parse().ok().and_then(Scene::numbered).map(Action::Scene),
                "a requirement from 1 to 8",
            ),
            "slow" => (value.parse().ok().map(Action::Slow), "a number of ticks from 1 to 60"),
            "rewind" => (value.parse().ok().map(Action::Rewind), "a number of frames up to 3600"),
            "seek" => (value.parse().ok().map(Action::Seek), "a number of frames up to 3600"),
            _ => return Err(unknown()),
        };
        let action = action.filter(|action| action.is_in_range());
        action.ok_or_else(|| format!("{} needs {expected} after the colon", excerpt(token)))
    }
}

fn parse_grab(value: &str) -> Option<Action> {
    match value {
        "none" => Some(Action::LetGo),
        "body" => Some(Action::Grab(Grip::Body)),
        _ => value.parse().ok().map(|corner| Action::Grab(Grip::Corner(corner))),
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Action::Grab(Grip::Corner(corner)) => write!(f, "grab:{corner}"),
            Action::Grab(Grip::Body) => f.write_str("grab:body"),
            Action::LetGo => f.write_str("grab:none"),
            Action::Pull(Vector { x, y }) => write!(f, "pull:{x},{y}"),
            Action::Set(setting) => {
                let (name, value) = setting.pair();
                write!(f, "set:{name}={value}")
            }
            Action::Do(command) => {
                let row = Command::ALL.iter().find(|row| row.0 == command).ok_or(fmt::Error)?;
                write!(f, "do:{}", row.2)
            }
            Action::Dial(notch) => write!(f, "dial:{notch}"),
            Action::Scene(scene) => write!(f, "scene:{}", scene.number()),
            Action::Slow(ticks) => write!(f, "slow:{ticks}"),
            Action::Rewind(frames) => write!(f, "rewind:{frames}"),
            Action::Pinch(corner) => write!(f, "pinch:{corner}"),
            Action::Seek(frames) => write!(f, "seek:{frames}"),
            Action::Again => f.write_str("do:again"),
            Action::Turn => f.write_str("do:turn"),
        }
    }
}
