//! Photos on a disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use image::ImageFormat;

use super::{Photo, PhotoError};

/// There are few, because each holds a whole photo in memory.
const THREADS: usize = 2;
const ENDINGS: [&str; 5] = ["jpg", "jpeg", "png", "heic", "heif"];

/// The pictures in `folder`, by name. Hidden files and whatever is no picture are passed over.
pub fn list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && Photo::is_file(&entry.path()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

impl Photo {
    /// Whether the file at `path` is meant as a photo, by its name or its first bytes.
    pub fn is_file(path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        let is_named_so = ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
        let starts_so = |start: Vec<u8>| {
            matches!(image::guess_format(&start), Ok(ImageFormat::Jpeg | ImageFormat::Png))
        };
        path.is_file() && (is_named_so || read(path, 12).is_ok_and(starts_so))
    }

    /// Finds, without decoding, most of what would keep the file at `path` from being shrunk.
    pub fn check_file(path: &Path) -> Result<(), PhotoError> {
        super::shrink::open(&read_whole(path)?).map(drop)
    }
}

fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_whole(path: &Path) -> Result<Vec<u8>, PhotoError> {
    let limit = Photo::LARGEST_FILE_MIB << 20;
    if path.metadata().map_err(PhotoError::Io)?.len() > limit {
        return Err(PhotoError::TooLarge);
    }
    read(path, limit).map_err(PhotoError::Io)
}

type Outcome = (PathBuf, Result<Photo, PhotoError>);

/// Files that are being shrunk in the background. Dropping this stops the work.
///
/// As an iterator it waits for each file, in the order in which they are finished.
#[derive(Debug)]
pub struct Shrinking(Receiver<Outcome>);

impl Shrinking {
    /// Starts on `paths`, and calls `wake` after each.
    pub fn start(paths: Vec<PathBuf>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (sender, receiver) = channel();
        let work = Arc::new((paths, AtomicUsize::new(0), wake));
        for _ in 0..THREADS {
            let (work, sender) = (work.clone(), sender.clone());
            thread::spawn(move || {
                let (paths, next, wake) = &*work;
                while let Some(path) = paths.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let photo = read_whole(path).and_then(|file| Photo::shrink(&file));
                    if sender.send((path.clone(), photo)).is_err() {
                        return;
                    }
                    wake();
                }
            });
        }
        Self(receiver)
    }

    /// The files that have been finished since the last call.
    pub fn finished(&self) -> impl Iterator<Item = Outcome> {
        self.0.try_iter()
    }
}

impl Iterator for Shrinking {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        self.0.recv().ok()
    }
}
