//! The player's choices that are more than on or off, and the language among them.

use std::cell::OnceCell;
use std::rc::Rc;

use pocketcade_words::Words;

use super::Console;
use crate::program::message;

const LANGUAGE: &str = "language";

pub(super) struct Languages {
    /// The one that is spoken until the player chooses.
    at_first: &'static str,
    /// Each is read when it is first spoken.
    words: Vec<(&'static str, OnceCell<Rc<Words>>)>,
}

impl Default for Languages {
    fn default() -> Self {
        let words = Words::languages().map(|code| (code, OnceCell::new())).collect();
        Self { at_first: Words::ENGLISH, words }
    }
}

impl Console {
    /// What the player has chosen under this key, if anything. A later release may have stored a
    /// value that this one does not know.
    pub fn preference(&self, key: &str) -> Option<&str> {
        self.saves.profile.preferences.get(key).map(String::as_str)
    }

    /// Remembers a choice. No game is told of it, so it never changes a replay.
    pub fn prefer(&mut self, key: &str, value: &str) {
        self.saves.profile.preferences.insert(key.to_owned(), value.to_owned());
        self.saves.store_profile(&self.catalog);
    }

    /// The code of the language that it speaks. A headless console ignores a remembered one.
    pub fn language(&self) -> &'static str {
        let chosen = self.preference(LANGUAGE).filter(|_| self.navigation.is_live());
        chosen.and_then(Words::language_of).unwrap_or(self.languages.at_first)
    }

    /// Speaks the language with this code from now on, and remembers it. A code that is none of
    /// the [`languages`](Self::languages) changes nothing.
    pub fn set_language(&mut self, code: &str) {
        if let Some(code) = Words::language_of(code) {
            self.languages.at_first = code;
            self.prefer(LANGUAGE, code);
        }
    }

    /// Until the player chooses, speaks the first that it knows of the system's languages, which
    /// are such as `ro-RO` or `en_GB.UTF-8`.
    pub fn start_in_language(&mut self, system: impl IntoIterator<Item: AsRef<str>>) {
        let known = system.into_iter().find_map(|tag| Words::language_of(tag.as_ref()));
        self.languages.at_first = known.unwrap_or(Words::ENGLISH);
    }

    /// The code of each language, and what it calls itself.
    pub fn languages(&self) -> Vec<(&'static str, String)> {
        let name = |code| self.words_in(code).text(&message!("language-name"));
        Words::languages().map(|code| (code, name(code))).collect()
    }

    /// The one of its [`languages`](Self::languages) that a single press changes to, if there is
    /// another.
    pub fn next_language(&self) -> Option<(&'static str, String)> {
        let mut languages = self.languages();
        let now = languages.iter().position(|&(code, _)| code == self.language())?;
        languages.rotate_left(now);
        languages.into_iter().nth(1)
    }

    /// What puts its messages into words, in its [`language`](Self::language).
    pub fn words(&self) -> &Rc<Words> {
        self.words_in(self.language())
    }

    fn words_in(&self, language: &str) -> &Rc<Words> {
        let all = &self.languages.words;
        let (code, words) = all.iter().find(|(code, _)| *code == language).unwrap_or(&all[0]);
        words.get_or_init(|| match *code == Words::ENGLISH && !self.navigation.is_live() {
            true => self.catalog.command_line_words().into(),
            false => self.catalog.words(code).into(),
        })
    }
}
