//! Answering each puzzle of a file, as it is read.

use std::cell::RefCell;
use std::io::{self, BufReader, Read};

use pocketcade_command::failure::Result;
use pocketcade_sudoku_files::Puzzle;
use pocketcade_sudoku_solver::Grid;

use super::batch::Batch;
use super::listing::Listing;
use super::puzzle_file::PuzzleFile;

/// How much a command writes for each puzzle.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    Line,
    Explain,
}

/// Lets `write` answer each puzzle of `file`.
pub(super) fn answer(
    file: &PuzzleFile,
    task: Task,
    write: impl Fn(&Grid, &mut Vec<u8>) -> io::Result<()> + Sync,
) -> Result<()> {
    answer_checked(file, task, |_| None, write)
}

/// The same, up to the first puzzle that has a `refusal`.
pub(super) fn answer_checked(
    file: &PuzzleFile,
    task: Task,
    refusal: impl Fn(&Grid) -> Option<String>,
    write: impl Fn(&Grid, &mut Vec<u8>) -> io::Result<()> + Sync,
) -> Result<()> {
    let input = file.open()?;
    let mut listing = Listing::new(|| file.count());
    listing.is_spaced = task == Task::Explain;
    listing.progress.take_if(|_| file.is_typed());
    let (batch, unsent) = (RefCell::new(Batch::new(listing, write)), RefCell::new(Ok(())));
    let may_wait = !file.is_file();
    let before_reading = || {
        if may_wait && unsent.borrow().is_ok() {
            *unsent.borrow_mut() = batch.borrow_mut().flush();
        }
    };
    let input = BufReader::with_capacity(64 << 10, Flushing { input, before_reading });
    let outcome = file.puzzles(input).try_for_each(|puzzle| {
        unsent.replace(Ok(()))?;
        let Puzzle { grid, line, .. } = puzzle?;
        match refusal(&grid) {
            Some(cause) => Err(file.failure(format!("line {line}: {cause}"))),
            None => batch.borrow_mut().add(grid),
        }
    });
    // The puzzles above a faulty line are still answered.
    unsent.into_inner().and(batch.into_inner().flush()).and(outcome)
}

/// Sends the answers so far before it waits for input, since its writer may be waiting for them.
struct Flushing<R, F> {
    input: R,
    before_reading: F,
}

impl<R: Read, F: Fn()> Read for Flushing<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_reading)();
        self.input.read(buffer)
    }
}
