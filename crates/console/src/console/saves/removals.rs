//! What has been removed, so that it stays removed and a removal can be undone.

use serde::{Deserialize, Serialize};

use super::{Arrivals, Claim, Family, Lineage, Vault, Version};

pub(crate) const REMOVALS: &str = "removed.save";
/// So many of the latest are remembered.
const MOST: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Removal {
    #[serde(flatten)]
    pub(crate) family: Family,
    pub(crate) lineage: Lineage,
    /// Whether it was a round that had ended, so that no earlier version is worth offering.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) had_ended: bool,
    /// What Undo brings back, for as long as that is offered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) kept: Option<Version>,
}

impl Removal {
    /// One that cannot be undone.
    pub(crate) fn of(family: Family, claim: &Claim) -> Self {
        Self { family, lineage: claim.lineage.clone(), had_ended: false, kept: None }
    }
}

impl Vault {
    pub(crate) fn removals(&mut self) -> Vec<Removal> {
        self.load(REMOVALS).unwrap_or_default()
    }

    pub(super) fn change_removals(&mut self, mut change: impl FnMut(&mut Vec<Removal>)) {
        self.change(REMOVALS, |stored: Option<Vec<Removal>>| {
            let mut removals = stored.unwrap_or_default();
            change(&mut removals);
            removals.split_off(removals.len().saturating_sub(MOST))
        });
    }

    pub(super) fn was_removed(&mut self, lineage: &Lineage) -> bool {
        self.removals().iter().any(|removal| lineage.leads_to(&removal.lineage))
    }

    /// Removes what is stored under `name`, and tells whether that worked.
    pub(crate) fn take_out(&mut self, name: &str, removal: Removal) -> bool {
        self.locked(|vault| {
            // If the disk is too full for this, removing something must still work.
            vault.change_removals(|removals| removals.push(removal.clone()));
            vault.remove(name)
        })
    }

    /// Stores `version` though it may have been removed, and tells whether it is there now.
    pub(crate) fn bring_back(&mut self, family: &Family, version: &Version) -> bool {
        self.locked(|vault| {
            let failures = vault.failures;
            Arrivals::default().admit(vault, family, version.clone());
            vault.settle(true);
            let is_undone = |removal: &Removal| {
                removal.lineage == version.lineage
                    || removal.kept.as_ref().is_some_and(|kept| kept.lineage == version.lineage)
            };
            if vault.failures == failures && vault.removals().iter().any(is_undone) {
                vault.change_removals(|removals| removals.retain(|it| !is_undone(it)));
            }
            vault.failures == failures
        })
    }

    /// Ends the offer of Undo for these versions.
    pub(crate) fn let_go(&mut self, offered: &[&Lineage]) {
        self.change_removals(|removals| {
            for removal in removals {
                removal.kept.take_if(|kept| offered.contains(&&kept.lineage));
            }
        });
    }
}
