//! All that is chosen before a round.

use pocketcade_console::program::{Refusal, message};
use pocketcade_kernel::Tape;
use pocketcade_pairs_rules::Level;

use super::computer::Skill;
use crate::deck::label::{shortened, tidy};
use crate::deck::{BuiltIn, Deck};
use crate::size::Size;

/// A way to play. The default is the three levels, alone and against the clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    /// A table that is dealt at once, in place of the choice of levels.
    pub(crate) table: Option<Size>,
    /// Without one, the levels deal their own faces and any other table deals pictures.
    pub(crate) deck: Option<Deck>,
    /// How many people take turns.
    pub(crate) players: u8,
    /// The computer, which plays second against one person.
    pub(crate) computer: Option<Skill>,
    /// No clock and no score, and two cards that differ stay up until the next `Select`.
    pub(crate) relaxed: bool,
    /// All cards show, and the player picks the two that belong together.
    pub(crate) face_up: bool,
    /// What the players are called. One that is empty or missing goes by its number.
    pub(crate) names: Vec<String>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            table: None,
            deck: None,
            players: 1,
            computer: None,
            relaxed: false,
            face_up: false,
            names: Vec::new(),
        }
    }
}

impl Rules {
    pub(crate) const MOST_PLAYERS: u8 = 4;
    pub(crate) const LONGEST_NAME: usize = 16;

    /// The names in a `list` with commas between them, each made fit to show.
    pub(crate) fn names_in(list: &str) -> Vec<String> {
        let name =
            |name: &str| shortened(&tidy(&name.replace(char::is_control, " ")), Self::LONGEST_NAME);
        let names = list.trim_end_matches(',').split_terminator(',');
        names.take(Self::MOST_PLAYERS.into()).map(name).collect()
    }

    /// How many take turns, the computer included.
    pub(crate) fn sides(&self) -> u8 {
        self.players + u8::from(self.computer.is_some())
    }

    pub(crate) fn is_match(&self) -> bool {
        self.sides() > 1
    }

    pub(crate) fn is_scored(&self) -> bool {
        !self.relaxed && !self.is_match()
    }

    /// Whether rounds count toward the best score of their level.
    pub(crate) fn keeps_best(&self) -> bool {
        self.is_scored() && self.table.is_none() && !self.face_up
    }

    /// Whether the deck has pairs enough for a table of `size`.
    pub(crate) fn can_fill(&self, size: Size) -> bool {
        self.deck.as_ref().is_none_or(|deck| deck.largest_table >= size.pairs())
    }

    /// The same with pictures in place of a deck that has photos, which are never sent.
    pub(crate) fn without_photos(&self) -> Option<Self> {
        let has_photos = self.deck.as_ref().is_some_and(|deck| deck.has_photos());
        has_photos.then(|| Self { deck: Some(BuiltIn::Pictures.into()), ..self.clone() })
    }

    /// Says what stands in the way of a game, if anything.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let most_players = if self.computer.is_some() { 1 } else { Self::MOST_PLAYERS };
        let size = self.table.unwrap_or(Level::ALL[0].into());
        if !(1..=most_players).contains(&self.players) {
            Err(message!("pairs-refused-rivals").into())
        } else if self.computer.is_some() && self.face_up {
            Err(message!("pairs-refused-face-up").into())
        } else if let Some(deck) = self.deck.as_ref().filter(|_| !self.can_fill(size)) {
            let (has, needs) = (deck.largest_table, size.pairs());
            Err(Refusal::Contents(message!("pairs-refused-small-deck", has = has, needs = needs)))
        } else {
            Ok(())
        }
    }

    pub(super) fn transfer(&mut self, tape: &mut impl Tape) {
        let mut pairs = self.table.map_or(0, Size::pairs);
        tape.byte(&mut pairs);
        self.table = Size::of(pairs);
        tape.require(self.table.is_some() || pairs == 0);
        Deck::transfer(&mut self.deck, tape);
        tape.up_to(&mut self.players, Self::MOST_PLAYERS);
        let mut skill = self.computer.map_or(0, |skill| skill as u8 + 1);
        tape.up_to(&mut skill, Skill::ALL.len() as u8);
        self.computer = skill.checked_sub(1).map(|index| Skill::ALL[usize::from(index)]);
        tape.flag(&mut self.relaxed);
        tape.flag(&mut self.face_up);
        if self.check().is_err() || (self.table.is_some() && self.deck.is_none()) {
            *self = Self::default();
            tape.reject();
        }
    }
}
