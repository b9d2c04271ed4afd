//! The file of puzzles that a command reads.

use std::fmt::Display;
use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use pocketcade_command::failure::{Failure, Result, warn};
use pocketcade_command::files;
use pocketcade_sudoku_files::{Boxes, Guess, Puzzle, read};

use crate::{english, picture};

/// Up to this many bytes, counting a file's puzzles for a progress bar causes no noticeable wait.
const QUICK_TO_COUNT: u64 = 16 << 20;

const READ_WITH_BOXES: &str = "the puzzle has one solution only with boxes, so it and any like it \
    are read with them; --no-boxes reads them without";

const READ_FROM_ONE: &str = "the alphabet is ambiguous, as neither 0 nor the last letter is given; \
    the puzzle and any like it are read as counting from 1";

#[derive(clap::Args)]
pub(crate) struct PuzzleFile {
    /// The puzzles [default: standard input]
    file: Option<PathBuf>,
    /// Give every puzzle boxes of this size, such as 2x3, or with `auto` give the usual ones to a
    /// 9x9 or larger, and to a 4x4 or 6x6 that needs them [default: auto]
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

    /// The first guess of each kind that nobody asked for gets a warning.
    pub(super) fn puzzles(&self, input: impl Read) -> impl Iterator<Item = Result<Puzzle>> {
        let mut told = Vec::from_iter(self.boxes.map(|_| Guess::Boxes));
        read(input, self.boxes()).map(move |puzzle| {
            let puzzle = puzzle.map_err(|cause| self.failure(english::text(&cause)))?;
            if let Some(guess) = puzzle.guess.filter(|guess| !told.contains(guess)) {
                let how = if guess == Guess::Boxes { READ_WITH_BOXES } else { READ_FROM_ONE };
                warn(&format!("line {}: {how}", puzzle.line));
                told.push(guess);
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
        Ok(Boxes::Auto) => Ok(Boxes::Auto),
        Ok(boxes @ Boxes::Of(rows @ 2..=8, columns @ 2..=8)) if rows * columns <= 16 => Ok(boxes),
        _ => Err("boxes are auto, or from 2x2 up to 16 cells, such as 2x3 or 4x4"),
    }
}
