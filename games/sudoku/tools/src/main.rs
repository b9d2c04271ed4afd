//! What `cargo xtask sudoku-check`, `sudoku-train` and `cargo xtask bench sudoku` run.

mod bench;
mod check;
mod puzzles;
mod train;
mod variants;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Tool {
    /// Checks the solver and the reader against a folder of known answers.
    Check { folder: PathBuf },
    /// Measures a release build of Pocketcade beside qqwing and Solo.
    Bench { binary: PathBuf, list: Option<PathBuf>, killers: Vec<PathBuf> },
    /// Makes the weights of the photo reader from the fonts in a folder.
    Train { fonts: PathBuf, weights: PathBuf },
}

fn main() -> anyhow::Result<()> {
    match Tool::parse() {
        Tool::Check { folder } => check::run(&folder),
        Tool::Train { fonts, weights } => train::run(&fonts, &weights),
        Tool::Bench { binary, list, killers } => bench::run(binary, list.as_deref(), &killers),
    }
}
