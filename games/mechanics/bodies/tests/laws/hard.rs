//! The scenes that break engines.

use pocketcade_bodies::{Force, Stop};

use super::judge::Judge;
use super::*;

#[test]
fn a_tonne_lands_on_ten_grams() {
    for (bounce, friction, speed) in
        [(0.0, 0.5, 0.0), (0.0, 0.0, 29.0), (0.5, 0.5, 10.0), (1.0, 0.0, 29.0)]
    {
        for light in
            [block("light", xy(0.4, 0.1), xy(3.0, 0.05)), disc("light", 0.05, xy(3.0, 0.05))]
        {
            let heavy = with(block("heavy", xy(0.3, 0.3), xy(3.0, 0.5)), |body| {
                (body.mass, body.bounce, body.friction, body.velocity.y) =
                    (1000.0, bounce, friction, -speed);
            });
            Judge::run(&room([with(light, |body| body.mass = 0.01), heavy]), 45);
        }
    }
}

#[test]
fn a_tonne_and_ten_grams_at_a_wall_count_out_pi() {
    let heavy = with(block("heavy", xy(0.3, 0.3), xy(1.0, 2.0)), |body| {
        (body.mass, body.velocity.x) = (1000.0, -0.5)
    });
    let light = with(disc("light", 0.05, xy(0.5, 2.0)), |body| body.mass = 0.01);
    let scene = weightless(room([heavy, light]));
    assert_near(Judge::run(&scene, 240).body(0).velocity().x, 0.5, 1e-4, &scene);
}

#[test]
fn a_stack_of_ten_stands_and_bears_its_weight() {
    for (friction, bounce) in [(0.5, 0.0), (0.0, 1.0)] {
        let scene = room((0..10).map(|level| {
            let body =
                block(&level.to_string(), xy(0.4, 0.3), xy(3.0, 0.15 + 0.3 * f64::from(level)));
            with(body, |body| (body.friction, body.bounce) = (friction, bounce))
        }));
        let world = after(&scene, 600);
        assert_near((world.body(9).centre() - scene.bodies[9].at).length(), 0.0, 1e-4, &scene);
        assert_near(world.body(0).force(Force::Normal).y, G, 1e-2, &scene);
        assert_near(world.energy().total(), start(&scene).energy().total(), 1e-5, &scene);
        assert!(world.is_at_rest());
    }
}

#[test]
fn nothing_passes_a_thin_plank_at_thirty_metres_a_second() {
    for mut dice in seeds(30) {
        let plank = with(block("plank", xy(0.05, 4.8), xy(3.0, 2.4)), |body| body.fixed = true);
        let at = xy(dice.between(1.0, 2.0), 2.4);
        let mut shot =
            if dice.one_in(2) { disc("a", 0.025, at) } else { block("a", xy(0.05, 0.05), at) };
        (shot.mass, shot.angle) = (dice.scale(0.01, 0.1), dice.between(0.0, 90.0));
        shot.velocity = heading(dice.between(-30.0, 30.0)) * 30.0;
        shot.soft = dice.one_in(12).then(|| with(Soft::new(2e3), |soft| soft.damping = 0.2));
        assert!(Judge::run(&room([shot, plank]), 8).body(0).centre().x < 3.0);
    }
}

#[test]
fn a_body_is_squeezed_against_a_wall() {
    let at = xy(0.25, 0.25);
    for body in [with(block("a", xy(0.5, 0.5), at), |body| body.mass = 0.01), jelly("a", at)] {
        let ram = with(block("ram", xy(1.0, 2.0), xy(1.05, 1.0)), |ram| {
            (ram.mass, ram.force[0], ram.bounce) = (1000.0, (-2e4).into(), 0.0);
        });
        Judge::run(&room([body, ram]), 120);
    }
}

#[test]
fn a_pile_with_friction_comes_to_rest() {
    for mut dice in seeds(3) {
        let rough = |name: &str, at| {
            with(block(name, xy(0.7, 0.4), at), |body| (body.friction, body.bounce) = (0.5, 0.2))
        };
        let scene = with(crowd(&mut dice, 3.0, rough), |scene| scene.room.x = 6.1);
        let mut world = Judge::run(&scene, 900);
        assert!(world.is_at_rest());
        let energy = world.energy();
        run(&mut world, 100_000);
        assert_eq!(world.energy(), energy);
    }
}

#[test]
fn a_run_that_gets_too_fast_stays_at_its_last_good_frame() {
    let rocket = with(disc("a", 0.1, xy(10.0, 50.0)), |body| body.mass = 0.1);
    let mut scene = weightless(hall([rocket]));
    let spring = pocketcade_bodies::Spring::new(End::Point(xy(90.0, 50.0)), end("a"), 5.0);
    scene.springs.push(with(spring, |spring| spring.length = Some(1.0)));
    let mut world = start(&scene);
    (0..60).for_each(|_| world.tick());
    assert_eq!((world.stopped(), world.frame()), (Some(Stop::TooFast(0)), 3));
    assert!(world.body(0).velocity().length() < 200.0);
}

#[test]
fn a_tower_that_loses_nothing_stands_even_as_it_slides() {
    for (count, speed) in [(10, 0.0), (20, 0.0), (6, 0.04)] {
        let mut scene = tower(count, 0.0, 0.0, 1.0);
        scene.bodies.iter_mut().for_each(|body| body.velocity.x = speed);
        let world = after(&scene, 3600);
        for (body, first) in world.bodies().zip(&scene.bodies) {
            let way = body.centre() - first.at - xy(60.0 * speed, 0.0);
            assert_near(way.length(), 0.0, 1e-3, &scene);
        }
    }
}

#[test]
fn a_tower_with_gaps_settles() {
    for scene in
        [tower(20, 0.001, 0.5, 0.5), tower(20, 0.002, 0.3, 0.8), tower(20, 0.001, 0.1, 0.2)]
    {
        let world = Judge::run(&scene, 180);
        assert!(world.is_at_rest());
        assert_near((world.body(19).centre() - xy(3.0, 3.9)).length(), 0.0, 5e-3, &scene);
    }
}

/// Rods in a level row from a fixed point, with a disc of each mass.
fn chain(masses: &[f64], link: f64, radius: f64) -> Scene {
    let (mut scene, mut last) =
        (with(room([]), |it| it.room = xy(10.0, 7.0)), End::Point(xy(5.0, 6.0)));
    for (number, &mass) in (1..).zip(masses) {
        let bead = disc(&format!("c{number}"), radius, xy(5.0 + link * f64::from(number), 6.0));
        let from = std::mem::replace(&mut last, end(&bead.name));
        scene.rods.push(pocketcade_bodies::Rod::new(from, last.clone()));
        scene.bodies.push(Body { mass, bounce: 0.2, ..bead });
    }
    scene
}

#[test]
fn a_light_chain_swings_a_heavy_bob() {
    Judge::run(&chain(&with([0.1; 17], |masses| masses[16] = 20.0), 2.8 / 17.0, 0.025), 1200);
}

#[test]
fn a_double_pendulum_keeps_its_energy_for_ten_minutes() {
    let scene = chain(&[1.0, 1.0], 0.45, 0.06);
    let total = |frames| after(&scene, frames).energy().total();
    assert_near(total(36_000), total(0), 1e-6, &scene);
}
