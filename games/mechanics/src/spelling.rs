//! What the names in formulas are made of.

/// Whether the name of a slider, a measurement or a column may have it.
pub(crate) fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Whether a formula can use it as such a name.
pub(crate) fn is_word(name: &str) -> bool {
    name.starts_with(char::is_alphabetic) && name.chars().all(is_in_word)
}

/// The pieces of a formula between its signs and points.
pub(crate) fn words(formula: &str) -> impl Iterator<Item = &str> {
    formula.split(|letter| !is_in_word(letter))
}

/// Whether a whole name such as `ball.x`, or a number, may have it.
pub(crate) fn is_in_name(letter: char) -> bool {
    is_in_word(letter) || letter == '.'
}
