//! The file of puzzles that a command reads.

use std::fmt::Display;
use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use pocketcade_command::failure::{Failure, Result, warn};
use pocketcade_command::files;
use pocketcade_sudoku_files::{Boxes, Puzzle, read};

use crate::{english, picture};

/// Up to this many bytes, counting a file's puzzles for a progress bar causes no noticeable wait.
const QUICK_TO_COUNT: u64 = 16 << 20;

const READ_WITH_BOXES: &str = "the puzzle has one solution only with boxes, so it and any like it \
    are read with them; --no-boxes reads them without";

#[derive(clap::Args)]
pub(crate) struct PuzzleFile {
    /// The puzzles [default: standard input]
    file: Option<PathBuf>,
    /// Give every puzzle boxes of this size, such as 2x3, or with `auto` give the usual ones to a
    /// 9x9, and to a 4x4 or 6x6 that needs them [default: auto]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = parse_boxes, display_order = 100)]
    boxes: Option<Boxes>,
    /// Give no puzzle boxes, so that only rows and columns count
    #[arg(long, conflicts_with = "boxes", display_order = 100)]
    no_boxes: bool,
}

impl PuzzleFile {
    pub(super) fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    pub(super) fn is_typed(&self) -> bool {
        self.path() == "-" && io::stdin().is_terminal()
    }

    pub(super) fn open(&self) -> Result<impl Read> {
        if self.is_typed() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            let _ = writeln!(io::stderr(), "Type or paste puzzles, and end with {end}.");
        }
        picture::as_text(files::open(self.path())?)
            .map_err(|cause| self.failure(english::text(&cause)))
    }

    /// The first that is given boxes which nobody asked for gets a warning.
    pub(super) fn puzzles(&self, input: impl Read) -> impl Iterator<Item = Result<Puzzle>> {
        let mut is_told = self.boxes.is_some();
        read(input, self.boxes()).map(move |puzzle| {
            let puzzle = puzzle.map_err(|cause| self.failure(english::text(&cause)))?;
            if puzzle.has_guessed_boxes && !std::mem::replace(&mut is_told, true) {
                warn(&format!("line {}: {READ_WITH_BOXES}", puzzle.line));
            }
            Ok(puzzle)
        })
    }

    fn boxes(&self) -> Boxes {
        if self.no_boxes { Boxes::None } else { self.boxes.unwrap_or_default() }
    }

    /// Whether it is a file on disk, and no pipe or terminal that may keep its reader waiting.
    pub(super) fn is_file(&self) -> bool {
        self.path() != "-" && self.path().is_file()
    }

    /// How many puzzles there are, if that is quick to tell.
    pub(super) fn count(&self) -> Option<u64> {
        let path = self.file.as_ref().filter(|path| *path != "-")?;
        fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= QUICK_TO_COUNT)?;
        Some(read(files::open(path).ok()?, Boxes::Usual).count() as u64)
    }

    pub(super) fn failure(&self, cause: impl Display) -> Failure {
        Failure::file(self.path(), cause)
    }
}

fn parse_boxes(text: &str) -> std::result::Result<Boxes, &'static str> {
    match text.parse() {
        Ok(boxes @ (Boxes::Auto | Boxes::Of(2, 2..=4) | Boxes::Of(3, 2..=3) | Boxes::Of(4, 2))) => {
            Ok(boxes)
        }
        _ => Err("boxes are 2x2, 2x3, 3x2, 2x4, 4x2, 3x3 or auto"),
    }
}
