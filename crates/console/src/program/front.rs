//! What a game puts in the launcher.

use super::{Message, Options};

/// How a game meets a player in the launcher. By default its card opens the plain way to play.
#[derive(Clone, Default)]
pub struct Front {
    /// What its card in the window asks for while the game has no saved round to go on with.
    pub opening: Options,
    /// Whether the window then shows its dialog for a new round at once.
    pub opens_chooser: bool,
    /// Makes what it offers today from its journal and the date, as
    /// [`recall_journal`](super::Program::recall_journal) gets them.
    pub daily: Option<fn(&str, &str) -> Daily>,
    /// The label of a small entry below the games, for one that has no blurb and so no card.
    pub invitation: Option<Message>,
    /// What there is to read about it.
    pub guide: Option<Guide>,
}

/// What a game offers each day, above the games.
pub struct Daily {
    /// Its heading.
    pub title: Message,
    /// What it is, or how the player stands.
    pub detail: Message,
    /// What opens it.
    pub options: Options,
}

/// A page of the site.
#[derive(Clone)]
pub struct Guide {
    /// The label of its link.
    pub title: Message,
    /// Its address within the site, which may differ by language.
    pub page: Message,
    /// Where to find it, for a host that is not the site.
    pub whereabouts: Message,
}
