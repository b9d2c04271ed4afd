//! The options of Shape Sudoku.

mod reading;
mod writing;

use pocketcade_console::program::{GameOption, Message, OptionKind, message};
use pocketcade_sudoku_levels::LEVELS;
use pocketcade_sudoku_solver::{Grade, Grid, Rule};

pub(crate) use self::reading::{Asked, read};
pub(crate) use self::writing::{of, of_first, of_list, repair};
use crate::puzzle_list;
use crate::wording::{graded, kind};

const SIZES: [&str; 5] = ["4", "6", "9", "12", "16"];

/// Whether `size` and `boxes` can say all the rules of `grid`.
fn has_flags(grid: &Grid) -> bool {
    grid.rules().is_plain() && SIZES.contains(&grid.size().to_string().as_str())
}

pub(crate) fn all() -> Vec<GameOption> {
    let option = GameOption::new;
    let grades = OptionKind::OneOf(Grade::ALL.map(<&str>::from).into());
    let techniques = OptionKind::Text("TECHNIQUE");
    vec![
        GameOption {
            way: |grade| grade.parse().ok().map(graded),
            row: Some((message!("sudoku-row-grade"), |it| message!("sudoku-grade", grade = it))),
            ..option("grade", grades, "How hard [default: easy, or medium with --daily]")
        },
        GameOption {
            way: |level| (level != "1").then(|| message!("sudoku-level", level = level)),
            row: Some((message!("sudoku-row-level"), |level| Message::verbatim(level))),
            ..option("level", OptionKind::Number(1..=LEVELS.into()), "Start on this level")
        },
        GameOption {
            way: |_| Some(message!("sudoku-way-daily")),
            ..option("daily", OptionKind::Day, "Play that day's puzzle [default: today's]")
        },
        GameOption {
            way: |rule| Some(kind(9, &[rule.parse().ok()?], Grade::Easy)),
            ..option(
                "rules",
                OptionKind::SomeOf(Rule::ALL.map(Rule::name).into()),
                "Play with these rules, such as jigsaw,killer",
            )
        },
        GameOption {
            way: |size| Some(kind(size.parse().ok().filter(|&size| size != 9)?, &[], Grade::Easy)),
            ..option("size", OptionKind::OneOf(SIZES.into()), "Play a grid with boxes")
        },
        option("practice", techniques, "Practise a technique, such as x-wing"),
        GameOption {
            way: |_| Some(message!("sudoku-way-enter")),
            ..option("enter", OptionKind::Switch, "Type in a printed puzzle")
        },
        option(
            "puzzle",
            OptionKind::File(puzzle_list::FILES),
            "Play this puzzle or link, or the first 1,000 of this file, or the one in this photo",
        ),
        option("givens", OptionKind::Text("CELLS"), "With --enter, what has been typed so far"),
        option("boxes", OptionKind::Text("ROWSxCOLUMNS"), "The boxes of --puzzle or --enter"),
        option("no-boxes", OptionKind::Switch, "Give --puzzle or --enter no boxes"),
    ]
}
