//! Lines that hold a whole puzzle, in any of the ways to write one.

use std::collections::HashSet;

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Message;

use crate::cells::words;
use crate::marks::Marks;
use crate::row::Kind;
use crate::{Guess, field, hodoku, large, line_of, link, one_line, region_map, solo};

pub(crate) enum Line {
    Puzzles(Vec<Grid>),
    Marks(Marks),
    Large(Grid, Option<Guess>),
    /// A link with no cells, and why it has none.
    Link(Message),
    Other(Kind),
}

pub(crate) fn read(line: &str) -> Result<Option<Line>, Message> {
    for find in [with_links, with_marks] {
        if let Some(found) = find(line)? {
            return Ok(Some(found));
        }
    }
    if let Some(grid) = hodoku::find(line)?.map_or_else(|| solo::find(line), |it| Ok(Some(it)))? {
        return Ok(Some(Line::Puzzles(vec![grid])));
    }
    if let Some(grid) = with_map(line)? {
        return Ok(Some(Line::Puzzles(vec![grid])));
    }
    Ok(match large::find(line)? {
        Some((grid, guess)) => Some(Line::Large(grid, guess)),
        None => small_puzzle(line)?.map(|grid| Line::Puzzles(vec![grid])),
    })
}

/// The region map that is one word of `line`, with the givens beside it if there are any.
fn with_map(line: &str) -> Result<Option<Grid>, Message> {
    let map = |word| Some((word, region_map::written(str::as_bytes(word))?));
    let Some((word, map)) = words(line).filter(|word| word.len() >= 16).find_map(map) else {
        return Ok(None);
    };
    // Beside a larger grid, 16 digits are an ID.
    match whole_puzzle(&line.replacen(word, "", 1))? {
        Some(givens) if givens.size() > map.size() => Ok(None),
        Some(givens) => region_map::join(&givens, &map).map(Some),
        None => Ok(Some(map)),
    }
}

/// The puzzle that is one word or one field of `line`.
fn whole_puzzle(line: &str) -> Result<Option<Grid>, Message> {
    if let Some(grid) = solo::find(line)? {
        return Ok(Some(grid));
    }
    large::find(line)?.map_or_else(|| small_puzzle(line), |(grid, _)| Ok(Some(grid)))
}

fn small_puzzle(line: &str) -> Result<Option<Grid>, Message> {
    match one_line::unbroken(line)? {
        Some(puzzle) if !puzzle.is_full() => Ok(Some(puzzle)),
        None if line.len() < 32 => Ok(None),
        solution => Ok(field::puzzle_among(line, solution.as_ref())?.or(solution)),
    }
}

/// The puzzles in the links of `line`, or else the one beside them, if it has links.
fn with_links(line: &str) -> Result<Option<Line>, Message> {
    let (mut grids, mut beside, mut rest) = (Vec::new(), String::new(), line);
    let mut last_link = "";
    while let Some((grid, after)) = link::unpack(rest)? {
        grids.push(grid);
        rest = after;
    }
    while let Some(place) = link::locate(rest) {
        last_link = &rest[place.clone()];
        grids.extend(link::grids(last_link)?);
        beside.extend([&rest[..place.start], " "]);
        rest = &rest[place.end..];
    }
    if rest.len() == line.len() {
        return Ok(None);
    }
    grids.extend(whole_puzzle(&(beside + rest))?);
    // In Markdown, the text of a link may be its address again.
    let mut seen = HashSet::new();
    grids.retain(|grid| seen.insert(line_of(grid)));
    Ok(Some(if grids.is_empty() {
        Line::Link(link::lack(last_link))
    } else {
        Line::Puzzles(grids)
    }))
}

/// The marks in `line`, or the givens beside them, if it has marks.
fn with_marks(line: &str) -> Result<Option<Line>, Message> {
    let Some(word) = Marks::word_in(line) else { return Ok(None) };
    Ok(Some(match whole_puzzle(&line.replacen(word, "", 1))? {
        Some(givens) if !givens.is_full() => Line::Puzzles(vec![givens]),
        _ => Line::Marks(Marks::new(word.as_bytes().chunks(9))?),
    }))
}
