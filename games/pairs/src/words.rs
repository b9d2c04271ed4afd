//! What every large view of Matching Pairs says.

use pocketcade_console::clock;
use pocketcade_console::program::{Message, Prompt, message};
use pocketcade_pairs_rules::{Level, Screen};

use crate::deck::{Deck, Face};
use crate::game::{LargePairs, Rules};

/// Such as "Easy".
pub(crate) fn level_name(level: Level) -> Message {
    message!("pairs-level", level = level.number())
}

/// What a card shows, in words.
pub(crate) fn label(face: &Face) -> Message {
    match *face {
        Face::Picture(picture) => message!("pairs-face", face = picture),
        Face::Dots(count) => message!("pairs-dots", count = count),
        _ => Message::verbatim(face.label()),
    }
}

/// Such as "Letters", or what the player called it.
pub(crate) fn deck_name(deck: &Deck) -> Message {
    match deck.built_in {
        Some(deck) => message!("pairs-deck", deck = deck.name()),
        None => Message::verbatim(&*deck.name),
    }
}

/// The name of a side in a match, from 0 for the one that plays first.
pub(crate) fn side_name(rules: &Rules, side: u8) -> Message {
    let given =
        rules.names.get(usize::from(side)).filter(|it| side < rules.players && !it.is_empty());
    let numbered =
        || message!("pairs-side", number = side + 1, computer = rules.computer.is_some());
    given.map_or_else(numbered, |name| Message::verbatim(&**name))
}

/// Whether the two cards that are up match, or else whose turn it is in a match.
pub(crate) fn news(game: &LargePairs) -> Option<Message> {
    let verdict = game.round.verdict().map(|matched| message!("pairs-verdict", matched = matched));
    let turn = || message!("pairs-turn", side = side_name(&game.rules, game.turn));
    verdict.or_else(|| (game.rules.is_match()).then(turn))
}

pub(crate) fn progress(game: &LargePairs) -> Message {
    let (rules, found) = (&game.rules, game.pairs_found());
    let parts = [
        game.level().map(level_name),
        rules.deck.as_ref().map(deck_name),
        (rules.players > 1).then(|| message!("pairs-with-players", count = rules.players)),
        rules.computer.map(|skill| message!("pairs-with-computer", skill = skill.name())),
        rules.relaxed.then_some(message!("pairs-with-relaxed")),
        rules.face_up.then_some(message!("pairs-with-face-up")),
        Some(message!("pairs-found", found = found, count = game.size().pairs())),
    ];
    Message::list(parts.into_iter().flatten())
}

pub(crate) fn prompt(game: &LargePairs) -> Option<Prompt> {
    let (heading, details) = match (game.round.screen(), game.score()) {
        (Screen::Playing, _) => return None,
        (Screen::Levels, _) => {
            let levels = Level::ALL.into_iter().filter(|&level| game.rules.can_fill(level.into()));
            let (items, chosen) = (levels.map(level_name).collect(), game.level()?.number() - 1);
            let heading = message!("pairs-levels");
            return Some(Prompt { items, chosen: chosen.into(), ..Prompt::new(heading) });
        }
        _ if game.rules.is_match() => outcome(game),
        (_, Some(score)) => {
            let best = game.level().filter(|_| game.rules.keeps_best());
            let best = best.map(|level| game.round.best(level).unwrap_or(score));
            let details = [
                Some(message!("pairs-time", time = clock(game.round.seconds().into()))),
                Some(message!("pairs-attempts", count = game.round.attempts())),
                best.map(|best| message!("pairs-best", score = best)),
            ];
            (message!("pairs-score", score = score), details.into_iter().flatten().collect())
        }
        (_, None) => (message!("pairs-well-done"), vec![message!("pairs-all-found")]),
    };
    Some(Prompt {
        details: details.into_iter().chain(missed(game)).collect(),
        ..Prompt::new(heading)
    })
}

/// The pairs that were confused, in a sentence, if any were.
pub(crate) fn missed(game: &LargePairs) -> Option<Message> {
    let (deck, missed) = (game.studied_deck()?, game.missed());
    let pair = |&index: &u16| match deck.pairs[usize::from(index)].each_ref().map(label) {
        [first, second] if first == second => first,
        [first, second] => message!("pairs-pair", first = first, second = second),
    };
    (!missed.is_empty())
        .then(|| message!("pairs-missed", pairs = Message::list(missed.iter().map(pair))))
}

fn outcome(game: &LargePairs) -> (Message, Vec<Message>) {
    let name = |side| side_name(&game.rules, side);
    let heading = match game.leader() {
        None => message!("pairs-draw"),
        Some(0) if game.rules.computer.is_some() => message!("pairs-you-win"),
        Some(side) => message!("pairs-winner", side = name(side)),
    };
    let count =
        |(side, &pile): (u8, &u8)| message!("pairs-side-count", side = name(side), count = pile);
    (heading, (0..).zip(game.piles()).map(count).collect())
}
