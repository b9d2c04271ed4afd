//! Dealing from the deck, taking turns, and the computer's moves.

use pocketcade_kernel::{Button, Cursor, Game, Lcd, Phase, Tape};
use pocketcade_pairs_rules::{Card, Layout, Level, Screen};

use super::computer::THINKING_TICKS;
use super::{LargePairs, Round, draw, save};
use crate::deck::Hand;
use crate::size::Size;

impl LargePairs {
    /// Puts the cursor on a place, as a mouse or a finger does.
    pub(crate) fn point(&mut self, at: Cursor) {
        let is_on_table = self.round.screen() == Screen::Playing && self.size().contains(at);
        if is_on_table && !self.is_computer_playing() {
            self.round.set_cursor(at);
        }
    }

    /// Deals at once if the rules name a table. It scores as the smallest level that holds it.
    pub(super) fn deal_named_table(&mut self, first: &[u16]) {
        let Some(size) = self.rules.table else { return };
        let [easy, medium, hard] = Level::ALL;
        let level = [easy, medium].into_iter().find(|level| level.cards() >= size.cards());
        self.round.set_level(level.unwrap_or(hard));
        self.deal_cards(first);
    }

    /// The pairs of the deck at `first` are taken before all others.
    pub(super) fn deal_cards(&mut self, first: &[u16]) {
        self.is_open_to_favour = true;
        self.round.press(Button::Select);
        if let Some(deck) = &self.rules.deck {
            self.hand = Hand::draw(deck, self.size(), first, &mut self.deck_chance);
        }
    }

    /// Takes an arrow past the levels that the deck cannot fill, and the gap in a short last row.
    fn step(&mut self, arrow: Button) {
        self.round.press(arrow);
        while !(self.rules.can_fill(self.size()) && self.size().contains(self.round.cursor())) {
            self.round.press(arrow);
        }
    }

    fn select(&mut self) {
        let was_down = self.card(self.round.cursor_place()) == Card::Down;
        self.advance(Round::settle);
        if was_down && !self.is_computer_playing() {
            self.turn_card();
        }
    }

    /// Runs a `change` that may settle two cards. A miss then passes the turn, and the end of a
    /// round sets a best score only if the rules keep one.
    fn advance(&mut self, change: impl FnOnce(&mut Round)) {
        let (was_miss, best_scores) = (self.round.verdict() == Some(false), self.round.best_scores);
        change(&mut self.round);
        if was_miss && self.round.verdict().is_none() {
            self.turn = (self.turn + 1) % self.rules.sides();
        }
        if !self.rules.keeps_best() {
            self.round.best_scores = best_scores;
        }
    }

    /// Turns up the card under the cursor.
    fn turn_card(&mut self) {
        self.round.press(Button::Select);
        let place = self.round.cursor_place();
        if let (Card::Up(face), Some(skill)) = (self.card(place), self.rules.computer) {
            self.computer.see(place, face, skill);
        }
        self.note_attempt(place);
        if self.round.verdict() == Some(true) {
            self.piles[usize::from(self.turn)] += 1;
        }
    }

    fn note_top_of_pile(&mut self) {
        if self.round.verdict() == Some(true) {
            let place = self.places_up().next();
            self.pile_tops[usize::from(self.turn)] = place;
        }
    }

    fn is_computer_thinking(&self) -> bool {
        self.is_computer_playing() && self.round.verdict().is_none()
    }

    fn think(&mut self) {
        self.thinking_ticks = (self.thinking_ticks + 1) % THINKING_TICKS;
        if self.thinking_ticks > 0 {
            return;
        }
        let places = self.round.table.layout.places() as u8;
        let cards = Vec::from_iter((0..places).map(|place| self.card(place)));
        if let Some(place) = self.computer.choose(&cards) {
            self.round.set_cursor(Cursor::of(place, self.size().columns()));
            self.turn_card();
        }
    }
}

impl Game for LargePairs {
    fn phase(&self) -> Phase {
        self.round.phase()
    }

    fn press(&mut self, button: Button) {
        match (self.round.screen(), button) {
            (Screen::Levels, Button::Select) => self.deal_cards(&[]),
            (Screen::Playing, Button::Select) => self.select(),
            (Screen::Over, Button::Select) => self.new_game(),
            _ if self.is_computer_playing() => {}
            _ => self.step(button),
        }
        self.note_top_of_pile();
    }

    fn draw(&self, lcd: &mut Lcd) {
        draw::screen(self, lcd);
    }

    fn restart(&mut self) {
        self.round.restart();
        (self.turn, self.piles, self.pile_tops, self.thinking_ticks) = Default::default();
        self.computer.forget_all();
        self.study.restart();
        self.is_round_before_3 = false;
    }

    fn new_game(&mut self) {
        self.restart();
        self.round.new_game();
        self.hand = Hand::default();
        if let Some(pairs) = self.study.usual_table.take() {
            self.set_table(Size::of(pairs));
        }
        self.deal_named_table(&[]);
    }

    fn transfer(&mut self, tape: &mut impl Tape) {
        save::transfer(self, tape);
    }

    fn tick(&mut self) {
        if self.rules.relaxed {
            self.round.buzzer.tick();
            // A person's miss stays up until the next `Select`.
            let turns_back =
                self.is_computer_playing() && !(self.is_replay_before_3 || self.is_round_before_3);
            if self.round.verdict() != Some(false) || turns_back {
                self.advance(Round::tick_countdown);
            }
        } else {
            self.advance(Round::tick);
        }
        if self.is_computer_thinking() {
            self.think();
        }
        self.note_top_of_pile();
    }

    fn quiet_ticks(&self) -> u8 {
        let until_move = THINKING_TICKS - 1 - self.thinking_ticks;
        self.round.quiet_ticks().min(if self.is_computer_thinking() { until_move } else { u8::MAX })
    }

    fn leds(&self) -> u8 {
        self.level().map_or(0, Level::number)
    }

    fn buzzer_hz(&self) -> u16 {
        self.round.buzzer_hz()
    }
}
