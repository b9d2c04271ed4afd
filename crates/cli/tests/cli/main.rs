//! The `pocketcade` program, run as users run it.

#![cfg(unix)]

mod docs;
mod errors;
mod firmware;
mod languages;
#[path = "../../../../games/mechanics/tests/program/commands.rs"]
mod mechanics;
#[path = "../../../../games/mechanics/tests/program/fits.rs"]
mod mechanics_fits;
mod outputs;
#[path = "../../../../games/pairs/tests/program/commands.rs"]
mod pairs;
mod saves;
mod streams;
#[path = "../../../../games/sudoku/tests/program/commands.rs"]
mod sudoku;
mod terminal;
mod transfer;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pocketcade");

/// An empty folder with a shell in it, which has `pocketcade` and no display.
struct Desk(TempDir);

struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn names(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, line: &str) -> Command {
        let path = format!(
            "{}:{}",
            Path::new(PROGRAM).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        let mut shell = Command::new("sh");
        shell.args(["-ec", line]).current_dir(&self.0).stdin(Stdio::null());
        shell.env_clear().env("PATH", path).env("HOME", self.0.path());
        shell
    }

    fn sh(&self, line: &str) -> Outcome {
        let output = self.command(line).output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into());
        Outcome { status: output.status.code().unwrap(), out, errors }
    }

    /// The state that `line` prints, with no warning.
    #[track_caller]
    fn state(&self, line: &str) -> Value {
        let outcome = self.sh(line);
        assert_eq!(
            (outcome.status, outcome.errors.as_str(), outcome.out.lines().count()),
            (0, "", 1),
            "{line}"
        );
        serde_json::from_str(&outcome.out).unwrap()
    }
}
