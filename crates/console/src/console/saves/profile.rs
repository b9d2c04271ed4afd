//! What outlasts any round: best scores and settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Saves, Vault};
use crate::{Cartridges, Records};

pub(crate) const PROFILE: &str = "profile.save";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// Only the switches that the player has set.
    settings: BTreeMap<String, bool>,
    /// The choices that are more than on or off, such as the language.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) preferences: BTreeMap<String, String>,
    pub(crate) records: Records,
}

impl Profile {
    pub(crate) fn get(&self, key: &str) -> Option<bool> {
        self.settings.get(key).copied()
    }

    pub(crate) fn set(&mut self, key: &str, on: bool) {
        self.settings.insert(key.to_owned(), on);
    }

    /// The same with the records of `other`, and the settings that it has changed since `base`.
    fn merged(mut self, other: &Profile, base: &Profile) -> Self {
        self.settings.extend(changes(&other.settings, &base.settings));
        self.preferences.extend(changes(&other.preferences, &base.preferences));
        Self { records: self.records.joined(&other.records, str::to_owned), ..self }
    }
}

impl Saves {
    /// Stores what has changed in the profile, beside whatever another copy has changed meanwhile.
    pub(crate) fn store_profile(&mut self, catalog: &Cartridges) {
        let is_changed = self.profile != self.stored_profile;
        let Some(vault) = self.vault.as_mut().filter(|_| is_changed) else { return };
        vault.change(PROFILE, |stored| {
            migrated(stored, catalog).merged(&self.profile, &self.stored_profile)
        });
        self.stored_profile = self.profile.clone();
    }

    /// Takes in what other copies have put in the profile.
    pub(crate) fn reload_profile(&mut self, catalog: &Cartridges) {
        self.store_profile(catalog);
        if let Some(vault) = &mut self.vault {
            let stored = migrated(vault.load(PROFILE), catalog);
            self.profile = stored.merged(&self.profile, &Profile::default());
            self.stored_profile = self.profile.clone();
        }
    }
}

impl Vault {
    /// Adds the records of another device, and those of its settings that have not been set here.
    pub(crate) fn import_profile(&mut self, theirs: &Profile, catalog: &Cartridges) {
        self.change(PROFILE, |own| {
            let theirs = migrated(Some(theirs.clone()), catalog);
            theirs.merged(&migrated(own, catalog), &Profile::default())
        });
    }
}

fn migrated(stored: Option<Profile>, catalog: &Cartridges) -> Profile {
    let mut profile = stored.unwrap_or_default();
    profile.records = catalog.migrated(&profile.records);
    profile
}

fn changes<T: Clone + PartialEq>(
    now: &BTreeMap<String, T>,
    base: &BTreeMap<String, T>,
) -> impl Iterator<Item = (String, T)> {
    now.clone().into_iter().filter(|(key, value)| base.get(key) != Some(value))
}
