//! What a game gives the console: a [`Cartridge`] that describes it, and a
//! [`Program`] that plays it.

mod action;
mod cartridge;
mod front;
mod input;
mod kept;
mod live;
mod options;
mod picture;
mod prompt;
mod records;
mod request;

use std::any::Any;
use std::fmt;

pub use pocketcade_words::{Message, message};
pub use serde_json::{Value, json};

pub use self::action::Action;
pub use self::cartridge::{Cartridge, StoredKind, Switch};
pub use self::front::{Daily, Front, Guide};
pub use self::input::{Chord, Input, Reply};
pub use self::kept::Kept;
pub use self::live::Live;
pub use self::options::{FileKind, GameOption, OptionKind, Options};
pub use self::picture::{LcdFace, Mark, Picture};
pub use self::prompt::Prompt;
pub use self::records::{Record, Records};
pub use self::request::{Refusal, Request};

/// Large things that never change, such as photos, each under its name.
pub type Attachments = std::collections::BTreeMap<String, Vec<u8>>;

/// An open game. The same seed, options, inputs and ticks must always give the same game.
pub trait Program: Any {
    /// Takes something that the player did. It ignores what it has no use for.
    fn input(&mut self, input: &Input) -> Reply;

    /// What every host can show, with no view of its own for this game.
    fn picture(&self) -> Picture;

    /// A JSON object, for `pocketcade run`. The console adds `game` and `frame`.
    fn state(&self) -> Value;

    /// The screen in words, for a screen reader.
    fn spoken(&self) -> Message;

    /// All that is needed to go on later, in the cartridge's `save_version`.
    fn save(&mut self) -> Vec<u8>;

    /// Loads what a game of `version` saved into this fresh one, or refuses it as damaged.
    fn load(&mut self, bytes: &[u8], version: u32) -> bool;

    /// How far the round has got, for the launcher. `None` if there is nothing to go on with.
    fn progress(&self) -> Option<Message>;

    /// Lets 1/60 s pass.
    fn tick(&mut self) {}

    /// How many ticks will surely change nothing that is seen or heard; 255 is until an input.
    /// `is_large` says whether the host shows the large view or the LCD, if it has said.
    fn quiet_ticks(&self, _is_large: Option<bool>) -> u8 {
        0
    }

    /// The options that ask for this way to play. A save goes on only for a request whose fresh
    /// game has the same, and with `None` for no request at all.
    fn options(&self) -> Option<Options> {
        Some(Options::default())
    }

    /// The keys of this screen, a line of `keys | what they do` for each.
    fn key_help(&self) -> Option<Message> {
        None
    }

    /// The screen as words and choices, if that is all that it is.
    fn prompt(&self) -> Option<Prompt> {
        None
    }

    /// Whether Tab means something now. At other times it leads to the buttons around the game.
    fn takes_tab(&self) -> bool {
        false
    }

    /// What a chord of the keyboard means, if anything.
    fn meant_by_chord(&self, _chord: Chord) -> Option<Input> {
        None
    }

    /// Whether it is making a board. Inputs and ticks wait for [`deal`](Self::deal) to end that.
    fn is_dealing(&self) -> bool {
        false
    }

    /// Does a few milliseconds of dealing.
    fn deal(&mut self) {}

    /// It is about to replay this format, so a rule that has changed since must be as it was.
    fn replay_format(&mut self, _format: usize) {}

    /// One line to add to its journal, until [`recall_journal`](Self::recall_journal) shows it.
    fn journal_entry(&self) -> Option<String> {
        None
    }

    /// Takes its journal, as it opens and after each entry. A line is a date or `-`, a space and
    /// an entry. No replay holds the journal or `today`, so they must not change the play.
    fn recall_journal(&mut self, _journal: &str, _today: Option<&str>) {}

    /// Takes the best results that it shows, as it opens.
    fn recall_records(&mut self, _records: &Records) {}

    /// Adds the results that it has reached.
    fn report_records(&self, _records: &mut Records) {}

    /// Itself, in a game that implements [`Live`].
    fn live(&self) -> &dyn Live {
        &()
    }

    /// Itself, in a game that implements [`Kept`].
    fn kept(&self) -> &dyn Kept {
        &()
    }
}

impl fmt::Debug for dyn Program {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.state())
    }
}

/// The fields of `base` with those of `more` added, or put in their place.
pub fn merged(mut base: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (base.as_object_mut(), more) {
        fields.extend(more);
    }
    base
}
