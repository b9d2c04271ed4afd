//! Surfaces that are made of several pieces act as one.

use pocketcade_bodies::{Leg, Track};

use super::*;

/// A slope of this angle and 8 m long, cut into `count` slabs or tracks, with the `slider` on it.
fn sloped(slider: &Body, degrees: f64, count: u32, is_track: bool) -> Scene {
    let (along, top, length) = (heading(-degrees), xy(1.0, 4.0), 8.0 / f64::from(count));
    let at = top + along * 0.3 + along.perp() * (slider.shape.size().y / 2.0);
    let mut scene =
        hall([Body { at, angle: -degrees, velocity: along * slider.velocity.x, ..slider.clone() }]);
    for from in (0..count).map(|index| top + along * (length * f64::from(index))) {
        if is_track {
            scene.tracks.push(Track::new(from, [Leg::Line(from + along * length)]));
        } else {
            let slab = block(
                &format!("{from:?}"),
                xy(length, 0.5),
                from + along * (length / 2.0) - along.perp() * 0.25,
            );
            scene.bodies.push(Body { angle: -degrees, ..fixed(slab) });
        }
    }
    scene
}

#[test]
fn nothing_feels_a_seam() {
    let soft = Some(Soft { stiffness: 5e3, damping: 0.3 });
    let (round, square) = (disc("a", 0.1, Vector::ZERO), block("a", xy(0.4, 0.4), Vector::ZERO));
    let rolling = Body { friction: 0.5, bounce: 0.5, ..round.clone() };
    let sliders =
        [(round, 10.0), (rolling, 6.0), (square.clone(), 10.0), (Body { soft, ..square }, 3.0)];
    for (slider, speed) in sliders {
        let slider = Body { velocity: xy(speed, 0.0), ..slider };
        for (degrees, is_track) in [(0.0, false), (17.0, false), (0.0, true), (17.0, true)] {
            let [whole, cut] =
                [1, 16].map(|count| after(&sloped(&slider, degrees, count, is_track), 40));
            let miss = |read: fn(&World) -> Vector| (read(&cut) - read(&whole)).length();
            let bound = if slider.soft.is_some() { 2e-3 } else { 1e-4 };
            assert_near(miss(|it| it.body(0).velocity()), 0.0, bound, cut.scene());
            assert_near(miss(|it| it.body(0).centre()), 0.0, bound, cut.scene());
        }
    }
}

#[test]
fn a_track_that_meets_the_floor_smoothly_is_climbed_without_loss() {
    for rider in [disc("a", 0.1, xy(1.0, 0.1)), block("a", xy(0.2, 0.1), xy(1.0, 0.05))] {
        let track = Track::new(xy(2.0, 0.0), [Leg::Arc { centre: xy(2.0, 2.0), turn: 90.0 }]);
        let rider = Body { velocity: xy(4.0, 0.0), bounce: 0.0, ..rider };
        let scene = with(room([rider]), |it| it.tracks.push(track));
        assert_close(after(&scene, 110).body(0).velocity().x, -4.0, 1e-3, &scene);
    }
}
