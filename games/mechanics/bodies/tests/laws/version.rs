//! The engine's bits, which may change only together with its version.

use pocketcade_bodies::{Rod, Spring, VERSION};

use super::*;

/// The hash of the scenes below under each version from 1. Add to it, and never change an entry.
const HASHES: &[u64] = &[0x107f_ac19_4d13_e27c, 0x6964_bb92_a802_b007];

/// Between them they use every kind of body, contact, link and force.
fn scenes() -> Vec<Scene> {
    let dice = &mut Dice::new(1);
    let rough = |body| with(body, |it: &mut Body| (it.friction, it.bounce) = (0.4, 0.6));
    let rigid = crowd(dice, 5.0, |name, at| match name.len() {
        2 => rough(disc(name, 0.2, at)),
        _ => rough(block(name, xy(0.5, 0.3), at)),
    });
    let soft = room([
        with(block("ramp", xy(3.0, 0.1), xy(2.0, 1.0)), |it| (it.angle, it.fixed) = (-20.0, true)),
        rough(jelly("lower", xy(2.0, 1.6))),
        with(jelly("upper", xy(2.1, 2.4)), |it| {
            it.soft = Some(Soft { stiffness: 1e4, damping: 0.1 })
        }),
        with(disc("ball", 0.2, xy(2.0, 3.2)), |it| it.force = steady(xy(2.0, 0.0))),
    ]);
    let linked = with(room([disc("a", 0.1, xy(4.0, 4.0)), disc("b", 0.1, xy(5.0, 4.0))]), |it| {
        it.rods.push(Rod::new(End::Point(xy(3.0, 4.0)), end("a")));
        it.springs.push(with(Spring::new(end("a"), end("b"), 50.0), |spring| spring.damping = 0.2));
        it.drag = 0.1;
    });
    [rigid, soft, linked].into_iter().chain((0..20).map(classroom)).collect()
}

#[test]
fn the_bits_change_only_with_the_version() {
    let mut numbers = Vec::new();
    for scene in scenes() {
        let mut world = after(&scene, 90);
        let last = world.bodies().count() - 1;
        world.grab(last, world.body(last).centre());
        world.pull(xy(3.5, 3.5));
        run(&mut world, 30);
        for body in world.bodies() {
            let (at, velocity) = (body.centre(), body.velocity());
            numbers.extend([at.x, at.y, velocity.x, velocity.y, body.angle(), body.spin()]);
        }
        let energy = world.energy();
        numbers.extend([energy.kinetic, energy.elastic, energy.gravity, energy.lost, energy.added]);
    }
    let bytes = numbers.into_iter().flat_map(f64::to_le_bytes);
    let fnv = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    assert_eq!(HASHES.len(), VERSION as usize, "each version has its hash");
    assert_eq!(HASHES.last(), Some(&fnv), "raise `VERSION`, and add {fnv:#018x} to `HASHES`");
}
