//! The options that ask for a game.

use pocketcade_console::program::Options;
use pocketcade_sudoku_files::{Boxes, line_of};
use pocketcade_sudoku_solver::{Grid, Solutions, Variant, solve};

use super::has_flags;
use crate::game::PuzzleSource;
use crate::puzzle_list;

/// The options that ask for `source`, if any do.
pub(crate) fn of(source: &PuzzleSource) -> Option<Options> {
    let options = Options::default();
    Some(match *source {
        PuzzleSource::Levels => options,
        PuzzleSource::Level(level) => options.with("level", level),
        PuzzleSource::Graded(variant, grade) => with_variant(options, variant).with("grade", grade),
        PuzzleSource::List { ref puzzles, .. } => of_list(puzzles),
        PuzzleSource::Sized(ref model, grade) => match (model.size(), model.boxes()) {
            (size @ (4 | 6), Some((2, _))) => options.with("size", size).with("grade", grade),
            _ => return None,
        },
        PuzzleSource::Daily(date, variant, grade) => {
            with_variant(options.with("daily", date), variant).with("grade", grade)
        }
        PuzzleSource::Practice(technique) => options.with("practice", technique),
        PuzzleSource::Typing(ref model) => of_typed(model),
    })
}

fn with_variant(mut options: Options, variant: Variant) -> Options {
    let rules = Vec::from_iter(variant.rules().iter().map(|rule| rule.name()));
    if !rules.is_empty() {
        options = options.with("rules", rules.join(","));
    }
    if variant.size() == 9 { options } else { options.with("size", variant.size()) }
}

/// The same, with `first` as [`Asked`](super::Asked) has it.
pub(crate) fn of_first(source: &PuzzleSource, first: &Grid) -> Option<Options> {
    Some(match source {
        PuzzleSource::Typing(_) => of_typed(first),
        _ if first.rules().is_plain() => of(source)?.with("puzzle", first),
        _ => of(source)?.with("puzzle", line_of(first)),
    })
}

/// The options that open the typing grid with what has been `typed`.
fn of_typed(typed: &Grid) -> Options {
    let enter = Options::default().with("enter", "");
    if !has_flags(typed) {
        return enter.with("givens", line_of(typed));
    }
    let sized = enter.clone().with("size", typed.size());
    let options = match typed.boxes() {
        Some((3, 3)) => enter,
        Some((rows, columns)) => sized.with("boxes", format!("{rows}x{columns}")),
        None => sized.with("no-boxes", ""),
    };
    if typed.count_filled() == 0 { options } else { options.with("givens", typed) }
}

/// The options that ask for `puzzles`.
pub(crate) fn of_list(puzzles: &[Grid]) -> Options {
    Options::default().with("puzzle", puzzle_list::write(puzzles))
}

/// The typing grid with the one puzzle of `text`, if a digit of that is wrong or seems missing.
pub(crate) fn repair(text: &str) -> Option<Options> {
    let mut puzzles = pocketcade_sudoku_files::read(text.as_bytes(), Boxes::Auto);
    let grid = puzzles.next()?.ok().filter(|_| puzzles.next().is_none())?.grid;
    let has_typo = match solve(&grid) {
        Solutions::None => true,
        // No 9×9 has fewer givens than this, so it is more than a slip.
        Solutions::Multiple => 5 * (grid.count_filled() + 1) > grid.area(),
        Solutions::One(_) => false,
    };
    has_typo.then(|| of_typed(&grid))
}
