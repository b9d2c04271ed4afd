//! The large game: any table, any deck, and up to four players or the computer.

mod cards;
mod computer;
mod draw;
mod play;
mod rules;
mod save;
mod study;

use pocketcade_console::program::Refusal;
use pocketcade_kernel::Chance;
use pocketcade_pairs_rules::{Card, Level, MatchingPairs, Screen};

use self::computer::Computer;
pub(crate) use self::computer::Skill;
pub(crate) use self::rules::Rules;
use self::study::Study;
use crate::deck::{BuiltIn, Face, Hand};
use crate::size::{BySize, Size};

/// Sets the seed that draws from the deck apart from the one that lays the cards out.
pub(crate) const DECK_STREAM: u32 = 0x6465_636B;

/// The cards, the cursor, the clock and the score, which follow the handheld's rules.
pub(crate) type Round = MatchingPairs<BySize, { Size::LARGEST.cards() as usize }>;

/// Matching Pairs by any [`Rules`]. A side is a player or the computer, counted from 0.
#[derive(Clone, Debug)]
pub(crate) struct LargePairs {
    pub(crate) round: Round,
    pub(crate) rules: Rules,
    /// The side to play.
    pub(crate) turn: u8,
    piles: [u8; Rules::MOST_PLAYERS as usize],
    /// For each side, a place that the pair on top of its pile was taken from.
    pile_tops: [Option<u8>; Rules::MOST_PLAYERS as usize],
    computer: Computer,
    /// How long the computer has waited before its next card.
    thinking_ticks: u8,
    deck_chance: Chance,
    hand: Hand,
    study: Study,
    /// Whether chance has just dealt the table, and it may still be dealt for what was missed.
    pub(crate) is_open_to_favour: bool,
    /// In such a replay, and in a round from such a save, the computer's miss in the relaxed way
    /// stays up as a person's does.
    pub(crate) is_replay_before_3: bool,
    is_round_before_3: bool,
}

impl LargePairs {
    /// The game on its choice of levels, or just dealt if `rules` name a table.
    pub(crate) fn new(seed: u32, mut rules: Rules) -> Result<Self, Refusal> {
        rules.check()?;
        if rules.table.is_some() {
            rules.deck.get_or_insert_with(|| BuiltIn::Pictures.into());
        }
        let mut game = Self {
            round: Round::with_layout(seed, BySize(rules.table)),
            rules,
            turn: 0,
            piles: [0; _],
            pile_tops: [None; _],
            computer: Computer::new(seed),
            thinking_ticks: 0,
            deck_chance: Chance::new(seed ^ DECK_STREAM),
            hand: Hand::default(),
            study: Study::default(),
            is_open_to_favour: false,
            is_replay_before_3: false,
            is_round_before_3: false,
        };
        game.deal_named_table(&[]);
        Ok(game)
    }

    /// The level chosen or being played, unless the rules name a table.
    pub(crate) fn level(&self) -> Option<Level> {
        self.rules.table.is_none().then(|| self.round.level())
    }

    pub(crate) fn size(&self) -> Size {
        self.round.table.layout.size(self.round.level())
    }

    /// How the card at `place` lies, counted row by row. Face up, only a picked card is `Up`.
    pub(crate) fn card(&self, place: u8) -> Card {
        if place < self.size().cards() { self.round.card(place) } else { Card::Gone }
    }

    pub(crate) fn is_up(&self, place: u8) -> bool {
        matches!(self.card(place), Card::Up(_))
    }

    /// Whether the card at `place` is up where all cards show, so that it needs a mark.
    pub(crate) fn is_picked(&self, place: u8) -> bool {
        self.rules.face_up && self.is_up(place)
    }

    pub(crate) fn places_up(&self) -> impl Iterator<Item = u8> {
        (0..self.size().cards()).filter(|&place| self.is_up(place))
    }

    /// What the card at `place` shows, if a player can see that.
    pub(crate) fn face(&self, place: u8) -> Option<Face> {
        match self.card(place) {
            Card::Up(_) => self.peek(place),
            Card::Down if self.rules.face_up => self.peek(place),
            _ => None,
        }
    }

    /// The fronts of all the cards that were dealt.
    pub(crate) fn fronts(&self) -> impl Iterator<Item = Face> {
        (0..self.size().cards()).filter_map(|place| self.peek(place))
    }

    /// Which pair of the deck the card at `place` belongs to, if it is up.
    pub(crate) fn pair(&self, place: u8) -> Option<u16> {
        let Card::Up(face) = self.card(place) else { return None };
        self.hand.index(face).or(Some(face.into()))
    }

    pub(crate) fn is_computer_playing(&self) -> bool {
        self.turn == 1 && self.rules.computer.is_some() && self.round.screen() == Screen::Playing
    }

    /// How many pairs each side has found.
    pub(crate) fn piles(&self) -> &[u8] {
        &self.piles[..self.rules.sides().into()]
    }

    pub(crate) fn pairs_found(&self) -> u8 {
        self.piles().iter().sum()
    }

    /// A card of the pair that `side` found last.
    pub(crate) fn top_of_pile(&self, side: u8) -> Option<Face> {
        self.peek(self.pile_tops[usize::from(side)]?)
    }

    /// The side that has more pairs than any other.
    pub(crate) fn leader(&self) -> Option<u8> {
        let most = self.piles().iter().max()?;
        let mut leaders = (0..).zip(self.piles()).filter(|(_, pile)| *pile == most);
        leaders.next().filter(|_| leaders.next().is_none()).map(|(side, _)| side)
    }

    /// The score, once a round that has one is over.
    pub(crate) fn score(&self) -> Option<u16> {
        self.round.score().filter(|_| self.rules.is_scored())
    }

    /// Counts `score`, from another round, toward the best of `level`.
    pub(crate) fn remember_best(&mut self, level: Level, score: u16) {
        let best = &mut self.round.best_scores[level.index()];
        *best = score.max(*best);
    }

    /// The pair of the deck that the card at `place` belongs to, and its side of that.
    pub(crate) fn card_of_deck(&self, place: u8) -> Option<(u16, usize)> {
        let (table, face) = (&self.round.table, self.round.table.peek(place));
        self.hand.card(face, (0..place).any(|other| table.peek(other) == face))
    }

    /// The front of the card at `place`, even if it is down or gone.
    fn peek(&self, place: u8) -> Option<Face> {
        let Some(deck) = &self.rules.deck else {
            return Some(Face::Picture(self.round.table.peek(place)));
        };
        let (pair, side) = self.card_of_deck(place)?;
        Some(deck.pairs.get(usize::from(pair))?[side].clone())
    }
}
