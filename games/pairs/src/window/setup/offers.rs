//! What there is to choose from, and what choosing it does.

use pocketcade_pairs_rules::Level;
use pocketcade_ui::widgets::Button;
use pocketcade_ui::words::{say, text};

use super::Setup;
use super::tile::{Offer, Tile};
use crate::deck::{BuiltIn, Deck};
use crate::game::{LargePairs, Rules, Skill};
use crate::library::Key;
use crate::size::Size;
use crate::words::{deck_name, level_name};

/// The tables that are offered until the player asks for more.
const USUAL_TABLES: [u8; 7] = [2, 3, 4, 6, 9, 12, 18];

thread_local! {
    static BUILT_IN: Vec<Deck> = BuiltIn::ALL.iter().map(|&deck| deck.into()).collect();
}

impl Setup {
    /// The last lead to the player's own: straight to a first deck, and after that to their list.
    pub(super) fn decks(&self) -> Vec<Tile> {
        let (library, chosen) = (&self.own.library, self.choice.rules.deck.as_ref());
        let tile = |deck: Deck, own: Option<Key>, name: String| {
            let is_on = self.choice.own == own && chosen == Some(&deck);
            Tile::option(Offer::Deck(deck, own), name, is_on)
        };
        // A replay's deck is not the player's.
        let others = built_in(chosen).chain(chosen.filter(|_| self.choice.is_stale()).cloned());
        let others = others.map(|deck| (text(&deck_name(&deck)), deck));
        let own = library.decks().filter_map(|own| {
            Some(tile(own.deck.clone().ok()?, Some(own.key), library.title(own)))
        });
        let last = match library.decks().next() {
            Some(_) => vec![Tile::new(Offer::OwnDecks, say!("pairs-own-title"))],
            None => vec![
                Tile::new(Offer::NewDeck { has_photos: false }, say!("pairs-own-add-words")),
                Tile::new(Offer::NewDeck { has_photos: true }, say!("pairs-own-add-photos")),
            ],
        };
        others.map(|(name, deck)| tile(deck, None, name)).chain(own).chain(last).collect()
    }

    pub(super) fn players(&self) -> Vec<Tile> {
        let Rules { players, computer, .. } = self.choice.rules;
        let people = (1..=Rules::MOST_PLAYERS).map(|count| {
            let name = say!("pairs-view-player-count", count = count);
            Tile::option(Offer::Players(count), name, players == count && computer.is_none())
        });
        let name = say!("pairs-view-computer");
        people.chain([Tile::option(Offer::Computer, name, computer.is_some())]).collect()
    }

    /// The computer's skills take the place of the face-up way, which it does not play.
    pub(super) fn ways(&self) -> Vec<Tile> {
        let Rules { relaxed, face_up, computer, .. } = self.choice.rules;
        let mut tiles = vec![
            Tile::option(Offer::Timed, say!("pairs-view-clock"), !relaxed),
            Tile::option(Offer::Relaxed, say!("pairs-way-relaxed"), relaxed),
        ];
        if computer.is_none() {
            let tile = Tile::new(Offer::FaceUp, say!("pairs-view-face-up"));
            tiles.push(Tile { button: tile.button.on(face_up), is_lit: face_up, ..tile });
            return tiles;
        }
        tiles.extend(Skill::ALL.map(|skill| {
            let name = say!("pairs-way-computer", skill = skill.name());
            let tile = Tile::option(Offer::Skill(skill), name, computer == Some(skill));
            Tile { caption: say!("pairs-view-skill", skill = skill.name()), ..tile }
        }));
        tiles
    }

    pub(super) fn tables(&self, game: &LargePairs) -> Vec<Tile> {
        let is_usual = |size: &Size| USUAL_TABLES.contains(&size.pairs());
        let shows_all =
            self.shows_all_tables || !self.choice.rules.table.as_ref().is_none_or(is_usual);
        let sizes =
            (0..=Size::LARGEST.pairs()).filter_map(Size::of).filter(|it| shows_all || is_usual(it));
        let more = (!shows_all).then(|| Tile::new(Offer::MoreTables, say!("pairs-view-more")));
        sizes.map(|size| self.table(size, game)).chain(more).collect()
    }

    fn table(&self, size: Size, game: &LargePairs) -> Tile {
        let rules = &self.choice.rules;
        let level = Level::ALL.into_iter().find(|&level| size == level.into());
        let pairs = say!("pairs-view-size", pairs = size.pairs());
        let name = level.map_or(pairs.clone(), |level| text(&level_name(level)));
        let best = level.and_then(|level| game.round.best(level));
        let best = best.filter(|_| rules.is_scored() && !rules.face_up);
        let detail = best.map(|best| say!("pairs-best", score = best)).or(level.and(Some(pairs)));
        let tile = Tile::new(Offer::Table(size), name);
        let button = detail.iter().fold(tile.button.enabled(rules.can_fill(size)), Button::value);
        Tile { button, detail, is_lit: rules.table == Some(size), ..tile }
    }

    pub(super) fn take(&mut self, offer: Offer) {
        let rules = &mut self.choice.rules;
        match offer {
            Offer::Deck(deck, own) => (rules.deck, self.choice.own) = (Some(deck), own),
            Offer::NewDeck { has_photos } => self.own.add(has_photos),
            Offer::OwnDecks => self.own.open(),
            Offer::Players(count) => (rules.players, rules.computer) = (count, None),
            Offer::Computer => {
                (rules.players, rules.face_up) = (1, false);
                rules.computer.get_or_insert(Skill::Easy);
            }
            Offer::Timed => rules.relaxed = false,
            Offer::Relaxed => rules.relaxed = true,
            Offer::FaceUp => rules.face_up ^= true,
            Offer::Skill(skill) => rules.computer = Some(skill),
            Offer::Table(size) => rules.table = Some(size),
            Offer::MoreTables => self.shows_all_tables = true,
        }
    }
}

/// Of the alphabets only the language's own is offered, and one that is `chosen` already.
fn built_in(chosen: Option<&Deck>) -> impl Iterator<Item = Deck> {
    let own = say!("pairs-alphabet");
    let is_alphabet = |deck: &Deck| deck.built_in.is_some_and(|it| !it.capitals().is_empty());
    let mut decks = BUILT_IN.with(Vec::clone);
    decks.retain(|it| !is_alphabet(it) || it.name == own || chosen == Some(it));
    decks.sort_by_key(|it| (it.built_in != Some(BuiltIn::Pictures), !is_alphabet(it)));
    decks.into_iter()
}
