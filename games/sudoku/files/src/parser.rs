//! Reads each line by itself: as a puzzle, a row of a grid, a title or a comment.

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::Message;

use crate::blocks::Block;
use crate::comment::{section, uncommented};
use crate::error::AtLine;
use crate::json::Found;
use crate::row::{self, Kind, Row};
use crate::sheet::{self, Record, Sheet};
use crate::shelf::{Shelf, names_solutions};
use crate::stack::Stack;
use crate::whole_line::{self, Line};
use crate::{Puzzle, one_line};

#[derive(Default)]
pub(crate) struct Parser {
    pub(crate) shelf: Shelf,
    sheet: Sheet,
    pub(crate) stack: Stack,
    /// Within a section of a SadMan file that records play, not givens.
    in_saved_play: bool,
    pub(crate) is_below_row: bool,
    /// The fault of the first link that was taken for a title.
    bare_link: Option<Message>,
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
            Ok(Line::Large(grid, guess)) => {
                if grid.is_full() {
                    self.heading(line)?;
                }
                return self.values([Found::Puzzle(Puzzle { grid, line: number, guess })]);
            }
            _ if self.in_saved_play => return Ok(()),
            Err(cause) => return Err(cause.at(number)),
            Ok(Line::Marks(marks)) => return self.block(number, Block::Marks(marks)),
            Ok(Line::Link(cause)) => return self.bare_link(cause.at(number)),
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
        self.bare_link.take().filter(|_| !self.shelf.has_had_puzzle()).map_or(Ok(()), Err)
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
    fn bare_link(&mut self, fault: Message) -> Result<(), Message> {
        self.take_grids(false)?;
        if self.shelf.has_had_puzzle() {
            return Err(fault);
        }
        self.bare_link.get_or_insert(fault);
        Ok(())
    }

    fn classify(&mut self, line: &str) -> Result<Line, Message> {
        if let Some(line) = whole_line::read(line)? {
            return Ok(line);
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
