use std::collections::BTreeSet;

use pocketcade_console::program::{Refusal, message};

use super::{cards, rules, words};
use crate::deck::face::PICTURES;
use crate::deck::{BuiltIn, Deck};
use crate::game::LargePairs;

/// The two labels of each pair that `seed` deals.
fn dealt(deck: &Deck, pairs: u8, seed: u32) -> Vec<[String; 2]> {
    let cards = cards(&LargePairs::new(seed, rules(pairs, deck.clone())).unwrap());
    cards.chunks(2).map(|two| [two[0].1.clone(), two[1].1.clone()]).collect()
}

#[test]
fn every_built_in_deck_fills_every_table_with_pairs_that_share_no_label() {
    for (&deck, pairs) in BuiltIn::ALL.iter().flat_map(|deck| (2..=18).map(move |n| (deck, n))) {
        let labels = BTreeSet::from_iter(dealt(&deck.into(), pairs, pairs.into()).concat());
        let sides = if matches!(deck, BuiltIn::Pictures | BuiltIn::Words) { 1 } else { 2 };
        assert_eq!(labels.len(), sides * usize::from(pairs), "{deck:?}");
        assert!(!(labels.contains("I") && labels.contains("l")));
    }
}

#[test]
fn the_two_cards_of_a_pair_belong_together() {
    let value = |label: &str| -> u32 {
        let product =
            |term: &str| term.split('×').map(|n| n.parse::<u32>().unwrap()).product::<u32>();
        label.split(' ').next().unwrap().split('+').map(product).sum()
    };
    for deck in [BuiltIn::Counting, BuiltIn::Sums, BuiltIn::Times] {
        for [first, second] in (0..5).flat_map(|seed| dealt(&deck.into(), 18, seed)) {
            assert!(first != second && value(&first) == value(&second), "{first}, {second}");
        }
    }
    for [big, small] in dealt(&BuiltIn::Letters.into(), 18, 0) {
        assert!(big != small && big.to_lowercase() == small);
    }
}

#[test]
fn rounds_draw_from_the_whole_deck_and_lay_either_card_first() {
    let pictures = (0..60).flat_map(|seed| dealt(&BuiltIn::Pictures.into(), 3, seed).concat());
    assert_eq!(BTreeSet::from_iter(pictures).len(), PICTURES.len());

    let is_capital_first = |&seed: &u32| {
        let cards = cards(&LargePairs::new(seed, rules(2, words("A=a B=b"))).unwrap());
        cards[0].2 < cards[1].2
    };
    assert!((160..240).contains(&(0..400).filter(is_capital_first).count()));
}

#[test]
fn the_romanian_deck_deals_all_31_letters_each_with_its_small_one() {
    let pairs = (0..20).flat_map(|seed| dealt(&BuiltIn::RomanianLetters.into(), 18, seed));
    let pairs = BTreeSet::from_iter(pairs.map(|pair| pair.concat()));
    assert_eq!(pairs.len(), 31);
    assert!(["Ăă", "Ââ", "Îî", "Șș", "Țț"].iter().all(|&pair| pairs.contains(pair)));
}

#[test]
fn a_small_table_counts_only_a_few_dots() {
    let labels = (0..30).flat_map(|seed| dealt(&BuiltIn::Counting.into(), 2, seed));
    let numbers = BTreeSet::from_iter(labels.map(|[number, _]| number));
    assert_eq!(Vec::from_iter(numbers), ["1", "2", "3", "4", "5"]);
}

#[test]
fn a_deck_is_dealt_whenever_enough_of_its_pairs_can_lie_together() {
    // A chain, a ring of three with a tail, and a label that is also a pair by itself.
    let deck = words("b=c a=b c=d p=q q=r r=p r=s x=y x=x y=z");
    assert_eq!(deck.largest_table, 6);
    for seed in 0..40 {
        assert_eq!(dealt(&deck, 6, seed).concat().concat(), "abcdpqrsxxyz");
    }
    let too_small = |has: u8, needs: u8| {
        Err(Refusal::Contents(message!("pairs-refused-small-deck", has = has, needs = needs)))
    };
    assert_eq!(rules(7, deck).check(), too_small(6, 7));
    assert_eq!(rules(0, words("a=b")).check(), too_small(1, 6));
}

#[test]
fn a_deck_keeps_to_its_limits() {
    let deck = |count: usize, label: &str| {
        super::deck_of("Deck", (0..count).map(|n| [n.to_string(), label.to_owned()])).is_ok()
    };
    assert!(deck(5000, &"ă".repeat(80)));
    assert!(!deck(5001, "a") && !deck(2, &"a".repeat(81)) && !deck(2, "") && !deck(2, "\x1b[2J"));
}

#[test]
fn labels_that_differ_only_in_case_are_not_dealt_together() {
    let deck = words("Essen=food essen=eat a=A b=c");
    assert_eq!(deck.largest_table, 3);
    for seed in 0..20 {
        let labels = dealt(&deck, 3, seed).concat().concat();
        assert!(labels.contains("food") != labels.contains("eat"), "{labels}");
    }
}

/// A deck as the player keeps it. This is never to be changed.
#[test]
fn the_frozen_sheet_opens_whole() {
    const SHEET: &str = r#"{"name":"Pets","list":"x;y;z\na;b;c\n#removed: d;e;f","layout":{"separator":"semicolon","columns":[2,0],"has_heading":true},"pictures":[{"face":{"picture":"cat"},"caption":"Katze"},{"face":{"photo":"00000000000000ff","name":"IMG"},"caption":"Rex"},{"face":{"picture":"key"},"caption":"","is_second":true}],"has_captions":true,"languages":["de",null]}"#;
    let sheet = crate::deck::sheet::Sheet::of_item(SHEET).unwrap();
    let deck =
        sheet.deck(&crate::list::WordList::read(&sheet.list, sheet.layout).unwrap()).unwrap();
    let pairs =
        deck.pairs.iter().map(|[first, second]| format!("{}={}", first.label(), second.label()));
    assert_eq!(Vec::from_iter(pairs), ["cat=Katze", "Rex=key", "c=a"]);
    assert_eq!((deck.attachments().len(), deck.languages[0].as_deref()), (1, Some("de")));
}

#[test]
fn a_hundred_and_five_pairs_are_counted_in_romanian_as_five_are() {
    let words = pocketcade_words::Words::new("ro").with_locales(crate::LOCALES);
    let texts =
        [100, 105, 119, 120].map(|pairs| words.text(&message!("pairs-view-size", pairs = pairs)));
    assert_eq!(texts, ["100 de perechi", "105 perechi", "119 perechi", "120 de perechi"]);
}
