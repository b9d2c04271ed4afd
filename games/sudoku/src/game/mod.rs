//! The game on a large screen: the five levels and free play, with notes, undo, hints and a clock.

mod board;
mod dealing;
mod focus;
mod hint;
mod lcd;
mod marks;
mod migrate;
mod moves;
mod practice;
mod saving;
mod sheet;
mod shell;
mod source;
mod sums;
#[cfg(test)]
mod tests;
mod typing;
mod undo;

use std::cell::OnceCell;
use std::collections::BTreeSet;

use pocketcade_kernel::{Cursor, Game, TICKS_PER_SECOND};
use pocketcade_sudoku_levels::{LARGE, LEVELS, Screen, ShapeSudoku};
use pocketcade_sudoku_solver::{
    Candidates, Dealer, Exercise, Grade, Grid, Technique, grade, solve,
};

pub(crate) use self::board::Board;
pub(crate) use self::focus::Focus;
pub(crate) use self::hint::Hint;
pub(crate) use self::marks::{COLOURS, Marks};
use self::sheet::Sheet;
pub(crate) use self::sheet::bit;
pub(crate) use self::source::PuzzleSource;
use self::typing::{Shelved, Typed};

/// The stage of a hint at which all of it is shown.
const WHOLE_HINT: u8 = 3;

/// Shape Sudoku as every host but the handheld plays it.
#[derive(Clone)]
pub(crate) struct LargeSudoku {
    /// The handheld's game, which has the screens. Its own board stays blank.
    base: ShapeSudoku<LARGE>,
    board: Board,
    pub(crate) source: PuzzleSource,
    /// The grade that was played before `source` last changed. Only saves hold it.
    former_grade: Option<Grade>,
    dealer: Option<Dealer>,
    has_dealt: bool,
    /// The format of the replay that it is playing, if it is.
    pub(crate) replay_format: Option<usize>,
    /// What a link gives for the first puzzle, until that is dealt.
    pub(crate) sent: Option<Grid>,
    /// In practice, the puzzle that the exercise was found in.
    pub(crate) exercise_origin: Grid,
    was_typed: bool,
    shelved: Option<Box<Shelved>>,
    /// Whether placing a shape takes it out of the notes of its peers.
    pub(crate) is_tidy: bool,
    pub(crate) hints_taken: u16,
    /// Whether a hint has been shown for this puzzle, or it has been begun again.
    pub(crate) was_helped: bool,
    analysis: Analysis,
    round: Round,
}

/// What the solver says of the puzzle. Each is found when first needed, so that loading is quick.
#[derive(Clone, Default)]
struct Analysis {
    grade: OnceCell<Grade>,
    solution: OnceCell<Option<Grid>>,
    exercise: OnceCell<Option<Exercise>>,
}

/// All that a restart clears, beside the board.
#[derive(Clone, Default)]
struct Round {
    sheet: Sheet,
    /// The selected cells, if there are several.
    selection: BTreeSet<u8>,
    has_pointed: bool,
    is_noting: bool,
    /// It follows from the board, so it too is found when first needed.
    hint: OnceCell<Hint>,
    nudge: u8,
    ticks: u32,
    was_play_refused: bool,
    typed: Typed,
}

impl LargeSudoku {
    /// The game on its title screen for [`PuzzleSource::Levels`], and dealing for the others.
    pub(crate) fn new(seed: u32, source: PuzzleSource) -> Self {
        let mut base = ShapeSudoku::new(seed);
        match source {
            PuzzleSource::Levels => {}
            PuzzleSource::Level(level) => base.start_level(level.clamp(1, LEVELS)),
            _ => base.start_level(1),
        }
        Self {
            base,
            board: Board::default(),
            source,
            former_grade: None,
            dealer: None,
            has_dealt: false,
            replay_format: None,
            sent: None,
            shelved: None,
            exercise_origin: Grid::default(),
            was_typed: false,
            is_tidy: false,
            hints_taken: 0,
            was_helped: false,
            analysis: Analysis::default(),
            round: Round::default(),
        }
    }

    pub(crate) fn screen(&self) -> Screen {
        self.base.screen()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// Follows any change to the board.
    fn check_board(&mut self) {
        if self.board.is_solved() { self.base.finish() } else { self.base.check_board() }
    }

    /// Whether the player has turned to the board, so that words of welcome may give way.
    pub(crate) fn has_begun(&self) -> bool {
        self.round.has_pointed || self.board.is_touched || self.board.cursor != Cursor::HOME
    }

    /// The level, unless this is free play.
    pub(crate) fn level(&self) -> Option<u8> {
        matches!(self.source, PuzzleSource::Levels | PuzzleSource::Level(_))
            .then(|| self.base.level())
    }

    /// The technique, if this is practice.
    pub(crate) fn practised(&self) -> Option<Technique> {
        if let PuzzleSource::Practice(technique) = self.source { Some(technique) } else { None }
    }

    pub(crate) fn grade(&self) -> Grade {
        *self.analysis.grade.get_or_init(|| grade(self.board().givens()))
    }

    /// Only a puzzle that is being typed in, or that of a damaged save, has none.
    pub(crate) fn solution(&self) -> Option<&Grid> {
        self.analysis.solution.get_or_init(|| solve(self.board().givens()).unique()).as_ref()
    }

    /// Whether the notes hold every candidate that the player has not ruled out.
    pub(crate) fn has_complete_notes(&self) -> bool {
        self.round.sheet.history.has_complete_notes()
    }

    /// The pencil notes of `cell`, with shape 1 in the lowest bit.
    pub(crate) fn notes(&self, cell: u8) -> u16 {
        self.round.sheet.notes(cell)
    }

    pub(crate) fn marks(&self, cell: u8) -> Marks {
        self.round.sheet.marks(cell)
    }

    /// What a hint reasons from.
    pub(crate) fn candidates(&self) -> Candidates {
        self.round.sheet.candidates(self.board())
    }

    /// Whether the mode for pencil notes is on.
    pub(crate) fn is_noting(&self) -> bool {
        self.round.is_noting
    }

    /// How much of a hint is shown: 0 nothing, 1 where to look, 2 also its technique, 3 all.
    pub(crate) fn nudge(&self) -> u8 {
        self.round.nudge
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.round.sheet.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.round.sheet.history.can_redo()
    }

    /// Whole seconds spent on this puzzle.
    pub(crate) fn seconds(&self) -> u32 {
        self.round.ticks / u32::from(TICKS_PER_SECOND)
    }

    /// As [`Game::quiet_ticks`], for one view: a large one has the clock, and the LCD a blinking dot.
    pub(crate) fn quiet_ticks_in_view(&self, is_large: bool) -> u8 {
        match (self.screen(), is_large) {
            (Screen::Playing, true) => {
                TICKS_PER_SECOND - 1 - (self.round.ticks % u32::from(TICKS_PER_SECOND)) as u8
            }
            // Never for ever, since the clock counts unseen.
            (Screen::Playing, false) => self.base.quiet_ticks().min(u8::MAX - 1),
            _ => self.base.quiet_ticks(),
        }
    }
}
