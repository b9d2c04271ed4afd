//! What things are made of, and which colour tells a body from the others.

use pocketcade_bodies::{Body, Look, Scene, World};

use super::looks::look;

pub(crate) type Rgb = [u8; 3];

pub(crate) const SPACE: Rgb = [16, 19, 44];
pub(super) const DARK: Rgb = [44, 47, 72];
pub(super) const WHITE: Rgb = [255, 255, 255];
pub(super) const STEEL: Rgb = [176, 185, 204];
pub(super) const STONE: Rgb = [140, 147, 176];
pub(super) const WOOD: Rgb = [226, 178, 112];
pub(super) const BRASS: Rgb = [232, 184, 74];
pub(super) const HEMP: Rgb = [160, 112, 62];
/// What only holds a pin up is pale, since bodies pass in front of it.
pub(super) const STAND: Rgb = [222, 221, 224];

/// After Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [Rgb; 6] = [
    [226, 88, 44],
    [70, 160, 226],
    [240, 176, 30],
    [24, 176, 130],
    [214, 116, 176],
    [126, 116, 220],
];

/// The main colour of the body with this index. Painted bodies take the colours in turn.
pub(crate) fn colour(world: &World, index: usize) -> Rgb {
    let scene = world.scene();
    let body = &scene.bodies[index];
    let painted = |first: usize| COLOURS[(first + turn(scene, index)) % COLOURS.len()];
    match look(scene, body) {
        _ if body.soft.is_some() => painted(4),
        Look::Crate | Look::Plank => WOOD,
        Look::Pulley | Look::Satellite | Look::Moon => STEEL,
        Look::Bullet => BRASS,
        Look::Earth => [58, 132, 222],
        Look::Star => [255, 204, 64],
        Look::Planet => painted(0),
        _ if body.fixed => STONE,
        Look::Bead => COLOURS[1],
        _ => painted(0),
    }
}

/// Pulleys and beams are not.
pub(crate) fn is_painted(scene: &Scene, body: &Body) -> bool {
    !body.fixed && !matches!(look(scene, body), Look::Pulley | Look::Plank)
}

/// Which colour the body with this index is due.
pub(crate) fn turn(scene: &Scene, index: usize) -> usize {
    scene.bodies.iter().take(index).filter(|it| is_painted(scene, it)).count()
}

/// Lighter for an `amount` up to 1, and darker for one down to −1.
pub(super) fn shade(colour: Rgb, amount: f64) -> Rgb {
    mix(colour, if amount > 0.0 { WHITE } else { [0; 3] }, amount.abs())
}

pub(super) fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|it| (f64::from(from[it]) * (1.0 - share) + f64::from(to[it]) * share) as u8)
}
