//! What only the saves and links ask of a game.

use super::{Input, Options, Program};

/// What there is to keep of a round, and when. `()` gives every default.
pub trait Kept {
    /// Whether the player has done anything in the round. Only then does the launcher list it.
    fn has_moves(&self) -> bool {
        true
    }

    /// The options that open what is on screen afresh, if the seed and the first ones do not.
    fn share(&self) -> Option<Options> {
        None
    }

    /// Whether the player has gone on from what a link with these options opens, so that it now
    /// has [another link](Self::share).
    fn has_grown_from(&self, _: &Options) -> bool {
        false
    }

    /// The keys of the switches that decide how this screen looks. A link holds those of them that
    /// do not stand as they do at first.
    fn looks(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// A number that changes whenever a tick does something that must be saved.
    fn save_trigger(&self) -> u32 {
        0
    }

    /// A number that changes whenever a tick adds to what the player has made. That is saved, and
    /// unlike a running clock it makes a new version of the round.
    fn edition(&self) -> u32 {
        0
    }

    /// After [`Reply::Parted`](super::Reply::Parted): if `saved` is the player's earlier work on
    /// what is open now, the input that brings that work in. The game then goes on in that slot.
    fn taking_over(&self, _saved: &dyn Program) -> Option<Input> {
        None
    }

    /// The names of the [attachments](crate::Shelf::attach) that its views show. They are kept
    /// while the round is open or listed, and a replay holds them.
    fn attachments(&self) -> Vec<String> {
        Vec::new()
    }
}

impl Kept for () {}
