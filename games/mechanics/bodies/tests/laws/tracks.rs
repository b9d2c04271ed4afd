//! Curved tracks and loops.

use pocketcade_bodies::{Force, Leg, Track};

use super::*;

/// A drop, a quarter circle, a level run at y = 0.5, a loop of this `radius` at x = 3, and a run out.
fn with_loop(rider: Body, radius: f64) -> Scene {
    let legs = [
        Leg::Line(xy(0.5, 1.5)),
        Leg::Arc { centre: xy(1.5, 1.5), turn: 90.0 },
        Leg::Line(xy(3.0, 0.5)),
        Leg::Arc { centre: xy(3.0, 0.5 + radius), turn: 360.0 },
        Leg::Line(xy(6.3, 0.5)),
    ];
    with(room([rider]), |scene| scene.tracks.push(Track::new(xy(0.5, 4.7), legs)))
}

fn ball(height: f64) -> Body {
    disc("a", 0.05, xy(0.55, 0.55 + height))
}

/// The rider's upward speed, once it is well above the level run.
fn rise(world: &World) -> f64 {
    if world.body(0).centre().y > 1.0 { world.body(0).velocity().y } else { 0.0 }
}

#[test]
fn a_ball_gets_round_a_loop_and_loses_nothing_whatever_its_bounce() {
    for mut dice in seeds(12) {
        let radius = dice.between(0.4, 1.0);
        let height = (radius - 0.05) * dice.between(2.52, 4.0) + 0.1;
        let scene = with_loop(
            Body { bounce: dice.pick(&[0.0, 0.5, 1.0]), ..ball(height.max(1.0)) },
            radius,
        );
        let (height, out) =
            (scene.bodies[0].at.y - 0.55, when(&scene, |it| 5.5 - it.body(0).centre().x));
        assert_close(out.body(0).velocity().x, (2.0 * G * height).sqrt(), 1e-4, &scene);
        assert_near(out.body(0).centre().y, 0.55, 1e-4, &scene);

        let top = when(&scene, rise);
        let normal = G * (2.0 * height / (radius - 0.05) - 5.0);
        assert_near(top.body(0).force(Force::Normal).length(), normal, 2e-3 * G, &scene);
    }
}

#[test]
fn a_slow_ball_leaves_the_loop_where_the_formula_says() {
    for mut dice in seeds(12) {
        let (way, multiple) = (dice.between(0.85, 1.3), dice.between(1.2, 2.4));
        let scene =
            with_loop(Body { bounce: dice.pick(&[0.0, 1.0]), ..ball(multiple * way) }, way + 0.05);
        let sin = 2.0 * (multiple - 1.0) / 3.0;
        let top =
            when(
                &scene,
                |it| if it.body(0).centre().y > 1.0 { it.body(0).velocity().y } else { 0.0 },
            );
        let expected = way * (1.0 + sin + sin * (1.0 - sin * sin) / 2.0);
        assert_close(top.body(0).centre().y - 0.55, expected, 2e-4, &scene);
        after(&scene, 400);
    }
}

#[test]
fn a_cart_and_a_jelly_get_round_too() {
    let cart = Body { angle: -90.0, bounce: 0.0, ..block("a", xy(0.3, 0.1), xy(0.55, 3.5)) };
    let out = when(&with_loop(cart, 0.8), |it| 5.5 - it.body(0).centre().x);
    assert_close(out.body(0).velocity().x, (2.0 * G * 2.95).sqrt(), 1e-3, out.scene());
    assert_near(out.body(0).angle(), 360.0, 0.1, out.scene());

    let soft = Some(Soft { stiffness: 2e4, damping: 0.2 });
    let jelly = Body { soft, ..block("a", xy(0.2, 0.2), xy(0.6, 4.0)) };
    assert!(when(&with_loop(jelly, 0.7), |it| 5.5 - it.body(0).centre().x).body(0).angle() > 300.0);
}

#[test]
fn a_disc_rolls_round_a_closed_ring_from_either_side() {
    let ring = Track::new(xy(3.0, 1.0), [Leg::Arc { centre: xy(3.0, 2.0), turn: 360.0 }]);
    let inside =
        Body { velocity: xy(8.0, 0.0), spin: -80.0, friction: 1.0, ..disc("a", 0.1, xy(3.0, 1.1)) };
    let scene = with(room([inside]), |it| it.tracks.push(ring.clone()));
    let world = after(&scene, 300);
    assert_near((world.body(0).centre() - xy(3.0, 2.0)).length(), 0.9, 1e-4, &scene);
    assert_near(world.energy().lost, 0.0, 1e-3, &scene);

    // From the top of a smooth dome a body flies off a third of the way down to its centre.
    let outside = Body { velocity: xy(0.01, 0.0), ..disc("a", 0.1, xy(3.0, 3.1)) };
    let scene = with(room([outside]), |it| it.tracks.push(ring));
    let flying = when(&scene, |it| it.body(0).centre().y - 2.0);
    let height = (1.1 + 1e-4 / (2.0 * G)) * 2.0 / 3.0;
    assert_close(flying.body(0).velocity().x, (G * height).sqrt() * height / 1.1, 1e-4, &scene);
}

#[test]
fn a_corner_of_a_track_is_felt() {
    for rider in [disc("a", 0.1, xy(2.0, 1.1)), block("a", xy(0.3, 0.2), xy(2.0, 1.1))] {
        let track = Track::new(xy(1.0, 1.0), [Leg::Line(xy(4.0, 1.0)), Leg::Line(xy(4.0, 2.0))]);
        let scene =
            with(room([Body { velocity: xy(3.0, 0.0), ..rider }]), |it| it.tracks.push(track));
        assert_close(after(&scene, 60).body(0).velocity().x, -3.0, 1e-4, &scene);
    }
}

#[test]
fn nothing_that_is_thrown_at_a_track_or_a_thin_plank_gets_through() {
    for mut dice in seeds(60) {
        let at = xy(3.0, dice.between(2.0, 3.0));
        let thrown = match dice.below(3) {
            0 => disc("a", dice.scale(0.001, 0.1), at),
            _ => block("a", xy(dice.scale(0.01, 0.6), dice.scale(0.01, 0.6)), at),
        };
        let (angle, velocity) = (dice.between(0.0, 90.0), dice.vector(15.0));
        let mut scene = room([Body { angle, velocity, ..thrown }]);
        if dice.one_in(4) {
            scene.bodies.push(fixed(block("plank", xy(7.0, 0.004), xy(3.2, 0.998))));
        } else {
            scene.tracks.push(Track::new(xy(-1.0, 1.0), [Leg::Line(xy(7.0, 1.0))]));
        }
        let mut world = start(&scene);
        for _ in 0..240 {
            run(&mut world, 1);
            let mut points = world.body(0).outline().into_iter().chain([world.body(0).centre()]);
            assert!(points.all(|point| point.y > 0.998), "{scene:?}");
        }
    }
}
