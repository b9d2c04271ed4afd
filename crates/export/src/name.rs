//! The names of files.

/// The most characters that a title gives to a file's name.
const LONGEST: usize = 40;

/// The words of a `title`, as far as every system takes them in the name of a file. It may be empty.
pub fn file_stem(title: &str) -> String {
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").chars().take(LONGEST).collect()
}
