//! What was missed, and how it comes back.

use pocketcade_pairs_rules::Screen;

use super::{Player, against, rules, words};
use crate::deck::{BuiltIn, Deck};
use crate::game::{LargePairs, Rules, Skill};
use crate::memory::Memory;

fn products() -> Deck {
    BuiltIn::Times.into()
}

/// Makes the `misses`, given as places in the order of [`Player::paired`], and then clears the table.
fn finish(player: &mut Player, misses: &[[usize; 2]]) {
    let places = player.paired();
    for two in misses
        .iter()
        .map(|two| two.map(|it| places[it]))
        .chain(places.as_chunks().0.iter().copied())
    {
        player.turn(&two).wait(90);
    }
    assert_eq!(player.screen(), Screen::Over);
}

#[test]
fn only_a_pair_whose_cards_had_both_been_seen_is_missed() {
    let missed = |misses: &[[usize; 2]]| {
        let mut player = Player::new(1, rules(4, words("a=b c=d e=f g=h")));
        finish(&mut player, misses);
        player.large().missed()
    };
    assert_eq!(missed(&[[0, 2], [4, 6]]), [0; 0], "first looks are no mistakes");
    assert_eq!(missed(&[[0, 2], [1, 4]]), [0]);
}

#[test]
fn a_round_of_the_missed_pairs_has_them_and_the_usual_table_follows() {
    let mut player = Player::new(1, rules(6, products()));
    finish(&mut player, &[[0, 2], [1, 4], [3, 6], [5, 8]]);
    let sorted = |mut pairs: Vec<u16>| (pairs.sort_unstable(), pairs).1;
    let missed = sorted(player.large().missed());
    player.0.game.review();
    assert_eq!(
        (sorted(player.large().results().map(|it| it.0).collect()), missed.len()),
        (missed, 3)
    );
    finish(&mut player, &[]);
    assert_eq!(player.keys("S").large().size().pairs(), 6);
}

#[test]
fn a_missed_pair_is_dealt_again_until_two_rounds_have_passed_without_missing_it() {
    let (mut journal, mut owed_counts) = (String::new(), Vec::new());
    for seed in 0..3 {
        let memory = Memory::of_journal(&journal);
        let (mut player, owed) =
            (Player::new(seed, rules(4, products())), memory.owed_in(&products()));
        player.0.game.favour(&owed);
        assert!(owed.iter().all(|pair| player.large().results().any(|it| it.0 == *pair)));
        finish(&mut player, if seed == 0 { &[[0, 2], [1, 4]] } else { &[] });
        journal += &format!("2026-01-01 {}\n", memory.new_entry(player.large()).unwrap());
        owed_counts.push(Memory::of_journal(&journal).owed_in(&products()).len());
    }
    assert_eq!(owed_counts, [1, 1, 0]);
}

#[test]
fn a_table_is_dealt_again_from_its_cards_by_any_seed() {
    for rules in
        [rules(5, products()), rules(0, words("a=b c=d e=f g=h i=j k=l m=n")), Rules::default()]
    {
        let mut player = Player::new(1, rules.clone());
        if player.screen() == Screen::Levels {
            player.keys("S");
        }
        let mut other = LargePairs::new(2, rules).unwrap();
        other.lay_out(&player.large().cards()).unwrap();
        assert_eq!(super::cards(&other), super::cards(player.large()));
    }
    for cards in ["", "0-1-2", "0-0-2-3", "0-1-2-4", "0-1-2-9999", "0-1-2-3-4-5"] {
        assert!(
            LargePairs::new(1, rules(2, products())).unwrap().lay_out(cards).is_none(),
            "{cards}"
        );
    }
}

#[test]
fn in_a_relaxed_game_the_computers_miss_turns_back_by_itself() {
    let mut misses = 0;
    for seed in 0..10 {
        let mut player = Player::new(seed, Rules { relaxed: true, ..against(Skill::Easy) });
        let places = player.keys("S").paired();
        player.turn(&[places[0], places[2]]).wait(600);
        assert_eq!(player.census()[1], 2, "a person's miss stays");
        player.turn(&[places[0]]).wait(6000);
        if player.screen() == Screen::Playing {
            misses += 1;
            assert_eq!((player.census()[1], player.large().turn), (0, 0));
        }
    }
    assert!(misses > 0);
}
