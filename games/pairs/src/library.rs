//! The player's own decks.

use pocketcade_console::{Console, Made};
use pocketcade_words::Message;

use crate::NAME;
use crate::deck::Deck;
use crate::deck::label::tidy_name;
use crate::deck::sheet::Sheet;
use crate::list::WordList;

/// What a deck is known by while the program runs, whether or not it has been stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key(u32);

/// A deck as the player has it, with what follows from that.
pub(crate) struct Own {
    pub(crate) key: Key,
    made: Made,
    sheet: Sheet,
    /// It is empty if the text cannot be read.
    pub(crate) list: WordList,
    /// What can be played, or why nothing can yet.
    pub(crate) deck: Result<Deck, Message>,
    is_unstored: bool,
    is_changed_here: bool,
}

impl Own {
    fn new(key: Key, made: Made, mut sheet: Sheet) -> Self {
        let read = WordList::read(&sheet.list, sheet.layout);
        if let Some(title) =
            read.as_ref().ok().and_then(WordList::title).filter(|_| sheet.is_unnamed)
        {
            sheet.name = tidy_name(&title);
        }
        let deck = read.as_ref().map_err(Message::clone).and_then(|list| sheet.deck(list));
        Self {
            key,
            made,
            sheet,
            list: read.unwrap_or_default(),
            deck,
            is_unstored: false,
            is_changed_here: false,
        }
    }

    pub(crate) fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// What it is known by in the store.
    pub(crate) fn id(&self) -> &str {
        self.made.id()
    }

    /// Its id and its slot, which also tell it from a version that was changed apart.
    pub(crate) fn reference(&self) -> String {
        format!("{} {}", self.id(), self.made.slot())
    }

    /// Whether it was this tab or window that made it what it is.
    pub(crate) fn is_changed_here(&self) -> bool {
        self.is_changed_here
    }

    fn is_due(&self) -> bool {
        self.is_unstored && !(self.sheet.is_empty() && self.id().is_empty())
    }

    /// Makes a change, for [`Library::store`].
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Sheet)) {
        let mut sheet = self.sheet.clone();
        change(&mut sheet);
        if sheet != self.sheet {
            *self = Self {
                is_unstored: true,
                is_changed_here: true,
                ..Self::new(self.key, self.made.clone(), sheet)
            };
        }
    }

    /// Changes some rows of the list. The others are read as before, whatever a fresh guess says.
    pub(crate) fn change_rows(&mut self, change: impl FnOnce(&mut String)) {
        let (layout, had_columns) = (self.list.layout(), self.list.separator.is_some());
        self.change(|sheet| change(&mut sheet.list));
        if had_columns && self.list.layout() != layout {
            self.change(|sheet| sheet.layout = layout);
        }
    }
}

/// The decks, oldest first.
#[derive(Default)]
pub(crate) struct Library {
    decks: Vec<Own>,
    keys: u32,
}

impl Library {
    pub(crate) fn decks(&self) -> impl Iterator<Item = &Own> {
        self.decks.iter()
    }

    pub(crate) fn get(&self, key: Key) -> Option<&Own> {
        self.decks().find(|own| own.key == key)
    }

    pub(crate) fn get_mut(&mut self, key: Key) -> Option<&mut Own> {
        self.decks.iter_mut().find(|own| own.key == key)
    }

    /// The one with this [reference](Own::reference). Earlier releases knew a deck by the number in
    /// its file's name.
    pub(crate) fn find(&self, reference: &str) -> Option<Key> {
        let slot = format!("{NAME}.{reference}.item");
        self.decks()
            .find(|own| own.reference() == reference || own.made.slot() == slot)
            .map(|own| own.key)
    }

    /// The name of `own`, with a number if an earlier deck has the same.
    pub(crate) fn title(&self, own: &Own) -> String {
        let earlier = self.decks().take_while(|it| it.key != own.key);
        match earlier.filter(|it| it.sheet.name == own.sheet.name).count() {
            0 => tidy_name(&own.sheet.name),
            count => format!("{} ({})", tidy_name(&own.sheet.name), count + 1),
        }
    }

    /// The one that has the very cards of `deck`.
    pub(crate) fn with_cards_of(&self, deck: &Deck) -> Option<Key> {
        let is_it = |own: &&Own| own.deck.as_ref().is_ok_and(|it| it.has_cards_of(deck));
        self.decks().find(is_it).map(|own| own.key)
    }

    /// Begins a deck. It is stored from its first word or picture on.
    pub(crate) fn add(&mut self, sheet: Sheet) -> Key {
        let key = self.fresh_key();
        self.decks.push(Own {
            is_unstored: true,
            is_changed_here: true,
            ..Own::new(key, Made::default(), sheet)
        });
        key
    }

    /// Makes `deck`, which a link or a file has brought, one of them unless it is already.
    pub(crate) fn bring(&mut self, console: &mut Console, deck: &Deck) -> Key {
        if self.with_cards_of(deck).is_none() {
            console.shelf().adopt(NAME, &Sheet::of_deck(deck).item());
            self.refresh(console);
        }
        // The player may have changed it since it first came, and then has both.
        self.with_cards_of(deck).unwrap_or_else(|| self.add(Sheet::of_deck(deck)))
    }

    pub(crate) fn has_changes(&self) -> bool {
        self.decks().any(Own::is_due)
    }

    pub(crate) fn store(&mut self, console: &mut Console) {
        for own in self.decks.iter_mut().filter(|own| own.is_due()) {
            own.is_unstored = false;
            console.shelf().keep(NAME, &mut own.made, own.sheet.item());
        }
    }

    /// Follows what other tabs, windows and imports have done.
    pub(crate) fn refresh(&mut self, console: &mut Console) {
        self.store(console);
        let (unbegun, mut before): (Vec<_>, Vec<_>) =
            self.decks.drain(..).partition(|own| own.id().is_empty());
        let known = before.iter().map(|own| own.made.clone()).collect();
        for made in console.shelf().items(NAME, known) {
            let same = before
                .iter()
                .position(|own| own.made.slot() == made.slot() && own.id() == made.id());
            let own = match same.map(|index| before.remove(index)) {
                Some(own) if own.made.item() == made.item() => Some(Own { made, ..own }),
                older => {
                    let key = older.map_or_else(|| self.fresh_key(), |own| own.key);
                    Sheet::of_item(&made.item().text).map(|sheet| Own::new(key, made, sheet))
                }
            };
            self.decks.extend(own);
        }
        self.decks.extend(unbegun);
    }

    /// Removes a deck for good. The rounds that are played with it go on.
    pub(crate) fn remove(&mut self, console: &mut Console, key: Key) {
        self.decks.retain(|own| {
            own.key != key || !(own.id().is_empty() || console.shelf().remove(NAME, &own.made))
        });
        self.refresh(console);
    }

    fn fresh_key(&mut self) -> Key {
        self.keys += 1;
        Key(self.keys)
    }
}
