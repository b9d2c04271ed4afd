//! What the pause menu and the LCD ask of the game.

use pocketcade_kernel::{Button, Game, Lcd, Phase, Tape};
use pocketcade_sudoku_levels::Screen;

use super::{LargeSudoku, lcd};

impl Game for LargeSudoku {
    fn phase(&self) -> Phase {
        match self.base.phase() {
            Phase::Untouched if self.board.is_touched => Phase::Underway,
            phase => phase,
        }
    }

    fn press(&mut self, button: Button) {
        self.round.selection.clear();
        match (self.screen(), button) {
            (Screen::Playing, Button::Select) => self.put(self.board().next_shape()),
            (Screen::Playing, _) => {
                let (mut at, size) = (self.board.cursor, self.board.cells().size());
                at.step(button, size, size);
                self.point(at);
            }
            (Screen::Done, Button::Left) => self.restart(),
            _ => self.base.press(button),
        }
    }

    fn draw(&self, lcd: &mut Lcd) {
        lcd::draw(self, lcd);
    }

    fn restart(&mut self) {
        // The player has seen the puzzle, so the new time would not be a fair one.
        self.was_helped |= !self.is_typing();
        self.begin_round();
    }

    fn new_game(&mut self) {
        self.base.new_game();
        (self.round, self.shelved) = Default::default();
    }

    fn transfer(&mut self, tape: &mut impl Tape) {
        self.transfer_first_part(tape);
        self.transfer_second_part(tape);
        self.transfer_third_part(tape);
        self.transfer_fourth_part(tape);
    }

    fn tick(&mut self) {
        if self.screen() == Screen::Playing {
            self.round.ticks = self.round.ticks.saturating_add(1);
        }
        self.base.tick();
    }

    fn quiet_ticks(&self) -> u8 {
        self.quiet_ticks_in_view(true).min(self.quiet_ticks_in_view(false))
    }

    fn deal(&mut self) {
        self.deal_slice();
    }

    fn buzzer_hz(&self) -> u16 {
        self.base.buzzer_hz()
    }
}
