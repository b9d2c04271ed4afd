//! Reading and writing saves so that none is ever lost, and telling the player what went wrong.

use std::collections::BTreeSet;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Storage;
use super::envelope::{self, Fault};
use crate::program::{Message, message};

const BACKUP: &str = ".bak";
/// How often a write is made again, while other copies keep getting there first.
pub(super) const ATTEMPTS: usize = 8;

pub(crate) struct Vault {
    storage: Box<dyn Storage>,
    /// The name of the last write, which may yet fail in the background.
    writing: Option<String>,
    /// The names whose last write did not happen, and those of them that another copy had changed.
    missed: BTreeSet<String>,
    beaten: BTreeSet<String>,
    /// Names whose contents could be neither used nor set aside, so that nothing may replace them.
    untouchable: BTreeSet<String>,
    is_locked: bool,
    has_warned: bool,
    /// How often the storage has failed.
    pub(crate) failures: u64,
    /// Whether it has failed since the last write that worked.
    pub(crate) is_failing: bool,
    pub(crate) notices: Vec<Message>,
}

impl Vault {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        let (writing, missed, beaten, untouchable, notices) = Default::default();
        let (is_locked, has_warned, failures, is_failing) = Default::default();
        Self {
            storage,
            writing,
            missed,
            beaten,
            untouchable,
            is_locked,
            has_warned,
            failures,
            is_failing,
            notices,
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Message> {
        self.settle(false);
        std::mem::take(&mut self.notices)
    }

    pub(super) fn fresh_id(&mut self) -> u64 {
        self.storage.fresh_id()
    }

    /// Runs a `step` of several reads and writes while no other copy can come between them.
    pub(crate) fn locked<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        if self.is_locked {
            return step(self);
        }
        self.set_locked(true);
        let outcome = step(self);
        self.set_locked(false);
        outcome
    }

    fn set_locked(&mut self, is_locked: bool) {
        self.settle(true);
        self.storage.set_locked(is_locked);
        self.is_locked = is_locked;
    }

    /// The names of all that is stored, with a backup under the name of its save.
    pub(crate) fn names(&mut self) -> Option<BTreeSet<String>> {
        let names = self.storage.names();
        let plain = |name: &String| name.strip_suffix(BACKUP).unwrap_or(name).to_owned();
        Some(self.or_warn(names)?.iter().map(plain).collect())
    }

    /// The bytes under `name`, which are empty if there are none.
    pub(super) fn bytes(&mut self, name: &str) -> Vec<u8> {
        let bytes = self.storage.read(name);
        if bytes.is_err() {
            self.untouchable.insert(name.to_owned());
        }
        self.or_warn(bytes).flatten().unwrap_or_default()
    }

    /// What is saved under `name`, or else in its backup.
    pub(crate) fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        Some(self.load_checked(name, Ok)?.0)
    }

    /// The same with the bytes that a write must expect. What `accept` refuses is set aside.
    pub(super) fn load_checked<T: DeserializeOwned, U>(
        &mut self,
        name: &str,
        accept: impl Fn(T) -> Result<U, Fault>,
    ) -> Option<(U, Vec<u8>)> {
        // The backup is looked at even if it is not needed, since the next write replaces it.
        let [latest, backup] = with_backup(name).map(|name| {
            let bytes = self.storage.read(&name);
            if bytes.is_err() {
                self.untouchable.insert(name.clone());
            }
            let bytes = self.or_warn(bytes)?.filter(|_| !self.untouchable.contains(&name))?;
            let contents = envelope::open(&bytes).and_then(&accept);
            Some((contents.inspect_err(|&fault| self.set_aside(&name, fault)).ok()?, bytes))
        });
        latest.or(backup.map(|(contents, _)| (contents, Vec::new())))
    }

    pub(super) fn may_write(&self, name: &str) -> bool {
        with_backup(name).iter().all(|name| !self.untouchable.contains(name))
    }

    /// Begins to put `text` under `name`, unless that has come to hold anything but `expected`.
    pub(super) fn write(&mut self, name: &str, text: &str, expected: &[u8]) {
        self.settle(true);
        self.missed.remove(name);
        self.beaten.remove(name);
        if !self.may_write(name) {
            self.failures += 1;
            self.missed.insert(name.to_owned());
        } else if text.as_bytes() != expected {
            self.writing = Some(name.to_owned());
            let written = self.storage.replace(name, &format!("{name}{BACKUP}"), text, expected);
            self.account_for(written.err());
        }
    }

    /// Stores what `changed` makes of what is under `name`, so that no other copy's change is lost.
    pub(crate) fn change<T: Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
        mut changed: impl FnMut(Option<T>) -> T,
    ) {
        self.locked(|vault| {
            (0..ATTEMPTS).any(|_| {
                let (before, bytes) = vault.load_checked(name, Ok).unzip();
                vault.write(name, &envelope::seal(&changed(before)), &bytes.unwrap_or_default());
                vault.settle(true);
                !vault.is_beaten(name)
            })
        });
    }

    /// Whether the last write of `name` did not happen, once it has ended.
    pub(super) fn has_missed(&mut self, name: &str) -> bool {
        self.settle(true);
        self.missed.contains(name)
    }

    /// Whether another copy got to `name` before the last write, as far as is known yet.
    pub(super) fn is_beaten(&self, name: &str) -> bool {
        self.beaten.contains(name)
    }

    /// Removes `name` and its backup, and tells whether that worked.
    pub(crate) fn remove(&mut self, name: &str) -> bool {
        self.settle(true);
        // The backup goes first, or a cut in between would bring it back as the save.
        let removed = with_backup(name).iter().rev().try_for_each(|it| self.storage.remove(it));
        self.or_warn(removed).is_some()
    }

    /// The text of each of `names` that has been set aside, or `None` if some cannot be read.
    pub(crate) fn texts_set_aside(&mut self, names: &BTreeSet<String>) -> Option<Vec<String>> {
        let aside = names.iter().filter(|it| it.contains(".damaged-") || it.contains(".newer-"));
        let texts = aside.map(|name| String::from_utf8_lossy(&self.bytes(name)).into()).collect();
        self.untouchable.is_empty().then_some(texts)
    }

    /// Takes note of how a write has ended in the background. With `wait`, it ends first.
    pub(super) fn settle(&mut self, wait: bool) {
        let error = self.storage.late_error(wait);
        self.account_for(error);
        if wait && self.writing.take().is_some() {
            self.is_failing = false;
        }
    }

    fn account_for(&mut self, error: Option<io::Error>) {
        let Some(error) = error else { return };
        let name = self.writing.take();
        self.missed.extend(name.clone());
        if error.kind() == io::ErrorKind::ResourceBusy {
            self.beaten.extend(name);
        } else {
            self.or_warn::<()>(Err(error));
        }
    }

    fn set_aside(&mut self, name: &str, fault: Fault) {
        let kind = if fault == Fault::Newer { "newer" } else { "damaged" };
        let new_name = self.unused_name(|number| format!("{name}.{kind}-{number}"));
        let notice = match new_name.filter(|new| self.storage.rename(name, new).is_ok()) {
            Some(new_name) => message!("save-set-aside", name = name, fault = kind, new = new_name),
            None => {
                self.untouchable.insert(name.to_owned());
                message!("save-left", name = name, fault = kind)
            }
        };
        self.notices.push(notice);
    }

    /// It asks for each name, since listing them all for every damaged save would take very long.
    fn unused_name(&mut self, name: impl Fn(u32) -> String) -> Option<String> {
        for name in (1..).map(name) {
            let found = self.storage.read(&name);
            if self.or_warn(found)?.is_none() {
                return Some(name);
            }
        }
        None
    }

    fn or_warn<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result {
            (self.failures, self.is_failing) = (self.failures + 1, true);
            if !std::mem::replace(&mut self.has_warned, true) {
                self.notices.push(message!("save-failed", cause = Message::from(error)));
            }
        }
        result.ok()
    }
}

fn with_backup(name: &str) -> [String; 2] {
    [name.to_owned(), format!("{name}{BACKUP}")]
}
