//! Attraction, in real numbers.

use std::f64::consts::TAU;

use super::*;

const BIG_G: f64 = 6.674e-11;

fn space(side: f64, pace: f64, bodies: [Body; 2]) -> Scene {
    Scene {
        room: xy(side, side),
        walls: false,
        attraction: BIG_G,
        pace,
        ..weightless(room(bodies))
    }
}

#[test]
fn a_satellite_is_back_after_ten_orbits() {
    for mut dice in seeds(10) {
        let (low, eccentricity, pull) =
            (dice.between(6.5e6, 1e7), dice.between(0.0, 0.7), BIG_G * 5.972e24);
        let period = TAU * ((low / (1.0 - eccentricity)).powi(3) / pull).sqrt();
        let (centre, velocity) =
            (xy(2e7, 2e7), xy(0.0, (pull * (1.0 + eccentricity) / low).sqrt()));
        let satellite = Body { velocity, mass: 500.0, ..disc("a", 2.0, centre + xy(low, 0.0)) };
        let scene = space(
            4e7,
            period / 2.0,
            [satellite, fixed(weighing(5.972e24, disc("earth", 6.371e6, centre)))],
        );
        let world = after(&scene, 1200);
        assert_close(world.time(), 10.0 * period, 1e-12, &scene);
        assert_near(
            (world.body(0).centre() - scene.bodies[0].at).length(),
            0.0,
            1e-7 * low,
            &scene,
        );
        assert_close(world.energy().gravity, -pull * 500.0 / low, 1e-7, &scene);
    }
}

#[test]
fn a_free_sun_and_its_planet_keep_their_momenta() {
    let (centre, distance, sun) = (xy(2e11, 2e11), 1.496e11, 1.989e30);
    let velocity = xy(0.0, (BIG_G * sun * 1.001 / distance).sqrt());
    let planet = Body { velocity, mass: sun / 1e3, ..disc("a", 6.4e6, centre + xy(distance, 0.0)) };
    let scene = space(4e11, 5e6, [planet, weighing(sun, disc("sun", 7e8, centre))]);
    let year = when(&scene, |it| it.body(1).centre().y - it.body(0).centre().y);
    assert_close(year.time(), TAU * distance / velocity.y, 1e-8, &scene);
    assert_close(year.momentum().y, start(&scene).momentum().y, 1e-9, &scene);
    assert_close(year.angular_momentum(), start(&scene).angular_momentum(), 1e-9, &scene);
}

#[test]
fn a_small_room_and_a_slow_pace_change_no_law() {
    for (side, pace) in [(0.2, 1.0), (0.2, 0.03), (6.4, 0.1), (3000.0, 10.0)] {
        let ball = Body { bounce: 0.5, ..disc("a", side / 100.0, xy(0.5, 0.81) * side) };
        let scene = Scene { room: xy(side, side), pace, ..room([ball]) };
        let top = when(&scene, |it| it.body(0).velocity().y);
        assert_close(top.body(0).centre().y, 0.21 * side, 1e-4, &scene);
        assert_close(top.time(), 1.5 * (1.6 * side / G).sqrt(), 1e-4, &scene);
    }
}
