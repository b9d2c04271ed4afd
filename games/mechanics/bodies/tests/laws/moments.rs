//! Finding a moment inside a frame.

use std::f64::consts::TAU;

use pocketcade_bodies::Spring;

use super::*;

#[test]
fn a_speed_is_read_just_before_a_hit_and_at_the_touch_itself() {
    for mut dice in seeds(40) {
        let (height, above) = (dice.between(0.5, 4.0), dice.pick(&[0.0, 1e-4, 1e-3, 0.01]));
        let scene = room([Body {
            bounce: dice.pick(&[0.0, 0.5, 1.0]),
            ..disc("a", 0.1, xy(2.0, 0.1 + height))
        }]);
        let moment = when(&scene, |it| it.body(0).centre().y - 0.1 - above);
        assert_close(
            -moment.body(0).velocity().y,
            (2.0 * G * (height - above)).sqrt(),
            1e-4,
            &scene,
        );
        assert_close(moment.time(), (2.0 * (height - above) / G).sqrt(), 1e-6, &scene);
    }
}

#[test]
fn every_swing_of_a_spring_that_is_faster_than_the_frames_is_seen() {
    for mut dice in seeds(12) {
        let mass = dice.scale(0.02, 2.0);
        let mut scene = room([weighing(mass, block("a", xy(0.2, 0.2), xy(2.01, 0.1)))]);
        (scene.gravity, scene.walls) = dice.pick(&[(0.0, false), (G, true)]);
        scene.springs.push(Spring {
            length: Some(1.0),
            ..Spring::new(End::Point(xy(1.0, 0.1)), end("a"), 1e5)
        });
        let (signal, mut world, mut times) =
            (|it: &World| it.body(0).velocity().x, start(&scene), Vec::new());
        while times.len() < 5 {
            times.extend(world.tick_closely().falls(&signal).map(|it| it.moment(&signal).time()));
        }
        assert_close(times[4], 5.0 * TAU * (mass / 1e5).sqrt(), 1e-6, &scene);
    }
}
