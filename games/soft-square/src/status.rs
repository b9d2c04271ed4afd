//! The status line: which keys are expected next.

use pocketcade_words::{Argument, Message, message};

use crate::game::SoftSquare;
use crate::keys::{ColourMenu, Menu, Number, Stage};
use crate::variant::{Letter, Requirement, Variant};

/// Two lines of at most 80 characters. The second may say why the last key did nothing.
pub(crate) fn lines(game: &SoftSquare) -> [Message; 2] {
    let variant = game.world.options.variant;
    match game.menu {
        _ if game.is_toy => [message!("square-toy-keys"), message!("square-toy-gravity-key")],
        Menu::Idle => [flying_keys(game.world.body.soft, variant), other_keys(game)],
        Menu::Colour(menu) => [colour(menu, variant), message!("square-colour-close")],
        Menu::Move(menu) => moving(menu.stage, variant),
    }
}

fn flying_keys(is_soft: bool, variant: Variant) -> Message {
    let form = if is_soft { message!("square-key-rigid") } else { message!("square-key-soft") };
    let effects = match variant.letter(Requirement::Effect) {
        None => message!("square-key-effects"),
        Some(Letter::A) => message!("square-key-gravity"),
        Some(Letter::B) => message!("square-key-loss"),
        Some(Letter::C) => message!("square-key-drag"),
    };
    message!("square-keys-flying", form = form, effects = effects)
}

fn other_keys(game: &SoftSquare) -> Message {
    refusal(game).unwrap_or_else(|| match game.paused {
        true => message!("square-keys-paused"),
        false => message!("square-keys-other"),
    })
}

/// Why the last key did nothing, or the hand does less than it might.
pub(crate) fn refusal(game: &SoftSquare) -> Option<Message> {
    let is_braking = game.hand.is_some() && game.is_too_lively();
    game.refusal.clone().or_else(|| is_braking.then(|| message!("square-pull-too-lively")))
}

fn colour(menu: ColourMenu, variant: Variant) -> Message {
    let next = match menu.spaces {
        0 => {
            let ways = [
                message!("square-colour-by-letter"),
                message!("square-colour-by-digit"),
                message!("square-colour-by-spaces"),
            ];
            offer(variant, Requirement::Colour, ways)
        }
        1 => message!("square-colour-blue"),
        2 => message!("square-colour-green"),
        _ => message!("square-colour-white"),
    };
    message!("square-colour-menu", next = next)
}

fn moving(stage: Stage, variant: Variant) -> [Message; 2] {
    let undo = message!("square-move-undo");
    let digit_or = |number: Number, key: char| match number.is_full() {
        true => Message::verbatim(key),
        false => message!("square-move-digit-or", key = key),
    };
    let (next, otherwise) = match stage {
        Stage::Stepping => {
            let ways = [
                message!("square-move-by-arrows"),
                message!("square-move-by-tab"),
                message!("square-move-by-numbers"),
            ];
            (
                offer(variant, Requirement::Move, ways),
                Message::sentences([message!("square-move-keep"), undo]),
            )
        }
        Stage::X(n) | Stage::Y(_, n) if n.is_empty() => (digit_or(n, '-'), undo),
        Stage::X(n) | Stage::Y(_, n) if !n.is_complete() => (message!("square-move-digit"), undo),
        Stage::X(x) => (digit_or(x, 'y'), undo),
        Stage::Y(_, y) => (digit_or(y, 's'), message!("square-move-done")),
    };
    let Some(offset) = stage.offset() else {
        return [message!("square-move-menu", next = next), otherwise];
    };
    let [right, down] = [offset.x, offset.y].map(|pixels| Argument::Decimal(pixels.to_string()));
    [message!("square-move-offset", right = right, down = down, next = next), otherwise]
}

/// Lists the ways that the variant allows.
fn offer(variant: Variant, of: Requirement, ways: [Message; 3]) -> Message {
    let ways = Letter::ALL.into_iter().zip(ways);
    let allowed = ways.filter(|&(letter, _)| variant.has(of, letter)).map(|(_, way)| way);
    let either = |first, next| message!("square-ways", first = first, next = next);
    allowed.reduce(either).unwrap_or_else(|| Message::verbatim(""))
}
