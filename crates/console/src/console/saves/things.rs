//! The rules for all that people make, be it a round or an item.
//!
//! Only a person's change makes a new version. A version replaces only one that led to it, so two
//! copies that both change a thing keep both, and a copy that is behind writes nothing.

use std::hash::Hasher;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::envelope::{self, Fault};
use super::{Lineage, Vault};
use crate::program::message;

/// The names `GAME.N.save` or `GAME.N.item` of one game. The number means nothing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Family {
    pub(crate) game: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Round,
    Item,
}

impl Kind {
    pub(crate) fn of(self, game: &str) -> Family {
        Family { game: game.into(), kind: self }
    }

    fn ending(self) -> &'static str {
        if self == Self::Round { "save" } else { "item" }
    }
}

impl Family {
    /// The family of `name`, and its number in it.
    pub(crate) fn of_name(name: &str) -> Option<(Self, u32)> {
        let [game, number, ending] = name.split('.').collect::<Vec<_>>()[..] else { return None };
        let kind = [Kind::Round, Kind::Item].into_iter().find(|kind| kind.ending() == ending)?;
        Some((kind.of(game), number.parse().ok()?))
    }

    pub(crate) fn name(&self, number: u32) -> String {
        format!("{}.{number}.{}", self.game, self.kind.ending())
    }
}

/// One version of a thing, as it is stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "AsRead")]
pub(crate) struct Version {
    #[serde(flatten)]
    pub(crate) fields: Map<String, Value>,
    pub(crate) lineage: Lineage,
}

#[derive(Deserialize)]
struct AsRead {
    #[serde(flatten)]
    fields: Map<String, Value>,
    #[serde(default)]
    lineage: Lineage,
}

impl From<AsRead> for Version {
    fn from(AsRead { fields, lineage }: AsRead) -> Self {
        if lineage.is_empty() { Self::of_content(fields) } else { Self { fields, lineage } }
    }
}

impl Version {
    /// The first version of a thing that comes with no identity, from a link or an earlier release.
    pub(crate) fn of_content(fields: Map<String, Value>) -> Self {
        let mut hash = fnv::FnvHasher::default();
        for field in ["seed", "state", "text"].iter().filter_map(|&name| fields.get(name)) {
            hash.write(field.to_string().as_bytes());
        }
        Self { fields, lineage: Lineage::of_content(hash.finish()) }
    }

    pub(crate) fn contents<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        T::deserialize(&self.fields).map_err(|_| Fault::Damaged)
    }
}

/// `contents` as the fields of a [`Version`].
pub(crate) fn fields_of(contents: &impl Serialize) -> Map<String, Value> {
    if let Ok(Value::Object(fields)) = serde_json::to_value(contents) { fields } else { Map::new() }
}

/// What one copy of the console knows of a thing that it has open. The default is a new thing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Claim {
    /// Where it is stored, once it has been.
    pub(crate) name: Option<String>,
    pub(crate) lineage: Lineage,
    /// Whether the last sitting of the lineage is this copy's.
    is_sitting: bool,
    /// Whether a person has changed it since the last write.
    pub(crate) is_changed: bool,
    /// Whether the last write held a change that was stored nowhere else.
    wrote_change: bool,
    /// What `name` is taken to hold.
    bytes: Vec<u8>,
}

/// How a copy stands to what is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Current,
    /// Another copy has stored a later version under this name.
    Behind(String),
    /// Another copy has removed it.
    Removed,
}

impl Vault {
    /// Each thing of `family` that `accept` takes, oldest first. The rest is set aside.
    pub(crate) fn things<T>(
        &mut self,
        family: &Family,
        accept: impl Fn(&Version) -> Result<T, Fault>,
    ) -> Vec<(Claim, T)> {
        let numbers = self.numbers(family).unwrap_or_default();
        let load = |number| {
            let name = family.name(number);
            let checked = |version: Version| Ok((accept(&version)?, version.lineage));
            let ((thing, lineage), bytes) = self.load_checked(&name, checked)?;
            Some((Claim { name: Some(name), lineage, bytes, ..Claim::default() }, thing))
        };
        numbers.into_iter().filter_map(load).collect()
    }

    /// The numbers that `family` uses, in order.
    pub(super) fn numbers(&mut self, family: &Family) -> Option<Vec<u32>> {
        let names = self.names()?;
        let own = names.iter().filter_map(|it| Family::of_name(it)).filter(|it| it.0 == *family);
        let mut numbers = Vec::from_iter(own.map(|(_, number)| number));
        numbers.sort_unstable();
        Some(numbers)
    }

    /// Begins to store `fields` as the thing that `claim` stands for, unless this copy is behind.
    pub(crate) fn store(
        &mut self,
        family: &Family,
        claim: &mut Claim,
        fields: Map<String, Value>,
    ) -> Standing {
        let has_change = claim.is_changed || claim.lineage.is_empty() || self.owes(claim);
        if claim.lineage.is_empty() || claim.is_changed && !claim.is_sitting {
            claim.lineage.begin_sitting(self.fresh_id());
            claim.is_sitting = true;
        }
        if std::mem::take(&mut claim.is_changed) {
            claim.lineage.count_change();
        }
        claim.wrote_change = has_change;
        let text = envelope::seal(&Version { fields, lineage: claim.lineage.clone() });
        let write = |vault: &mut Self, claim: &mut Claim| {
            claim.name.iter().for_each(|name| vault.write(name, &text, &claim.bytes));
            claim.bytes = text.clone().into();
        };
        let is_as_left = |name: &String| self.bytes(name) == claim.bytes && self.may_write(name);
        if claim.name.as_ref().filter(|_| !claim.bytes.is_empty()).is_some_and(is_as_left) {
            write(self, claim);
            return Standing::Current;
        }
        self.locked(|vault| {
            let standing = vault.find_place(family, claim, has_change);
            if standing == Standing::Current {
                write(vault, claim);
            }
            standing
        })
    }

    /// Whether a change to what `claim` stands for has failed to reach the storage.
    pub(crate) fn owes(&mut self, claim: &Claim) -> bool {
        claim.wrote_change && claim.name.as_ref().is_none_or(|name| self.has_missed(name))
    }

    /// Points `claim` to the stored version that led to its own, or else to a free name.
    fn find_place(&mut self, family: &Family, claim: &mut Claim, has_change: bool) -> Standing {
        match claim.name.is_some().then(|| self.find(family, claim)) {
            Some(Standing::Current) if claim.name.is_some() => return Standing::Current,
            Some(standing @ (Standing::Behind(_) | Standing::Removed)) if !has_change => {
                return standing;
            }
            Some(_) if has_change && !self.kin(family, claim).is_empty() => {
                self.notices.push(message!("both-versions-kept"));
            }
            _ => {}
        }
        let taken = self.numbers(family);
        let free = taken.and_then(|taken| (1..).find(|it| taken.binary_search(it).is_err()));
        (claim.name, claim.bytes) = (free.map(|number| family.name(number)), Vec::new());
        Standing::Current
    }

    /// Points `claim` to the stored version that led to its own. If none did, it is left with no
    /// name, unless it is behind or has been removed.
    pub(crate) fn find(&mut self, family: &Family, claim: &mut Claim) -> Standing {
        let kin = self.kin(family, claim);
        let earlier = kin.iter().find(|it| it.lineage.leads_to(&claim.lineage));
        if earlier.is_none() {
            if let Some(later) = kin.iter().find(|it| claim.lineage.leads_to(&it.lineage)) {
                return Standing::Behind(later.name.clone().unwrap_or_default());
            } else if self.was_removed(&claim.lineage) {
                return Standing::Removed;
            }
        }
        let Claim { name, bytes, .. } = earlier.cloned().unwrap_or_default();
        (claim.name, claim.bytes) = (name, bytes);
        Standing::Current
    }

    /// The stored versions of the same thing, with the one under the same name first.
    fn kin(&mut self, family: &Family, claim: &Claim) -> Vec<Claim> {
        let mut kin = Vec::from_iter(self.things(family, |_| Ok(())).into_iter().map(|it| it.0));
        kin.retain(|it| it.lineage.id() == claim.lineage.id());
        kin.retain(|it| it.name.as_ref().is_some_and(|name| self.may_write(name)));
        let (same, others): (Vec<_>, Vec<_>) =
            kin.into_iter().partition(|it| it.name == claim.name);
        same.into_iter().chain(others).collect()
    }
}
