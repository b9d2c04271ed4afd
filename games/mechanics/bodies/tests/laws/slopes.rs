//! Sliding, sticking and rolling.

use pocketcade_bodies::Force;

use super::*;

/// `body` at rest on a ramp that falls to the right by `degrees`.
fn on_ramp(mut body: Body, degrees: f64) -> Scene {
    let ramp = with(block("ramp", xy(60.0, 0.2), xy(50.0, 50.0)), |ramp| {
        (ramp.fixed, ramp.angle) = (true, -degrees)
    });
    body.at = ramp.at + heading(90.0 - degrees) * (0.1 + body.shape.size().y / 2.0);
    body.angle = -degrees;
    hall([body, ramp])
}

fn slab(dice: &mut Dice, friction: f64, bounce: f64) -> Body {
    with(block("a", xy(0.5, 0.1), Vector::ZERO), |body| {
        (body.mass, body.friction, body.bounce) = (dice.mass(), friction, bounce);
    })
}

#[track_caller]
fn assert_accelerates(scene: &Scene, degrees: f64, expected: f64) -> World {
    let world = judge::Judge::run(scene, 60);
    let way = world.body(0).centre() - scene.bodies[0].at;
    assert_near(world.body(0).velocity().dot(heading(-degrees)), expected, 1e-4 * expected, scene);
    assert_near(way.length(), expected / 2.0, 1e-4 * expected, scene);
    world
}

#[test]
fn a_block_slides_as_coulomb_says_and_each_force_has_its_name() {
    for mut dice in seeds(40) {
        let (friction, bounce) = (dice.between(-0.2, 2.0).max(0.0), f64::from(dice.one_in(2)));
        let degrees = dice.between(friction.atan().to_degrees() + 1.0, 80.0);
        let scene = on_ramp(slab(&mut dice, friction, bounce), degrees);
        let Vector { x: cos, y: sin } = heading(degrees);
        let world = assert_accelerates(&scene, degrees, G * (sin - friction * cos));

        let pressure = scene.bodies[0].mass * G * cos;
        let normal = world.body(0).force(Force::Normal) - heading(90.0 - degrees) * pressure;
        let rub = world.body(0).force(Force::Friction) + heading(-degrees) * (friction * pressure);
        assert_near(normal.length() + rub.length(), 0.0, 1e-4 * pressure, &scene);
    }
}

#[test]
fn a_block_one_degree_below_its_angle_of_friction_stays() {
    for mut dice in seeds(30) {
        let friction = dice.between(0.05, 2.0);
        let scene = on_ramp(slab(&mut dice, friction, 0.0), friction.atan().to_degrees() - 1.0);
        let world = after(&scene, 600);
        assert_near((world.body(0).centre() - scene.bodies[0].at).length(), 0.0, 1e-5, &scene);
        assert!(world.is_at_rest());
    }
}

#[test]
fn a_disc_rolls_at_two_thirds_of_the_sliding_pace_unless_it_slips() {
    for mut dice in seeds(40) {
        let (degrees, friction, radius) =
            (dice.between(2.0, 70.0), dice.between(0.05, 2.0), dice.scale(0.025, 1.0));
        let wheel = with(disc("a", radius, Vector::ZERO), |body| {
            (body.mass, body.friction, body.bounce) =
                (dice.mass(), friction, f64::from(dice.one_in(2)));
        });
        let Vector { x: cos, y: sin } = heading(degrees);
        let grip = (sin / 3.0).min(friction * cos);
        let scene = on_ramp(wheel, degrees);
        let world = assert_accelerates(&scene, degrees, G * (sin - grip));
        assert_near(world.body(0).spin() * radius, -2.0 * G * grip, 1e-4 * G * grip, &scene);
    }
}

#[test]
fn a_block_stops_in_its_braking_distance_even_across_a_seam() {
    for mut dice in seeds(20) {
        let (friction, speed) = (dice.between(0.3, 1.0), dice.between(3.0, 8.0));
        let table =
            |name, x| with(block(name, xy(20.0, 1.0), xy(x, 0.5)), |body| body.fixed = true);
        let slider = with(slab(&mut dice, friction, 0.0), |body| {
            (body.at, body.velocity.x) = (xy(29.6, 1.05), speed)
        });
        let scene = hall([slider, table("left", 20.0), table("right", 40.0)]);
        let (world, distance) = (after(&scene, 200), speed * speed / (2.0 * friction * G));
        assert_near(world.body(0).centre().x - 29.6, distance, 1e-3 * distance, &scene);
        assert_near(
            world.energy().lost,
            start(&scene).energy().kinetic,
            1e-5 * world.energy().lost,
            &scene,
        );
    }
}

#[test]
fn a_block_drives_a_free_wedge_back() {
    for mut dice in seeds(20) {
        let (degrees, mass) = (dice.between(15.0, 50.0), dice.scale(0.1, 5.0));
        let (down, top) = (heading(-degrees), xy(2.0, 2.5 * degrees.to_radians().tan()));
        let wedge = weighing(2.0, Body::polygon("w", &[xy(2.0, 0.0), xy(4.5, 0.0), top]));
        let slider = block("a", xy(0.3, 0.2), top + down * 0.6 + down.perp() * 0.1);
        let scene =
            room([wedge, Body { mass, angle: -degrees, bounce: dice.pick(&[0.0, 1.0]), ..slider }]);
        let acceleration = mass * G * down.x * down.y / (2.0 + mass * down.y * down.y);
        assert_close(after(&scene, 24).body(0).velocity().x, acceleration * 0.4, 1e-5, &scene);
    }
}

#[test]
fn static_friction_keeps_up_with_a_growing_pull_and_then_lets_go() {
    for mut dice in seeds(20) {
        let (mass, friction, moment) =
            (dice.scale(0.1, 50.0), dice.between(0.05, 0.5), dice.between(1.0, 4.0));
        let at_rest = friction + dice.between(0.05, 0.4);
        let growth = at_rest * G / moment;
        let mut crate_ = Body {
            mass,
            friction,
            static_friction: Some(at_rest),
            ..block("a", xy(0.6, 0.2), xy(1.0, 0.1))
        };
        crate_.force[0] = pocketcade_bodies::Drive::varying(move |time| mass * growth * time);
        let scene = hall([crate_]);
        let held = after(&scene, 54);
        assert_close(held.body(0).force(Force::Friction).x, -mass * growth * 0.9, 1e-4, &scene);
        assert_near(held.body(0).centre().x, 1.0, 1e-8, &scene);
        let world = after(&scene, (60.0 * moment) as u32 + 40);
        let time = world.time();
        let speed = growth * (time * time - moment * moment) / 2.0 - friction * G * (time - moment);
        assert_close(world.body(0).velocity().x, speed, 5e-4, &scene);
    }
}

#[test]
fn a_block_that_slides_up_to_a_halt_is_held_by_static_friction() {
    let ramp = Body { angle: 20.0, ..fixed(block("ramp", xy(5.0, 0.2), xy(3.0, 2.0))) };
    let (up, friction) = (heading(20.0), 0.2);
    let slider = block("a", xy(0.4, 0.2), ramp.at + up.perp() * 0.2);
    let scene = room([
        Body { angle: 20.0, velocity: up * 3.0, friction, static_friction: Some(0.4), ..slider },
        ramp,
    ]);
    let way = after(&scene, 240).body(0).centre() - scene.bodies[0].at;
    assert_close(way.dot(up), 4.5 / (G * (up.y + friction * up.x)), 1e-5, &scene);
}
