//! The decks that come with the game. Saves name their pairs by place, so the order stays.

use std::ops::RangeInclusive;

use pocketcade_words::Message;

use super::face::{Face, PICTURES, ROMANIAN_NAMES};
use crate::size::Size;

/// A deck that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    /// Two like pictures.
    Pictures,
    /// A with a.
    Letters,
    /// A number up to 20 with its dots.
    Counting,
    /// A sum of two numbers up to 10 with its answer.
    Sums,
    /// A product from the tables of 2 to 10 with its answer.
    Times,
    /// A with a, for the 31 letters of Romanian.
    RomanianLetters,
    /// A picture with its name in English.
    Words,
    /// The same in Romanian.
    RomanianWords,
}

impl BuiltIn {
    /// In the order of their numbers in a save.
    pub(crate) const ALL: &[Self] = &[
        Self::Pictures,
        Self::Letters,
        Self::Counting,
        Self::Sums,
        Self::Times,
        Self::RomanianLetters,
        Self::Words,
        Self::RomanianWords,
    ];

    /// What the `deck` option calls it.
    pub(crate) fn name(self) -> &'static str {
        ["pictures", "letters", "counting", "sums", "times", "letters-ro", "words", "words-ro"]
            [self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|deck| deck.name() == name)
    }

    pub(crate) fn names() -> Message {
        Message::list(Self::ALL.iter().map(|deck| deck.name()))
    }

    /// The letters of a deck that is an alphabet.
    pub(crate) fn capitals(self) -> &'static str {
        match self {
            Self::Letters => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::RomanianLetters => "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ",
            _ => "",
        }
    }

    /// That of its words. A number is spoken in the language of the screen.
    pub(super) fn language(self) -> Option<&'static str> {
        match self {
            Self::Letters | Self::Words => Some("en"),
            Self::RomanianLetters | Self::RomanianWords => Some("ro"),
            _ => None,
        }
    }

    pub(super) fn pairs(self) -> Vec<[Face; 2]> {
        match self {
            Self::Pictures => {
                (0..PICTURES.len() as u8).map(|n| [n, n].map(Face::Picture)).collect()
            }
            Self::Letters | Self::RomanianLetters => {
                self.capitals().chars().map(|big| [words(big), words(big.to_lowercase())]).collect()
            }
            Self::Words => named(PICTURES.iter().copied()),
            Self::RomanianWords => named(ROMANIAN_NAMES.split_whitespace()),
            Self::Counting => (1..=20).map(|count| [words(count), Face::Dots(count)]).collect(),
            Self::Sums => arithmetic(1..=10, '+', |a, b| a + b),
            Self::Times => arithmetic(2..=10, '×', |a, b| a * b),
        }
    }

    /// Whether the pair at `index` suits a table of `size`, in a round whose coin fell on `heads`.
    pub(super) fn suits(self, index: u16, size: Size, heads: bool) -> bool {
        match self {
            // A child who plays with few cards counts only a few dots.
            Self::Counting => index < u16::from(size.pairs()) + 3,
            // A capital I looks like a small l, so a round has only one of the two.
            _ => self.capitals().chars().nth(index.into()) != Some(if heads { 'I' } else { 'L' }),
        }
    }
}

fn words(text: impl ToString) -> Face {
    Face::Words(text.to_string())
}

fn named<'a>(names: impl Iterator<Item = &'a str>) -> Vec<[Face; 2]> {
    (0..).zip(names).map(|(picture, name)| [Face::Picture(picture), words(name)]).collect()
}

fn arithmetic(terms: RangeInclusive<u8>, sign: char, answer: fn(u8, u8) -> u8) -> Vec<[Face; 2]> {
    let pair = |a, b| [words(format!("{a}{sign}{b}")), words(answer(a, b))];
    terms.clone().flat_map(|a| terms.clone().map(move |b| pair(a, b))).collect()
}
