//! `pocketcade sudoku`: puzzles in and out of files.

mod answers;
mod batch;
mod convert;
mod generate;
mod hint;
mod history;
mod listing;
mod print;
mod puzzle_file;

use std::io::Write;

use clap::{CommandFactory, FromArgMatches};
use pocketcade_command::Subcommand;
use pocketcade_command::failure::{Failure, Result};
use pocketcade_sudoku_solver::{Solutions, rate, solve};

use self::answers::{Task, answer};
use self::puzzle_file::PuzzleFile;

const FORMATS: &str = "\
Files are told apart by their content: one puzzle a line, grids, spreadsheets, .ss, .sdk, .sdm,
.opensudoku, JSON, Python, ipuz, links, pencil marks, and the files of qqwing, Solo, f-puzzles,
HoDoKu, KSudoku and GNOME Sudoku, from 4x4 to 16x16, also as jigsaw, X, windoku and killer.
An empty cell is one of . 0 _ * - x and the values above 9 are A to G.
A JPEG or PNG may show one printed 9x9.";

const GRADES: &str = "\
The rating is that of the hardest step needed, on Sudoku Explainer's scale. Below 1.5 is easy, below
2.5 medium, below 5.0 hard, and the rest expert. A puzzle that the hints cannot finish is
`expert 10.0 beyond-hints`. One without a single solution is `none` or `multiple`.";

pub(crate) const COMMAND: Subcommand = Subcommand {
    describe: Command::command,
    run: |matches, language| {
        run(Command::from_arg_matches(matches).map_err(Failure::call)?, language)
    },
};

/// Generate, convert, solve, grade, explain and print Sudoku puzzles
#[derive(clap::Parser)]
#[command(name = "sudoku")]
enum Command {
    /// Make new puzzles, one a line, each with exactly one solution
    #[command(override_usage = generate::USAGE, after_help = generate::EXAMPLES)]
    Generate(generate::Generate),
    /// Rewrite the puzzles of a file one a line, as cells, as a Solo ID or as f-puzzles JSON
    #[command(after_help = help("", "convert monday.sdk >> all.txt"))]
    Convert(convert::Convert),
    /// Print each puzzle's solution, or `none` or `multiple`
    #[command(after_help = help("", "solve puzzles.txt"))]
    Solve(PuzzleFile),
    /// Print how hard each puzzle is, such as `hard 3.2 x-wing`
    #[command(after_help = help(GRADES, "grade puzzles.txt | sort -k 2 -n"))]
    Grade(PuzzleFile),
    /// Explain each puzzle's easiest deduction, or all of them
    #[command(after_help = help(hint::JSON, "hint monday.sdk --all"))]
    Hint(hint::Hint),
    /// Write a PDF of puzzles with their solutions at the end, or a picture of each
    #[command(after_help = help("", "print puzzles.txt --out puzzles.pdf --digits"))]
    Print(print::Print),
    /// List the puzzles that you have solved, with your best and median times and your daily streak
    #[command(after_help = "Example:\n  pocketcade sudoku history")]
    History(history::History),
}

fn help(details: &str, example: &str) -> String {
    format!("{details}\n\n{FORMATS}\n\nExample:\n  pocketcade sudoku {example}").trim_start().into()
}

fn run(command: Command, language: &'static str) -> Result<()> {
    match command {
        Command::Generate(args) => generate::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Solve(file) => answer(&file, Task::Line, |grid, out| match solve(grid) {
            Solutions::One(solution) => writeln!(out, "{solution}"),
            count => writeln!(out, "{count}"),
        }),
        Command::Grade(file) => answer(&file, Task::Line, |grid, out| match solve(grid) {
            Solutions::One(_) => writeln!(out, "{}", rate(grid)),
            count => writeln!(out, "{count}"),
        }),
        Command::Hint(args) => hint::run(&args, language),
        Command::History(args) => history::run(args, language),
        Command::Print(args) => print::run(&args, language),
    }
}
