//! Things that come from elsewhere, on their way in among those that are here.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Family, Lineage, Removal, Vault, Version, envelope};

/// What became of a thing that arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Admission {
    /// That version or a later one is here already, or was played to its end here.
    Known,
    Added,
    /// It took the place of an earlier version of itself.
    Updated,
    /// It had been removed here, and waits for Undo.
    Removed,
}

/// Admits any number of things while the vault is locked, and reads what is here only once.
#[derive(Default)]
pub(crate) struct Arrivals {
    families: BTreeMap<Family, Survey>,
    /// The removals that keep things out.
    removals: Vec<Removal>,
    has_offers: bool,
}

#[derive(Default)]
struct Survey {
    /// By their identity.
    held: BTreeMap<String, Vec<Held>>,
    last_number: u32,
}

struct Held {
    name: String,
    lineage: Lineage,
    rank: Option<Value>,
}

impl Arrivals {
    /// What was removed here is then kept out, until [`finish`](Self::finish) offers Undo for it.
    pub(crate) fn minding_removals(vault: &mut Vault) -> Self {
        Self { removals: vault.removals(), ..Self::default() }
    }

    pub(crate) fn admit(
        &mut self,
        vault: &mut Vault,
        family: &Family,
        mut new: Version,
    ) -> Admission {
        let survey = self.families.entry(family.clone()).or_insert_with(|| survey(vault, family));
        let kin = survey.held.entry(new.lineage.id().into()).or_default();
        if kin.iter().any(|held| new.lineage.leads_to(&held.lineage)) {
            return Admission::Known;
        }
        let removal = self.removals.iter_mut().find(|it| new.lineage.leads_to(&it.lineage));
        if let Some(removal) = removal {
            if removal.had_ended {
                return Admission::Known;
            }
            removal.kept.take_if(|kept| kept.lineage.leads_to(&new.lineage));
            removal.kept.get_or_insert(new);
            self.has_offers = true;
            return Admission::Removed;
        }
        let earlier = kin.iter().position(|held| held.lineage.leads_to(&new.lineage));
        let (admission, name, rank) = match earlier.map(|index| kin.remove(index)) {
            Some(Held { name, rank, .. }) => (Admission::Updated, name, rank),
            None => {
                survey.last_number = survey.last_number.saturating_add(1);
                // A round that arrives comes after the player's own.
                (Admission::Added, family.name(survey.last_number), Some(0.into()))
            }
        };
        if let Some((own, rank)) = new.fields.get_mut("rank").zip(rank.clone()) {
            *own = rank;
        }
        let expected = if earlier.is_some() { vault.bytes(&name) } else { Vec::new() };
        vault.write(&name, &envelope::seal(&new), &expected);
        kin.push(Held { name, lineage: new.lineage, rank });
        admission
    }

    pub(crate) fn finish(self, vault: &mut Vault) {
        if self.has_offers {
            vault.change_removals(|removals| removals.clone_from(&self.removals));
        }
    }
}

fn survey(vault: &mut Vault, family: &Family) -> Survey {
    let mut survey = Survey::default();
    for (claim, rank) in vault.things(family, |version| Ok(version.fields.get("rank").cloned())) {
        let (name, lineage) = (claim.name.unwrap_or_default(), claim.lineage);
        survey.held.entry(lineage.id().into()).or_default().push(Held { name, lineage, rank });
    }
    survey.last_number = vault.numbers(family).and_then(|mut all| all.pop()).unwrap_or(0);
    survey
}
