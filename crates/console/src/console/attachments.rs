//! Attachments, such as photos, which never change and are too large to save with every move.
//!
//! Each is stored once, for as long as an item or a round that the player would miss names it. Its
//! name ends in a dash and the FNV-1a hash of its bytes.

use std::collections::BTreeSet;
use std::hash::Hasher;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::saves::{Family, Kind, Round, Vault, Version};
use super::{Console, Item, Session, Shelf};
use crate::Cartridges;
use crate::program::message;

impl Console {
    /// Stores the attachments that came with the request, and gives a recording all that it needs.
    pub(super) fn gather_attachments(&mut self, session: &mut Session) {
        for (name, bytes) in std::mem::take(&mut session.request.attachments) {
            self.shelf().attach(&name, &bytes);
        }
        let needed = session.program.kept().attachments();
        if self.recording.is_writing() && !needed.is_empty() {
            let found = |name: String| Some((name.clone(), self.shelf().attachment(&name)?));
            session.request.attachments = needed.into_iter().filter_map(found).collect();
            self.notices.push(message!("recording-has-photos"));
        }
    }
}

impl Shelf<'_> {
    /// Keeps `bytes` under `name`. An item must name it first, or another copy may clear it away.
    pub fn attach(&mut self, name: &str, bytes: &[u8]) {
        self.saves.attached.insert(name.to_owned(), bytes.to_vec());
        if let Some(vault) = &mut self.saves.vault {
            vault.change(&stored_name(name), |_| BASE64_STANDARD.encode(bytes));
        }
    }

    /// The attachment called `name`, from the replay that is shown or from the saves.
    pub fn attachment(&mut self, name: &str) -> Option<Vec<u8>> {
        let brought = self.session.and_then(|game| game.request.attachments.get(name));
        brought.or(self.saves.attached.get(name)).cloned().or_else(|| {
            let text: String = self.saves.vault.as_mut()?.load(&stored_name(name))?;
            BASE64_STANDARD.decode(text).ok()
        })
    }

    /// Removes the stored attachments that nothing needs any more.
    pub(super) fn sweep_attachments(&mut self) {
        let Some(vault) = &mut self.saves.vault else { return };
        if !vault.names().iter().flatten().any(|name| name.ends_with(Item::ATTACHMENT)) {
            return;
        }
        let shown = self.session.map(|game| game.program.kept().attachments()).unwrap_or_default();
        vault.locked(|vault| {
            let (failures, mut needed) = (vault.failures, vault.needed_attachments(self.catalog));
            for removal in vault.removals() {
                let named = removal.kept.map(|it| named_by(&removal.family, &it, self.catalog));
                needed.extend(named.into_iter().flatten());
            }
            needed.extend(shown);
            let names = vault.names().unwrap_or_default();
            // What has been set aside may yet be mended, or read by a newer version.
            let aside = vault.texts_set_aside(&names).filter(|_| vault.failures == failures)?;
            for name in names.iter().filter_map(|name| name.strip_suffix(Item::ATTACHMENT)) {
                if !needed.contains(name) && !aside.iter().any(|text| mentions(text, name)) {
                    vault.remove(&stored_name(name));
                }
            }
            Some(())
        });
    }
}

impl Vault {
    /// The attachments that the stored items and the listed rounds name.
    pub(super) fn needed_attachments(&mut self, catalog: &Cartridges) -> BTreeSet<String> {
        let names = self.names().unwrap_or_default();
        let families = names.iter().filter_map(|name| Some(Family::of_name(name)?.0));
        let mut needed = BTreeSet::new();
        for family in BTreeSet::from_iter(families) {
            let things = self.things(&family, |version| Ok(named_by(&family, version, catalog)));
            needed.extend(things.into_iter().flat_map(|(_, named)| named));
        }
        needed
    }
}

fn named_by(family: &Family, version: &Version, catalog: &Cartridges) -> Vec<String> {
    let game = catalog.game(&family.game).filter(|_| family.kind == Kind::Round);
    match game.map(|game| Round::load(game, version)) {
        Some(Ok(round)) if round.is_listed => round.program.kept().attachments(),
        Some(Ok(_)) => Vec::new(),
        _ => {
            let listed = version.fields.get("attachments").cloned().unwrap_or_default();
            serde_json::from_value(listed).unwrap_or_default()
        }
    }
}

/// Whether the Base64 in `text` is what the stored `name` promises.
pub(super) fn is_whole(name: &str, text: &str) -> bool {
    let name = name.strip_suffix(Item::ATTACHMENT).unwrap_or(name);
    BASE64_STANDARD.decode(text).is_ok_and(|bytes| {
        let mut hash = fnv::FnvHasher::default();
        hash.write(&bytes);
        hash_in(name).is_none_or(|promised| promised == hash.finish())
    })
}

/// A round of an earlier release has only the hash, low byte first, among the hex of its state.
fn mentions(text: &str, name: &str) -> bool {
    text.contains(name)
        || hash_in(name).is_some_and(|it| text.contains(&hex::encode(it.to_le_bytes())))
}

fn hash_in(name: &str) -> Option<u64> {
    let (_, hash) = name.rsplit_once('-').filter(|(_, hash)| hash.len() == 16)?;
    u64::from_str_radix(hash, 16).ok()
}

fn stored_name(name: &str) -> String {
    format!("{name}{}", Item::ATTACHMENT)
}
