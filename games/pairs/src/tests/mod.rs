//! The large game and its decks, from the inside. `UPDATE_EXPECT=1` redraws the pictures.

#[cfg(feature = "window")]
mod console;
mod decks;
mod modes;
mod photos;
mod pictures;
mod random;
mod saves;
mod study;
mod tables;
mod word_lists;

use std::collections::BTreeSet;

use pocketcade_kernel::{Button, Cursor, Game, Lcd, Pausable};
use pocketcade_pairs_rules::Card;
use pocketcade_words::Message;

use crate::deck::{Cards, Deck, Face};
use crate::game::{LargePairs, Round, Rules, Skill};
use crate::size::Size;

fn rules(pairs: u8, deck: impl Into<Option<Deck>>) -> Rules {
    Rules { table: Size::of(pairs), deck: deck.into(), ..Rules::default() }
}

fn two_players() -> Rules {
    Rules { players: 2, ..Rules::default() }
}

fn against(skill: Skill) -> Rules {
    Rules { computer: Some(skill), ..Rules::default() }
}

fn words(list: &str) -> Deck {
    let pair = |pair: &str| <[_; 2]>::from(pair.split_once('=').unwrap()).map(String::from);
    deck_of("Words", list.split(' ').map(pair)).unwrap()
}

fn deck_of(name: &str, pairs: impl Iterator<Item = [String; 2]>) -> Result<Deck, Message> {
    let pairs = pairs.map(|pair| pair.map(Face::Words)).collect();
    Deck::new(Cards { name: name.into(), pairs, ..Cards::default() })
}

/// `^ v < >` are the arrows, `S` is Select and `M` is Menu.
fn button(key: char) -> Button {
    use Button::{Down, Left, Menu, Right, Select, Up};
    [Up, Down, Left, Right, Select, Menu]["^v<>SM".find(key).unwrap()]
}

fn turn(game: &mut LargePairs, places: &[u8]) {
    for &place in places {
        game.point(Cursor::of(place, game.size().columns()));
        game.press(Button::Select);
    }
}

/// The pair, label and place of each card of a new table, so ordered that each two match.
fn cards(game: &LargePairs) -> Vec<(u16, String, u8)> {
    let card = |place| {
        let mut copy = game.clone();
        turn(&mut copy, &[place]);
        (copy.pair(place).unwrap(), copy.face(place).unwrap().label(), place)
    };
    BTreeSet::from_iter((0..game.size().cards()).map(card)).into_iter().collect()
}

fn paired(game: &LargePairs) -> Vec<u8> {
    cards(game).into_iter().map(|(_, _, place)| place).collect()
}

fn lcd(game: &impl Game) -> Lcd {
    let mut lcd = Lcd::new();
    game.draw(&mut lcd);
    lcd
}

fn text(game: &LargePairs) -> String {
    lcd(game).messages().collect::<Vec<_>>().join("|")
}

/// A game behind its pause menu.
#[derive(Clone)]
struct Player(Pausable<LargePairs>);

impl std::ops::Deref for Player {
    type Target = Round;

    fn deref(&self) -> &Round {
        &self.0.game.round
    }
}

impl Player {
    fn new(seed: u32, rules: Rules) -> Self {
        Self(Pausable::new(LargePairs::new(seed, rules).unwrap()))
    }

    /// On Easy, just dealt.
    fn dealt(rules: Rules) -> Self {
        Self::new(0, rules).keys("S").clone()
    }

    fn large(&self) -> &LargePairs {
        &self.0.game
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().for_each(|key| _ = self.0.press(button(key)));
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.0.tick());
        self
    }

    fn turn(&mut self, places: &[u8]) -> &mut Self {
        turn(&mut self.0.game, places);
        self
    }

    fn paired(&self) -> Vec<u8> {
        paired(self.large())
    }

    /// How many cards are down, up and gone.
    fn census(&self) -> [usize; 3] {
        let count = |kind| (0..self.level().cards()).filter(|&it| self.card(it) == kind).count();
        [count(Card::Down), self.large().places_up().count(), count(Card::Gone)]
    }

    fn lcd(&self) -> Lcd {
        lcd(self.large())
    }

    fn text(&self) -> String {
        text(self.large())
    }
}
