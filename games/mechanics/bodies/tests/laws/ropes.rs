//! Ropes, pegs and pulleys.

use pocketcade_bodies::{Force, Hinge, Link, Rope};

use super::*;

fn tensions(world: &World) -> Vec<f64> {
    world.link(Link::Rope(0)).strands().iter().map(|strand| strand.tension).collect()
}

fn weight(name: &str, mass: f64, at: Vector) -> Body {
    weighing(mass, block(name, xy(0.2, 0.2), at))
}

/// A pulley, and the mass that its turning adds to a rope's. One in three is a peg.
fn pulley(dice: &mut Dice, scene: &mut Scene, name: &str, radius: f64, at: Vector) -> f64 {
    let wheel = weighing(dice.scale(0.01, 5.0), disc(name, radius, at));
    let wheel = scene.bodies.push_mut(Body { fixed: dice.one_in(3), ..wheel });
    if wheel.fixed {
        return 0.0;
    }
    scene.hinges.push(Hinge::new(name, at));
    wheel.mass / 2.0
}

#[test]
fn atwoods_machine_accelerates_by_the_formula() {
    for mut dice in seeds(30) {
        let (left, right, radius) =
            (dice.scale(0.05, 50.0), dice.scale(0.05, 50.0), dice.between(0.15, 0.5));
        let mut scene = room([
            weight("l", left, xy(3.0 - radius, 1.7)),
            weight("r", right, xy(3.0 + radius, 1.7)),
        ]);
        let turning = pulley(&mut dice, &mut scene, "p", radius, xy(3.0, 4.0));
        scene.ropes.push(rope(end("l"), &["p"], end("r")));
        let acceleration = (right - left) * G / (left + right + turning);
        assert_close(after(&scene, 30).body(0).velocity().y, acceleration * 0.5, 1e-9, &scene);
        for world in [start(&scene), after(&scene, 30)] {
            assert_close(
                world.link(Link::Rope(0)).force(),
                left * (G + acceleration),
                1e-9,
                &scene,
            );
            assert_close(tensions(&world)[1], right * (G - acceleration), 1e-9, &scene);
            assert_close(world.body(0).force(Force::Tension).y, tensions(&world)[0], 1e-9, &scene);
        }
    }
}

#[test]
fn a_weight_drags_a_block_over_a_rough_table() {
    for mut dice in seeds(30) {
        let (mass, friction) = (dice.scale(0.1, 10.0), dice.between(0.0, 0.6));
        let hanging = mass * (friction + dice.scale(0.05, 3.0));
        let cart = Body { friction, ..weighing(mass, block("c", xy(0.5, 0.2), xy(1.0, 3.1))) };
        let table = fixed(block("t", xy(4.0, 0.2), xy(2.0, 2.9)));
        let mut scene = room([cart, weight("w", hanging, xy(4.5, 2.5)), table]);
        let turning = pulley(&mut dice, &mut scene, "p", 0.2, xy(4.3, 2.9));
        scene.ropes.push(rope(end("c"), &["p"], end("w")));
        let (world, acceleration) =
            (after(&scene, 30), (hanging - friction * mass) * G / (mass + hanging + turning));
        assert_close(world.body(0).velocity().x, acceleration * 0.5, 1e-6, &scene);
        assert_close(tensions(&world)[0], mass * (acceleration + friction * G), 1e-5, &scene);
        assert_close(world.energy().lost, friction * mass * G * acceleration / 8.0, 1e-6, &scene);
    }
}

#[test]
fn a_pulley_that_hangs_in_the_rope_halves_the_force() {
    for mut dice in seeds(20) {
        let (load, effort) = (dice.scale(0.5, 10.0), dice.scale(0.5, 10.0));
        let lower = weighing(load, disc("lower", 0.2, xy(2.0, 2.0)));
        let mut scene = room([lower, weight("e", effort, xy(2.6, 2.0))]);
        let turning = pulley(&mut dice, &mut scene, "upper", 0.2, xy(2.4, 4.0));
        scene.ropes.push(rope(End::Point(xy(1.8, 4.5)), &["lower", "upper"], end("e")));
        let acceleration = (2.0 * effort - load) * G / (1.5 * load + 4.0 * (effort + turning));
        let world = after(&scene, 24);
        assert_close(world.body(0).velocity().y, acceleration * 0.4, 1e-9, &scene);
        assert_close(world.body(1).velocity().y, -acceleration * 0.8, 1e-9, &scene);
    }
}

/// A bob at the bottom of a string from (3, 2.4), with this multiple of gL as its speed squared.
fn whirled(length: f64, multiple: f64) -> Scene {
    let velocity = xy((multiple * G * length).sqrt(), 0.0);
    let scene = room([Body { velocity, ..disc("a", 0.05, xy(3.0, 2.4 - length)) }]);
    with(scene, |it| it.ropes.push(Rope::new(End::Point(xy(3.0, 2.4)), end("a"))))
}

#[test]
fn a_whirled_string_pulls_by_the_formula_until_it_goes_slack() {
    for mut dice in seeds(20) {
        let (length, multiple) = (dice.between(0.3, 2.0), dice.between(2.3, 4.9));
        let scene = whirled(length, multiple);
        let early = after(&scene, 5);
        let cos = (2.4 - early.body(0).centre().y) / length;
        assert_close(tensions(&early)[0], G * (multiple - 2.0 + 3.0 * cos), 1e-9, &scene);

        let sin = (multiple - 2.0) / 3.0;
        let slack = when(&scene, |world| tensions(world)[0]);
        assert_near(slack.body(0).centre().y - 2.4, length * sin, 1e-4 * length, &scene);
        let top = when(&scene, |world| world.body(0).velocity().y).body(0).centre().y;
        assert_close(top - 2.4, length * sin * (1.0 + (1.0 - sin * sin) / 2.0), 1e-4, &scene);
    }
}

#[test]
fn a_rope_snaps_taut_with_its_bounce() {
    for mut dice in seeds(20) {
        let (bounce, fall) = (dice.pick(&[0.0, 0.3, 0.7, 1.0]), dice.between(0.3, 1.5));
        let mut scene = whirled(0.5, 0.0);
        (scene.ropes[0].length, scene.ropes[0].bounce) = (Some(0.5 + fall), bounce);
        let world = after(&scene, (60.0 * (2.0 * fall / G).sqrt()) as u32 + 2);
        assert_near(
            world.energy().lost,
            G * fall * (1.0 - bounce * bounce),
            2e-4 * G * fall,
            &scene,
        );
        assert_close(world.energy().total(), start(&scene).energy().total(), 1e-6, &scene);
    }
}

#[test]
fn a_string_lifts_off_a_peg_and_swings_to_its_first_height() {
    let mut scene = room([disc("a", 0.05, xy(3.9, 2.6)), fixed(disc("peg", 0.05, xy(3.05, 3.0)))]);
    scene.ropes.push(rope(End::Point(xy(3.0, 4.0)), &["peg"], end("a")));
    assert_eq!(tensions(&start(&scene)).len(), 2);
    let far = when(&scene, |world| world.body(0).velocity().y);
    assert_near(far.body(0).centre().y, 2.6, 1e-6, &scene);
    assert!(far.body(0).centre().x < 1.6 && tensions(&far).len() == 1);
    let back =
        when(&scene, |world| if world.time() > 2.0 { world.body(0).velocity().x } else { 0.0 });
    assert_near((back.body(0).centre() - xy(3.9, 2.6)).length(), 0.0, 1e-5, &scene);
}

#[test]
fn a_jelly_hangs_by_its_top() {
    let jelly =
        Body { soft: Some(Soft { stiffness: 3e4, damping: 0.3 }), ..jelly("a", xy(3.0, 2.0)) };
    let top = on("a", xy(3.0, 2.25));
    let scene =
        with(room([jelly]), |it| it.ropes.push(Rope::new(End::Point(xy(3.0, 4.0)), top.clone())));
    let world = after(&scene, 180);
    assert_close(tensions(&world)[0], 25.0 * G, 1e-3, &scene);
    assert_near(world.place_of(&top).unwrap().y, 2.25, 1e-4, &scene);
    assert!(world.body(0).centre().y < 1.999);
}
