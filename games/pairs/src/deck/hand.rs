//! Drawing a round's pairs from a deck, so that no two of them share a label.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;
use pocketcade_kernel::{Chance, Tape};

use super::{Cards, Deck, Face};
use crate::size::Size;

/// The pairs on the table, in the order of the table's faces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand(Vec<Drawn>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Drawn {
    /// The pair's place in the deck.
    index: u16,
    /// Whether its second card lies before its first.
    is_swapped: bool,
}

impl Hand {
    /// A hand for a table of `size`, which `deck` must be able to fill. The pairs at `first` are
    /// taken before all others.
    pub(crate) fn draw(deck: &Deck, size: Size, first: &[u16], chance: &mut Chance) -> Self {
        let heads = chance.below(2) == 0;
        let suits = |&index: &u16| deck.built_in.is_none_or(|deck| deck.suits(index, size, heads));
        let suited = (0..deck.pairs.len() as u16).filter(|it| suits(it) || first.contains(it));
        let shuffled =
            BTreeSet::from_iter(suited.map(|it| (!first.contains(&it), chance.bits(), it)));
        let order = Vec::from_iter(shuffled.into_iter().map(|(.., index)| index));
        let drawn = |index| Drawn { index, is_swapped: chance.below(2) == 0 };
        Self(distinct(deck, &order, size).into_iter().map(drawn).collect())
    }

    /// The hand of these pairs, each with whether its second card lies first, if they can lie together.
    pub(crate) fn of(deck: &Deck, pairs: impl Iterator<Item = (u16, bool)>) -> Option<Self> {
        let hand = Self(pairs.map(|(index, is_swapped)| Drawn { index, is_swapped }).collect());
        hand.is_sound(deck).then_some(hand)
    }

    /// The place in the deck of the table's `face`.
    pub(crate) fn index(&self, face: u8) -> Option<u16> {
        Some(self.0.get(usize::from(face))?.index)
    }

    /// The place in the deck of the earlier or the later card with the table's `face`, and its side.
    pub(crate) fn card(&self, face: u8, is_later: bool) -> Option<(u16, usize)> {
        let drawn = self.0.get(usize::from(face))?;
        Some((drawn.index, usize::from(is_later != drawn.is_swapped)))
    }

    pub(crate) fn transfer(&mut self, tape: &mut impl Tape, deck: &Deck, size: Size) {
        self.0.resize(size.pairs().into(), Drawn::default());
        for drawn in &mut self.0 {
            tape.word(&mut drawn.index);
            tape.flag(&mut drawn.is_swapped);
        }
        tape.require(self.is_sound(deck));
    }

    fn is_sound(&self, deck: &Deck) -> bool {
        let order = Vec::from_iter(self.0.iter().map(|drawn| drawn.index));
        let is_in_deck = order.iter().all(|&index| usize::from(index) < deck.pairs.len());
        is_in_deck && first_distinct(deck, &order, Size::LARGEST) == order
    }
}

pub(super) fn largest_table(cards: &Cards) -> u8 {
    distinct(cards, &Vec::from_iter(0..cards.pairs.len() as u16), Size::LARGEST).len() as u8
}

/// Enough of the pairs at `order` to fill a table of `size`, or else as many as can lie together.
fn distinct(cards: &Cards, order: &[u16], size: Size) -> Vec<u16> {
    let first = first_distinct(cards, order, size);
    if first.len() == usize::from(size.pairs()) {
        return first;
    }
    first_distinct(cards, &most_distinct(cards, order), size)
}

fn first_distinct(cards: &Cards, order: &[u16], size: Size) -> Vec<u16> {
    let mut taken = BTreeSet::new();
    let is_free = |&index: &u16| {
        let labels = labels(cards, index);
        let is_free = !labels.iter().any(|label| taken.contains(label));
        if is_free {
            taken.extend(labels);
        }
        is_free
    };
    order.iter().copied().filter(is_free).take(size.pairs().into()).collect()
}

/// Taking pairs as they come can fall short: `b = c` shuts out both `a = b` and `c = d`. With
/// labels as nodes and pairs as edges, the most that can lie together are a maximum matching.
fn most_distinct(cards: &Cards, order: &[u16]) -> Vec<u16> {
    let (mut graph, mut nodes) = (UnGraph::<(), u16>::default(), BTreeMap::new());
    for &index in order {
        let [first, second] = labels(cards, index)
            .map(|label| *nodes.entry(label).or_insert_with(|| graph.add_node(())));
        // A matching leaves out loops, so two like cards get an end of their own.
        let second = if first == second { graph.add_node(()) } else { second };
        graph.add_edge(first, second, index);
    }
    let matching = maximum_matching(&graph);
    matching.edges().filter_map(|(a, b)| Some(graph[graph.find_edge(a, b)?])).collect()
}

/// The labels of a pair, as they are compared with those of another.
fn labels(cards: &Cards, index: u16) -> [String; 2] {
    let labels = cards.pairs[usize::from(index)].each_ref().map(Face::label);
    if cards.tells_case_apart { labels } else { labels.map(|label| label.to_lowercase()) }
}
