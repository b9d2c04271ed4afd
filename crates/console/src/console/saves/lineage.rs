//! A thing's identity, and which of two versions of it is the later.

use serde::{Deserialize, Serialize};

/// Each sitting in which a thing was changed, in order, with its id and its number of changes.
///
/// This is a version vector. The id of the first sitting is the thing's identity.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lineage(Vec<(String, u32)>);

impl Lineage {
    /// That of a thing which came with none, and is the same wherever its content hashes to `hash`.
    pub(super) fn of_content(hash: u64) -> Self {
        Self(vec![(format!("{hash:016x}"), 0)])
    }

    pub(crate) fn id(&self) -> &str {
        self.0.first().map_or("", |(id, _)| id)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether anyone has changed it since it was made.
    pub(super) fn has_changes(&self) -> bool {
        !matches!(self.0[..], [] | [(_, 0)])
    }

    pub(super) fn begin_sitting(&mut self, id: u64) {
        self.0.push((format!("{id:016x}"), 0));
    }

    pub(super) fn count_change(&mut self) {
        self.0.last_mut().into_iter().for_each(|(_, count)| *count = count.saturating_add(1));
    }

    /// Whether `other` is this version, or was made from it.
    pub(crate) fn leads_to(&self, other: &Self) -> bool {
        let Some(((id, count), earlier)) = self.0.split_last() else { return false };
        other.0.get(earlier.len()).is_some_and(|(its, more)| its == id && more >= count)
    }
}
