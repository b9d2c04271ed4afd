//! The cards, and the rules of turning them.

use pocketcade_kernel::{Chance, Tape};

use crate::Level;

/// The number of different faces.
pub const FACES: u8 = 12;
/// The places of the largest level.
pub(crate) const PLACES: usize = 2 * FACES as usize;

/// Set on the face of a card that has been cleared, so that a restart can bring it back.
const GONE: u8 = 0x80;
const NOWHERE: u8 = u8::MAX;

/// What a player sees at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// A card face down.
    Down,
    /// A card face up, with its face from 0.
    Up(u8),
    /// A cleared place.
    Gone,
}

/// How the cards of a level are laid out. The defaults are the level's own rows and columns.
pub trait Layout: Copy {
    /// Rows of cards.
    fn rows(self, level: Level) -> u8 {
        level.rows()
    }

    /// Cards in a full row.
    fn columns(self, level: Level) -> u8 {
        level.columns()
    }

    /// The number of cards.
    fn cards(self, level: Level) -> u8 {
        level.cards()
    }

    /// How many places are dealt and saved. Every level has the same number, and shows the first.
    fn places(self) -> usize {
        PLACES
    }
}

/// The handheld's layout, which costs the chip no memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByLevel;

impl Layout for ByLevel {}

/// Up to `CAPACITY` cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<L, const CAPACITY: usize> {
    faces: [u8; CAPACITY],
    /// The places of the cards that are up. There is no room for a third.
    up: [u8; 2],
    /// Its places must fit in `CAPACITY`.
    pub layout: L,
}

impl<L: Layout, const CAPACITY: usize> Table<L, CAPACITY> {
    pub(crate) const fn new(layout: L) -> Self {
        Self { faces: [0; CAPACITY], up: [NOWHERE; 2], layout }
    }

    pub(crate) fn deal(&mut self, level: Level, chance: &mut Chance) {
        let places = self.layout.places();
        for (face, place) in self.faces[..places].iter_mut().zip(0..) {
            *face = place / 2;
        }
        chance.shuffle(&mut self.faces[..usize::from(self.layout.cards(level)).min(places)]);
    }

    /// Puts these faces in the first places, in place of those that were dealt there.
    pub fn lay(&mut self, faces: &[u8]) {
        self.faces.iter_mut().zip(faces).for_each(|(own, &face)| *own = face);
    }

    /// Lays the same cards out again, face down.
    pub(crate) fn reset(&mut self) {
        for face in &mut self.faces {
            *face &= !GONE;
        }
        self.up = [NOWHERE; 2];
    }

    pub(crate) fn card(&self, place: u8) -> Card {
        match self.face(place) {
            face if face & GONE != 0 => Card::Gone,
            face if place == self.up[0] || place == self.up[1] => Card::Up(face),
            _ => Card::Down,
        }
    }

    /// Whether the two cards that are up match, if two are.
    pub(crate) fn verdict(&self) -> Option<bool> {
        (self.up[1] != NOWHERE).then(|| self.face(self.up[0]) == self.face(self.up[1]))
    }

    pub(crate) fn has_card_up(&self) -> bool {
        self.up[0] != NOWHERE
    }

    pub(crate) fn has_card_down(&self, level: Level) -> bool {
        (0..self.layout.cards(level)).any(|place| self.card(place) == Card::Down)
    }

    /// Turns up a card that is down, while at most one is up.
    pub(crate) fn turn(&mut self, place: u8) {
        self.up[usize::from(self.has_card_up())] = place;
    }

    /// Clears the two cards that are up if they match, and turns them down if not.
    pub(crate) fn settle(&mut self) {
        if self.verdict() == Some(true) {
            self.clear(self.up[0]);
            self.clear(self.up[1]);
        }
        self.up = [NOWHERE; 2];
    }

    pub(crate) fn transfer(&mut self, tape: &mut impl Tape) {
        let places = self.layout.places();
        tape.bytes(&mut self.faces[..places]);
        tape.bytes(&mut self.up);
    }

    /// Whether a round of `level` can be played to its end from here.
    pub fn is_sound(&self, level: Level) -> bool {
        let cards = self.layout.cards(level);
        let has_one_twin = |place| {
            let face = self.face(place);
            let alike: u8 = (0..cards).map(|other| u8::from(self.face(other) == face)).sum();
            face & !GONE < (self.layout.places() / 2) as u8 && alike == 2
        };
        let is_held = |place| place == NOWHERE || (place < cards && self.card(place) != Card::Gone);
        let [first, second] = self.up;
        (0..cards).all(has_one_twin)
            && is_held(first)
            && is_held(second)
            && (second == NOWHERE || (first != NOWHERE && first != second))
    }

    fn clear(&mut self, place: u8) {
        if let Some(face) = self.faces.get_mut(usize::from(place)) {
            *face |= GONE;
        }
    }

    /// Whether no cards have ever been dealt on it.
    pub fn is_blank(&self) -> bool {
        self.faces == [0; CAPACITY]
    }

    /// The face at `place`, even if it is down or gone.
    pub fn peek(&self, place: u8) -> u8 {
        self.face(place) & !GONE
    }

    fn face(&self, place: u8) -> u8 {
        self.faces[..self.layout.places()].get(usize::from(place)).copied().unwrap_or(GONE)
    }
}
