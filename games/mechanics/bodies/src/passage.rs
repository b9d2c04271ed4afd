//! Finds the moment within a frame at which something happens.

use alloc::vec::Vec;

use pocketcade_vector::greater;

use crate::dynamics::Mark;
use crate::world::World;

/// A crowd's impacts past these are not looked at, nor is more of a vibration than this.
const MAX_IMPACTS: usize = 8;
const MAX_SAMPLES: usize = 256;
/// Each halves the time in which a crossing is known to lie.
const BISECTIONS: u32 = 26;

/// One frame of a run, seen so often that no hit and no vibration falls between two looks.
pub struct Passage {
    /// From the frame's start to its end.
    samples: Vec<Sample>,
}

struct Sample {
    world: World,
    /// If a hit follows, the world just after it as it would be if the bodies had not met. A hit is
    /// taken a hair before surfaces cross, so nothing else would see them do so.
    overshoot: Option<World>,
}

/// A stretch of a [`Passage`] in which a signal falls to zero.
pub struct Fall<'a> {
    from: &'a World,
    to: &'a World,
    /// Whether the bodies only coast from one to the other.
    coasts: bool,
}

impl Passage {
    pub(crate) fn new(start: World, end: World, mut marks: Vec<Mark>) -> Passage {
        let mut impacts = 0;
        marks.sort_by(|a, b| a.time.total_cmp(&b.time));
        marks.retain(|mark| {
            impacts += usize::from(mark.overshoot > 0.0);
            mark.overshoot == 0.0 || impacts <= MAX_IMPACTS
        });
        let (origin, unit) = (start.time(), start.model.units.time);
        let mut samples = alloc::vec![Sample { world: start, overshoot: None }];
        for mark in marks.iter().step_by(marks.len().div_ceil(MAX_SAMPLES).max(1)) {
            let (last, time) = (&samples[samples.len() - 1].world, origin + mark.time * unit);
            if time >= end.time() {
                break;
            }
            let world = last.after(greater(time - last.time(), 0.0));
            let overshoot = (mark.overshoot > 0.0).then(|| world.coasted(mark.overshoot * unit));
            samples.push(Sample { world, overshoot });
        }
        samples.push(Sample { world: end, overshoot: None });
        Passage { samples }
    }

    /// Each time that `signal` goes from above zero to zero or below, in order.
    pub fn falls<'a>(
        &'a self,
        signal: &'a dyn Fn(&World) -> f64,
    ) -> impl Iterator<Item = Fall<'a>> {
        let values: Vec<_> = self.samples.iter().map(|sample| signal(&sample.world)).collect();
        let pairs = self.samples.array_windows().enumerate();
        pairs.filter_map(move |(index, [Sample { world: from, overshoot }, next])| {
            let ghost = overshoot.as_ref().filter(|ghost| signal(ghost) <= 0.0);
            let (to, coasts) = (ghost.unwrap_or(&next.world), ghost.is_some());
            let falls = values[index] > 0.0 && (coasts || values[index + 1] <= 0.0);
            falls.then_some(Fall { from, to, coasts })
        })
    }
}

impl Fall<'_> {
    /// The world at the first moment at which `signal` is no longer above zero.
    pub fn moment(&self, signal: &dyn Fn(&World) -> f64) -> World {
        let (mut early, mut late) = (0.0, self.to.time() - self.from.time());
        let mut found = self.to.clone();
        for _ in 0..BISECTIONS {
            let middle = (early + late) / 2.0;
            let world =
                if self.coasts { self.from.coasted(middle) } else { self.from.after(middle) };
            if signal(&world) > 0.0 {
                early = middle;
            } else {
                (late, found) = (middle, world);
            }
        }
        found
    }
}
