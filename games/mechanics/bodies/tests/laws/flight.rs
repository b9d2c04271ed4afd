//! One body under gravity, a steady force and drag.

use pocketcade_bodies::Force;

use super::*;

fn thrown(dice: &mut Dice) -> Scene {
    let at = xy(50.0, 50.0);
    let mut body = if dice.one_in(2) { disc("a", 0.1, at) } else { block("a", xy(0.3, 0.1), at) };
    (body.mass, body.velocity, body.spin) =
        (dice.mass(), dice.vector(15.0), dice.between(-9.0, 9.0));
    body.force = steady(dice.vector(20.0 * body.mass));
    with(hall([body]), |scene| scene.gravity = dice.between(0.0, 30.0))
}

fn pull(scene: &Scene) -> Vector {
    push(&scene.bodies[0]) * (1.0 / scene.bodies[0].mass) - xy(0.0, scene.gravity)
}

fn push(body: &Body) -> Vector {
    xy(body.force[0].at(0.0), body.force[1].at(0.0))
}

#[test]
fn flight_is_a_parabola_and_the_force_does_its_work() {
    for mut dice in seeds(50) {
        let scene = thrown(&mut dice);
        let (body, world) = (&scene.bodies[0], after(&scene, 60));
        let way = body.velocity + pull(&scene) * 0.5;
        assert_near((world.body(0).centre() - body.at - way).length(), 0.0, 1e-10, &scene);
        assert_near(world.body(0).angle(), body.spin.to_degrees(), 1e-9, &scene);
        assert_near(world.energy().added, push(body).dot(way), 1e-9 * body.mass, &scene);
        assert_near((world.body(0).acceleration() - pull(&scene)).length(), 0.0, 1e-10, &scene);
    }
}

#[test]
fn drag_leads_to_the_terminal_velocity() {
    for mut dice in seeds(60) {
        let scene = with(thrown(&mut dice), |scene| scene.drag = dice.scale(0.01, 100.0));
        let (body, world) = (&scene.bodies[0], judge::Judge::run(&scene, 60));
        let rate = scene.drag / body.mass;
        let terminal = pull(&scene) * (1.0 / rate);
        let velocity = terminal + (body.velocity - terminal) * (-rate).exp();
        let way = terminal + (body.velocity - terminal) * (-(-rate).exp_m1() / rate);
        let moved = world.body(0).centre() - body.at;
        assert_near((moved - way).length(), 0.0, 1e-4 * way.length(), &scene);
        assert_near(
            (world.body(0).velocity() - velocity).length(),
            0.0,
            1e-4 * velocity.length(),
            &scene,
        );
    }
}

#[test]
fn at_the_terminal_velocity_drag_balances_weight() {
    let scene = with(hall([disc("a", 0.1, xy(50.0, 90.0))]), |scene| scene.drag = 5.0);
    let world = after(&scene, 300);
    assert_near(world.body(0).force(Force::Drag).y, G, 1e-6, &scene);
    assert_eq!(world.body(0).force(Force::Weight), xy(0.0, -G));
}

#[test]
fn a_soft_body_flies_as_a_rigid_one() {
    let body =
        with(jelly("a", xy(50.0, 50.0)), |body| (body.velocity, body.spin) = (xy(3.0, 4.0), 2.0));
    let scene = hall([body]);
    let world = after(&scene, 120);
    assert_near((world.body(0).centre() - xy(56.0, 58.0 - 2.0 * G)).length(), 0.0, 1e-9, &scene);
    assert_near(world.body(0).angle(), 4f64.to_degrees(), 0.2, &scene);
    assert_near(world.body(0).spin(), 2.0, 0.01, &scene);
}
