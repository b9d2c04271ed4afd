//! The engine against closed formulas, and against its own bounds in random and hard scenes.

mod classroom;
mod collisions;
mod flight;
mod handling;
mod hard;
mod hinges;
mod judge;
mod links;
mod moments;
mod orbits;
mod random;
mod refusals;
mod ropes;
mod seams;
mod slopes;
mod soft;
mod sticking;
mod tracks;
mod version;

use pocketcade_bodies::{Body, End, Scene, Shape, Soft, Vector, World};
use pocketcade_specimens::*;

const G: f64 = 9.81;

/// Twenty bodies in rows, tilted and thrown at up to `speed`.
fn crowd(dice: &mut Dice, speed: f64, body: impl Fn(&str, Vector) -> Body) -> Scene {
    room((0..20).map(|index| {
        let at = xy(0.8 + 1.2 * f64::from(index % 5), 0.6 + 1.1 * f64::from(index / 5));
        with(body(&format!("b{index}"), at), |body| {
            (body.angle, body.velocity) = (dice.between(0.0, 90.0), dice.vector(speed));
        })
    }))
}

#[track_caller]
fn start(scene: &Scene) -> World {
    World::new(scene).unwrap()
}

#[track_caller]
fn run(world: &mut World, frames: u32) {
    (0..frames).for_each(|_| world.tick());
    assert_eq!(world.stopped(), None, "at frame {} of {:?}", world.frame(), world.scene());
}

#[track_caller]
fn after(scene: &Scene, frames: u32) -> World {
    let mut world = start(scene);
    run(&mut world, frames);
    world
}

#[track_caller]
fn assert_near(measured: f64, expected: f64, bound: f64, scene: &Scene) {
    let miss = (measured - expected).abs();
    assert!(miss <= bound, "{measured} is {miss:e} from {expected}, past {bound:e}, in {scene:?}");
}

/// `bound` is a share of what is expected.
#[track_caller]
fn assert_close(measured: f64, expected: f64, bound: f64, scene: &Scene) {
    assert_near(measured, expected, bound * expected.abs(), scene);
}

/// The world at the moment at which `signal` first falls to zero, within a minute.
#[track_caller]
fn when(scene: &Scene, signal: impl Fn(&World) -> f64) -> World {
    let mut world = start(scene);
    let moments =
        (0..3600).map(|_| world.tick_closely().falls(&signal).next().map(|it| it.moment(&signal)));
    moments.flatten().next().unwrap_or_else(|| panic!("{:?} in {scene:?}", world.stopped()))
}

/// A force that stays the same.
fn steady(force: Vector) -> [pocketcade_bodies::Drive; 2] {
    [force.x.into(), force.y.into()]
}
