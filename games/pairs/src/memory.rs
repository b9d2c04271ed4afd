//! The pairs that have been missed and are not known yet, from the game's journal.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::deck::{Deck, Face};
use crate::game::LargePairs;

/// A pair that was missed is known once so many rounds have passed without missing it.
const ROUNDS_TO_KNOW: u8 = 2;

/// A finished round. A pair is there as a checksum, so that no word outlasts its deck.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// A checksum of the table and of how it was played.
    round: u32,
    missed: Vec<u32>,
    /// Those that had been missed before, and were not now.
    found: Vec<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    /// How many more rounds each pair needs.
    owed: BTreeMap<u32, u8>,
    rounds: BTreeSet<u32>,
}

impl Memory {
    pub(crate) fn of_journal(journal: &str) -> Self {
        let mut memory = Self::default();
        let entries =
            journal.lines().filter_map(|line| serde_json::from_str(line.split_once(' ')?.1).ok());
        for Entry { round, missed, found } in entries {
            memory.rounds.insert(round);
            memory.owed.extend(missed.into_iter().map(|pair| (pair, ROUNDS_TO_KNOW)));
            for pair in found {
                let left = memory.owed.remove(&pair).filter(|&owed| owed > 1);
                memory.owed.extend(left.map(|owed| (pair, owed - 1)));
            }
        }
        memory
    }

    /// The places in `deck` of the pairs that are not known yet.
    pub(crate) fn owed_in(&self, deck: &Deck) -> Vec<u16> {
        let pairs = (0..).zip(&deck.pairs).take_while(|_| !self.owed.is_empty());
        pairs
            .filter(|(_, pair)| self.owed.contains_key(&checksum(pair)))
            .map(|(it, _)| it)
            .collect()
    }

    /// The entry for the round that `game` has finished, if that tells anything new.
    pub(crate) fn new_entry(&self, game: &LargePairs) -> Option<String> {
        let (deck, played) = (game.studied_deck()?, (game.round.attempts(), game.round.seconds()));
        let round =
            crc32fast::hash(format!("{} {played:?} {}", game.cards(), deck.name).as_bytes());
        let those = |wanted| {
            let pairs = game.results().filter(move |&(_, is_missed)| is_missed == wanted);
            pairs.map(|(pair, _)| checksum(&deck.pairs[usize::from(pair)]))
        };
        let found = those(false).filter(|pair| self.owed.contains_key(pair)).collect();
        let entry = Entry { round, missed: those(true).collect(), found };
        let is_news = entry.missed.len() + entry.found.len() > 0 && !self.rounds.contains(&round);
        serde_json::to_string(&entry).ok().filter(|_| is_news)
    }
}

pub(crate) fn is_entry(entry: &str) -> bool {
    serde_json::from_str::<Entry>(entry).is_ok()
}

fn checksum(pair: &[Face; 2]) -> u32 {
    crc32fast::hash(pair.each_ref().map(Face::label).join("\n").as_bytes())
}
