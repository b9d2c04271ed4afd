//! What stands between the cells of a line.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Separator {
    Tab,
    Equals,
    Semicolon,
    Bar,
    Dash,
    Colon,
    Comma,
    /// This and the next are taken only from a header of Anki's.
    BareColon,
    Space,
}

impl Separator {
    /// In the order in which they win a tie.
    pub(crate) const USUAL: [Self; 7] =
        [Self::Tab, Self::Equals, Self::Semicolon, Self::Bar, Self::Dash, Self::Colon, Self::Comma];

    /// How it may be typed.
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Tab => &["\t"],
            Self::Equals => &["=>", "="],
            Self::Semicolon => &[";"],
            Self::Bar => &["|"],
            Self::Dash => &[
                " - ",
                " – ",
                " — ",
                " -> ",
                " → ",
                "\u{A0}- ",
                "\u{A0}– ",
                "\u{A0}-\u{A0}",
                "\u{A0}–\u{A0}",
            ],
            Self::Colon => &[": ", "："],
            Self::Comma => &[","],
            Self::BareColon => &[":"],
            Self::Space => &[" "],
        }
    }

    /// How it is written.
    pub(crate) fn text(self) -> &'static str {
        if self == Self::Equals { " = " } else { self.spellings()[0] }
    }

    /// The one that a header names by a word, or by itself.
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match &*name.to_lowercase() {
            "tab" | "\t" => Self::Tab,
            "=" => Self::Equals,
            "semicolon" | ";" => Self::Semicolon,
            "pipe" | "|" => Self::Bar,
            "comma" | "," => Self::Comma,
            "colon" | ":" => Self::BareColon,
            "space" | " " => Self::Space,
            _ => return None,
        })
    }

    /// Whether a spreadsheet writes it, and so pads a row with it.
    pub(super) fn pads_rows(self) -> bool {
        matches!(self, Self::Tab | Self::Semicolon | Self::Comma)
    }

    /// What follows it, if `text` starts with it.
    pub(super) fn strip(self, text: &str) -> Option<&str> {
        self.spellings().iter().find_map(|spelling| text.strip_prefix(spelling))
    }

    /// Where it first stands in `text`.
    pub(super) fn find(self, text: &str) -> Option<usize> {
        text.char_indices().map(|(at, _)| at).find(|&at| self.strip(&text[at..]).is_some())
    }

    /// The one that parts the most `lines` in two or more. If none does, one that only pads them.
    pub(super) fn guess<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut scores = [(0, 0); Self::USUAL.len()];
        for line in lines.map(without_quoted) {
            for (separator, (parted, touched)) in Self::USUAL.into_iter().zip(&mut scores) {
                let spellings = separator.spellings().iter().filter(|&it| line.contains(it));
                let cells = |spelling| line.split(spelling).filter(|it| !it.trim().is_empty());
                *parted += u32::from(spellings.clone().any(|it| cells(it).nth(1).is_some()));
                *touched += u32::from(spellings.count() > 0 && separator.pads_rows());
            }
        }
        let scores = scores.map(|(parted, touched)| (parted, if parted > 0 { 0 } else { touched }));
        let best = Self::USUAL.into_iter().zip(scores).rev().max_by_key(|&(_, score)| score);
        best.filter(|&(_, score)| score > (0, 0)).map(|(separator, _)| separator)
    }
}

/// `line` with a letter in place of each text in quotes, as a separator there is only text.
fn without_quoted(line: &str) -> String {
    let pieces = Vec::from_iter(line.split('"'));
    if pieces.len() % 2 == 0 {
        return line.into();
    }
    pieces.into_iter().step_by(2).collect::<Vec<_>>().join("x")
}
