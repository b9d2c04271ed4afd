//! `pocketcade sudoku print`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use clap::value_parser;
use pocketcade_command::failure::{Failure, Result, warn};
use pocketcade_command::files::{Output, refuse_overlap};
use pocketcade_command::interrupt;
use pocketcade_command::progress::Progress;
use pocketcade_export::pdf::{Font, Paper};
use pocketcade_sudoku_files::Puzzle;
use pocketcade_sudoku_solver::{Grid, Solutions, rate, solve};
use pocketcade_words::Message;

use super::puzzle_file::PuzzleFile;
use crate::english;
use crate::print::{Part, PrintStyle, PrintedPuzzle, Typesetter, booklet};
use crate::wording::grade_name;

/// The solutions come last, so every puzzle is held until then.
const MOST_PUZZLES: usize = 10_000;
const LONGEST_TITLE: usize = 100;
/// A PDF under such a name would not open.
const OTHER_ENDINGS: &str = "avif bmp doc docx eps epub gif heic htm html jpeg jpg odt ps rtf svgz \
    tex tif tiff webp";

#[derive(clap::Args)]
pub(crate) struct Print {
    #[command(flatten)]
    input: PuzzleFile,
    /// The PDF to write, or - for standard output. FILE.svg or FILE.png is a picture of one
    /// puzzle, and several become FILE-1.svg, FILE-2.svg and so on
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Print digits in place of shapes, as grids larger than 9x9 always are
    #[arg(long)]
    digits: bool,
    /// A heading for each page or picture
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_number: u32,
    /// Puzzles on a page, from 1 to 12 [default: 4, and fewer on A5 or above 9x9]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=12))]
    per_page: Option<u8>,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true, value_parser = Paper::NAMES)]
    paper: String,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// Beside each picture, write one of its solution
    #[arg(long, conflicts_with = "no_solutions")]
    solutions: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Pdf,
    Svg,
    Png,
}

pub(super) fn run(args: &Print, language: &'static str) -> Result<()> {
    let file = &args.input;
    refuse_overlap([file.path(), &args.out].map(Some))?;
    let format = format(&args.out)?;
    args.title.iter().try_for_each(|title| check_title(title, format))?;
    let puzzles: Vec<_> =
        file.puzzles(file.open()?).take(MOST_PUZZLES + 1).collect::<Result<_>>()?;
    if puzzles.len() > MOST_PUZZLES {
        return Err(file.failure("at most 10,000 puzzles are printed at once; split the list"));
    }
    let (paper, is_large) =
        (Paper::named(&args.paper), puzzles.iter().any(|it| it.grid.size() > 9));
    let style = PrintStyle {
        digits: args.digits,
        paper,
        per_page: args.per_page.unwrap_or(4 >> (u8::from(is_large) + u8::from(paper == Paper::A5))),
        solutions: !args.no_solutions,
        language,
        title: args.title.clone(),
        first_number: args.first_number,
    };

    // Ctrl-C must not leave a draft behind.
    let interrupted = interrupt::watch(|| {});
    let go_on =
        || if interrupted.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) };
    let pdf = (format == Format::Pdf).then(|| Output::create(&args.out)).transpose()?;
    let mut progress = Progress::new("puzzles", Some(puzzles.len() as u64));
    let mut solved = Vec::new();
    for Puzzle { grid, line, .. } in puzzles {
        go_on()?;
        let refusal = |fault| file.failure(format!("line {line}: the puzzle has {fault}"));
        solved.push(with_solution(grid).map_err(refusal)?);
        progress.add(1);
    }
    drop(progress);
    warn_of_twins(&solved, args.first_number);
    let Some((mut output, mut pdf)) = pdf else {
        return write_pictures(args, &solved, &style, format, go_on);
    };
    output.check(booklet(&solved, &style).and_then(|bytes| pdf.write_all(&bytes)))?;
    output.commit()
}

fn format(out: &Path) -> Result<Format> {
    match &*out.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase() {
        "svg" => Ok(Format::Svg),
        "png" => Ok(Format::Png),
        ending if OTHER_ENDINGS.split(' ').any(|other| other == ending) => {
            Err(Failure::call(format!("--out takes a .pdf, .svg or .png file, and no .{ending}")))
        }
        _ => Ok(Format::Pdf),
    }
}

fn check_title(title: &str, format: Format) -> Result<()> {
    if title.chars().count() > LONGEST_TITLE {
        return Err(Failure::call(format!("--title takes up to {LONGEST_TITLE} characters")));
    }
    // An SVG is shown in its reader's fonts.
    let font = Font::read().filter(|_| format != Format::Svg);
    let lacks =
        |it: &char| it.is_control() || font.as_ref().is_some_and(|f| !f.has(&it.to_string()));
    match title.chars().find(lacks) {
        Some(letter) => Err(Failure::call(format!("--title has {letter:?}, which the font lacks"))),
        None => Ok(()),
    }
}

/// No picture replaces a file until all have been drawn.
fn write_pictures(
    args: &Print,
    puzzles: &[PrintedPuzzle],
    style: &PrintStyle,
    format: Format,
    go_on: impl Fn() -> Result<()>,
) -> Result<()> {
    let typesetter = Typesetter::new(style).map_err(|error| Failure::writing(&args.out, error))?;
    let parts = [(Part::Puzzles, ""), (Part::Solutions, "-solution")];
    let numbers =
        u64::from(style.first_number)..u64::from(style.first_number) + puzzles.len() as u64;
    // Equally long numbers sort in order.
    let width = (numbers.end - 1).to_string().len();
    let (mut progress, mut drafts) =
        (Progress::new("pictures", Some(puzzles.len() as u64)), vec![]);
    for (index, (puzzle, number)) in puzzles.iter().zip(numbers).enumerate() {
        for &(part, ending) in &parts[..if args.solutions { 2 } else { 1 }] {
            go_on()?;
            let mut name = args.out.file_stem().unwrap_or_default().to_owned();
            if puzzles.len() > 1 {
                name.push(format!("-{number:0width$}"));
            }
            name.push(format!("{ending}."));
            name.push(args.out.extension().unwrap_or_default());
            let path = args.out.with_file_name(name);
            refuse_overlap([args.input.path(), &path].map(Some))?;
            let ((output, mut file), mut bytes) = (Output::create(&path)?, Vec::new());
            let (picture, caption) = typesetter.picture(part, puzzle, index);
            let drawn = match format {
                Format::Png => picture.write_png(&mut bytes),
                _ => picture.write_svg(&mut bytes, &caption),
            };
            output.check(drawn.and_then(|()| file.write_all(&bytes)))?;
            drafts.push(output);
        }
        progress.add(1);
    }
    drafts.iter_mut().try_for_each(Output::commit)
}

/// One seed gives one solution at every grade. Grids below 6×6 have so few that they often share one.
fn warn_of_twins(puzzles: &[PrintedPuzzle], first_number: u32) {
    let mut numbers = BTreeMap::<_, Vec<u64>>::new();
    for (number, PrintedPuzzle { solution, .. }) in (u64::from(first_number)..).zip(puzzles) {
        numbers.entry(solution.cells()).or_default().push(number);
    }
    numbers.retain(|cells, numbers| numbers.len() > 1 && cells.len() >= 36);
    let Some(twins) = numbers.values().min() else { return };
    let twins = english::text(&Message::all_of(twins.iter().take(8).map(u64::to_string)));
    let more = if numbers.len() > 1 { ", and others share one too" } else { "" };
    warn(&format!(
        "puzzles {twins} have the same solution{more}; give each `generate` a seed of its own"
    ));
}

fn with_solution(givens: Grid) -> std::result::Result<PrintedPuzzle, &'static str> {
    let is_plain = givens.rules().is_plain();
    match solve(&givens) {
        Solutions::One(solution) => {
            // The grades would call the first level of Shape Sudoku medium.
            let is_graded = !is_plain || givens.size() >= 9 && givens.boxes().is_some();
            let note = is_graded.then(|| grade_name(rate(&givens).grade()));
            Ok(PrintedPuzzle { givens, solution, note })
        }
        Solutions::None => Err("no solution"),
        Solutions::Multiple
            if is_plain && givens.boxes().is_none() && matches!(givens.size(), 4 | 6 | 8) =>
        {
            Err("multiple solutions; if it is meant to have boxes, give --boxes")
        }
        Solutions::Multiple => Err("multiple solutions"),
    }
}
