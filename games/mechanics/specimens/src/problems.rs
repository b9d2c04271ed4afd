//! Scenes that are hard for an engine.

use pocketcade_bodies::{Body, Hinge, Scene};

use crate::parts::*;

/// The IFToMM benchmark: three cranks of 1 m and 1 kg, and two couplers that start at this `speed`
/// in m/s. All five lie in one line twice a turn.
pub fn double_four_bar(speed: f64) -> Scene {
    let bar = |body| Body { inertia: Some(1.0 / 12.0), collides: false, ..body };
    let mut scene = room([]);
    for (name, x) in [("crank0", 2.0), ("crank1", 3.0), ("crank2", 4.0)] {
        let crank = bar(block(name, xy(0.05, 1.0), xy(x, 2.5)));
        scene.bodies.push(Body { velocity: xy(speed / 2.0, 0.0), spin: -speed, ..crank });
        scene.hinges.push(Hinge::new(name, xy(x, 2.0)));
    }
    for (name, x, cranks) in
        [("coupler0", 2.0, ["crank0", "crank1"]), ("coupler1", 3.0, ["crank1", "crank2"])]
    {
        let coupler = bar(block(name, xy(1.0, 0.05), xy(x + 0.5, 3.0)));
        scene.bodies.push(Body { velocity: xy(speed, 0.0), ..coupler });
        for (crank, x) in cranks.into_iter().zip([x, x + 1.0]) {
            scene.hinges.push(Hinge { other: Some(crank.into()), ..Hinge::new(name, xy(x, 3.0)) });
        }
    }
    scene
}

/// Boxes 0.4 m wide and 0.2 m high, each this `gap` above the one before.
pub fn tower(count: u32, gap: f64, friction: f64, bounce: f64) -> Scene {
    let boxes = (0..count).map(|level| {
        let at = xy(3.0, 0.1 + (0.2 + gap) * f64::from(level));
        Body { friction, bounce, ..block(&format!("b{level}"), xy(0.4, 0.2), at) }
    });
    Scene { room: xy(6.4, 6.0), ..room(boxes) }
}
