//! What a game gives the console: a [`Cartridge`](crate::Cartridge) that describes it, and a
//! [`Program`] that plays it.

pub(crate) mod cartridge;
mod input;
pub(crate) mod lcd;
mod options;
mod picture;
mod prompt;
pub(crate) mod records;

use std::any::Any;

use pocketcade_kernel::{Cursor, Key};
pub use pocketcade_words::{Message, message};
pub use serde_json::{Value, json};

pub use self::cartridge::{Refusal, Switch};
pub use self::input::{Chord, ERASE, Input, OTHER_KEY, Reply};
pub use self::options::{FileKind, GameOption, OptionKind, Options};
pub use self::picture::{LcdFace, Mark, Picture};
pub use self::prompt::Prompt;
pub use self::records::Record;
use crate::Records;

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

    /// Whether the player has done anything in the round. Only then does the launcher list it.
    fn has_moves(&self) -> bool {
        true
    }

    /// A number that changes when a tap would come to mean something else, as when the turn
    /// passes. A change of [`prompt`](Self::prompt) counts without this.
    fn stage(&self) -> u32 {
        0
    }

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

    /// The options that open what is on screen afresh, if the seed and the first ones do not.
    fn share(&self) -> Option<Options> {
        None
    }

    /// The keys of this screen, a line of `keys | what they do` for each.
    fn key_help(&self) -> Option<Message> {
        None
    }

    /// The screen as words and choices, if that is all that it is.
    fn prompt(&self) -> Option<Prompt> {
        None
    }

    /// What the cell or card at a place holds.
    fn cell(&self, _at: Cursor) -> Option<Message> {
        None
    }

    /// Whether there is something to show that the LCD has no room for.
    fn needs_large_view(&self) -> bool {
        false
    }

    /// Whether a small child is playing, so that a finger must hold any button that leads away.
    fn is_child_playing(&self) -> bool {
        false
    }

    /// Whether `key` repeats while it is held.
    fn repeats(&self, _key: Key) -> bool {
        false
    }

    /// Whether Tab means something now. At other times it leads to the buttons around the game.
    fn takes_tab(&self) -> bool {
        false
    }

    /// The key that a player at a keyboard means by `key`. Scripts are taken at their word.
    fn meant_by(&self, key: Key) -> Key {
        key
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

    /// The buzzer's pitch, or 0 in silence.
    fn buzzer_hz(&self) -> u16 {
        0
    }

    /// A number that changes whenever a tick does something that must be saved.
    fn save_trigger(&self) -> u32 {
        0
    }

    /// The names of the [attachments](crate::Console::attach) that its views show. They are kept
    /// while the round is in progress, and a replay holds them.
    fn attachments(&self) -> Vec<String> {
        Vec::new()
    }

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
}

/// The fields of `base` with those of `more` added, or put in their place.
pub(crate) fn merged(mut base: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (base.as_object_mut(), more) {
        fields.extend(more);
    }
    base
}
