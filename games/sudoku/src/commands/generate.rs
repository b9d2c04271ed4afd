//! `pocketcade sudoku generate`.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, value_parser};
use pocketcade_command::failure::{Failure, Result};
use pocketcade_command::fresh_seed;
use pocketcade_kernel::Chance;
use pocketcade_sudoku_files::line_of;
use pocketcade_sudoku_levels::{self as levels, LEVELS, deal};
use pocketcade_sudoku_solver::Grid;
use pocketcade_sudoku_solver::{Dealer, Grade, Technique};

use super::batch::Batch;
use super::listing::Listing;

pub(super) const USAGE: &str = "pocketcade sudoku generate \
    (--level <N> | --size <N> --grade <G> | --technique <T>) [--count <N>] [--seed <N>]";

pub(super) const EXAMPLES: &str = "\
Examples:
  pocketcade sudoku generate --level 3
  pocketcade sudoku generate --technique x-wing
  pocketcade sudoku generate --size 6 --grade easy | pocketcade sudoku solve
  pocketcade sudoku generate --size 9 --grade hard --count 12 | pocketcade sudoku print --out hard.pdf";

#[derive(clap::Args)]
#[command(group(ArgGroup::new("kind").args(["level", "grade", "technique"]).required(true)))]
#[command(allow_negative_numbers = true)]
pub(crate) struct Generate {
    /// A level of Shape Sudoku, from 1 (4x4) to 5 (6x6), without boxes
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(LEVELS)))]
    level: Option<u8>,
    /// A grid with boxes: 4, 6 or 9 cells along a side [default: 9]
    #[arg(long, value_name = "N", value_parser = parse_size, conflicts_with_all = ["level", "technique"])]
    size: Option<Grid>,
    /// How hard it is. A 6x6 goes up to medium, and a 4x4 is always easy
    #[arg(long, value_name = "G", ignore_case = true, value_parser = grades())]
    grade: Option<Grade>,
    /// A 9x9 whose hardest step is this
    #[arg(long, value_name = "T", ignore_case = true, value_parser = techniques())]
    technique: Option<Technique>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Make the puzzles of this seed, the same on every platform [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

pub(super) fn run(args: &Generate) -> Result<()> {
    if let (Some(model), Some(grade)) = (&args.size, args.grade)
        && grade > Grade::hardest_for(model)
    {
        let (size, hardest) = (model.size(), Grade::hardest_for(model));
        return Err(Failure::call(format!("a {size}x{size} is never harder than {hardest}")));
    }
    let mut chance = Chance::new(args.seed.unwrap_or_else(fresh_seed));
    let mut listing = Listing::new(|| Some(args.count));
    if let Some(level) = args.level {
        let mut grid: levels::Grid = levels::Grid::EMPTY;
        for _ in 0..args.count {
            deal(level, &mut chance, &mut grid);
            listing.add(format!("{grid}\n").as_bytes())?;
        }
        return listing.flush();
    }
    let grade = args.grade.unwrap_or(Grade::Easy);
    let mut batch = Batch::new(listing, |&seed: &u32, out: &mut Vec<u8>| {
        let mut dealer = match (args.technique, &args.size) {
            (Some(technique), _) => Dealer::needing(technique, seed),
            (None, Some(model)) => Dealer::like(model, grade, seed),
            (None, None) => Dealer::new(grade, seed),
        };
        writeln!(out, "{}", line_of(&dealer.finish()))
    });
    (0..args.count).try_for_each(|_| batch.add(chance.bits()))?;
    batch.flush()
}

fn parse_size(text: &str) -> std::result::Result<Grid, &'static str> {
    let size = text.parse().ok().filter(|size| matches!(size, 4 | 6 | 9));
    size.and_then(Grid::boxed).ok_or("the sizes with boxes are 4, 6 and 9")
}

fn grades() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(<&str>::from)).try_map(|name| name.parse())
}

fn techniques() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::all().map(Technique::name)).try_map(|name| name.parse())
}
