//! The saved game, which is loaded into a new one. Each version has added a part.

use chrono::{Datelike, NaiveDate};
use pocketcade_kernel::{Game, Tape};
use pocketcade_sudoku_levels::{LEVELS, Screen};
use pocketcade_sudoku_solver::{Grade, Grid, Technique, Variant};

use super::sheet::Sheet;
use super::typing::Shelved;
use super::undo::{transfer_list, transfer_shapes};
use super::{LargeSudoku, PuzzleSource, Round, WHOLE_HINT};

/// Passes on the bytes that the handheld's game has before its board, and no more.
struct Screens<'a, T> {
    tape: &'a mut T,
    left: u8,
}

impl<T: Tape> Tape for Screens<'_, T> {
    fn byte(&mut self, value: &mut u8) {
        if let Some(left) = self.left.checked_sub(1) {
            self.left = left;
            self.tape.byte(value);
        }
    }

    fn reject(&mut self) {
        self.tape.reject();
    }
}

impl LargeSudoku {
    pub(super) fn transfer_first_part(&mut self, tape: &mut impl Tape) {
        self.base.transfer(&mut Screens { tape, left: 8 });
        self.board.transfer(tape);
        self.source.transfer_first_part(tape, &mut self.former_grade);
        self.round.sheet.transfer_first_part(tape, self.board.cells().size());
        tape.long(&mut self.round.ticks);
        tape.flag(&mut self.round.is_noting);
        tape.flag(&mut self.was_helped);
        let mut shows_hint = self.round.nudge > 0;
        tape.flag(&mut shows_hint);
        if shows_hint && self.round.nudge == 0 {
            self.round.nudge = WHOLE_HINT;
        }
    }

    pub(super) fn transfer_second_part(&mut self, tape: &mut impl Tape) {
        self.round.sheet.transfer_second_part(tape, self.board.cells().size());
        self.source.transfer_second_part(tape);
        self.exercise_origin.transfer(tape);
        if self.practised().is_some() && matches!(self.screen(), Screen::Playing | Screen::Done) {
            tape.require(self.board().givens().extends(&self.exercise_origin));
        }
        self.transfer_selection(tape, 0);
        tape.up_to(&mut self.round.nudge, WHOLE_HINT);
        tape.word(&mut self.hints_taken);
        tape.flag(&mut self.has_dealt);
        tape.flag(&mut self.was_typed);
    }

    pub(super) fn transfer_third_part(&mut self, tape: &mut impl Tape) {
        let mut is_retyping = self.is_retyping();
        tape.flag(&mut is_retyping);
        if !is_retyping {
            return;
        }
        let (is_typing, model) = (self.is_typing(), self.board().cells().emptied());
        let blank = || Box::new(Shelved { board: self.board.clone(), round: Round::default() });
        let Shelved { board, round } = &mut **self.shelved.get_or_insert_with(blank);
        board.transfer(tape);
        tape.require(is_typing && board.cells().emptied() == model);
        round.sheet.transfer_first_part(tape, model.size());
        round.sheet.transfer_second_part(tape, model.size());
        tape.long(&mut round.ticks);
        tape.flag(&mut round.is_noting);
    }

    pub(super) fn transfer_fourth_part(&mut self, tape: &mut impl Tape) {
        let size = self.board.cells().size();
        if let PuzzleSource::Graded(variant, grade) | PuzzleSource::Daily(_, variant, grade) =
            &mut self.source
        {
            variant.transfer(tape);
            tape.require(*grade <= Grade::hardest_for(*variant));
        }
        self.transfer_selection(tape, 128);
        tape.flag(&mut self.round.was_play_refused);
        self.round.sheet.transfer_marks(tape, size);
        self.shelved.iter_mut().for_each(|work| work.round.sheet.transfer_marks(tape, size));
    }

    /// A bit for each of 128 cells, from the `first`.
    fn transfer_selection(&mut self, tape: &mut impl Tape, first: u8) {
        let selection = &mut self.round.selection;
        let own = selection.range(first..=first + 127);
        let mut bytes = own.fold(0u128, |bits, cell| bits | 1 << (cell - first)).to_le_bytes();
        tape.bytes(&mut bytes);
        let bits = u128::from_le_bytes(bytes);
        selection.extend((0..128).filter(|bit| bits >> bit & 1 != 0).map(|bit| first + bit));
        tape.require(
            selection.last().is_none_or(|&it| usize::from(it) < self.board.cells().area()),
        );
    }
}

impl Sheet {
    fn transfer_first_part(&mut self, tape: &mut impl Tape, size: u8) {
        for contents in &mut self.cells[..usize::from(size).pow(2)] {
            transfer_shapes(tape, &mut contents.notes, size);
            transfer_shapes(tape, &mut contents.ruled_out, size);
        }
        self.history.transfer_first_part(tape, size);
    }

    fn transfer_second_part(&mut self, tape: &mut impl Tape, size: u8) {
        for contents in &mut self.cells[..usize::from(size).pow(2)] {
            transfer_shapes(tape, &mut contents.hidden, size);
        }
        self.history.transfer_second_part(tape, size);
    }

    fn transfer_marks(&mut self, tape: &mut impl Tape, size: u8) {
        self.cells[..usize::from(size).pow(2)]
            .iter_mut()
            .for_each(|it| it.marks.transfer(tape, size));
        self.history.transfer_marks(tape, size);
    }
}

impl PuzzleSource {
    /// The sources that only the second part can hold stand here as `Graded`.
    fn transfer_first_part(&mut self, tape: &mut impl Tape, former: &mut Option<Grade>) {
        let graded = |grade: Grade| (2, grade as u8, Vec::new(), 0);
        let (mut kind, mut number, mut puzzles, mut begun) = match *self {
            Self::Levels => (0, 0, Vec::new(), 0),
            Self::Level(level) => (1, level, Vec::new(), 0),
            Self::Graded(_, grade) | Self::Daily(_, _, grade) => graded(grade),
            Self::Sized(_, grade) => graded(former.unwrap_or(grade)),
            Self::Practice(technique) => graded(Grade::of(technique.tenths())),
            Self::Typing(_) => graded(former.unwrap_or(Grade::Easy)),
            Self::List { ref mut puzzles, begun } => (3, 0, std::mem::take(puzzles), begun),
        };
        tape.up_to(&mut kind, 3);
        tape.up_to(&mut number, if kind == 1 { LEVELS } else { 3 });
        transfer_list(tape, &mut puzzles, Grid::default(), |tape, puzzle| puzzle.transfer(tape));
        tape.long(&mut begun);
        match kind {
            1 => *self = Self::Level(number),
            2 if *self == Self::Levels => {
                *self =
                    Self::Graded(Variant::CLASSIC, *former.insert(Grade::ALL[usize::from(number)]))
            }
            3 => *self = Self::List { puzzles, begun },
            _ => {}
        }
    }

    fn transfer_second_part(&mut self, tape: &mut impl Tape) {
        let (mut kind, mut grade, mut technique, mut model) = (0, 0, 0, Grid::default());
        let (mut year, mut month, mut day, mut variant) = (1, 1, 1, Variant::CLASSIC);
        match *self {
            Self::Sized(ref own, its) => (kind, model, grade) = (1, own.clone(), its as u8),
            Self::Daily(date, own, its) => {
                (kind, variant, grade) = (2, own, its as u8);
                (year, month, day) = (date.year() as u16, date.month() as u8, date.day() as u8);
            }
            Self::Practice(own) => (kind, technique) = (3, own as u8),
            Self::Typing(ref own) => (kind, model) = (4, own.clone()),
            _ => {}
        }
        let may_change = kind != 0 || matches!(self, Self::Graded(..));
        tape.up_to(&mut kind, if may_change { 4 } else { 0 });
        tape.up_to(&mut grade, 3);
        tape.byte(&mut technique);
        model.transfer(tape);
        tape.word(&mut year);
        tape.byte(&mut month);
        tape.byte(&mut day);
        let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into());
        let technique = Technique::practised().find(|&it| it as u8 == technique);
        let grade = Grade::ALL[usize::from(grade)];
        match (kind, date.filter(|_| (1..=9999).contains(&year)), technique) {
            (0, Some(_), _) => {}
            (1, Some(_), _) => *self = Self::Sized(model.emptied(), grade),
            (2, Some(date), _) => *self = Self::Daily(date, variant, grade),
            (3, Some(_), Some(technique)) => *self = Self::Practice(technique),
            (4, Some(_), _) => *self = Self::Typing(model.emptied()),
            _ => tape.reject(),
        }
    }
}
