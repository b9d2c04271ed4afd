//! `pocketcade sudoku generate`.

use std::io::Write;

use chrono::{Datelike, NaiveDate};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, value_parser};
use pocketcade_command::failure::{Failure, Result};
use pocketcade_command::{fresh_seed, today};
use pocketcade_kernel::Chance;
use pocketcade_sudoku_files::line_of;
use pocketcade_sudoku_levels::{Grid, LEVELS, deal};
use pocketcade_sudoku_solver::{Dealer, Grade, Rule, Technique, Variant};

use super::batch::Batch;
use super::listing::Listing;
use crate::{date, english};

pub(super) const USAGE: &str = "pocketcade sudoku generate \
    (--level <N> | --technique <T> | [--size <N>] [--rules <LIST>] [--daily [DATE]] --grade <G>) \
    [--count <N>] [--seed <N>]";

pub(super) const EXAMPLES: &str = "\
Examples:
  pocketcade sudoku generate --level 3
  pocketcade sudoku generate --technique x-wing
  pocketcade sudoku generate --rules jigsaw,killer --grade medium
  pocketcade sudoku generate --size 6 --grade easy | pocketcade sudoku solve
  pocketcade sudoku generate --size 9 --grade hard --count 12 | pocketcade sudoku print --out hard.pdf";

#[derive(clap::Args)]
#[command(group(ArgGroup::new("kind").args(["level", "technique", "grade", "rules", "daily"]).multiple(true).required(true)))]
#[command(group(ArgGroup::new("fixed").args(["level", "technique"]).conflicts_with_all(["size", "grade", "rules", "daily"])))]
#[command(allow_negative_numbers = true)]
pub(crate) struct Generate {
    /// A level of Shape Sudoku, from 1 (4x4) to 5 (6x6), without boxes
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(LEVELS)))]
    level: Option<u8>,
    /// A grid with boxes: 4, 6, 9, 12 or 16 cells along a side [default: 9]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<u8>,
    /// Other rules, with commas between them. Killer is 6x6 or 9x9, and windoku 9x9
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = rules())]
    rules: Vec<Rule>,
    /// The puzzle of that day, and with --count those of the days after it [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_day)]
    daily: Option<Option<NaiveDate>>,
    /// How hard it is. Only a 9x9 goes above medium, and a 4x4 is always easy [default: easy, or
    /// medium with --daily]
    #[arg(long, value_name = "G", ignore_case = true, value_parser = grades())]
    grade: Option<Grade>,
    /// A puzzle whose hardest step is this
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
    let variant = Variant::new(args.size.unwrap_or(9), &args.rules)
        .map_err(|error| Failure::call(english::text(&error.message())))?;
    let (size, hardest) = (variant.size(), Grade::hardest_for(variant));
    let usual = if args.daily.is_some() { Grade::Medium.min(hardest) } else { Grade::Easy };
    let grade = args.grade.unwrap_or(usual);
    if grade > hardest {
        return Err(Failure::call(format!("a {size}x{size} is never harder than {hardest}")));
    }
    let mut chance = Chance::new(args.seed.unwrap_or_else(fresh_seed));
    let mut listing = Listing::new(|| Some(args.count));
    if let Some(level) = args.level {
        let mut grid: Grid = Grid::EMPTY;
        for _ in 0..args.count {
            deal(level, &mut chance, &mut grid);
            listing.add(format!("{grid}\n").as_bytes())?;
        }
        return listing.flush();
    }
    let first_day = args.daily.and_then(|day| day.or_else(|| date::parse(&today())));
    let mut batch = Batch::new(listing, |&(index, seed): &(u64, u32), out: &mut Vec<u8>| {
        let mut dealer = match (args.technique, first_day) {
            (Some(technique), _) => Dealer::needing(technique, seed),
            (_, Some(day)) => {
                Dealer::daily(day.num_days_from_ce().wrapping_add(index as i32), variant, grade)
            }
            _ => Dealer::like(variant, grade, seed),
        };
        writeln!(out, "{}", line_of(&dealer.finish()))
    });
    (0..args.count).try_for_each(|index| batch.add((index, chance.bits())))?;
    batch.flush()
}

fn parse_size(text: &str) -> std::result::Result<u8, &'static str> {
    let size = text.parse().ok().filter(|size| matches!(size, 4 | 6 | 9 | 12 | 16));
    size.ok_or("the sizes with boxes are 4, 6, 9, 12 and 16")
}

fn parse_day(text: &str) -> std::result::Result<NaiveDate, &'static str> {
    date::parse(text).ok_or("this is no date")
}

fn rules() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.map(Rule::name)).try_map(|name| name.parse())
}

fn grades() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(<&str>::from)).try_map(|name| name.parse())
}

fn techniques() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::all().map(Technique::name)).try_map(|name| name.parse())
}
