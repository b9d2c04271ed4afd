//! All that is stored: rounds, items, attachments and the profile.

mod arrivals;
mod envelope;
mod lineage;
mod profile;
mod removals;
mod rounds;
mod storage;
mod things;
mod vault;

pub(super) use self::arrivals::{Admission, Arrivals};
pub(super) use self::envelope::Fault;
pub(super) use self::lineage::Lineage;
pub(super) use self::profile::PROFILE;
use self::profile::Profile;
pub(super) use self::removals::{REMOVALS, Removal};
pub(super) use self::rounds::{Contents, Round};
pub use self::storage::{MemoryStorage, Storage};
pub(super) use self::things::{Claim, Family, Kind, Standing, Version, fields_of};
pub(super) use self::vault::Vault;
use crate::Cartridges;
use crate::program::{Attachments, Message};

#[derive(Default)]
pub(crate) struct Saves {
    /// `None` if nothing is stored.
    pub(super) vault: Option<Vault>,
    pub(crate) profile: Profile,
    /// The profile as it was last loaded or stored.
    stored_profile: Profile,
    /// The round that is open.
    pub(super) open: Claim,
    rank: u32,
    /// The highest turn of any round that this copy has read or opened.
    turn: u32,
    /// Its `Kept::save_trigger` when it was last saved.
    trigger: u32,
    is_live: bool,
    /// The attachments that this copy was given, in case they could not be stored.
    pub(super) attached: Attachments,
}

impl Saves {
    pub(super) fn new(storage: Box<dyn Storage>, catalog: &Cartridges, is_live: bool) -> Self {
        let mut saves = Self { vault: Some(Vault::new(storage)), is_live, ..Self::default() };
        saves.reload_profile(catalog);
        saves
    }

    /// Lets a write that is under way end.
    pub(super) fn wait(&mut self) {
        self.vault.iter_mut().for_each(|vault| vault.settle(true));
    }

    pub(super) fn take_notices(&mut self) -> Vec<Message> {
        self.vault.as_mut().map(Vault::take_notices).unwrap_or_default()
    }
}
