//! Gives the Windows program and the native one the same work, each in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::wine::Wine;
use crate::files::copy;
use crate::shell::output;

pub(super) struct Twins<'a> {
    pub(super) wine: &'a Wine,
    pub(super) native: PathBuf,
    /// Where the Windows program works, and where the native one does.
    pub(super) folders: [PathBuf; 2],
}

impl Twins<'_> {
    /// Gives each a copy of a file or a folder.
    pub(super) fn put(&self, from: &Path, name: &str) -> Result<()> {
        self.folders.iter().try_for_each(|folder| copy(from, &folder.join(name)))
    }

    /// Both must succeed, and print the same.
    pub(super) fn run(&self, arguments: &[&str]) -> Result<()> {
        let commands = [self.wine.pocketcade(), Command::new(&self.native)];
        let mut printed = Vec::new();
        for (mut command, folder) in commands.into_iter().zip(&self.folders) {
            command.current_dir(folder).args(["--language", "en"]).args(arguments);
            printed.push(output(&mut command).with_context(|| arguments.join(" "))?);
        }
        ensure!(printed[0] == printed[1], "{arguments:?} differs on Windows: {printed:#?}");
        Ok(())
    }

    /// The same, for a command that ends with the name of a file to write.
    pub(super) fn write(&self, command: &str, file: &str) -> Result<()> {
        self.run(&Vec::from_iter(command.split(' ').chain([file])))?;
        let [windows, native] = self.folders.each_ref().map(|folder| fs::read(folder.join(file)));
        ensure!(windows? == native?, "`{command}` writes another {file} on Windows");
        Ok(())
    }
}
