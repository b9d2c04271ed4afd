//! Hits between rigid bodies.

use pocketcade_bodies::Rod;

use super::judge::Judge;
use super::*;

fn either(dice: &mut Dice, name: &str, at: Vector) -> Body {
    let body = if dice.one_in(2) { disc(name, 0.1, at) } else { block(name, xy(0.2, 0.2), at) };
    with(body, |body| body.mass = dice.mass())
}

fn assert_head_on(scene: &Scene, frames: u32) {
    let [a, b] = [&scene.bodies[0], &scene.bodies[1]];
    let closing = a.velocity.x - b.velocity.x;
    let impulse = (1.0 + a.bounce) * closing * a.mass * b.mass / (a.mass + b.mass);
    let world = Judge::run(scene, frames);
    assert_near(world.body(0).velocity().x, a.velocity.x - impulse / a.mass, 1e-5 * closing, scene);
    assert_near(world.body(1).velocity().x, b.velocity.x + impulse / b.mass, 1e-5 * closing, scene);
    let lost = 0.5 * impulse * closing * (1.0 - a.bounce);
    assert_near(world.energy().lost, lost, 1e-5 * impulse * closing, scene);
}

#[test]
fn a_head_on_hit_follows_newtons_law_of_restitution() {
    for mut dice in seeds(120) {
        let (mut a, mut b) =
            (either(&mut dice, "a", xy(50.0, 50.0)), either(&mut dice, "b", xy(50.25, 50.0)));
        (a.velocity.x, b.velocity.x) = (dice.scale(0.1, 30.0), -dice.scale(0.01, 30.0));
        a.bounce = dice.between(-0.2, 1.2).clamp(0.0, 1.0);
        assert_head_on(&weightless(hall([a, b])), 40);
    }
}

#[test]
fn carts_on_the_floor_do_too() {
    for mut dice in seeds(40) {
        let (mut a, mut b) =
            (either(&mut dice, "a", xy(50.0, 0.1)), either(&mut dice, "b", xy(50.5, 0.1)));
        (a.velocity.x, b.velocity.x) = (dice.scale(0.5, 20.0), -dice.scale(0.01, 10.0));
        a.bounce = dice.between(-0.2, 1.2).clamp(0.0, 1.0);
        assert_head_on(&hall([a, b]), 50);
    }
}

#[test]
fn a_glancing_hit_sends_equal_discs_off_at_right_angles() {
    for mut dice in seeds(30) {
        let (aside, speed) = (dice.between(0.0, 0.18), dice.scale(1.0, 30.0));
        let cue = with(disc("a", 0.1, xy(50.0, 50.0)), |body| body.velocity.x = speed);
        let scene = weightless(hall([cue, disc("b", 0.1, xy(50.5, 50.0 + aside))]));
        let normal = heading((aside / 0.2).asin().to_degrees());
        let miss = after(&scene, 40).body(1).velocity() - normal * (speed * normal.x);
        assert_near(miss.length(), 0.0, 1e-3 * speed * normal.x, &scene);
    }
}

#[test]
fn a_rebound_rises_to_the_square_of_the_bounce() {
    for mut dice in seeds(60) {
        let (height, bounce) = (dice.scale(0.5, 20.0), dice.between(0.15, 1.0));
        let scene = hall([with(either(&mut dice, "a", xy(50.0, 0.1 + height)), |body| {
            body.bounce = bounce
        })]);
        let mut world = start(&scene);
        while world.body(0).velocity().y <= 0.0 {
            run(&mut world, 1);
        }
        let top = world.body(0).centre().y - 0.1 + world.body(0).velocity().y.powi(2) / (2.0 * G);
        assert_near(top, bounce * bounce * height, 2e-3 * bounce * bounce * height, &scene);
    }
}

#[test]
fn a_cradle_passes_the_blow_to_its_far_end() {
    for (mut dice, gap) in seeds(12).zip([0.002, 0.0].into_iter().cycle()) {
        let (mass, speed) = (dice.mass(), dice.between(0.5, 3.0));
        let mut scene = room([]);
        for index in 0..5 {
            let (name, x) = (index.to_string(), 2.8 + (0.2 + gap) * f64::from(index));
            scene.bodies.push(with(disc(&name, 0.1, xy(x, 2.0)), |body| body.mass = mass));
            scene.rods.push(Rod::new(End::Point(xy(x, 4.0)), end(&name)));
        }
        scene.bodies[0].velocity.x = speed;
        let world = Judge::run(&scene, 3);
        let last = world.body(4);
        let kept = (last.velocity().length().powi(2) + 2.0 * G * (last.centre().y - 2.0)).sqrt();
        assert_near(kept, speed, 1e-3 * speed, &scene);
    }
}

#[test]
fn momentum_is_kept_whatever_happens_between_bodies() {
    for mut dice in seeds(6) {
        let bodies = (0..6).map(|index| {
            let (name, outward) = (index.to_string(), heading(60.0 * f64::from(index)));
            let at = xy(50.0, 50.0) + outward;
            let mut body =
                if index % 2 == 0 { jelly(&name, at) } else { either(&mut dice, &name, at) };
            (body.friction, body.bounce) = (dice.between(0.0, 1.0), dice.between(0.0, 1.0));
            (body.mass, body.velocity) = (dice.scale(5.0, 50.0), outward * -4.0 + dice.vector(1.0));
            body.soft.iter_mut().for_each(|soft| soft.damping = 0.3);
            body
        });
        let scene = weightless(hall(bodies));
        let world = Judge::run(&scene, 45);
        assert!(world.energy().lost > 1.0);
        assert_near((world.momentum() - start(&scene).momentum()).length(), 0.0, 1e-9, &scene);
    }
}

#[test]
fn twenty_lossless_boxes_keep_their_energy_for_a_minute() {
    for mut dice in seeds(2) {
        let scene = crowd(&mut dice, 5.0, |name, at| block(name, xy(0.5, 0.4), at));
        let (before, world) = (start(&scene).energy(), Judge::run(&scene, 3600));
        assert_eq!((world.energy().lost, world.energy().added), (0.0, 0.0));
        assert_near(world.energy().total(), before.total(), 1e-6 * before.total(), &scene);
    }
}

#[test]
fn as_many_touching_balls_leave_a_cradle_as_come_in() {
    for (count, lifted) in [(5, 1), (5, 2), (5, 3), (5, 4), (7, 3)] {
        let mut scene = with(room([]), |it| it.room.x = 9.0);
        for index in 0..count {
            let (hook, name) = (xy(3.0 + 0.4 * f64::from(index), 4.1), index.to_string());
            let at = hook + heading(if index < lifted { -120.0 } else { -90.0 }) * 3.0;
            scene.bodies.push(disc(&name, 0.2, at));
            scene.rods.push(Rod::new(End::Point(hook), end(&name)));
        }
        let world = after(&scene, 58);
        let fastest = world.body(count as usize - 1).velocity().length();
        assert!(fastest > 2.5);
        for (body, index) in world.bodies().zip(0..) {
            let expected = if index < count - lifted { 0.0 } else { fastest };
            assert_near(body.velocity().length(), expected, 1e-3 * fastest, &scene);
        }
    }
}
