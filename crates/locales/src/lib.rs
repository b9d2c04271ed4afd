//! For build scripts: gathers a crate's `locales/`, so that a language is added with its files alone.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Writes the table that `pocketcade_words::locales!` includes.
pub fn embed() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut table = String::new();
    for folder in sorted(Path::new("locales"))? {
        let language = folder.file_name().unwrap_or_default().to_string_lossy();
        let files: io::Result<Vec<_>> = sorted(&folder)?.iter().map(fs::read_to_string).collect();
        let text = files?.join("\n");
        // Comments are for translators, and would only add to the page's download.
        let lines: Vec<_> = text.split('\n').filter(|line| !line.starts_with('#')).collect();
        table += &format!("({language:?}, {:?}),\n", lines.join("\n"));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("locales.rs"), format!("&[{table}]"))
}

/// Leaves out hidden files, which editors and file managers leave behind.
fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
