//! The games of a console, and what can be asked of them all together.

use pocketcade_words::Words;

use crate::program::{FileKind, Message, OptionKind, Record, Refusal, Switch, message};
use crate::wording::for_command_line;
use crate::{Cartridge, Records, Request};

/// The games that a console can open.
#[derive(Clone)]
pub struct Cartridges {
    games: Vec<Cartridge>,
    /// The console's own, and then the games'.
    switches: Vec<Switch>,
    calendar: Option<fn() -> String>,
}

impl From<Cartridge> for Cartridges {
    fn from(game: Cartridge) -> Self {
        Self::new([game])
    }
}

impl Cartridges {
    /// These games, in the order in which the launcher lists them.
    pub fn new(games: impl IntoIterator<Item = Cartridge>) -> Self {
        let sound = Switch::new(Switch::SOUND, message!("switch-sound"), true);
        let large = Switch::new(Switch::LARGE_VIEW, message!("switch-large-view"), false);
        let switches = vec![Switch { in_scripts: Some(true), ..sound }, large];
        games.into_iter().fold(Self { games: Vec::new(), switches, calendar: None }, Self::with)
    }

    /// The same with one more game.
    pub fn with(mut self, cartridge: Cartridge) -> Self {
        self.switches.extend_from_slice(&cartridge.switches);
        self.games.push(cartridge);
        self
    }

    /// The games, in order.
    pub fn games(&self) -> &[Cartridge] {
        &self.games
    }

    /// The games' names on the command line.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.games.iter().map(|game| game.name)
    }

    /// The game with this name.
    pub fn game(&self, name: &str) -> Option<&Cartridge> {
        self.games.iter().find(|game| game.name == name)
    }

    /// The same with a host's way to tell today's date, as `YYYY-MM-DD`.
    pub fn with_calendar(self, today: fn() -> String) -> Self {
        Self { calendar: Some(today), ..self }
    }

    pub(crate) fn today(&self) -> Option<String> {
        self.calendar.map(|today| today())
    }

    /// The ways to play `game` that can be opened here: without a calendar, none that needs the date.
    pub(crate) fn ways(&self, game: &Cartridge) -> Vec<(Message, Request)> {
        let mut ways = game.ways();
        let days = game.options.iter().filter(|it| matches!(it.kind, OptionKind::Day));
        for day in days.filter(|_| self.calendar.is_none()) {
            ways.retain(|(_, way)| way.options.iter().all(|(name, _)| name != day.name));
        }
        ways
    }

    /// `request` with today's date for each day that it leaves open.
    pub(crate) fn dated(&self, request: &Request) -> Request {
        let options = self.game(&request.game).map_or(&[][..], |game| &game.options);
        let is_day = |name: &str| {
            options.iter().any(|it| it.name == name && matches!(it.kind, OptionKind::Day))
        };
        let mut request = request.clone();
        for (_, value) in
            request.options.iter_mut().filter(|(name, value)| value.is_empty() && is_day(name))
        {
            *value = self.today().unwrap_or_default();
        }
        request
    }

    /// Fails as opening `request` would, and touches no save.
    pub fn check(&self, request: &Request) -> Result<(), Refusal> {
        self.find(&request.game)?.open(0, &self.dated(request)).map(drop)
    }

    /// The messages of Pocketcade and of these games, in the language with this code.
    pub fn words(&self, language: &str) -> Words {
        self.games.iter().fold(Words::new(language), |all, game| all.with_locales(game.messages))
    }

    /// English, with backticks for quotes.
    pub fn command_line_words(&self) -> Words {
        for_command_line(self.words("en"))
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Cartridge, Refusal> {
        self.game(name).ok_or_else(|| {
            let (name, games) = (Message::quoted(name), Message::list(self.names()));
            message!("refused-game", name = name, games = games).into()
        })
    }

    pub(crate) fn switches(&self) -> impl Iterator<Item = &Switch> {
        self.switches.iter()
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = &Record> {
        self.games.iter().flat_map(|game| &game.records)
    }

    /// `stored` with the keys of the first release made today's.
    pub(crate) fn migrated(&self, stored: &Records) -> Records {
        Records::default().joined(stored, |key| {
            let record = self.records().find(|record| record.former_key.as_deref() == Some(key));
            record.map_or(key, |record| &record.key).to_owned()
        })
    }

    /// Checks a `WORD:VALUE` in a script for `game`. Another game's token will do, and is ignored.
    pub(crate) fn check_token(&self, game: &str, token: &str) -> Result<(), String> {
        let (word, value) = token.split_once(':').unwrap_or_default();
        let mut games = self.game(game).into_iter().chain(&self.games);
        if let Some(owner) = games.find(|game| game.tokens.0.contains(&word)) {
            return (owner.tokens.1)(token);
        }
        let switches = || self.switches().filter(|it| it.in_scripts.is_some()).map(|it| it.key);
        match value {
            _ if !switches().any(|key| key == word) => {
                let own = self.games.iter().flat_map(|game| game.tokens.0).copied();
                let words: Vec<_> =
                    ["wait", "at"].into_iter().chain(switches()).chain(own).collect();
                Err(format!("before a colon stands one of {}", words.join(", ")))
            }
            "on" | "off" => Ok(()),
            _ => Err(format!("`{word}:` takes `on` or `off`")),
        }
    }

    /// The game that a file is for, with its option: one that claims the file's `start`, or else
    /// `open_game`, or else the first with files.
    pub(crate) fn taker(
        &self,
        open_game: &str,
        start: &str,
    ) -> Option<(&Cartridge, (&'static str, FileKind))> {
        let takers = self.games.iter().filter_map(|game| Some((game, game.file_option()?)));
        takers.min_by_key(|(game, (_, kind))| (!(kind.claims)(start), game.name != open_game))
    }
}
