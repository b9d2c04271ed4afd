//! Shapes in the text of a message, which a host draws as the player sees them.

/// Shapes stand in text as the private-use characters after this one.
const MARKS: u32 = 0xE000;

/// What stands for `shape` in a message.
pub fn mark(shape: u8) -> char {
    char::from_u32(MARKS + u32::from(shape)).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// The digit of the shape that `letter` marks, or else `letter` itself.
pub fn as_digit(letter: char) -> char {
    marked_shape(letter).map_or(letter, crate::letter)
}

fn marked_shape(letter: char) -> Option<u8> {
    u32::from(letter)
        .checked_sub(MARKS)
        .filter(|shape| (1..=16).contains(shape))
        .map(|shape| shape as u8)
}

/// A piece of an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word<'a> {
    /// Plain text, with its own spaces and punctuation.
    Text(&'a str),
    /// A shape, from 1.
    Shape(u8),
}

impl<'a> Word<'a> {
    /// The pieces of `text`, which is a message in any language.
    pub fn split(mut text: &'a str) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut letters = text.chars();
            if let Some(shape) = marked_shape(letters.next()?) {
                text = letters.as_str();
                return Some(Word::Shape(shape));
            }
            let next_mark = text.find(|letter| marked_shape(letter).is_some());
            let (words, rest) = text.split_at(next_mark.unwrap_or(text.len()));
            text = rest;
            Some(Word::Text(words))
        })
    }
}
