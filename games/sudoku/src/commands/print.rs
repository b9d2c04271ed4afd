//! `pocketcade sudoku print`.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use clap::value_parser;
use pocketcade_command::failure::{Failure, Result};
use pocketcade_command::files::{Output, refuse_overlap};
use pocketcade_command::interrupt;
use pocketcade_command::progress::Progress;
use pocketcade_export::pdf::Paper;
use pocketcade_sudoku_files::Puzzle;
use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::{Solutions, rate, solve};

use super::puzzle_file::PuzzleFile;
use crate::print::{PrintStyle, PrintedPuzzle, write_pdf};
use crate::wording::grade_name;

/// The solutions come last, so every puzzle is held until then.
const MOST_PUZZLES: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Print {
    #[command(flatten)]
    input: PuzzleFile,
    /// The PDF to write, or - for standard output
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// Print digits in place of shapes
    #[arg(long)]
    digits: bool,
    /// Puzzles on a page, from 1 to 12
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(1..=12))]
    per_page: u8,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true, value_parser = Paper::NAMES)]
    paper: String,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
}

pub(super) fn run(args: &Print, language: &'static str) -> Result<()> {
    let file = &args.input;
    refuse_overlap([file.path(), &args.out].map(Some))?;
    let puzzles: Vec<_> =
        file.puzzles(file.open()?).take(MOST_PUZZLES + 1).collect::<Result<_>>()?;
    if puzzles.len() > MOST_PUZZLES {
        return Err(file.failure("a PDF holds at most 10,000 puzzles; split the list"));
    }
    let (&Print { digits, per_page, .. }, paper) = (args, Paper::named(&args.paper));
    let style = PrintStyle { digits, paper, per_page, solutions: !args.no_solutions, language };

    // Ctrl-C must not leave the draft behind.
    let interrupted = interrupt::watch(|| {});
    let (mut output, pdf) = Output::create(&args.out)?;
    let mut progress = Progress::new("puzzles", Some(puzzles.len() as u64));
    let mut solved = Vec::new();
    for Puzzle { grid, line, .. } in puzzles {
        if interrupted.load(Ordering::Relaxed) {
            return Err(Failure::Interrupted);
        }
        let refusal = |fault| file.failure(format!("line {line}: the puzzle has {fault}"));
        solved.push(with_solution(grid).map_err(refusal)?);
        progress.add(1);
    }
    drop(progress);
    output.check(write_pdf(pdf, &solved, &style))?;
    output.commit()
}

fn with_solution(givens: Grid) -> std::result::Result<PrintedPuzzle, &'static str> {
    match solve(&givens) {
        Solutions::One(solution) => {
            // The grades would call the first level of Shape Sudoku medium.
            let note = (givens.boxes() == Some((3, 3))).then(|| grade_name(rate(&givens).grade()));
            Ok(PrintedPuzzle { givens, solution, note })
        }
        Solutions::None => Err("no solution"),
        Solutions::Multiple if givens.boxes().is_none() && matches!(givens.size(), 4 | 6 | 8) => {
            Err("multiple solutions; if it is meant to have boxes, give --boxes")
        }
        Solutions::Multiple => Err("multiple solutions"),
    }
}
