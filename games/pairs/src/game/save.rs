//! The game as bytes, in version 3 of its saves.

use pocketcade_kernel::{Game, Tape};
use pocketcade_pairs_rules::{Card, Layout, Level, Screen};
use serde::{Deserialize, Serialize};

use super::computer::THINKING_TICKS;
use super::study::Study;
use super::{LargePairs, Rules};
use crate::deck::{Hand, is_default, transfer_bytes};
use crate::size::{BySize, Size};

pub(super) fn transfer(game: &mut LargePairs, tape: &mut impl Tape) {
    game.rules.transfer(tape);
    game.round.table.layout = BySize(game.rules.table);
    game.round.transfer(tape);
    let (size, is_dealt) = (game.size(), game.round.screen() != Screen::Levels);
    tape.require(size.contains(game.round.cursor()) && game.rules.can_fill(size));
    let is_sound = game.round.table.is_sound(game.round.level());
    tape.require(if is_dealt { is_sound } else { game.rules.table.is_none() });

    transfer_turns(game, tape);
    game.deck_chance.transfer(tape);
    match &game.rules.deck {
        Some(deck) if is_dealt => game.hand.transfer(tape, deck, size),
        _ => game.hand = Hand::default(),
    }
    for side in 0..usize::from(game.rules.sides()) {
        let mut stored = game.pile_tops[side].map_or(0, |place| place + 1);
        tape.up_to(&mut stored, size.cards());
        game.pile_tops[side] = stored.checked_sub(1);
        tape.require(game.pile_tops[side].is_none_or(|place| game.card(place) != Card::Down));
    }
    transfer_rest(game, tape);
}

/// What version 3 added.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rest {
    names: Vec<String>,
    study: Study,
    #[serde(skip_serializing_if = "is_default")]
    before_3: bool,
}

fn transfer_rest(game: &mut LargePairs, tape: &mut impl Tape) {
    let rest = Rest {
        names: game.rules.names.clone(),
        study: game.study.clone(),
        before_3: game.is_round_before_3,
    };
    let mut json = serde_json::to_vec(&rest).unwrap_or_default();
    transfer_bytes(&mut json, tape);
    let Ok(Rest { names, study, before_3 }) = serde_json::from_slice(&json) else {
        return tape.reject();
    };
    let can_return = |pairs| match Size::of(pairs) {
        None => pairs == 0 && game.rules.can_fill(Level::ALL[0].into()),
        Some(size) => game.rules.can_fill(size),
    };
    game.is_round_before_3 = before_3;
    tape.require(study.usual_table.is_none_or(can_return));
    (game.rules.names, game.study) = (Rules::names_in(&names.join(",")), study);
}

fn transfer_turns(game: &mut LargePairs, tape: &mut impl Tape) {
    let (rules, places) = (&game.rules, game.round.table.layout.places() as u8);
    // The format repeats two of the rules here, and has two piles even for one player.
    let rival = rules.computer.map_or(u8::from(rules.is_match()), |skill| 2 + skill as u8);
    let mut repeated = [rules.relaxed.into(), rival];
    tape.bytes(&mut repeated);
    tape.require(repeated == [rules.relaxed.into(), rival]);
    tape.up_to(&mut game.turn, rules.sides() - 1);
    for pile in &mut game.piles[..rules.sides().max(2).into()] {
        tape.up_to(pile, places / 2);
    }
    tape.up_to(&mut game.thinking_ticks, THINKING_TICKS - 1);
    game.computer.transfer(tape, places);
}
