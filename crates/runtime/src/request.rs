//! Asking for a game, from flags, a link or a replay.

use pocketcade_words::Words;

use crate::program::{Attachments, Message, Options, Refusal, message};
use crate::wording::for_command_line;

/// A game and how to start it.
///
/// ```
/// let request = pocketcade_runtime::Request::new("matching-pairs").with("computer", "fair");
/// assert_eq!(request.pairs(), [("game".into(), "matching-pairs".into()), ("computer".into(), "fair".into())]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The game's name on the command line.
    pub game: String,
    /// Without one, a saved round goes on or the host draws a seed.
    pub seed: Option<u32>,
    /// The game's options by their names without dashes. A switch has an empty value.
    pub options: Vec<(String, String)>,
    /// What the options name and do not hold, such as photos. A link leaves these out.
    pub attachments: Attachments,
}

impl Request {
    /// `game` with no seed and no options.
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), ..Self::default() }
    }

    /// The same with one more option.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.options.push((name.to_owned(), value.to_owned()));
        self
    }

    /// The same with `seed`.
    pub fn seeded(self, seed: u32) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Reads `game`, `seed` and the game's options, as in a link.
    pub fn from_pairs(
        pairs: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self, OpenError> {
        Self::read(pairs).map_err(|refusal| refusal.worded(&for_command_line(Words::new("en"))))
    }

    pub(crate) fn read(pairs: impl IntoIterator<Item = (String, String)>) -> Result<Self, Refusal> {
        let mut request = Self::default();
        for (name, value) in pairs {
            let wrong = |_| {
                message!(
                    "refused-seed",
                    name = Message::quoted(&name),
                    value = Message::quoted(&value)
                )
            };
            match name.as_str() {
                "game" => request.game = value,
                "seed" => request.seed = Some(value.parse().map_err(wrong)?),
                _ => request.options.push((name, value)),
            }
        }
        Ok(request)
    }

    pub(crate) fn of(game: &str, options: Options) -> Self {
        Self { options: options.0, ..Self::new(game) }
    }

    /// What [`from_pairs`](Self::from_pairs) reads.
    pub fn pairs(&self) -> Vec<(String, String)> {
        let seed = self.seed.map(|seed| ("seed".to_owned(), seed.to_string()));
        [("game".to_owned(), self.game.clone())]
            .into_iter()
            .chain(seed)
            .chain(self.options.clone())
            .collect()
    }
}

/// Why a game cannot be started, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The game or an option is wrong.
    #[error("{0}")]
    Request(String),
    /// The puzzle cannot be read, or has not exactly one solution.
    #[error("{0}")]
    Puzzle(String),
}

impl Refusal {
    pub(crate) fn worded(&self, words: &Words) -> OpenError {
        match self {
            Refusal::Request(cause) => OpenError::Request(words.text(cause)),
            Refusal::Contents(cause) => OpenError::Puzzle(words.text(cause)),
        }
    }
}
