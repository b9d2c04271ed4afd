//! What there is to say of a line that did not simply make a pair.

use pocketcade_words::{Message, message};
use serde::{Deserialize, Serialize};

use crate::deck::label::LONGEST_LABEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Note {
    Title,
    Heading,
    /// One word among pairs, which makes two like cards.
    Lone,
    /// It has more cells than the other lines, and those are left out.
    Extra,
    Repeated,
    Half,
    OpenQuote,
    TooLong,
    Control,
}

impl Note {
    pub(crate) fn cause(self) -> Message {
        match self {
            Self::Title => message!("pairs-note-title"),
            Self::Heading => message!("pairs-note-heading"),
            Self::Lone => message!("pairs-note-lone"),
            Self::Extra => message!("pairs-note-extra"),
            Self::Repeated => message!("pairs-note-repeated"),
            Self::Half => message!("pairs-note-half"),
            Self::OpenQuote => message!("pairs-note-open-quote"),
            Self::TooLong => message!("pairs-note-too-long", most = LONGEST_LABEL),
            Self::Control => message!("pairs-note-control"),
        }
    }

    /// Whether the line was left out with nothing lost.
    pub(crate) fn is_harmless(self) -> bool {
        matches!(self, Self::Title | Self::Heading | Self::Repeated)
    }

    /// A sentence about that `line`.
    pub(crate) fn on(self, line: usize) -> Message {
        message!("pairs-note", line = line, cause = self.cause())
    }
}
