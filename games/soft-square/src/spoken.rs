//! Soft Square's scene in words.

use pocketcade_console::program::{Message, message};
use pocketcade_words::Argument;

use crate::game::SoftSquare;
use crate::status;
use crate::switches::Effect;

/// The place and the energy are told only while they hold still, so that a screen reader can
/// finish its sentence.
pub(super) fn spoken(game: &SoftSquare) -> Message {
    let (body, border, effects) =
        (game.world.body, game.world.border.name(), game.world.effects_on());
    let motion = match (game.is_moving(), game.paused) {
        (true, _) => "running",
        (_, true) => "paused",
        _ => "waiting",
    };
    let side = Argument::Decimal(body.side.to_string());
    let name = |effect: &Effect| message!("access-square-effect", effect = effect.name());
    let names = Message::all_of(effects.iter().map(name));
    let sentences = [
        Some(message!("access-square", soft = body.soft, side = side, border = border)),
        Some(message!("access-square-motion", motion = motion)),
        (!effects.is_empty()).then(|| message!("access-square-effects", effects = names)),
        (!game.is_moving()).then(|| Message::sentences([place(game), energy(game)])),
    ];
    let all = sentences.into_iter().flatten().chain(status::lines(game));
    message!("square-spoken", status = Message::sentences(all))
}

/// Where the square's centre is.
pub(crate) fn place(game: &SoftSquare) -> Message {
    let centre = game.world.turned(game.world.body.centre());
    let [x, y] = [centre.x, centre.y].map(|along| Argument::decimal(along, 0));
    message!("lab-square-at", x = x, y = y)
}

fn energy(game: &SoftSquare) -> Message {
    let [kinetic, spring, gravity, lost, total] =
        game.world.energies().map(|it| Argument::decimal(it, 1));
    message!(
        "access-square-energy",
        kinetic = kinetic,
        spring = spring,
        gravity = gravity,
        lost = lost,
        total = total
    )
}
