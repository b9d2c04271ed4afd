//! What earlier releases stored.

use pocketcade_kernel::Tape;
use pocketcade_words::{Message, message};
use serde::Deserialize;

use crate::deck::label::{tidy, tidy_name};
use crate::deck::{Cards, Deck, Face};
use crate::game::DECK_STREAM;
use crate::list::{Separator, rows};

/// What the first release stored the best score of each level under.
pub(crate) const RECORD_KEYS: [&str; 3] =
    ["Matching Pairs, Easy", "Matching Pairs, Medium", "Matching Pairs, Hard"];
/// In a save of version 1, where the flag for the relaxed way lies. The rival's code follows it.
const RELAXED_AT: usize = 47;

/// A save of version 1 as one of version 2, which adds the rules before it, and the deck's chance
/// and the top of each pile after it. Loading the result checks it.
pub(crate) fn from_version_1(bytes: &[u8]) -> Option<Vec<u8>> {
    let &[relaxed, rival] = bytes.get(RELAXED_AT..)?.first_chunk()?;
    let (players, skill, sides) = match rival {
        0 => (1, 0, 1),
        1 => (2, 0, 2),
        computer => (1, computer - 1, 2),
    };
    let (table, deck, face_up) = (0, 0, 0);
    let rules = [table, deck, players, skill, relaxed, face_up];
    Some([&rules, bytes, &DECK_STREAM.to_le_bytes(), &vec![0; sides]].concat())
}

/// A save of version 2 as one of version 3, which adds JSON at its end.
pub(crate) fn from_version_2(bytes: &[u8]) -> Vec<u8> {
    const REST: &[u8] = br#"{"before_3":true}"#;
    [bytes, &(REST.len() as u32).to_le_bytes(), REST].concat()
}

/// Loads a deck of words (1) or of photos (2), as a save of version 2 holds it.
pub(crate) fn load_deck(kind: u8, tape: &mut impl Tape) -> Option<Deck> {
    let (name, mut count) = (load_text(tape), 0);
    tape.word(&mut count);
    let mut pair = |_| {
        let (label, mut id) = (load_text(tape), [0; 8]);
        if kind == 1 {
            return [label, load_text(tape)].map(Face::Words);
        }
        tape.bytes(&mut id);
        [(); 2].map(|()| Face::Photo { name: label.clone(), id: u64::from_le_bytes(id) })
    };
    old_deck(name, (0..count).map(&mut pair).collect()).ok()
}

/// What is not UTF-8 loads as empty, which is no label.
fn load_text(tape: &mut impl Tape) -> String {
    let mut length = 0;
    tape.byte(&mut length);
    let mut bytes = vec![0; length.into()];
    tape.bytes(&mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

/// The deck in a link, a replay or an item of the second release, if `value` has one of its forms:
/// JSON that lists photos, or `# NAME` above lines that are all cards.
pub(crate) fn deck_of_value(value: &str) -> Option<Result<Deck, Message>> {
    #[derive(Deserialize)]
    struct Photos {
        name: String,
        photos: Vec<(String, String)>,
    }
    if let Ok(Photos { name, photos }) = serde_json::from_str(value) {
        let photo = |(name, id): (_, String)| {
            Some(Face::Photo { name, id: u64::from_str_radix(&id, 16).ok()? })
        };
        let pairs = photos.into_iter().map(|it| photo(it).map(|face| [face.clone(), face]));
        let pairs = pairs.collect::<Option<_>>().ok_or(message!("pairs-deck-damaged"));
        return Some(pairs.and_then(|pairs| old_deck(name, pairs)));
    }
    let (name, list) = value.strip_prefix("# ")?.split_once('\n')?;
    let split = |separator| rows::split(list, Some(separator), false).take(Deck::MOST_PAIRS + 1);
    let mut separators =
        [Separator::Tab, Separator::Equals, Separator::Semicolon, Separator::Comma].into_iter();
    let is_used = |it: &Separator| {
        split(*it).any(|row| row.cells.len() > 1 && !row.cells.concat().contains('"'))
    };
    let separator = separators.find(is_used).unwrap_or(Separator::Equals);
    let mut pairs = Vec::new();
    for row in split(separator) {
        let labels =
            Vec::from_iter(row.cells.iter().map(|it| tidy(it)).filter(|it| !it.is_empty()));
        let pair = [labels.first()?, labels.last()?].map(|label| Face::Words(label.clone()));
        pairs.extend(Some(pair).filter(|pair| !pairs.contains(pair)));
    }
    Some(old_deck(tidy_name(name), pairs))
}

fn old_deck(name: String, pairs: Vec<[Face; 2]>) -> Result<Deck, Message> {
    Deck::new(Cards { name, pairs, tells_case_apart: true, ..Cards::default() })
}
