//! How many of the scenes that a teacher builds stop or lag, and what a settling tower costs.

use anyhow::Result;
use cpu_time::ThreadTime;
use pocketcade_bodies::{FRAME_RATE, World};
use pocketcade_specimens::{classroom, tower};

use crate::{Goal, start};

const SCENES: u32 = 500;
const SECONDS: usize = 20;
/// The frames in which the tower's boxes land on each other.
const SETTLING: u32 = 10;

pub(crate) fn measure() -> Result<Vec<Goal>> {
    let (mut stopped, mut slow, mut slowest) = (0, 0, 0.0_f64);
    for seed in 0..SCENES {
        let mut world = start(&classroom(seed))?;
        let worst = (0..SECONDS).map(|_| time(&mut world, FRAME_RATE)).fold(0.0, f64::max);
        slowest = slowest.max(worst);
        match world.stopped() {
            Some(stop) => {
                println!("scene {seed} stops at frame {}: {stop:?}", world.frame());
                stopped += 1;
            }
            None => slow += u32::from(worst > 1.0),
        }
    }
    let mut world = start(&tower(20, 0.001, 0.5, 0.5))?;
    let frames: Vec<_> = (0..SETTLING).map(|_| 1e3 * time(&mut world, 1)).collect();
    let worst = frames.iter().copied().fold(0.0, f64::max);
    let millis = frames.iter().sum::<f64>() / f64::from(SETTLING);
    Ok(vec![
        (
            100 * (stopped + slow) <= SCENES,
            format!(
                "of {SCENES} classroom scenes {stopped} stop and {slow} lag in {SECONDS} s (at most 1 \
                 in 100); the slowest second of any takes {slowest:.2} s"
            ),
        ),
        (
            millis < 8.0,
            format!(
                "a tower of 20 with gaps: {millis:.1} ms a frame as it settles (under 8), and {worst:.1} ms for the worst"
            ),
        ),
    ])
}

/// The seconds of CPU time that some frames take.
fn time(world: &mut World, frames: u32) -> f64 {
    let clock = ThreadTime::now();
    (0..frames).for_each(|_| world.tick());
    clock.elapsed().as_secs_f64()
}
