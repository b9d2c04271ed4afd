//! Text as a card can show it.

/// The most characters on a card.
pub(crate) const LONGEST_LABEL: usize = 80;
/// The most characters in the name of a deck.
pub(crate) const LONGEST_NAME: usize = 40;

/// The soft hyphen, the space of no width, the marks of direction and the byte-order mark.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// Whether `text` is one short line, and not empty.
pub(super) fn is_label(text: &str) -> bool {
    (1..=LONGEST_LABEL).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// `text` on one line with single spaces, and each accent joined to its letter.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.replace(is_invisible, "");
    // No letter before the first combining accent changes, and a long list has many cells.
    let text = if text.contains(|letter| letter >= '\u{300}') { composed(&text) } else { text };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(not(target_arch = "wasm32"))]
fn composed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// A browser has Unicode's tables of its own, which the page need not download.
#[cfg(target_arch = "wasm32")]
fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// What a deck or a photo from the file `file_name` is called.
pub(crate) fn name_of_file(file_name: &str) -> String {
    let is_ending = |ending: &str| ending.len() <= 4 && ending.starts_with(char::is_alphabetic);
    let stem = file_name.rsplit_once('.').filter(|(_, ending)| is_ending(ending));
    tidy_name(stem.map_or(file_name, |(stem, _)| stem))
}

/// Any `text` made fit to name a deck: one short line, and not empty.
pub(crate) fn tidy_name(text: &str) -> String {
    let name = tidy(&text.replace(char::is_control, " "));
    if name.is_empty() { "?".into() } else { shortened(&name, LONGEST_NAME) }
}

pub(crate) fn shortened(text: &str, length: usize) -> String {
    text.chars().take(length).collect::<String>().trim_end().into()
}
