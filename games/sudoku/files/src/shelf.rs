//! Keeps the grids that are puzzles, and leaves out those that only go with one.

use std::collections::VecDeque;

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::Puzzle;
use crate::error::AtLine;
use crate::region_map::is_map;

/// A longer line is prose, and no heading.
const LONGEST_HEADING: usize = 8;

/// Whether a heading, a label or a key such as `## Answer` or `solvedBoard` announces solutions.
pub(crate) fn names_solutions(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    let names = |word: &str| {
        word.contains("solution") || word.contains("answer") || word.starts_with("solved")
    };
    words().any(names) && words().count() <= LONGEST_HEADING
}

/// The puzzles that are ready to be handed out.
///
/// A *record* is what belongs together: a line, a JSON value, or grids that stand side by side.
#[derive(Default)]
pub(crate) struct Shelf {
    pub(crate) ready: VecDeque<Puzzle>,
    last: Option<Grid>,
    last_is_in_record: bool,
    last_is_marks: bool,
    /// A full grid that may solve the next one of its record.
    held: Option<Puzzle>,
    /// Full grids are solutions, until the next unfinished one.
    in_solutions: bool,
    first_solution: Option<Puzzle>,
}

impl Shelf {
    pub(crate) fn has_had_puzzle(&self) -> bool {
        self.last.is_some()
    }

    /// Whether `grid` keeps every given of the last puzzle.
    pub(crate) fn goes_on(&self, grid: &Grid) -> bool {
        self.last.as_ref().is_some_and(|last| grid.extends(last))
    }

    pub(crate) fn announce_solutions(&mut self) {
        self.in_solutions = true;
    }

    /// Adds a grid to the record that is being read.
    pub(crate) fn add(&mut self, puzzle: Puzzle) {
        let is_full = puzzle.grid.is_full() && !is_map(puzzle.grid.cells());
        self.in_solutions &= is_full;
        if self.in_solutions {
            return self.add_solution(puzzle);
        }
        if is_full && self.last_is_in_record && self.goes_on(&puzzle.grid) {
            return;
        }
        if let Some(held) = self.held.take().filter(|held| !held.grid.extends(&puzzle.grid)) {
            self.put(held);
        }
        if is_full { self.held = Some(puzzle) } else { self.put(puzzle) }
    }

    /// Adds a full grid that is known to be a solution.
    pub(crate) fn add_solution(&mut self, solution: Puzzle) {
        self.first_solution.get_or_insert(solution);
    }

    /// Adds the cells of some pencil marks that have one candidate, unless their givens came first.
    pub(crate) fn add_marks(&mut self, puzzle: Puzzle, follow: impl Fn(&Grid) -> bool) {
        if self.last_is_marks || !self.last.as_ref().is_some_and(follow) {
            self.add(puzzle);
            self.end_record();
            self.last_is_marks = true;
        }
    }

    pub(crate) fn end_record(&mut self) {
        if let Some(held) = self.held.take() {
            self.put(held);
        }
        self.last_is_in_record = false;
    }

    /// Refuses input that had solutions and no puzzle, unless it was just that `one_line`.
    pub(crate) fn finish(&mut self, one_line: bool) -> Result<(), Message> {
        match self.first_solution.take().filter(|_| self.last.is_none()) {
            Some(solution) if one_line => self.put(solution),
            Some(solution) => return Err(message!("puzzles-only-solutions").at(solution.line)),
            None => {}
        }
        Ok(())
    }

    fn put(&mut self, puzzle: Puzzle) {
        self.last = Some(puzzle.grid.clone());
        (self.last_is_in_record, self.last_is_marks) = (true, false);
        self.ready.push_back(puzzle);
    }
}
