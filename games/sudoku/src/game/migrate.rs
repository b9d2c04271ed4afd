//! What earlier releases stored, and the rules that their replays count on.

use pocketcade_kernel::Tape;

use super::typing::{SECONDS_TO_TYPE_ON, Shelved};
use super::{Board, LargeSudoku, Round};

impl LargeSudoku {
    /// A save of version 1 ends after the first part, one of version 2 after the second, and so
    /// on. The rest keeps the values of a new game.
    pub(crate) fn transfer_version(&mut self, version: u32, tape: &mut impl Tape) {
        self.transfer_first_part(tape);
        if version > 1 {
            self.transfer_second_part(tape);
        }
        if version > 2 {
            self.transfer_third_part(tape);
        }
    }

    /// Whether it is playing a replay of `format` or an earlier one.
    ///
    /// In format 1 a 9×9 follows every list. Up to format 2, a typed puzzle begins as soon as it
    /// has one solution. Up to format 3, a hint in practice is the easiest deduction.
    pub(super) fn follows_format(&self, format: usize) -> bool {
        self.replay_format.is_some_and(|own| own <= format)
    }

    /// Up to format 2, going back to typing makes the answers givens, and the round begins anew.
    pub(super) fn make_answers_givens(&mut self, work: &mut Shelved) {
        self.was_helped |= self.seconds() > SECONDS_TO_TYPE_ON;
        (work.board, work.round) = (Board::new(work.board.cells().clone()), Round::default());
    }
}
