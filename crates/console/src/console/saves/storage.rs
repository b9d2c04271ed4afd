//! Where saves are kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::rc::Rc;

/// Named texts: a folder on the desktop, local storage in a browser.
///
/// Another copy of the program may be using the same place. Each call sees the writes before it.
pub trait Storage {
    /// The names of all that is stored.
    fn names(&mut self) -> io::Result<Vec<String>>;

    /// What is stored under `name`, if anything.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Stores `text` under `name`, and moves what was there to `backup`.
    ///
    /// Whenever it fails or is cut off, `name` holds all of the old text or all of the new, or
    /// else is absent with the old text under `backup`. It may finish in the background.
    fn write(&mut self, name: &str, backup: &str, text: &str) -> io::Result<()>;

    /// As [`write`](Self::write), if `name` holds `expected`, which is empty for nothing. If not,
    /// another copy has changed it, and this fails with [`io::ErrorKind::ResourceBusy`]. A storage
    /// that has locks should compare and write under one.
    fn replace(&mut self, name: &str, backup: &str, text: &str, expected: &[u8]) -> io::Result<()> {
        if self.read(name)?.unwrap_or_default() != expected {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        self.write(name, backup, text)
    }

    /// Moves what is under `name` to `new_name`, which is free.
    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()>;

    /// Removes what is under `name`, if anything.
    fn remove(&mut self, _name: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// The error of a write that has failed in the background, once. With `wait`, a write still
    /// under way ends first.
    fn late_error(&mut self, _wait: bool) -> Option<io::Error> {
        None
    }

    /// Keeps all other copies out until this is called with `false`, if the storage has a lock.
    fn set_locked(&mut self, _is_locked: bool) {}

    /// A number that no copy on any device has had.
    fn fresh_id(&mut self) -> u64 {
        RandomState::new().hash_one(())
    }
}

/// Storage that lasts as long as any clone of it.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl MemoryStorage {
    /// Puts `bytes` under `name`.
    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.0.borrow_mut().insert(name.to_owned(), bytes.to_vec());
    }
}

impl Storage for MemoryStorage {
    fn names(&mut self) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, backup: &str, text: &str) -> io::Result<()> {
        self.rename(name, backup)?;
        self.put(name, text.as_bytes());
        Ok(())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let mut texts = self.0.borrow_mut();
        if let Some(text) = texts.remove(name) {
            texts.insert(new_name.to_owned(), text);
        }
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }
}
