//! A game judged by its corners alone.

#[path = "../../physics/tests/laws/judge.rs"]
mod laws;

use pocketcade_soft_square_physics::{Constants, Vector};

pub(super) use self::laws::areas;
use super::Corner;
use crate::game::SoftSquare;
use crate::options::Options;

pub(super) fn distance(a: Corner, b: Corner) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

fn constants(game: &SoftSquare) -> Constants {
    let (Options { gravity, loss, drag, stiffness, .. }, [has_gravity, ..]) =
        (game.world.options, game.world.effects);
    let gravity = Vector::new(0.0, if has_gravity { gravity } else { 0.0 });
    Constants { gravity, loss, drag, stiffness }
}

/// Kinetic, spring and gravitational energy together.
pub(super) fn energy(game: &SoftSquare) -> f64 {
    laws::energy(&game.world.body, constants(game))
}

pub(super) fn top_speed(game: &SoftSquare) -> f64 {
    game.seen().corners.iter().map(|corner| corner.vx.hypot(corner.vy)).fold(0.0, f64::max)
}

#[track_caller]
pub(super) fn assert_sound(game: &SoftSquare) {
    let energy = game.world.energy();
    laws::assert_sound(&game.world.body, constants(game), energy.total, energy.lost);
}
