//! Sticky hits.

use pocketcade_bodies::Rope;

use super::*;

#[test]
fn a_sticky_hit_keeps_momentum_and_angular_momentum_and_loses_the_rest() {
    for mut dice in seeds(30) {
        let (mass, speed, offset) =
            (dice.scale(0.01, 10.0), dice.scale(1.0, 300.0), dice.between(-0.25, 0.25));
        let shot =
            Body { mass, velocity: xy(speed, 0.0), ..disc("a", 0.1, xy(49.5, 50.0 + offset)) };
        let scene =
            weightless(hall([shot, Body { sticky: true, ..disc("b", 0.2, xy(50.0, 50.0)) }]));
        let world = after(&Scene { walls: false, ..scene.clone() }, 60);
        let reduced = mass / (mass + 1.0);
        let inertia = mass * 0.005 + 0.02 + reduced * 0.09;
        let spin = -reduced * speed * offset / inertia;
        assert_close(world.momentum().x, mass * speed, 1e-9, &scene);
        assert_close(world.body(0).spin(), spin, 1e-6, &scene);
        assert_close(
            world.energy().lost,
            (reduced * speed * speed - inertia * spin * spin) / 2.0,
            1e-6,
            &scene,
        );
        assert_near((world.body(0).centre() - world.body(1).centre()).length(), 0.3, 1e-6, &scene);
    }
}

#[test]
fn carts_stick_to_each_other_and_not_to_their_table() {
    for mut dice in seeds(20) {
        let (mass, speed) = (dice.scale(0.1, 10.0), dice.between(0.5, 3.0));
        let cart = |name, x| Body { sticky: true, ..block(name, xy(0.4, 0.2), xy(x, 1.1)) };
        let table = fixed(block("t", xy(6.0, 1.0), xy(3.0, 0.5)));
        let scene = room([
            Body { mass, velocity: xy(speed, 0.0), ..cart("a", 1.0) },
            cart("b", 1.7),
            table,
        ]);
        let world = after(&scene, 60);
        assert_close(world.body(1).velocity().x, mass * speed / (mass + 1.0), 1e-7, &scene);
        assert_close(world.energy().lost, mass * speed * speed / (mass + 1.0) / 2.0, 1e-7, &scene);
    }
}

#[test]
fn a_bullet_swings_a_ballistic_pendulum() {
    let bullet = Body { mass: 0.01, velocity: xy(400.0, 0.0), ..disc("a", 0.005, xy(9.69, 2.0)) };
    let mut scene =
        room([bullet, Body { sticky: true, mass: 2.0, ..block("b", xy(0.6, 0.3), xy(10.0, 2.0)) }]);
    scene.room.x = 20.0;
    scene
        .ropes
        .extend([9.8, 10.2].map(|x| Rope::new(End::Point(xy(x, 4.0)), on("b", xy(x, 2.15)))));
    let top = when(&scene, |it| it.body(1).velocity().x);
    assert_close(top.body(1).centre().y - 2.0, (4.0_f64 / 2.01).powi(2) / (2.0 * G), 1e-5, &scene);
}

#[test]
fn what_has_stuck_stays_through_an_edit() {
    let shot = Body { velocity: xy(0.0, 6.0), ..disc("a", 0.1, xy(3.0, 2.0)) };
    let scene =
        room([shot, Body { sticky: true, ..fixed(block("b", xy(1.0, 0.2), xy(3.0, 3.0))) }]);
    let mut world = after(&scene, 30);
    world.edit(&Scene { gravity: 20.0, ..scene.clone() }).unwrap();
    run(&mut world, 60);
    assert_near(world.body(0).centre().y, 2.8, 1e-6, &scene);
}
