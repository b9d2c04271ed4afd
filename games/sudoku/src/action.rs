//! What a pointer or a chord does that no key can.

use std::fmt;
use std::str::FromStr;

use pocketcade_kernel::Cursor;

use crate::game::COLOURS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// `note:SHAPE` writes or removes that note, whatever digits do.
    Note(u8),
    /// `corner:SHAPE` writes or removes that corner mark, and `corner:0` removes them all.
    Corner(u8),
    /// `colour:COLOUR` gives or takes the colour of cells, which has `shape` 0, and
    /// `colour:COLOUR,SHAPE` that of a note.
    Colour { colour: u8, shape: u8 },
    /// `also:ROW,COLUMN` adds that cell to the selection.
    SelectAlso(Cursor),
    /// `hint:off` puts a hint or a nudge away, unapplied.
    HideHint,
}

/// A shape or 0, as a number or a capital.
fn shape(text: &str) -> Option<u8> {
    match text.as_bytes() {
        &[letter @ b'A'..=b'G'] => Some(letter - b'A' + 10),
        _ => text.parse().ok().filter(|&shape| shape <= 16),
    }
}

impl FromStr for Action {
    type Err = &'static str;

    fn from_str(token: &str) -> Result<Self, Self::Err> {
        let (word, value) = token.split_once(':').unwrap_or((token, ""));
        let (first, second) = value.split_once(',').map_or((value, None), |(a, b)| (a, Some(b)));
        match word {
            "note" => shape(value)
                .filter(|&it| it > 0)
                .map(Self::Note)
                .ok_or("`note:` takes a shape from 1 to 9, or A to G"),
            "corner" => shape(value)
                .map(Self::Corner)
                .ok_or("`corner:` takes 0 or a shape from 1 to 9, or A to G"),
            "colour" => (first.parse().ok().filter(|&colour| colour <= COLOURS))
                .zip(second.map_or(Some(0), shape))
                .map(|(colour, shape)| Self::Colour { colour, shape })
                .ok_or("`colour:` takes a colour from 0 to 6, and perhaps a comma and a shape"),
            "hint" => (value == "off").then_some(Self::HideHint).ok_or("`hint:` takes `off`"),
            _ => (first.parse().ok().filter(|_| word == "also"))
                .zip(second.and_then(|column| column.parse().ok()))
                .map(|(row, column)| Self::SelectAlso(Cursor { row, column }))
                .ok_or("`also:` takes ROW,COLUMN from 0"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Note(shape) => write!(out, "note:{shape}"),
            Self::Corner(shape) => write!(out, "corner:{shape}"),
            Self::Colour { colour, shape: 0 } => write!(out, "colour:{colour}"),
            Self::Colour { colour, shape } => write!(out, "colour:{colour},{shape}"),
            Self::SelectAlso(at) => write!(out, "also:{},{}", at.row, at.column),
            Self::HideHint => write!(out, "hint:off"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_parses_back_from_its_token() {
        let cells = (0..=255).map(|cell| Action::SelectAlso(Cursor::of(cell, 16)));
        let colours = (0..=16).map(|shape| Action::Colour { colour: shape % 7, shape });
        let marks = (1..=16).map(Action::Note).chain((0..=16).map(Action::Corner));
        for action in marks.chain(colours).chain(cells).chain([Action::HideHint]) {
            assert_eq!(action.to_string().parse(), Ok(action));
        }
        assert_eq!("note:G".parse(), Ok(Action::Note(16)));
        for token in [
            "note:0",
            "note:17",
            "note:a",
            "colour:7",
            "colour:1,H",
            "also:1",
            "also:1,-1",
            "at:1,1",
        ] {
            assert!(token.parse::<Action>().is_err(), "{token}");
        }
    }
}
