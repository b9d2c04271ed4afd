//! `pocketcade sudoku history`.

use std::io::{self, Write};
use std::path::PathBuf;

use pocketcade_command::failure::{Failure, Result, warn};
use pocketcade_command::folder::Folder;
use pocketcade_command::today;
use pocketcade_console::{Change, Console};

use crate::{NAME, history};

#[derive(clap::Args)]
pub(crate) struct History {
    /// The folder of saves [default: the one that `play` uses]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub(super) fn run(args: History, language: &str) -> Result<()> {
    let mut console = Console::headless(crate::cartridge());
    console.change(Change::DefaultLanguage(pocketcade_words::Words::first_language([language])));
    console.keep_saves(Folder::new(Folder::choose_path(&args.data_dir)?));
    let history = history::History::new(&console.shelf().journal(NAME), Some(&today()));
    console.take_notices().iter().for_each(|notice| warn(notice));
    let mut out = io::stdout().lock();
    let mut lines = history.summary().into_iter().map(|(line, _)| line).chain(history.lines());
    lines
        .try_for_each(|line| writeln!(out, "{}", console.words().text(&line)))
        .map_err(Failure::stdout)
}
