//! Saves in a folder.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use etcetera::BaseStrategy;
use pocketcade_console::{Item, Storage};

use crate::failure::Failure;

/// More than any save: 10,000,000 moves take half of this.
const LARGEST_SAVE: u64 = 1 << 29;
const DRAFT: &str = ".draft";
const LOCK: &str = ".lock";

/// Whether a folder of saves may come to need `name`.
pub(crate) fn is_reserved(name: &OsStr) -> bool {
    // Some file systems ignore letter case.
    let name = name.to_string_lossy().to_lowercase();
    let stored = name.strip_suffix(".bak").unwrap_or(&name);
    name == DRAFT || name == LOCK || Item::STORED_KINDS.iter().any(|kind| stored.ends_with(kind))
}

/// A write goes on in the background, so that a slow disk drops no frame. Only one is ever under
/// way, so that a power cut loses only the last move.
pub struct Folder {
    path: PathBuf,
    writing: Option<JoinHandle<io::Result<()>>>,
    late_error: Option<io::Error>,
    /// The lock, while it is held for a step of several reads and writes.
    held: Option<File>,
}

impl Folder {
    /// It is made when something is first saved.
    pub fn new(path: PathBuf) -> Self {
        Self { path, writing: None, late_error: None, held: None }
    }

    /// The path that was `given`, or else the platform's place for it.
    pub fn choose_path(given: &Option<PathBuf>) -> Result<PathBuf, Failure> {
        let no_home = || Failure::call("there is no home folder; name the saves with --data-dir");
        given.clone().or_else(Self::usual_path).ok_or_else(no_home)
    }

    fn usual_path() -> Option<PathBuf> {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("pocketcade"))
    }

    fn wait(&mut self) {
        if let Some(Ok(Err(error))) = self.writing.take().map(JoinHandle::join) {
            self.late_error = Some(named(&self.path, error));
        }
    }

    fn start_writing(&mut self, texts: [&str; 3], expected: Option<Vec<u8>>) -> io::Result<()> {
        self.wait();
        let (folder, [name, backup, text]) = (self.path.clone(), texts.map(str::to_owned));
        let is_held = self.held.is_some();
        let write = move || {
            fs::create_dir_all(&folder)?;
            let _lock = (!is_held).then(|| lock(&folder));
            replace(&folder, &name, &backup, &text, expected)
        };
        self.writing = Some(thread::Builder::new().spawn(write)?);
        Ok(())
    }

    /// Runs `look` while no copy of the program is writing. What is not there gives the default.
    fn look<T: Default>(
        &mut self,
        path: &Path,
        look: impl FnOnce() -> io::Result<T>,
    ) -> io::Result<T> {
        self.wait();
        let _lock = self.held.is_none().then(|| lock(&self.path));
        match look() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
            seen => seen.map_err(|error| named(path, error)),
        }
    }
}

fn named(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// Whatever else has taken a save's name reads as empty, so it counts as damaged and is set aside.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let found = fs::metadata(path)?;
    if found.is_file() && found.len() <= LARGEST_SAVE { fs::read(path) } else { Ok(Vec::new()) }
}

/// Keeps other copies of the program out of `folder` until it is dropped. Some network file systems
/// have no locks, and there only the checksum guards against them.
fn lock(folder: &Path) -> io::Result<File> {
    // Windows cannot open a folder.
    let file = if cfg!(windows) { File::create(folder.join(LOCK)) } else { File::open(folder) }?;
    file.lock().map(|()| file)
}

/// The new text reaches the disk before any name changes, so every name always holds a whole save.
fn replace(
    folder: &Path,
    name: &str,
    backup: &str,
    text: &str,
    expected: Option<Vec<u8>>,
) -> io::Result<()> {
    let found = match contents(&folder.join(name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        found => found?,
    };
    if expected.is_some_and(|expected| found != expected) {
        return Err(io::ErrorKind::ResourceBusy.into());
    }
    let draft = folder.join(DRAFT);
    let written = File::create(&draft)
        .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| sync(&file)));
    written.inspect_err(|_| drop(fs::remove_file(&draft)))?;
    match fs::rename(folder.join(name), folder.join(backup)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => fs::rename(draft, folder.join(name))?,
    }
    // Windows cannot open a folder, and some file systems cannot sync one.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// On a Mac the standard library asks for `F_FULLFSYNC`, which a network folder lacks. Plain
/// `fsync` then does all that can be done, and a file system that lacks that too still saves.
#[cfg(unix)]
fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;
    let is_lacking = |error: &io::Error| {
        let lacking = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS];
        Errno::from_io_error(error).is_some_and(|code| lacking.contains(&code))
    };
    let synced = match file.sync_data() {
        Err(error) if is_lacking(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    synced.or_else(|error| if is_lacking(&error) { Ok(()) } else { Err(error) })
}

#[cfg(not(unix))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

impl Storage for Folder {
    fn names(&mut self) -> io::Result<Vec<String>> {
        let path = self.path.clone();
        self.look(&path, || {
            fs::read_dir(&path)?
                .map(|entry| Ok(entry?.file_name().to_string_lossy().into()))
                .collect()
        })
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path.join(name);
        self.look(&path, || contents(&path).map(Some))
    }

    fn write(&mut self, name: &str, backup: &str, text: &str) -> io::Result<()> {
        self.start_writing([name, backup, text], None)
    }

    fn replace(&mut self, name: &str, backup: &str, text: &str, expected: &[u8]) -> io::Result<()> {
        self.start_writing([name, backup, text], Some(expected.to_vec()))
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        self.wait();
        fs::rename(self.path.join(name), self.path.join(new_name))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let path = self.path.join(name);
        self.look(&path, || fs::remove_file(&path))
    }

    fn late_error(&mut self, wait: bool) -> Option<io::Error> {
        if wait || self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait();
        }
        self.late_error.take()
    }

    fn set_locked(&mut self, is_locked: bool) {
        self.wait();
        self.held = None;
        if is_locked {
            self.held = fs::create_dir_all(&self.path).and_then(|()| lock(&self.path)).ok();
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.wait();
    }
}
