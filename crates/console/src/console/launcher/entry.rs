//! One thing that the launcher offers.

use std::rc::Rc;

use crate::console::saves::{Family, Kind, Lineage, Removal, Round, Version};
use crate::program::{Daily, Message, Program, message};
use crate::{Cartridge, Cartridges, Item, Request};

/// What an entry of the launcher opens. Each name is that of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// The game, from its card.
    Game(&'static str),
    /// What the game offers today.
    Daily(&'static str),
    /// A game that has no card, from its invitation.
    Extra(&'static str),
    /// The game's guide.
    Guide(&'static str),
    /// A saved round.
    SavedRound(&'static str),
    /// The best scores and the settings.
    Scores,
    /// A round or an item that has been removed. It brings that back.
    Removed(&'static str),
}

/// A line of the launcher.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it opens.
    pub kind: EntryKind,
    /// Its heading.
    pub title: Message,
    /// What the game is, how far the round has got, or where the guide is.
    pub detail: Message,
    /// The ways to play a game, each with its label. There is a choice if there are two or more.
    pub ways: Vec<(Message, Request)>,
    /// The chosen one of `ways`.
    pub way: usize,
    /// The name that a saved round is stored under. Empty for other entries.
    pub slot: String,
    /// The day on which that round was last open, if its save has one.
    pub date: Option<Message>,
    /// That round as it was saved, for its picture.
    pub round: Option<Rc<dyn Program>>,
    /// The identity of that round, or of what has been removed.
    pub(super) id: String,
    /// What has been removed.
    pub(super) removed: Option<(Family, Version)>,
}

impl Entry {
    fn new(kind: EntryKind, title: Message, detail: Message) -> Self {
        let (ways, way, slot, date, round, id, removed) = Default::default();
        Self { kind, title, detail, ways, way, slot, date, round, id, removed }
    }

    fn opening(self, request: Request) -> Self {
        Self { ways: vec![(self.title.clone(), request)], ..self }
    }

    pub(super) fn of_scores() -> Self {
        Self::new(EntryKind::Scores, message!("scores-title"), Message::verbatim(""))
    }

    pub(super) fn of_game(catalog: &Cartridges, game: &Cartridge) -> Option<Self> {
        let card = Self::new(EntryKind::Game(game.name), game.title.clone(), game.blurb.clone()?);
        Some(Self { ways: catalog.ways(game), ..card })
    }

    pub(super) fn of_daily(game: &Cartridge, Daily { title, detail, options }: Daily) -> Self {
        Self::new(EntryKind::Daily(game.name), title, detail)
            .opening(Request::of(game.name, options))
    }

    /// The invitation and the guide of `game`, if it has them.
    pub(super) fn of_extras(game: &Cartridge) -> impl Iterator<Item = Self> {
        let invitation = game.front.invitation.clone().map(|title| {
            let request = Request::new(game.name);
            Self::new(EntryKind::Extra(game.name), title, Message::verbatim("")).opening(request)
        });
        let guide = game.front.guide.clone();
        let guide =
            guide.map(|it| Self::new(EntryKind::Guide(game.name), it.title, it.whereabouts));
        invitation.into_iter().chain(guide)
    }

    pub(super) fn of_round(game: &Cartridge, round: Round, today: Option<&str>) -> Option<Self> {
        let (slot, id) = (round.slot().into(), round.claim.lineage.id().into());
        let (kind, date) = (EntryKind::SavedRound(game.name), round.date(today));
        let listed = Self::new(kind, game.title.clone(), round.program.progress()?);
        Some(Self { slot, id, date, round: Some(round.program.into()), ..listed })
    }

    pub(super) fn of_removal(catalog: &Cartridges, removal: Removal) -> Option<Self> {
        let (game, kept) = (catalog.game(&removal.family.game)?, removal.kept?);
        let detail = match removal.family.kind {
            Kind::Round => Round::load(game, &kept).ok()?.program.progress()?,
            Kind::Item => (game.name_item)(&kept.contents::<Item>().ok()?.text)?,
        };
        let listed = Self::new(EntryKind::Removed(game.name), game.title.clone(), detail);
        Some(Self { id: kept.lineage.id().into(), removed: Some((removal.family, kept)), ..listed })
    }

    pub(super) fn removed_lineage(&self) -> Option<&Lineage> {
        self.removed.as_ref().map(|(_, version)| &version.lineage)
    }

    /// Whether `other` stands for the same thing in another reading of the list.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        (&self.kind, &self.slot, &self.id) == (&other.kind, &other.slot, &other.id)
    }

    /// Whether `round` is still the one that it lists.
    pub(super) fn lists(&self, round: &Round) -> bool {
        round.slot() == self.slot && round.is_listed && round.claim.lineage.id() == self.id
    }

    pub(super) fn spoken(&self) -> Message {
        let Self { title, detail, date, .. } = self.clone();
        match self.kind {
            EntryKind::SavedRound(_) => {
                let progress = Message::list([detail].into_iter().chain(date));
                message!("spoken-round", title = title, progress = progress)
            }
            EntryKind::Removed(_) => message!("spoken-removed", title = title, progress = detail),
            _ => title,
        }
    }
}
