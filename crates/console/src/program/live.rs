//! What a host asks of a game for the sake of the person in front of it.

use pocketcade_kernel::{Cursor, Key};

use super::Message;

/// How a game is shown, heard and steered. `()` gives every default.
pub trait Live {
    /// A number that changes when a tap would come to mean something else, as when the turn
    /// passes. A change of [`prompt`](super::Program::prompt) counts without this.
    fn stage(&self) -> u32 {
        0
    }

    /// What it changed or left out of what it was opened with, in sentences.
    fn notes(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Why the last input could not be carried out, if it could not.
    fn refusal(&self) -> Option<Message> {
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

    /// The key that a player at a keyboard means by `key`. Scripts are taken at their word.
    fn meant_by(&self, key: Key) -> Key {
        key
    }

    /// The buzzer's pitch, or 0 in silence.
    fn buzzer_hz(&self) -> u16 {
        0
    }
}

impl Live for () {}
