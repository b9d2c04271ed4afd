//! Scene files, the ready scenes, and the game.

mod course;
mod files;
mod notebook;
mod playing;
mod practicals;
mod ready;
mod trials;

use pocketcade_console::program::Program;
use pocketcade_kernel::Key;
use pocketcade_words::{Message, Words};

use crate::file::Setup;
use crate::game::Mechanics;

/// Format 1 as it was released. It is never regenerated.
const SAMPLE: &str = include_str!("../../tests/samples/scene-1.json");

pub(crate) fn english(message: &Message) -> String {
    Words::new("en").with_locales(crate::LOCALES).text(message)
}

/// Why `sample` is refused once its first `from` is `to`.
fn refusal(sample: &str, from: &str, to: &str) -> String {
    assert!(sample.contains(from), "{from}");
    english(&Setup::read(&sample.replacen(from, to, 1)).map(drop).expect_err(to))
}

/// Each case is such a change, with words that its refusal must have.
fn assert_refusals(sample: &str, cases: &[(&str, &str, &str)]) {
    for (from, to, expected) in cases {
        let said = refusal(sample, from, to);
        assert!(said.contains(expected), "{to}: {said}");
    }
}

fn start(setup: Setup) -> Mechanics {
    Mechanics::new(setup, 0)
}

fn ready(name: &str) -> Mechanics {
    start(Setup::ready(name).unwrap_or_else(|| panic!("{name} is refused")))
}

/// Plays keys, tokens and `wait:N`.
pub(crate) fn play(mut game: Mechanics, script: &str) -> Mechanics {
    for token in script.split_whitespace() {
        match (token.parse(), token.strip_prefix("wait:")) {
            (Ok(letter), _) => drop(game.key(Key::Char(letter))),
            (_, Some(ticks)) => (0..ticks.parse().unwrap()).for_each(|_: u32| game.tick()),
            _ => drop(game.act(token.parse().unwrap())),
        }
    }
    game
}
