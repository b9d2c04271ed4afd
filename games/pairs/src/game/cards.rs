//! The very cards of a table, as the option `cards` of a link names them.
//!
//! It has a number for each place, with dashes between: twice the place of the card's pair in the
//! deck, plus 1 for the pair's second card.

use pocketcade_kernel::Game;
use pocketcade_pairs_rules::{FACES, Level};

use super::LargePairs;
use crate::deck::Hand;

impl LargePairs {
    pub(crate) fn cards(&self) -> String {
        let number = |place| {
            let (pair, side) =
                self.card_of_deck(place).unwrap_or((self.round.table.peek(place).into(), 0));
            (2 * usize::from(pair) + side).to_string()
        };
        Vec::from_iter((0..self.size().cards()).map(number)).join("-")
    }

    /// Deals `cards` in a new game, if they are a table that its rules could deal.
    pub(crate) fn lay_out(&mut self, cards: &str) -> Option<()> {
        let numbers: Vec<u16> =
            cards.split('-').take(99).map(|it| it.parse::<u16>().ok()).collect::<Option<_>>()?;
        if self.rules.table.is_none() {
            let level =
                Level::ALL.into_iter().find(|it| usize::from(it.cards()) == numbers.len())?;
            self.rules.can_fill(level.into()).then(|| self.round.set_level(level))?;
            self.deal_cards(&[]);
        }
        // The first card of each pair, in the order in which they lie.
        let mut firsts: Vec<u16> = Vec::new();
        let mut face_of = |number: u16| {
            let known = firsts.iter().position(|first| first / 2 == number / 2);
            let is_twin = known.is_none_or(|face| firsts[face] != number);
            firsts.extend(known.is_none().then_some(number));
            is_twin.then(|| known.unwrap_or(firsts.len() - 1) as u8)
        };
        let faces: Vec<u8> = match &self.rules.deck {
            Some(_) => numbers.iter().map(|&number| face_of(number)).collect::<Option<_>>()?,
            None => numbers
                .iter()
                .map(|&it| u8::try_from(it / 2).ok().filter(|&it| it < FACES))
                .collect::<Option<_>>()?,
        };
        if let Some(deck) = &self.rules.deck {
            self.hand = Hand::of(deck, firsts.iter().map(|first| (first / 2, first % 2 == 1)))?;
        }
        self.round.table.lay(&faces);
        self.restart();
        self.is_open_to_favour = false;
        let is_whole = faces.len() == usize::from(self.size().cards());
        (is_whole && self.round.table.is_sound(self.round.level())).then_some(())
    }
}
