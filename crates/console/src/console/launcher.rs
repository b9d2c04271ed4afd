//! The list of games and saved rounds.

use pocketcade_kernel::Button;

use super::journal::is_journal;
use super::saves::{Family, Kind, Lineage, Removal, Round, Saves, Vault, Version};
use crate::program::{Message, message};
use crate::{Cartridge, Cartridges, Item, Request};

/// What an entry of the launcher opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// The game with this name.
    Game(&'static str),
    /// A saved round of the game with this name.
    SavedRound(&'static str),
    /// The best scores and the settings.
    Scores,
    /// A round or an item of the game with this name that has been removed. It brings that back.
    Removed(&'static str),
}

/// A line of the launcher.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it opens.
    pub kind: EntryKind,
    /// Its heading.
    pub title: Message,
    /// What the game is, or how far the round has got.
    pub detail: Message,
    /// The ways to play a game, each with its label. There is a choice if there are two or more.
    pub ways: Vec<(Message, Request)>,
    /// The chosen one of `ways`.
    pub way: usize,
    /// The name that a saved round is stored under. Empty for other entries.
    pub slot: String,
    /// The identity of that round.
    pub(super) id: String,
    /// What has been removed.
    pub(super) removed: Option<(Family, Version)>,
}

impl Entry {
    fn new(kind: EntryKind, title: &Message, detail: Message) -> Self {
        let (ways, way, slot, id, removed) = Default::default();
        Self { kind, title: title.clone(), detail, ways, way, slot, id, removed }
    }

    fn of_round(game: &Cartridge, round: Round) -> Option<Self> {
        let (slot, id) = (round.slot().into(), round.claim.lineage.id().into());
        let listed =
            Self::new(EntryKind::SavedRound(game.name), &game.title, round.program.progress()?);
        Some(Self { slot, id, ..listed })
    }

    fn of_removal(catalog: &Cartridges, Removal { family, kept, .. }: Removal) -> Option<Self> {
        let (game, kept) = (catalog.game(&family.game)?, kept?);
        let detail = match family.kind {
            Kind::Round => Round::load(game, &kept).ok()?.program.progress()?,
            Kind::Item => (game.name_item)(&kept.contents::<Item>().ok()?.text)?,
        };
        let listed = Self::new(EntryKind::Removed(game.name), &game.title, detail);
        Some(Self { removed: Some((family, kept)), ..listed })
    }

    fn removed_lineage(&self) -> Option<&Lineage> {
        self.removed.as_ref().map(|(_, version)| &version.lineage)
    }
}

/// The games, then the saved rounds, then scores and settings.
///
/// Up and down choose an entry, left and right a way to play, and `Select` opens it.
#[derive(Clone, Debug, Default)]
pub struct Launcher {
    /// The entries, in order.
    pub entries: Vec<Entry>,
    /// The chosen one of them.
    pub chosen: usize,
    /// Whether anything is stored that the player would miss.
    pub has_work: bool,
}

impl Launcher {
    /// Lists what is there now, and keeps the choices among the games.
    pub(super) fn refresh(&mut self, catalog: &Cartridges, saves: &mut Saves) {
        let (mut games, mut rounds) = (Vec::new(), Vec::new());
        for game in catalog.games() {
            let Some(blurb) = game.blurb.clone() else { continue };
            let way = self.entries.get(games.len()).map_or(0, |entry| entry.way);
            let listed = Entry::new(EntryKind::Game(game.name), &game.title, blurb);
            games.push(Entry { ways: catalog.ways(game), way, ..listed });
            let listed = saves.rounds(game).into_iter().filter(|round| round.is_listed);
            rounds.extend(listed.filter_map(|round| Entry::of_round(game, round)));
        }
        let names = saves.vault.as_mut().and_then(Vault::names).unwrap_or_default();
        let is_item = |name: &str| Family::of_name(name).is_some_and(|it| it.0.kind == Kind::Item);
        self.has_work = !rounds.is_empty() || names.iter().any(|it| is_item(it) || is_journal(it));
        games.append(&mut rounds);
        let removals = saves.vault.as_mut().map(Vault::removals).unwrap_or_default();
        let is_still_removed = |entry: &Entry| {
            entry
                .removed_lineage()
                .is_some_and(|own| removals.iter().any(|it| own.leads_to(&it.lineage)))
        };
        let shown =
            Vec::from_iter(self.entries.drain(..).enumerate().filter(|it| is_still_removed(&it.1)));
        let is_new =
            |new: &Entry| shown.iter().all(|it| it.1.removed_lineage() != new.removed_lineage());
        games.extend(
            removals.into_iter().filter_map(|it| Entry::of_removal(catalog, it)).filter(is_new),
        );
        games.push(Entry::new(EntryKind::Scores, &message!("scores-title"), Message::verbatim("")));
        // A removed round keeps its line, so that no other slides under the finger.
        for (index, entry) in shown {
            games.insert(index.min(games.len() - 1), entry);
        }
        (self.chosen, self.entries) = (self.chosen.min(games.len() - 1), games);
    }

    pub(super) fn forget_removed(&mut self) {
        self.entries.retain(|entry| entry.removed.is_none());
    }

    /// Chooses an entry and a way to play it, if there are such.
    pub(super) fn choose(&mut self, index: usize, way: usize) -> Option<Entry> {
        let entry = self.entries.get_mut(index).filter(|entry| way < entry.ways.len().max(1))?;
        (self.chosen, entry.way) = (index, way);
        Some(entry.clone())
    }

    pub(super) fn press(&mut self, button: Button) {
        self.chosen = step(self.chosen, self.entries.len(), button, [Button::Up, Button::Down]);
        if let Some(entry) = self.entries.get_mut(self.chosen) {
            entry.way = step(entry.way, entry.ways.len(), button, [Button::Left, Button::Right]);
        }
    }

    pub(super) fn spoken(&self) -> Message {
        let Some(entry) = self.entries.get(self.chosen).cloned() else {
            return Message::verbatim("");
        };
        let chosen = match (entry.kind, entry.ways.get(entry.way)) {
            (EntryKind::SavedRound(_), _) => {
                message!("spoken-round", title = entry.title, progress = entry.detail)
            }
            (EntryKind::Removed(_), _) => {
                message!("spoken-removed", title = entry.title, progress = entry.detail)
            }
            (_, Some((way, _))) if entry.ways.len() > 1 => {
                message!("spoken-way", title = entry.title, way = way.clone())
            }
            _ => entry.title,
        };
        let (place, count) = (self.chosen + 1, self.entries.len());
        message!("spoken-launcher", entry = chosen, place = place, count = count)
    }
}

/// Moves `choice` among `count`, wrapping, if `button` is the first or the second of `buttons`.
pub(super) fn step(choice: usize, count: usize, button: Button, buttons: [Button; 2]) -> usize {
    match buttons.iter().position(|&own| own == button) {
        Some(0) if count > 0 => (choice + count - 1) % count,
        Some(_) if count > 0 => (choice + 1) % count,
        _ => choice,
    }
}
