//! `pocketcade sudoku hint`.

use std::cell::OnceCell;
use std::io::Write;

use pocketcade_command::failure::Result;
use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::{Candidates, Solutions, Step, Technique, as_digit, solve};
use pocketcade_words::{Message, Words, message};
use serde::Serialize;

use super::answers::{Task, answer};
use super::puzzle_file::PuzzleFile;
use crate::english;
use crate::state::StepJson;

pub(super) const JSON: &str = r#"With --json each puzzle gets one line, such as
  {"solved": false, "steps": [{"technique": "...", "text": "...", "place": [[0, 3, 7]], "remove": []}]}
`place` and `remove` hold [row, column, shape], with rows and columns from 0; text counts from 1.
Where the hints cannot go on, `stopped` is "none", "multiple" or "beyond-hints"."#;

#[derive(clap::Args)]
pub(crate) struct Hint {
    #[command(flatten)]
    input: PuzzleFile,
    /// Go on to the end, a step to a line, with a blank line between puzzles
    #[arg(long)]
    all: bool,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Hint, language: &str) -> Result<()> {
    let task = if args.all && !args.json { Task::Explain } else { Task::Line };
    answer(&args.input, task, |grid, out| {
        let (steps, solved, stopped) = follow_hints(grid, if args.all { usize::MAX } else { 1 });
        if args.json {
            let steps = steps.iter().map(|step| StepJson::new(step, grid.size())).collect();
            serde_json::to_writer(&mut *out, &HintsJson { solved, steps, stopped })?;
            return writeln!(out);
        }
        for step in &steps {
            let technique = step.rating.technique;
            if language == Words::ENGLISH {
                writeln!(out, "{}: {}", technique.spaced_name(), english::explanation(step))?;
            } else {
                let heading = text(&technique.heading(), language);
                writeln!(out, "{heading}: {}", text(&step.message, language))?;
            }
        }
        let Some(why) = stopped.or(steps.is_empty().then_some("solved")) else { return Ok(()) };
        writeln!(out, "{}", text(&message!("printed-no-hint", why = why), language))
    })
}

#[derive(Serialize)]
struct HintsJson {
    solved: bool,
    steps: Vec<StepJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<&'static str>,
}

/// Up to `most` steps, whether they solve `grid`, and why they stop if they cannot go on.
fn follow_hints(grid: &Grid, most: usize) -> (Vec<Step>, bool, Option<&'static str>) {
    // Some deductions rest on there being exactly one solution.
    let mut stopped = match solve(grid) {
        Solutions::One(_) => None,
        count => Some(count.into()),
    };
    let (mut board, mut steps) = (Candidates::new(grid), Vec::new());
    while stopped.is_none() && steps.len() < most && !board.is_solved() {
        match board.next_step() {
            Some(step) => {
                board.apply(&step);
                steps.push(step);
            }
            None => stopped = Some(Technique::BeyondHints.name()),
        }
    }
    (steps, board.is_solved(), stopped)
}

/// Threads cannot share `Words`, so each reads its own once.
fn text(message: &Message, language: &str) -> String {
    thread_local! {
        static WORDS: OnceCell<Words> = const { OnceCell::new() };
    }
    let read = || Words::new(language).with_locales(crate::LOCALES);
    WORDS.with(|words| words.get_or_init(read).text(message)).chars().map(as_digit).collect()
}
