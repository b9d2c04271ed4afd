//! Files to read, and files that are replaced whole or not at all.

mod clashes;
mod names;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pocketcade_console::program::FileKind;
use pocketcade_words::Words;
use tempfile::{NamedTempFile, TempPath};

pub use self::clashes::{refuse_in_saves, refuse_overlap, sole_printer};
pub use self::names::is_standard_output;
use self::names::{Stream, resolved};
use crate::failure::{Failure, Result};

/// Opens `path`, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    clashes::refuse_printing_into(path)?;
    if path == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Failure::file(path, error))?))
}

/// Whether `--plot` with this `path` asks for a PNG, and not for an SVG.
pub fn is_png_plot(path: &Path) -> Result<bool> {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "svg" || extension == "png" => Ok(extension == "png"),
        _ if is_standard_output(path) => Ok(false),
        _ => Err(Failure::call(format!(
            "--plot needs a name that ends in .svg or .png, not {}",
            path.display()
        ))),
    }
}

/// The file that a flag's `value` names, unless that is the text itself.
pub fn named_by(kind: FileKind, value: &str) -> Option<PathBuf> {
    Some(PathBuf::from(value)).filter(|path| !(kind.is_inline)(value) || path.is_file())
}

/// The option's value that `--flag value` gives, be that a file or its text.
pub fn read_flag(flag: &str, kind: FileKind, value: &str, words: &Words) -> Result<String> {
    match named_by(kind, value) {
        Some(path) => {
            (kind.read)(&mut open(&path)?).map_err(|cause| Failure::file(&path, words.text(&cause)))
        }
        None => (kind.read)(&mut value.as_bytes())
            .map_err(|cause| Failure::call(format!("--{flag}: {}", words.text(&cause)))),
    }
}

/// A file being written. Until [`commit`](Self::commit), what was at its path stays as it was.
pub struct Output {
    path: PathBuf,
    /// The temporary file and where it goes. `None` for a device or a pipe, which is written directly.
    draft: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// Fails at once if `path` cannot be written.
    pub fn create(path: &Path) -> Result<(Self, File)> {
        clashes::refuse_replacing(path)?;
        let (file, draft) = Self::draft(path).map_err(|error| Failure::writing(path, error))?;
        Ok((Self { path: path.to_owned(), draft }, file))
    }

    fn draft(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
        if let Some(stream) = Stream::named(path) {
            return Ok((stream.duplicate()?, None));
        }
        let existing = match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok((file, None)),
            Ok(file) => Some(file.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound && names_a_file(path) => None,
            Err(error) => return Err(error),
        };
        let target = resolved(path)?;
        let (file, draft) = temporary_file(target.parent().unwrap_or(&target))?.into_parts();
        if let Some(permissions) = existing {
            file.set_permissions(permissions)?;
        }
        Ok((file, Some((draft, target))))
    }

    /// Whether it is a device, a pipe or a standard stream, where what is written cannot be changed.
    pub fn is_stream(&self) -> bool {
        self.draft.is_none()
    }

    /// Names this file in an error of writing it.
    pub fn check<T>(&self, result: io::Result<T>) -> Result<T> {
        result.map_err(|error| Failure::writing(&self.path, error))
    }

    /// Puts the file in place. It can still be written to afterwards.
    pub fn commit(&mut self) -> Result<()> {
        let moved = self.draft.take().map_or(Ok(()), |(draft, target)| Ok(draft.persist(target)?));
        self.check(moved)
    }
}

fn names_a_file(path: &Path) -> bool {
    path.file_name().is_some() && !path.to_string_lossy().ends_with(std::path::is_separator)
}

/// A hidden file in `folder`, with the permissions of any new file.
fn temporary_file(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".pocketcade-").suffix(".tmp").make_in(folder, |path| File::create_new(path))
}
