//! The little text that is the same whichever language is chosen.

use pocketcade_words::{Message, Words, message};

pub(crate) fn for_command_line(english: Words) -> Words {
    english.with("quoted = `{ $text }`")
}

/// `text` in backticks, for an error in a file.
pub(crate) fn quoted(text: &str) -> String {
    for_command_line(Words::new("en")).text(&Message::quoted(text))
}

/// A stored `YYYY-MM-DD` as the language writes it.
pub(crate) fn date(day: &str, today: Option<&str>) -> Option<Message> {
    if Some(day) == today {
        return Some(message!("today"));
    }
    let [year, month, day] = day.split('-').collect::<Vec<_>>()[..] else { return None };
    let is_sound = [year, month, day].iter().all(|it| it.len() <= 4 && it.parse::<u16>().is_ok());
    is_sound.then(|| message!("date", year = year, month = month, day = day))
}

/// `seconds` as a clock shows them.
///
/// ```
/// assert_eq!(pocketcade_console::clock(65), "1:05");
/// ```
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
