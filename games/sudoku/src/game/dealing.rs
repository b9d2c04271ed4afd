//! Which puzzle comes next, and how its round begins.

use chrono::Datelike;
use pocketcade_kernel::{Chance, Game};
use pocketcade_sudoku_levels::{self as levels, deal};
use pocketcade_sudoku_solver::{Dealer, Exercise, Grade, Grid, Solutions, Variant};

use super::sheet::Sheet;
use super::{Analysis, Board, LargeSudoku, PuzzleSource, Round};

impl LargeSudoku {
    /// Does a slice of the work toward the next puzzle, and begins it once it is there.
    pub(super) fn deal_slice(&mut self) {
        let Some(puzzle) = self.next_puzzle() else { return };
        if self.level().is_none() {
            // Free play stays on level 1, so that "next" never runs out of levels.
            self.base.start_level(1);
        }
        (self.has_dealt, self.was_helped, self.was_typed) = (true, false, false);
        (self.dealer, self.hints_taken, self.shelved) = (None, 0, None);
        self.begin_puzzle(puzzle);
        if let Some(typed) = self.sent.take() {
            self.enter(&typed);
            self.round.was_play_refused = self.typed_solutions() == Some(&Solutions::None);
        }
    }

    pub(super) fn begin_puzzle(&mut self, givens: Grid) {
        (self.board, self.analysis) = (Board::new(givens), Analysis::default());
        self.begin_round();
    }

    pub(super) fn begin_round(&mut self) {
        self.base.restart();
        self.board = Board::new(self.board.givens().clone());
        let notes = |exercise: &Exercise| Sheet::with_notes(self.board(), &exercise.candidates);
        self.round =
            Round { sheet: self.exercise().map(notes).unwrap_or_default(), ..Round::default() };
    }

    /// `None` while there is more work to do.
    fn next_puzzle(&mut self) -> Option<Grid> {
        match self.source {
            PuzzleSource::Levels | PuzzleSource::Level(_) => {
                Some(self.sent.take().unwrap_or_else(|| self.of_level(self.base.level())))
            }
            PuzzleSource::List { ref puzzles, ref mut begun } => {
                let Some(puzzle) = puzzles.get(*begun as usize) else {
                    (self.source, self.former_grade) =
                        (self.source_after_list(), Some(self.grade()));
                    return None;
                };
                *begun += 1;
                Some(puzzle.clone())
            }
            PuzzleSource::Typing(ref model) => Some(model.clone()),
            PuzzleSource::Graded(variant, grade) => {
                self.work(|chance| Dealer::like(variant, grade, chance.bits()))
            }
            PuzzleSource::Sized(ref model, _) if model.boxes().is_none() && model.size() <= 6 => {
                let level = nearest_level(model.size(), self.board().givens().count_filled());
                Some(self.of_level(level))
            }
            PuzzleSource::Sized(ref model, grade) => {
                let model = model.clone();
                self.work(|chance| Dealer::like(&model, grade, chance.bits()))
            }
            PuzzleSource::Daily(_, variant, grade) if self.has_dealt => {
                self.source = PuzzleSource::Graded(variant, grade);
                None
            }
            PuzzleSource::Daily(date, variant, grade) => {
                self.work(|_| Dealer::daily(date.num_days_from_ce(), variant, grade))
            }
            PuzzleSource::Practice(technique) => {
                let dealer = |chance: &mut Chance| Dealer::practising(technique, chance.bits());
                let origin = self.sent.take().or_else(|| self.work(dealer))?;
                let position = Exercise::find(&origin, technique)?.grid;
                (position != *self.board().givens()).then(|| {
                    self.exercise_origin = origin;
                    position
                })
            }
        }
    }

    fn work(&mut self, new_dealer: impl FnOnce(&mut Chance) -> Dealer) -> Option<Grid> {
        self.dealer.get_or_insert_with(|| new_dealer(&mut self.base.chance)).work()
    }

    fn of_level(&mut self, level: u8) -> Grid {
        let mut puzzle = <levels::Grid>::EMPTY;
        deal(level, &mut self.base.chance, &mut puzzle);
        Grid::from(&puzzle)
    }

    /// After the last puzzle of a list come new ones of its kind and grade.
    fn source_after_list(&self) -> PuzzleSource {
        let last = self.board().givens();
        let grade = self.grade().min(Grade::hardest_for(last));
        if last.is_classic() || self.follows_format(1) {
            PuzzleSource::Graded(Variant::CLASSIC, self.grade())
        } else if last.rules().is_plain() && last.size() <= 9 {
            PuzzleSource::Sized(last.emptied(), grade)
        } else {
            PuzzleSource::Graded(last.into(), grade)
        }
    }
}

/// The level whose puzzles are most like one of this size with so many givens.
fn nearest_level(size: u8, givens: usize) -> u8 {
    match (size, givens) {
        (4, 9..) => 1,
        (4, _) => 2,
        (5, _) => 3,
        (_, 14..) => 4,
        _ => 5,
    }
}
