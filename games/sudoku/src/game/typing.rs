//! Typing in a printed puzzle. Its shapes are entries until it is played.

use std::cell::OnceCell;

use pocketcade_sudoku_levels::Screen;
use pocketcade_sudoku_solver::{Grid, Solutions, likely_typos};

use super::{Board, LargeSudoku, PuzzleSource, Round};
use crate::puzzle_list::solutions;

/// For so long after Play, going back to the givens is offered beside the board.
pub(super) const SECONDS_TO_TYPE_ON: u32 = 60;

/// The player's work on a typed puzzle, while its givens are being changed.
#[derive(Clone)]
pub(super) struct Shelved {
    pub(super) board: Board,
    pub(super) round: Round,
}

/// What the solver says of the typed shapes. Each is found when first needed.
#[derive(Clone, Default)]
pub(super) struct Typed {
    solutions: OnceCell<Option<Solutions>>,
    typos: OnceCell<Vec<u8>>,
}

impl LargeSudoku {
    /// How many solutions the typed shapes have, while a puzzle is being typed in and if a
    /// bounded search can tell.
    pub(crate) fn typed_solutions(&self) -> Option<&Solutions> {
        let search = || solutions(self.board.cells());
        self.is_typing().then(|| self.round.typed.solutions.get_or_init(search))?.as_ref()
    }

    /// The cells that most likely hold a typo, once the puzzle has been refused for having no
    /// solution.
    pub(crate) fn typos(&self) -> &[u8] {
        if !self.was_play_refused() || self.typed_solutions() != Some(&Solutions::None) {
            return &[];
        }
        self.round.typed.typos.get_or_init(|| likely_typos(self.board.cells()))
    }

    /// Whether a puzzle is being typed in.
    pub(crate) fn is_typing(&self) -> bool {
        matches!(self.source, PuzzleSource::Typing(_)) && self.screen() == Screen::Playing
    }

    /// Whether Play has just been refused for what has been typed.
    pub(crate) fn was_play_refused(&self) -> bool {
        self.round.was_play_refused
    }

    /// Whether the puzzle in play was typed in, so that the key `g` can change it.
    pub(crate) fn was_typed(&self) -> bool {
        self.was_typed && !self.is_typing() && self.screen() == Screen::Playing
    }

    /// Whether the givens of a puzzle that has been played are being changed.
    pub(crate) fn is_retyping(&self) -> bool {
        self.shelved.is_some()
    }

    /// Whether a typed puzzle has only just begun, so that the player may have more givens to type.
    pub(crate) fn offers_typing_on(&self) -> bool {
        self.was_typed() && self.seconds() < SECONDS_TO_TYPE_ON && self.hints_taken == 0
    }

    /// Goes back to typing the givens.
    pub(super) fn type_on(&mut self) {
        if !self.was_typed() {
            return;
        }
        let mut work = Shelved { board: self.board().clone(), round: self.round.clone() };
        if self.follows_format(2) {
            self.make_answers_givens(&mut work);
        }
        let (givens, cursor) = (work.board.givens().clone(), self.board().cursor());
        (self.former_grade, self.shelved) = (Some(self.grade()), Some(Box::new(work)));
        self.source = PuzzleSource::Typing(givens.emptied());
        self.begin_puzzle(givens.emptied());
        self.enter(&givens);
        self.board.cursor = cursor;
    }

    /// Puts the shapes of `grid` on the board, with no move to undo.
    pub(super) fn enter(&mut self, grid: &Grid) {
        grid.indices().for_each(|cell| self.board.put(cell, grid.get(cell)));
    }

    /// Plays what has been typed, if it has one solution.
    pub(super) fn play_typed(&mut self) {
        if !matches!(self.typed_solutions(), Some(Solutions::One(_))) {
            self.round.was_play_refused = true;
            return;
        }
        let (puzzle, cursor) = (self.board().cells().clone(), self.board().cursor());
        self.was_typed = true;
        self.source = PuzzleSource::List { puzzles: [puzzle.clone()].into(), begun: 1 };
        self.begin_puzzle(puzzle);
        self.board.cursor = cursor;
        if let Some(work) = self.shelved.take() {
            self.take_up(*work);
        }
    }

    /// Goes on with the work on all cells that are not givens now.
    fn take_up(&mut self, Shelved { board, mut round }: Shelved) {
        let givens = self.board().givens().clone();
        for cell in givens.indices().filter(|&cell| givens.get(cell) == 0 && board.is_entry(cell)) {
            self.board.put(cell, board.cells().get(cell));
        }
        round.sheet.follow_givens(board.givens(), &givens);
        self.round = Round {
            sheet: round.sheet,
            is_noting: round.is_noting,
            ticks: round.ticks,
            ..Round::default()
        };
        self.check_board();
    }

    pub(super) fn type_given(&mut self, shape: u8) {
        self.put(shape);
        if self.follows_format(2) && !self.was_typed {
            self.play_typed();
        }
    }
}
