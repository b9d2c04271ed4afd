//! Seeded scenes over the whole ranges, with pulls and edits.
//!
//! `SCENES=1000 cargo test -p pocketcade-bodies random` tries more, and harder ones.

use pocketcade_bodies::{Rod, Spring};

use super::judge::Judge;
use super::*;

fn scenes() -> Option<u32> {
    std::env::var("SCENES").ok().map(|count| count.parse().unwrap())
}

fn body(dice: &mut Dice, name: &str, room: Vector) -> Body {
    let at = xy(dice.between(0.0, room.x), dice.between(0.0, room.y));
    let size = xy(dice.scale(0.05, room.x / 2.0), dice.scale(0.05, room.y / 2.0));
    let mut body =
        if dice.one_in(3) { disc(name, size.x / 2.0, at) } else { block(name, size, at) };
    (body.mass, body.angle, body.fixed) = (dice.mass(), dice.between(0.0, 360.0), dice.one_in(6));
    if dice.one_in(2) {
        body.friction = dice.between(0.0, 2.0);
    }
    if dice.one_in(2) {
        body.bounce = dice.between(-0.3, 1.0).max(0.0);
    }
    if body.fixed {
        return body;
    }
    let speed = dice.scale(0.1, 30.0);
    (body.velocity, body.spin) = (dice.vector(speed), dice.between(-5.0, 5.0));
    if dice.one_in(6) {
        body.force = steady(dice.vector(100.0 * body.mass));
    }
    if dice.one_in(3) {
        let damping = dice.between(-1.0, 1.0).max(0.0);
        let stiffness = dice.scale(100.0, 1e6);
        body.soft = Some(with(Soft::new(stiffness), |soft| soft.damping = damping));
        // Feathers of steel and tonnes of foam take seconds each, so only the long run has them.
        let is_usual = (300.0..1e4).contains(&(stiffness / body.mass)) && body.mass > 1.0;
        body.soft = body.soft.filter(|_| is_usual || scenes().is_some());
    }
    body
}

/// Adds one thing, which may not fit.
fn grown(dice: &mut Dice, scene: &Scene, number: u32) -> Scene {
    let mut scene = scene.clone();
    let any_end = |dice: &mut Dice| match scene.bodies.get(usize::from(dice.below(10))) {
        Some(body) => end(&body.name),
        None => End::Point(xy(dice.between(0.0, scene.room.x), dice.between(0.0, scene.room.y))),
    };
    let (from, to) = (any_end(dice), any_end(dice));
    match dice.below(10) {
        0 => scene.rods.push(Rod::new(from, to)),
        1 => scene.springs.push(with(Spring::new(from, to, dice.scale(0.1, 1e5)), |spring| {
            spring.damping = if dice.one_in(2) { dice.scale(0.01, 1e3) } else { 0.0 };
        })),
        _ => scene.bodies.push(body(dice, &number.to_string(), scene.room)),
    }
    scene
}

fn scene(dice: &mut Dice) -> Scene {
    let mut scene = room([]);
    scene.room = xy(dice.scale(1.0, 12.0), dice.scale(1.0, 12.0));
    scene.gravity = dice.between(-5.0, 30.0).max(0.0);
    scene.drag = if dice.one_in(5) { dice.scale(0.01, 100.0) } else { 0.0 };
    for number in 0..16 {
        let next = grown(dice, &scene, number);
        if World::new(&next).is_ok() {
            scene = next;
        }
    }
    scene
}

#[test]
fn random_scenes_keep_the_bounds_and_seldom_stop() {
    let count = scenes().unwrap_or(20);
    let mut stops = Vec::new();
    for (seed, mut dice) in seeds(count).enumerate() {
        let mut world = start(&scene(&mut dice));
        let mut judge = Judge::new(&world);
        for frame in 0..90 {
            let size = world.scene().room;
            match dice.below(40) {
                0 => {
                    let index = usize::from(dice.below(8));
                    let at =
                        world.bodies().nth(index).map(|body| body.centre()).unwrap_or_default();
                    world.grab(index, at + dice.vector(0.02));
                }
                1..=3 => world.pull(xy(dice.between(0.0, size.x), dice.between(0.0, size.y))),
                4 => world.release(),
                5 => drop(world.edit(&grown(&mut dice, world.scene(), 100 + frame))),
                _ => {}
            }
            world.tick();
            judge.look(&world);
        }
        judge.close(&world);
        stops.extend(world.stopped().map(|stop| (seed, stop)));
    }
    assert!(stops.len() <= count as usize / 10, "{stops:?}");
}
