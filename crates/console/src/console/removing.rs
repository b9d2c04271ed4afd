//! Removing a saved round from a view's own list, and undoing that.

use super::Console;
use super::saves::{Family, Kind, Version};

/// What brings a round back.
pub struct RemovedRound(Family, Version);

impl Console {
    /// Removes one of the [`saved_rounds`](Self::saved_rounds) that is not open. The launcher
    /// offers to bring it back too.
    pub fn remove_saved(&mut self, slot: &str, id: &str) -> Option<RemovedRound> {
        if !self.saved_rounds().iter().any(|it| it.slot == slot && it.id == id) {
            self.tell_that_list_changed();
            return None;
        }
        let game = &self.session.as_ref()?.cartridge;
        Some(RemovedRound(Kind::Round.of(game.name), self.saves.remove_round(game, slot)?))
    }

    /// Stores the round again, and returns its slot, which may be another.
    pub fn bring_back(&mut self, RemovedRound(family, version): &RemovedRound) -> Option<String> {
        self.saves.vault.as_mut()?.bring_back(family, version);
        let rounds = self.saves.rounds(&self.session.as_ref()?.cartridge);
        Some(rounds.iter().find(|it| it.claim.lineage == version.lineage)?.slot().into())
    }
}
