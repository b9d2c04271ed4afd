//! Reads each line by itself: as a puzzle, a row of a grid, a title or a comment.

use std::collections::HashSet;

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::blocks::Block;
use crate::comment::{section, uncommented};
use crate::error::AtLine;
use crate::json::Found;
use crate::marks::Marks;
use crate::row::{self, Kind, Row};
use crate::sheet::{self, Record, Sheet};
use crate::shelf::{Shelf, names_solutions};
use crate::stack::Stack;
use crate::{Puzzle, field, hodoku, link, one_line, solo};

#[derive(Default)]
pub(crate) struct Parser {
    pub(crate) shelf: Shelf,
    sheet: Sheet,
    stack: Stack,
    /// Within a section of a SadMan file that records play, not givens.
    in_saved_play: bool,
    pub(crate) is_below_row: bool,
    /// The first line with a link that was taken for a title.
    bare_link: Option<u64>,
}

enum Line {
    Puzzles(Vec<Grid>),
    Marks(Marks),
    /// A link with no cells.
    Link,
    Other(Kind),
}

impl Parser {
    pub(crate) fn line(&mut self, number: u64, whole: &str) -> Result<(), Message> {
        let was_below_row = std::mem::take(&mut self.is_below_row);
        if let Some(is_saved_play) = section(whole) {
            self.take_grids(false)?;
            self.in_saved_play = is_saved_play && self.shelf.has_had_puzzle();
            return self.heading(whole);
        }
        let Some(line) = uncommented(whole) else {
            self.stack.gap();
            return self.heading(whole);
        };
        match self.classify(line) {
            Ok(Line::Puzzles(grids)) => {
                if grids.iter().all(Grid::is_full) {
                    self.heading(line)?;
                }
                self.take_grids(false)?;
                grids.into_iter().for_each(|grid| self.found(Puzzle::new(grid, number)));
                return Ok(());
            }
            _ if self.in_saved_play => return Ok(()),
            Err(cause) => return Err(cause.at(number)),
            Ok(Line::Marks(marks)) => return self.block(number, Block::Marks(marks)),
            Ok(Line::Link) => return self.bare_link(number),
            Ok(Line::Other(Kind::Title)) => {}
            Ok(Line::Other(Kind::Doubtful(word))) => self.stack.doubt(number, word),
            Ok(Line::Other(Kind::Gap)) => {
                self.stack.gap();
                return Ok(());
            }
            Ok(Line::Other(Kind::Row(row))) => {
                // `Solution 1001` and `Answer,,,,` may be rows until the lines below are known.
                if row.aside.is_some() && (row.is_number || row.filler().is_some()) {
                    self.heading(line)?;
                }
                self.is_below_row =
                    if row.filler().is_some() { was_below_row } else { !row.is_number };
                self.stack.push(Row { line: number, ..row });
                return self.take_grids(true);
            }
        }
        self.take_grids(false)?;
        self.heading(line)
    }

    pub(crate) fn block(&mut self, line: u64, block: Block) -> Result<(), Message> {
        self.take_grids(false)?;
        match block {
            _ if self.in_saved_play => {}
            Block::Grids(grids) => {
                grids.into_iter().for_each(|grid| self.found(Puzzle::new(grid, line)))
            }
            Block::Marks(marks) => {
                let puzzle = Puzzle::new(marks.singles.clone(), line);
                self.shelf.add_marks(puzzle, |givens| marks.belong_to(givens));
            }
        }
        Ok(())
    }

    pub(crate) fn values(&mut self, found: impl IntoIterator<Item = Found>) -> Result<(), Message> {
        self.is_below_row = false;
        self.take_grids(false)?;
        for found in found {
            match found {
                Found::Puzzle(puzzle) => self.found(puzzle),
                Found::Solution(solution) => self.shelf.add_solution(solution),
            }
        }
        Ok(())
    }

    pub(crate) fn take_grids(&mut self, is_open: bool) -> Result<(), Message> {
        while let Some(puzzle) = self.stack.take(is_open)? {
            self.found(puzzle);
            self.shelf.end_record();
        }
        Ok(())
    }

    pub(crate) fn end(&mut self, was_one_line: bool) -> Result<(), Message> {
        self.take_grids(false)?;
        self.shelf.finish(was_one_line)?;
        match self.bare_link {
            Some(line) if !self.shelf.has_had_puzzle() => {
                Err(message!("puzzles-bare-link").at(line))
            }
            _ => Ok(()),
        }
    }

    fn heading(&mut self, text: &str) -> Result<(), Message> {
        if names_solutions(text) {
            self.take_grids(false)?;
            self.shelf.announce_solutions();
        }
        Ok(())
    }

    /// Takes a link that has no cells. Above the first puzzle it is a title. Further down it stands
    /// where a puzzle should be.
    fn bare_link(&mut self, line: u64) -> Result<(), Message> {
        self.take_grids(false)?;
        self.bare_link.get_or_insert(line);
        if self.shelf.has_had_puzzle() {
            return Err(message!("puzzles-bare-link").at(line));
        }
        Ok(())
    }

    fn classify(&mut self, line: &str) -> Result<Line, Message> {
        if let Some(line) = with_links(line)? {
            return Ok(line);
        }
        if let Some(line) = with_marks(line)? {
            return Ok(line);
        }
        if let Some(grid) = hodoku::find(line)? {
            return Ok(Line::Puzzles(vec![grid]));
        }
        if let Some(grid) = whole_puzzle(line)? {
            return Ok(Line::Puzzles(vec![grid]));
        }
        if sheet::is_column_numbers(line) {
            return Ok(Line::Other(Kind::Title));
        }
        Ok(match self.sheet.record(line)? {
            Some(Record::Row(row)) => Line::Other(Kind::Row(row)),
            Some(Record::Puzzle(grid)) => Line::Puzzles(vec![grid]),
            None => match one_line::grouped(line)? {
                Some(grid) => Line::Puzzles(vec![grid]),
                None => Line::Other(row::classify(line, self.stack.width())?),
            },
        })
    }

    fn found(&mut self, puzzle: Puzzle) {
        if !(self.in_saved_play && self.shelf.goes_on(&puzzle.grid)) {
            self.shelf.add(puzzle);
        }
    }
}

/// The puzzle that is one word or one field of `line`.
fn whole_puzzle(line: &str) -> Result<Option<Grid>, Message> {
    if let Some(grid) = solo::find(line)? {
        return Ok(Some(grid));
    }
    match one_line::unbroken(line)? {
        Some(puzzle) if !puzzle.is_full() => Ok(Some(puzzle)),
        None if line.len() < 32 => Ok(None),
        solution => Ok(field::puzzle_among(line, solution.as_ref())?.or(solution)),
    }
}

/// The puzzles in the links of `line`, or else the one beside them, if it has links.
fn with_links(line: &str) -> Result<Option<Line>, Message> {
    let (mut grids, mut beside, mut rest) = (Vec::new(), String::new(), line);
    while let Some(place) = link::locate(rest) {
        grids.extend(link::grids(&rest[place.clone()])?);
        beside.extend([&rest[..place.start], " "]);
        rest = &rest[place.end..];
    }
    if rest.len() == line.len() {
        return Ok(None);
    }
    grids.extend(whole_puzzle(&(beside + rest))?);
    // In Markdown, the text of a link may be its address again.
    let mut seen = HashSet::new();
    grids.retain(|grid| seen.insert(grid.to_string()));
    Ok(Some(if grids.is_empty() { Line::Link } else { Line::Puzzles(grids) }))
}

/// The marks in `line`, or the givens beside them, if it has marks.
fn with_marks(line: &str) -> Result<Option<Line>, Message> {
    let Some(word) = Marks::word_in(line) else { return Ok(None) };
    Ok(Some(match whole_puzzle(&line.replacen(word, "", 1))? {
        Some(givens) if !givens.is_full() => Line::Puzzles(vec![givens]),
        _ => Line::Marks(Marks::new(word.as_bytes().chunks(9))?),
    }))
}
