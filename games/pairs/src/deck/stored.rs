//! A deck in a save. A player's deck is there whole, so that the round outlives it.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use pocketcade_kernel::Tape;

use super::{BuiltIn, Deck};
use crate::migrate;

// The kinds of deck. A built-in one is stored as `BUILT_IN` plus its place in `BuiltIn::ALL`, and
// the two before that are of earlier releases.
const NONE: u8 = 0;
const BUILT_IN: u8 = 3;
const OWN: u8 = u8::MAX;
/// More than the JSON of any deck.
const MOST_BYTES: usize = 8 << 20;

impl Deck {
    pub(crate) fn transfer(deck: &mut Option<Self>, tape: &mut impl Tape) {
        let before = match deck {
            None => NONE,
            Some(Self { built_in: Some(built_in), .. }) => BUILT_IN + *built_in as u8,
            Some(_) => OWN,
        };
        let mut kind = before;
        tape.byte(&mut kind);
        match kind {
            OWN => transfer_own(deck, tape),
            _ if kind == before => {}
            NONE => *deck = None,
            1..BUILT_IN => *deck = migrate::load_deck(kind, tape),
            _ => *deck = BuiltIn::ALL.get(usize::from(kind - BUILT_IN)).map(|&it| it.into()),
        }
        tape.require(kind == NONE || deck.is_some());
    }
}

/// It is compressed, as a browser has little room and every round of it holds a copy.
fn transfer_own(deck: &mut Option<Deck>, tape: &mut impl Tape) {
    let pack =
        |deck: &Deck| deck.packed.get_or_init(|| compress_to_vec(deck.value.as_bytes(), 6)).clone();
    let before = deck.as_ref().map(pack).unwrap_or_default();
    let mut packed = before.clone();
    transfer_bytes(&mut packed, tape);
    if packed != before {
        let json = decompress_to_vec_with_limit(&packed, MOST_BYTES).unwrap_or_default();
        *deck = serde_json::from_slice(&json).ok().and_then(|cards| Deck::new(cards).ok());
        deck.iter().for_each(|deck| _ = deck.packed.set(packed.clone()));
    }
}

/// Saves or loads the length of `bytes`, and then those.
pub(crate) fn transfer_bytes(bytes: &mut Vec<u8>, tape: &mut impl Tape) {
    let mut length = bytes.len() as u32;
    tape.long(&mut length);
    tape.require(length as usize <= MOST_BYTES);
    bytes.resize(if tape.is_intact() { length as usize } else { 0 }, 0);
    tape.bytes(bytes);
}
