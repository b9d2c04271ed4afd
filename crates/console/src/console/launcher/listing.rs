//! Reading the launcher's list from the cartridges and the saves.

use std::collections::VecDeque;

use super::{Entry, Launcher};
use crate::Console;
use crate::console::journal::is_journal;
use crate::console::saves::{Family, Kind, Removal, Vault};

impl Console {
    /// Reads the launcher's list and the best results again, which another copy may have changed.
    pub(in crate::console) fn refresh(&mut self) {
        if !self.navigation.is_live() || self.session.is_some() {
            return;
        }
        self.saves.reload_profile(&self.catalog);
        let (offers, mut rounds) = (self.offers(), self.listed_rounds());
        let has_work = !rounds.is_empty() || self.has_items();
        let removals = self.saves.vault.as_mut().map(Vault::removals).unwrap_or_default();
        let launcher = &mut self.navigation.launcher;

        // A removed round keeps its place, so that no other slides under the finger.
        let mut shown = launcher.still_removed(&removals);
        let is_new =
            |new: &Entry| shown.iter().all(|it| it.1.removed_lineage() != new.removed_lineage());
        let removed = removals.into_iter().filter_map(|it| Entry::of_removal(&self.catalog, it));
        let removed = Vec::from_iter(removed.filter(is_new));
        let top = shown.pop_front_if(|(index, _)| *index == 0).map(|(_, entry)| entry);

        let mut entries = Vec::from_iter(top.or_else(|| rounds.pop_front()));
        entries.extend(offers);
        entries.push(Entry::of_scores());
        let first_round = entries.len();
        entries.extend(rounds.into_iter().chain(removed));
        for (index, entry) in shown {
            entries.insert(index.clamp(first_round, entries.len()), entry);
        }
        launcher.replace(entries);
        launcher.has_work = has_work;
    }

    /// What is offered today, the games, and the extras.
    fn offers(&mut self) -> Vec<Entry> {
        let (catalog, mut offers) = (self.catalog.clone(), Vec::new());
        for game in catalog.games() {
            if let Some((daily, today)) = game.front.daily.zip(catalog.today()) {
                offers.push(Entry::of_daily(game, daily(&self.shelf().journal(game.name), &today)));
            }
        }
        offers.extend(catalog.games().iter().filter_map(|game| Entry::of_game(&catalog, game)));
        offers.extend(catalog.games().iter().flat_map(Entry::of_extras));
        offers
    }

    /// The saved rounds of the games that have a card, the latest first.
    fn listed_rounds(&mut self) -> VecDeque<Entry> {
        let (today, mut rounds) = (self.catalog.today(), Vec::new());
        for game in self.catalog.games().iter().filter(|game| game.blurb.is_some()) {
            let listed = self.saves.rounds(game).into_iter().filter(|round| round.is_listed);
            rounds.extend(listed.map(|round| (game, round)));
        }
        rounds.sort_by(|(_, one), (_, other)| other.played.cmp(&one.played));
        let listed = |(game, round)| Entry::of_round(game, round, today.as_deref());
        rounds.into_iter().filter_map(listed).collect()
    }

    fn has_items(&mut self) -> bool {
        let names = self.saves.vault.as_mut().and_then(Vault::names).unwrap_or_default();
        let is_item = |name: &str| Family::of_name(name).is_some_and(|it| it.0.kind == Kind::Item);
        names.iter().any(|name| is_item(name) || is_journal(name))
    }
}

impl Launcher {
    /// The entries that offer to undo one of `removals`, each with its place.
    fn still_removed(&self, removals: &[Removal]) -> VecDeque<(usize, Entry)> {
        let is_removed = |entry: &Entry| {
            let own = entry.removed_lineage();
            own.is_some_and(|own| removals.iter().any(|it| own.leads_to(&it.lineage)))
        };
        self.entries.iter().cloned().enumerate().filter(|(_, entry)| is_removed(entry)).collect()
    }
}
