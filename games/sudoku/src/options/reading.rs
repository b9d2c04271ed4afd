//! The game that some options ask for.

use pocketcade_console::program::{Message, Options, Refusal, message};
use pocketcade_kernel::Chance;
use pocketcade_sudoku_files::Boxes;
use pocketcade_sudoku_levels::{self as levels, deal};
use pocketcade_sudoku_solver::{Diagonal, Exercise, Grade, Grid, Rule, Technique, Variant};

use super::has_flags;
use crate::game::PuzzleSource;
use crate::{date, puzzle_list};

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
    let mut source = source(&others, &mut notes)?;
    let first = match (text("givens"), text("puzzle").filter(|_| names_first)) {
        (Some(cells), _) => Some(typed(&source, &cells).ok_or(message!("sudoku-refused-givens"))?),
        (_, Some(puzzle)) => Some(first_puzzle(&source, &puzzle).map_err(Refusal::Contents)?),
        _ => None,
    };
    if let (PuzzleSource::Typing(model), Some(typed)) = (&mut source, &first) {
        *model = typed.emptied();
    }
    Ok(Asked { source, first, notes })
}

/// It may have any number of solutions, but must leave something to play. `text` is the bare
/// cells, or a line that brings its own size and rules.
fn typed(source: &PuzzleSource, text: &str) -> Option<Grid> {
    let PuzzleSource::Typing(model) = source else { return None };
    let bare = || {
        let (mut grid, cells) = (model.clone(), text.replace('.', "0"));
        for (cell, digit) in model.indices().zip(cells.chars()) {
            grid.set(cell, digit.to_digit(u32::from(model.size()) + 1)? as u8);
        }
        (cells.len() == model.area()).then_some(grid)
    };
    let whole =
        || Some(pocketcade_sudoku_files::read(text.as_bytes(), Boxes::Usual).next()?.ok()?.grid);
    bare()
        .or_else(|| whole().filter(|it| model.is_classic() && !has_flags(it)))
        .filter(|grid| !grid.is_full() || grid.has_clash())
}

/// A level has a best time, so its puzzle must be no easier to fill than those that it deals.
fn first_puzzle(source: &PuzzleSource, text: &str) -> Result<Grid, Message> {
    let suits = |puzzle: &Grid| match *source {
        PuzzleSource::Level(level) => {
            let mut like = <levels::Grid>::EMPTY;
            deal(level, &mut Chance::new(0), &mut like);
            let like = Grid::from(&like);
            puzzle.emptied() == like.emptied() && puzzle.count_filled() <= like.count_filled()
        }
        PuzzleSource::Practice(technique) => {
            let variant = technique.variant();
            (puzzle.size(), puzzle.rules().names()) == (variant.size(), variant.rules())
                && puzzle.rules().region_of(0).is_some()
                && Exercise::find(puzzle, technique).is_some()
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
    let (is_typing, is_daily) = (options.is_on("enter"), text("daily").is_some());
    let list = text("rules").unwrap_or_default();
    let rules = Vec::from_iter(list.split(',').filter_map(|name| name.trim().parse::<Rule>().ok()));
    let is_small = rules.is_empty() && size.is_some_and(|size| size < 9);
    let variant = |grade| {
        let variant = Variant::new(size.unwrap_or(9), &rules).map_err(|it| it.message())?;
        let too_hard = message!("sudoku-refused-grade", size = variant.size());
        (grade <= Grade::hardest_for(variant)).then_some(variant).ok_or(too_hard)
    };
    let named =
        ["level", "puzzle", "daily", "practice"].into_iter().filter(|name| text(name).is_some());
    let takes_size = is_typing || is_daily && !is_small;
    let is_dealt =
        (size.is_some() || !rules.is_empty()) && !takes_size || grade.is_some() && !is_daily;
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
        let grade = grade.unwrap_or(Grade::Medium);
        PuzzleSource::Daily(date::parse(&day).ok_or_else(wrong)?, variant(grade)?, grade)
    } else if let Some(name) = text("practice") {
        PuzzleSource::Practice(technique(&name)?)
    } else if is_typing {
        PuzzleSource::Typing(
            rules.iter().try_fold(empty_grid(size.unwrap_or(9), boxes)?, with_rule)?,
        )
    } else if let Some(size) = size.filter(|_| is_small) {
        let grade = grade.unwrap_or(Grade::Easy);
        variant(grade)?;
        PuzzleSource::Sized(empty_grid(size, boxes)?, grade)
    } else if is_dealt {
        let grade = grade.unwrap_or(Grade::Easy);
        PuzzleSource::Graded(variant(grade)?, grade)
    } else {
        options.get("level").map_or(PuzzleSource::Levels, PuzzleSource::Level)
    })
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

/// Regions and cages would have to be drawn, so only the other rules can be typed in.
fn with_rule(grid: Grid, rule: &Rule) -> Result<Grid, Message> {
    let rules = grid.rules().clone();
    Ok(Grid::from(match rule {
        Rule::X => rules.with_diagonal(Diagonal::Rising).with_diagonal(Diagonal::Falling),
        Rule::Windoku => rules.with_windows().map_err(|it| it.message())?,
        Rule::Jigsaw | Rule::Killer => return Err(message!("sudoku-refused-typed-rules")),
    }))
}
