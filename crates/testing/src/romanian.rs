//! Tells Romanian from anything else, for the tests of every screen of the window and the terminal.
//!
//! A word passes only if the Romanian messages have it, so English is found even where it was
//! never a message.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use pocketcade_console::Cartridges;

/// What the code itself writes, the same in every language: units, formulas, the names on
/// keys, the cover of a deck, and the way back to English.
const NEUTRAL: &str = "kg rad px vx vy sin cos tan exp bt gl gt mg mgy nm μmg ctrl alt home ăă english \
    agm alpha mm mj gj min cω mω fd gd gh gm md mgd mv nπ πab";

pub struct Romanian(BTreeSet<String>);

impl Romanian {
    pub fn read(catalog: &Cartridges) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../words/locales/ro");
        let files = folder.read_dir().unwrap().map(|it| fs::read_to_string(it.unwrap().path()));
        let games = catalog.games().iter().flat_map(|game| game.messages);
        let games = games.filter(|(code, _)| *code == "ro").map(|&(_, file)| file.to_owned());
        let source = Vec::from_iter(files.map(Result::unwrap).chain(games)).join("\n");
        let texts = source.lines().filter(|line| !line.starts_with('#')).map(text_of);
        Self(words(&Vec::from_iter(texts.chain([NEUTRAL.into()])).join(" ")).collect())
    }

    /// The words of `text` that are not Romanian, and its numbers that have a decimal point.
    pub fn strangers(&self, text: &str) -> Vec<String> {
        let numbers = text.split(|it: char| !it.is_ascii_digit() && it != '.');
        // A date has two points.
        let fractions = numbers.filter(|it| it.trim_matches('.').matches('.').count() == 1);
        words(text).filter(|word| !self.0.contains(word)).chain(fractions.map(Into::into)).collect()
    }
}

/// A single letter is a key or a symbol.
fn words(text: &str) -> impl Iterator<Item = String> {
    let all = text.split(|letter: char| !letter.is_alphabetic());
    all.filter(|word| word.chars().count() > 1).map(str::to_lowercase)
}

/// A line of Fluent without the names of its message, its variant and its variables.
fn text_of(line: &str) -> String {
    let line = match line.trim_start_matches([' ', '*']) {
        variant if variant.starts_with('[') => variant.split_once(']').unwrap().1,
        _ if line.starts_with([' ', '}']) => line,
        _ => line.split_once('=').unwrap_or_default().1,
    };
    let outside = |part: &str| part.split_once('}').unwrap_or_default().1.to_owned();
    Vec::from_iter(format!("}}{line}").split('{').map(outside)).join(" ")
}

#[test]
fn english_and_a_decimal_point_are_found() {
    let text = "Pauză: Resume the game la 9.81 m/s, nu 9,81, pe 25.12.2026. Count yes.";
    assert_eq!(
        Romanian::read(&Cartridges::new([])).strangers(text),
        ["resume", "the", "game", "count", "yes", "9.81"]
    );
}
