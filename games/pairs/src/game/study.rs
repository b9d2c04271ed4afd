//! The pairs that a player has confused, and dealing those again.

use pocketcade_kernel::{Game, Phase};
use pocketcade_pairs_rules::Screen;
use serde::{Deserialize, Serialize};

use super::LargePairs;
use crate::deck::{BuiltIn, Deck, Hand};
use crate::size::{BySize, Size};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Study {
    /// A bit for each place whose card has been seen in an earlier attempt.
    seen: u64,
    /// A bit for each face of the table whose pair has been confused.
    missed: u32,
    /// In a round of the missed pairs: the pairs of the usual table, or 0 for the levels.
    pub(super) usual_table: Option<u8>,
}

impl Study {
    pub(super) fn restart(&mut self) {
        (self.seen, self.missed) = (0, 0);
    }
}

impl LargePairs {
    /// The deck, if there is something to learn from it.
    pub(crate) fn studied_deck(&self) -> Option<&Deck> {
        self.rules.deck.as_ref().filter(|deck| deck.built_in != Some(BuiltIn::Pictures))
    }

    /// The places in the deck of the pairs on the table, each with whether it has been confused.
    pub(crate) fn results(&self) -> impl Iterator<Item = (u16, bool)> {
        let faces = 0..self.studied_deck().map_or(0, |_| self.size().pairs());
        faces.filter_map(|face| Some((self.hand.index(face)?, self.study.missed >> face & 1 != 0)))
    }

    pub(crate) fn missed(&self) -> Vec<u16> {
        self.results().filter_map(|(pair, is_missed)| is_missed.then_some(pair)).collect()
    }

    /// Follows an attempt whose second card has just been turned at `second`.
    ///
    /// A miss is no guess if the first card's match had been seen, or if both that were turned had.
    pub(super) fn note_attempt(&mut self, second: u8) {
        let Some(first) = self.places_up().find(|&place| place != second) else { return };
        let face = |place| self.round.table.peek(place);
        let was_seen = |place: u8| self.rules.face_up || self.study.seen >> place & 1 != 0;
        let mut others = (0..self.size().cards()).filter(|&place| place != first);
        let knew_match = others.any(|place| face(place) == face(first) && was_seen(place));
        let knew_both = was_seen(first) && was_seen(second);
        if self.round.verdict() == Some(false) && !self.is_computer_playing() {
            let missed = u32::from(knew_match || knew_both) << face(first)
                | u32::from(knew_both) << face(second);
            self.study.missed |= missed;
        }
        self.study.seen |= 1 << first | 1 << second;
    }

    /// After a round, deals a table of the pairs that were missed. The next is of the usual size.
    pub(crate) fn review(&mut self) {
        let missed = self.missed();
        if self.round.screen() != Screen::Over
            || self.phase() != Phase::Outside
            || missed.is_empty()
        {
            return;
        }
        self.study.usual_table.get_or_insert(self.rules.table.map_or(0, Size::pairs));
        self.restart();
        self.round.new_game();
        self.set_table(Size::of(missed.len() as u8).or(Some(Size::SMALLEST)));
        self.deal_named_table(&missed);
        self.is_open_to_favour = false;
    }

    /// Draws the hand of a table that has just been dealt again, with up to half of it from `pairs`.
    pub(crate) fn favour(&mut self, pairs: &[u16]) {
        let is_open =
            std::mem::take(&mut self.is_open_to_favour) && self.phase() == Phase::Untouched;
        if let Some(deck) = self.rules.deck.as_ref().filter(|_| is_open) {
            let mut first =
                Vec::from_iter(pairs.iter().map(|&pair| (self.deck_chance.bits(), pair)));
            first.sort_unstable();
            let half = first.into_iter().take(self.size().pairs().div_ceil(2).into());
            let first = Vec::from_iter(half.map(|(_, pair)| pair));
            self.hand = Hand::draw(deck, self.size(), &first, &mut self.deck_chance);
        }
    }

    pub(super) fn set_table(&mut self, table: Option<Size>) {
        (self.rules.table, self.round.table.layout) = (table, BySize(table));
    }
}
