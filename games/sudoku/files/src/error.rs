//! Why a file cannot be read: the messages that several formats share.

use std::io;

use pocketcade_words::{Message, message};

/// A cause that can be told with the line at fault.
pub(crate) trait AtLine {
    fn at(self, line: u64) -> Message;
}

impl AtLine for Message {
    fn at(self, line: u64) -> Message {
        message!("puzzles-at-line", line = line, cause = self)
    }
}

pub(crate) fn unreadable(error: io::Error) -> Message {
    Message::from(&error)
}

/// For a character or a word.
pub(crate) fn not_a_cell(text: impl std::fmt::Debug) -> Message {
    message!("puzzles-stray", text = format!("{text:?}"))
}

pub(crate) fn not_square(rows: usize, width: usize) -> Message {
    match rows {
        1 => message!("puzzles-one-row", width = width),
        _ => message!("puzzles-height", rows = rows, width = width),
    }
}

/// For rules that a file has and Pocketcade does not.
pub(crate) fn lacked(names: &[impl AsRef<str>]) -> Message {
    let quoted = names.iter().take(8).map(|name| Message::quoted(name.as_ref()));
    message!("puzzles-lacked", names = Message::all_of(quoted), several = names.len() > 1)
}

pub(crate) fn bad_field(key: &str) -> Message {
    message!("puzzles-field", key = Message::quoted(key))
}

pub(crate) fn bad_json(why: &str) -> Message {
    message!("puzzles-json", why = printable(why))
}

pub(crate) fn bad_xml(why: impl ToString) -> Message {
    message!("puzzles-xml", why = printable(&why.to_string()))
}

/// A parser quotes the file, which may hold anything at any length.
fn printable(why: &str) -> String {
    why.chars().take(120).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
