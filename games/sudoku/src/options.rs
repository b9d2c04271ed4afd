//! The options of Shape Sudoku: the game that they ask for, and those that ask for a game.

use pocketcade_console::program::{GameOption, Message, OptionKind, Options, Refusal, message};
use pocketcade_kernel::Chance;
use pocketcade_sudoku_files::Boxes;
use pocketcade_sudoku_levels::{Grid, LEVELS, deal};
use pocketcade_sudoku_solver::{Exercise, Grade, Technique};

use crate::game::PuzzleSource;
use crate::wording::{graded, sized};
use crate::{date, puzzle_list};

pub(crate) fn all() -> Vec<GameOption> {
    let option = GameOption::new;
    let grades = OptionKind::OneOf(Grade::ALL.map(<&str>::from).into());
    let techniques = OptionKind::Text("TECHNIQUE");
    vec![
        GameOption {
            way: |level| (level != "1").then(|| message!("sudoku-level", level = level)),
            row: Some((message!("sudoku-row-level"), |level| Message::verbatim(level))),
            ..option("level", OptionKind::Number(1..=LEVELS.into()), "Start on this level")
        },
        GameOption {
            way: |grade| grade.parse().ok().map(graded),
            row: Some((message!("sudoku-row-grade"), |it| message!("sudoku-grade", grade = it))),
            ..option("grade", grades, "How hard [default: easy, or medium with --daily]")
        },
        GameOption {
            way: |_| Some(message!("sudoku-way-daily")),
            ..option("daily", OptionKind::Day, "Play that day's puzzle [default: today's]")
        },
        GameOption {
            way: |size| Some(sized(size.parse().ok().filter(|&size| size < 9)?, Grade::Easy)),
            ..option("size", OptionKind::OneOf(vec!["4", "6", "9"]), "Play a grid with boxes")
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

/// What some options ask for.
pub(crate) struct Asked {
    pub(crate) source: PuzzleSource,
    /// The first puzzle of a level or of practice, or what has been typed, if they name it.
    pub(crate) first: Option<Grid>,
    pub(crate) notes: Vec<Message>,
}

pub(crate) fn read(options: &Options) -> Result<Asked, Refusal> {
    let text = |name| options.get::<String>(name);
    let names_first = text("level").is_some() || text("practice").is_some();
    let mut others = options.clone();
    others.0.retain(|(name, _)| !names_first || name != "puzzle");
    let mut notes = Vec::new();
    let source = source(&others, &mut notes)?;
    let first = match (text("givens"), text("puzzle").filter(|_| names_first)) {
        (Some(cells), _) => Some(typed(&source, &cells).ok_or(message!("sudoku-refused-givens"))?),
        (_, Some(puzzle)) => Some(first_puzzle(&source, &puzzle).map_err(Refusal::Contents)?),
        _ => None,
    };
    Ok(Asked { source, first, notes })
}

/// It may have any number of solutions, but must leave something to play.
fn typed(source: &PuzzleSource, cells: &str) -> Option<Grid> {
    let PuzzleSource::Typing(model) = source else { return None };
    let (mut grid, cells) = (model.clone(), cells.replace('.', "0"));
    for (cell, digit) in (0..model.area()).zip(cells.chars()) {
        grid.set(cell, digit.to_digit(u32::from(model.size()) + 1)? as u8);
    }
    (cells.len() == model.cells().len() && (!grid.is_full() || grid.has_clash())).then_some(grid)
}

/// A level has a best time, so its puzzle must be no easier to fill than those that it deals.
fn first_puzzle(source: &PuzzleSource, text: &str) -> Result<Grid, Message> {
    let suits = |puzzle: &Grid| match *source {
        PuzzleSource::Level(level) => {
            let mut like: Grid = Grid::EMPTY;
            deal(level, &mut Chance::new(0), &mut like);
            puzzle.emptied() == like.emptied() && puzzle.count_filled() <= like.count_filled()
        }
        PuzzleSource::Practice(technique) => {
            puzzle.boxes() == Some((3, 3)) && Exercise::find(puzzle, technique).is_some()
        }
        _ => false,
    };
    match puzzle_list::playable(text, Boxes::Usual)?.0.as_slice() {
        [puzzle] if suits(puzzle) => Ok(puzzle.clone()),
        _ => Err(message!("sudoku-refused-first")),
    }
}

/// Where `options` say that the puzzles come from.
fn source(options: &Options, notes: &mut Vec<Message>) -> Result<PuzzleSource, Refusal> {
    let text = |name| options.get::<String>(name);
    let (size, grade, boxes) =
        (options.get::<u8>("size"), options.get::<Grade>("grade"), boxes(options)?);
    let is_typing = options.is_on("enter");
    let named =
        ["level", "puzzle", "daily", "practice"].into_iter().filter(|name| text(name).is_some());
    let takes_size = is_typing || text("daily").is_some() && size == Some(9);
    let is_dealt = size.is_some() && !takes_size || grade.is_some() && text("daily").is_none();
    if named.count() + usize::from(is_typing) + usize::from(is_dealt) > 1 {
        return Err(message!("sudoku-refused-sources").into());
    }
    if boxes != Boxes::Auto && !is_typing && text("puzzle").is_none() {
        return Err(message!("sudoku-refused-boxes-alone").into());
    }
    Ok(if let Some(list) = text("puzzle") {
        let (puzzles, note) = puzzle_list::playable(&list, boxes).map_err(Refusal::Contents)?;
        notes.extend(note);
        PuzzleSource::List { puzzles, begun: 0 }
    } else if let Some(day) = text("daily") {
        let wrong = || {
            message!("sudoku-refused-date", given = !day.is_empty(), date = Message::quoted(&day))
        };
        PuzzleSource::Daily(date::parse(&day).ok_or_else(wrong)?, grade.unwrap_or(Grade::Medium))
    } else if let Some(name) = text("practice") {
        PuzzleSource::Practice(technique(&name)?)
    } else if is_typing {
        PuzzleSource::Typing(empty_grid(size.unwrap_or(9), boxes)?)
    } else if let Some(size @ ..9) = size {
        let (model, grade) = (empty_grid(size, boxes)?, grade.unwrap_or(Grade::Easy));
        if grade > Grade::hardest_for(&model) {
            return Err(message!("sudoku-refused-grade", size = size).into());
        }
        PuzzleSource::Sized(model, grade)
    } else if is_dealt {
        PuzzleSource::Graded(grade.unwrap_or(Grade::Easy))
    } else {
        options.get("level").map_or(PuzzleSource::Levels, PuzzleSource::Level)
    })
}

/// The options that ask for `source`, if any do.
pub(crate) fn of(source: &PuzzleSource) -> Option<Options> {
    let options = Options::default();
    Some(match source {
        PuzzleSource::Levels => options,
        PuzzleSource::Level(level) => options.with("level", level),
        PuzzleSource::Graded(grade) => options.with("grade", grade),
        PuzzleSource::List { puzzles, .. } => of_list(puzzles),
        PuzzleSource::Sized(model, grade) => match (model.size(), model.boxes()) {
            (size @ (4 | 6), Some((2, _))) => options.with("size", size).with("grade", grade),
            _ => return None,
        },
        PuzzleSource::Daily(date, grade) => options.with("daily", date).with("grade", grade),
        PuzzleSource::Practice(technique) => options.with("practice", technique),
        PuzzleSource::Typing(model) => {
            let sized = options.clone().with("enter", "").with("size", model.size());
            match model.boxes() {
                Some((3, 3)) => options.with("enter", ""),
                Some((rows, columns)) => sized.with("boxes", format!("{rows}x{columns}")),
                None => sized.with("no-boxes", ""),
            }
        }
    })
}

/// The same, with `first` as [`Asked`] has it.
pub(crate) fn of_first(source: &PuzzleSource, first: &Grid) -> Option<Options> {
    Some(match source {
        PuzzleSource::Typing(model) if first == model => of(source)?,
        PuzzleSource::Typing(_) => of(source)?.with("givens", first),
        _ => of(source)?.with("puzzle", first),
    })
}

/// The options that ask for `puzzles`.
pub(crate) fn of_list(puzzles: &[Grid]) -> Options {
    let options = Options::default().with("puzzle", puzzle_list::write(puzzles));
    // A line of 81 cells cannot say that it has no boxes.
    let lacks_boxes = puzzles.iter().any(|puzzle| puzzle.size() == 9 && puzzle.boxes().is_none());
    if lacks_boxes { options.with("no-boxes", "") } else { options }
}

fn technique(name: &str) -> Result<Technique, Message> {
    name.parse().ok().filter(|it: &Technique| it.is_practised()).ok_or_else(|| {
        let wanted = Message::one_of(Technique::practised().map(Technique::name));
        let (name, value) = (Message::quoted("practice"), Message::quoted(name));
        message!("refused-value", name = name, wanted = wanted, value = value)
    })
}

fn boxes(options: &Options) -> Result<Boxes, Message> {
    let boxes = match (options.get::<String>("boxes"), options.is_on("no-boxes")) {
        (None, false) => Some(Boxes::Auto),
        (None, true) => Some(Boxes::None),
        (Some(text), false) => text.parse().ok(),
        (Some(_), true) => None,
    };
    boxes.ok_or(message!("sudoku-refused-boxes"))
}

fn empty_grid(size: u8, boxes: Boxes) -> Result<Grid, Message> {
    let grid = match boxes {
        Boxes::Usual | Boxes::Auto => Grid::boxed(size),
        Boxes::None => Grid::new(size),
        Boxes::Of(rows, columns) => Grid::new(size).and_then(|grid| grid.with_boxes(rows, columns)),
    };
    grid.ok_or(message!("sudoku-refused-boxes"))
}
