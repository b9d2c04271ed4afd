//! `pocketcade sudoku history`.

use std::io::{self, Write};
use std::path::PathBuf;

use pocketcade_runtime::games::shape_sudoku::{self, NAME};
use pocketcade_runtime::{Catalog, Console};

use crate::failure::{Failure, Result, warn};
use crate::folder::Folder;
use crate::play::today;

#[derive(clap::Args)]
pub(crate) struct History {
    /// The folder of saves [default: the one that `play` uses]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub(super) fn run(args: History, language: &str) -> Result<()> {
    let folder = args.data_dir.or_else(Folder::usual_path);
    let folder = folder.ok_or_else(|| Failure::call("there is no home folder; give --data-dir"))?;
    let mut console = Console::headless(Catalog::default());
    console.start_in_language([language]);
    console.keep_saves(Folder::new(folder));
    let history = shape_sudoku::History::new(&console.journal(NAME), Some(&today()));
    console.take_notices().iter().for_each(|notice| warn(notice));
    let mut out = io::stdout().lock();
    let mut lines = history.summary().into_iter().chain(history.lines());
    lines
        .try_for_each(|line| writeln!(out, "{}", console.words().text(&line)))
        .map_err(Failure::stdout)
}
