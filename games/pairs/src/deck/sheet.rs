//! A player's deck as they write it, which is how it is kept. It need not make a deck yet.

use pocketcade_console::Item;
use pocketcade_words::{Message, message};
use serde::{Deserialize, Serialize};

use super::label::{LONGEST_LABEL, shortened, tidy, tidy_name};
use super::{Cards, Deck, Face, Languages, is_default, option, photos};
use crate::list::{Layout, WordList};
use crate::size::Size;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    /// Whether nobody has chosen `name`, so that a title or a file may.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_unnamed: bool,
    /// The word list, as it was typed.
    pub(crate) list: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) layout: Layout,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pictures: Vec<Picture>,
    /// Whether a picture matches its caption, and not itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) has_captions: bool,
    /// Where one is not set, the list's heading may name it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) languages: Languages,
}

/// A photo or a built-in picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub(crate) face: Face,
    pub(crate) caption: String,
    /// Whether it makes a pair with the one before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_second: bool,
}

impl From<Face> for Picture {
    fn from(face: Face) -> Self {
        Self { caption: face.label(), face, is_second: false }
    }
}

impl Sheet {
    /// The one in an item with this `text`. An earlier release kept a deck as its option's value.
    pub(crate) fn of_item(text: &str) -> Option<Self> {
        serde_json::from_str(text)
            .ok()
            .or_else(|| Some(Self::of_deck(&option::parse(text).ok()?.0)))
    }

    pub(crate) fn of_deck(deck: &Deck) -> Self {
        let (mut words, mut pictures, mut has_captions) = (Vec::new(), Vec::new(), false);
        for pair in &deck.pairs {
            match pair {
                [Face::Words(first), Face::Words(second)] => {
                    words.push([first, second].map(String::clone))
                }
                [Face::Words(caption), face] | [face, Face::Words(caption)] => {
                    has_captions = true;
                    pictures.push(Picture { caption: caption.clone(), ..face.clone().into() });
                }
                [first, second] => {
                    pictures.push(first.clone().into());
                    let partner = Picture { is_second: true, ..second.clone().into() };
                    pictures.extend((first != second).then_some(partner));
                }
            }
        }
        let ((list, layout), Cards { name, languages, .. }) = (WordList::write(&words), &**deck);
        let (name, languages) = (name.clone(), languages.clone());
        Self { name, is_unnamed: false, list, layout, pictures, has_captions, languages }
    }

    pub(crate) fn item(&self) -> Item {
        let attachments = photos::attachment_names(self.pictures.iter().map(|it| &it.face));
        Item { text: serde_json::to_string(self).unwrap_or_default(), attachments }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.list.trim().is_empty() && self.pictures.is_empty()
    }

    /// Those that are set, or else those that the heading of its `list` names.
    pub(crate) fn languages(&self, list: &WordList) -> Languages {
        [0, 1].map(|side| self.languages[side].clone().or(list.languages[side].clone()))
    }

    /// The deck of its pictures and its `list`, or why they make none.
    pub(crate) fn deck(&self, list: &WordList) -> Result<Deck, Message> {
        let words = list.pairs().map(|pair| pair.clone().map(Face::Words));
        let pairs = self.picture_pairs().into_iter().chain(words).collect();
        let (name, languages) = (tidy_name(&self.name), self.languages(list));
        let deck = Deck::new(Cards { name, pairs, languages, tells_case_apart: false })?;
        Size::of(deck.largest_table).map(|_| deck).ok_or(message!("pairs-own-too-few"))
    }

    pub(crate) fn photo_count(&self) -> usize {
        self.pictures.iter().filter(|it| matches!(it.face, Face::Photo { .. })).count()
    }

    /// Takes out a picture. One that it was paired with stays, alone.
    pub(crate) fn remove_picture(&mut self, index: usize) {
        self.pictures.remove(index);
        self.pictures.iter_mut().skip(index).take(1).for_each(|next| next.is_second = false);
    }

    /// A photo is known by its caption, with a number if another has the same.
    fn picture_pairs(&self) -> Vec<[Face; 2]> {
        let caption = |picture: &Picture| {
            let caption = tidy(&picture.caption.replace(char::is_control, " "));
            Some(shortened(&caption, LONGEST_LABEL)).filter(|it| !it.is_empty())
        };
        let photo = |picture: &Picture| {
            let Face::Photo { name, id } = &picture.face else { return None };
            Some((caption(picture).unwrap_or(name.clone()), *id))
        };
        let named = photos::distinct(self.pictures.iter().filter_map(photo));
        let face = |picture: &Picture| {
            let own = photo(picture).and_then(|(_, id)| named.iter().find(|it| it.1 == id));
            own.cloned().map_or(picture.face.clone(), |(name, id)| Face::Photo { name, id })
        };
        let pair = |pictures: &[Picture]| {
            let words = || caption(&pictures[0]).filter(|_| self.has_captions).map(Face::Words);
            let second = pictures.get(1).map(face).or_else(words);
            [face(&pictures[0]), second.unwrap_or_else(|| face(&pictures[0]))]
        };
        self.pictures.chunk_by(|first, next| next.is_second && !first.is_second).map(pair).collect()
    }
}
