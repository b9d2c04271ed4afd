//! Soft Square's physics, at the game's default strengths.

use std::time::Instant;

use pocketcade_soft_square_physics::{Body, Constants, Ledger, Vector};

use crate::laws::Corners;
use crate::{FRAMES, Method};

#[derive(Clone)]
pub(crate) struct Series {
    body: Body,
    constants: Constants,
    is_steered: bool,
    ledger: Ledger,
}

impl Series {
    /// The square as it is launched after these of the game's keys: `R`, `1`, `2`, `3` and `]`.
    pub(crate) fn new([x, y]: [f64; 2], tilt: f64, keys: &str) -> Series {
        let mut body = Body::new(Vector::new(x, y), tilt);
        (body.soft, body.velocities) = (keys.contains('R'), [Vector::new(4.0, 0.0); 4]);
        let [gravity, loss, drag] = [('1', 0.05), ('2', 0.05), ('3', 0.005)]
            .map(|(key, strength)| if keys.contains(key) { strength } else { 0.0 });
        let constants =
            Constants { gravity: Vector::new(0.0, gravity), loss, drag, stiffness: 0.5 };
        Series { body, constants, is_steered: keys.contains(']'), ledger: Ledger::default() }
    }

    fn frame_micros(mut self) -> impl Iterator<Item = f64> {
        (0..FRAMES).map(move |_| {
            let clock = Instant::now();
            self.frame();
            clock.elapsed().as_secs_f64() * 1e6
        })
    }
}

impl Method for Series {
    fn frame(&mut self) {
        if self.is_steered {
            self.body.steer(-0.5);
        }
        self.body.advance(1.0, self.constants, None, &mut self.ledger);
    }

    fn corners(&self) -> Corners {
        let [places, velocities] =
            [self.body.positions, self.body.velocities].map(|all| all.map(|it| [it.x, it.y]));
        Corners { places, velocities }
    }
}

/// The dearest frame of any mix of form, effects and dial, tilted or upright, at default strengths.
pub(crate) fn worst_frame_micros() -> f64 {
    let mut worst: f64 = 0.0;
    for (start, tilt) in [([42.5, 42.5], 0.0), ([200.0, 120.0], 20.0), ([200.0, 447.5], 0.0)] {
        for mix in 0..32 {
            let chosen = "R123]".chars().enumerate().filter(|(bit, _)| mix >> bit & 1 == 1);
            let scene = Series::new(start, tilt, &chosen.map(|(_, key)| key).collect::<String>());
            // Every run is the same motion, so the least of three leaves out interruptions.
            let [a, b, c] = [(); 3].map(|()| scene.clone().frame_micros().collect::<Vec<_>>());
            let frames = a.into_iter().zip(b).zip(c).map(|((a, b), c)| a.min(b).min(c));
            worst = frames.fold(worst, f64::max);
        }
    }
    worst
}
