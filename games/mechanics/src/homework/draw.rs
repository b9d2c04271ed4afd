//! Each pupil's own values. docs/formats.md gives the method, which must never change.

use pocketcade_words::Message;

use crate::file::Setup;
use crate::lesson::Slider;

/// A finer slider is drawn from this many of its steps, so that no product overflows.
const MOST_STEPS: u64 = 1 << 31;

/// Where the `sliders` stand for a pupil, who is numbered from 1.
pub(super) fn values(sliders: &[Slider], pupil: u32) -> Vec<f64> {
    // After this many pupils, the sliders so far repeat their values.
    let (place, mut period) = (u64::from(pupil - 1), 1);
    let value = |slider: &Slider| {
        let Some((first, count)) = steps(slider).filter(|_| slider.draw) else {
            return slider.value;
        };
        // Where it would come round together with them, it skips a step, to make a new combination.
        let skips = place % (period * count) / (period / gcd(period, count) * count);
        period = (period * count).min(MOST_STEPS);
        let step = shuffled((place + skips) % count, count, &slider.name);
        slider.notch((first + step as f64) * slider.step)
    };
    sliders.iter().map(value).collect()
}

/// The whole scene that a pupil gets, with its secrets and its formulas.
pub(super) fn scene(set: &Setup, pupil: u32) -> Result<Setup, Message> {
    with_values(set, &values(&set.lesson.sliders, pupil))
}

pub(super) fn with_values(setup: &Setup, values: &[f64]) -> Result<Setup, Message> {
    let mut source = setup.source.clone();
    for (index, &value) in values.iter().enumerate() {
        source["sliders"][index]["value"] = value.into();
    }
    Setup::from_source(source)
}

/// The same scene with one slider somewhere else, which shows what depends on that.
pub(super) fn moved(setup: &Setup, index: usize) -> Option<Setup> {
    let Slider { value, range, step, .. } = &setup.lesson.sliders[index];
    let others = [*range.start(), *range.end(), value - step, value + step];
    others.into_iter().filter(|it| it != value).find_map(|it| setup.slid(index, it).ok())
}

/// The first multiple of its step that is in its range, and how many are, if any is.
fn steps(slider: &Slider) -> Option<(f64, u64)> {
    let first = libm::ceil(slider.range.start() / slider.step - 1e-6);
    let last = libm::floor(slider.range.end() / slider.step + 1e-6);
    (last >= first).then(|| (first, ((last - first + 1.0) as u64).min(MOST_STEPS)))
}

/// A permutation of the numbers below `count`, which takes neighbours far apart.
fn shuffled(index: u64, count: u64, name: &str) -> u64 {
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = name.bytes().fold(0xcbf2_9ce4_8422_2325, fnv);
    let mut stride = count / 4 + (hash >> 32) % (count / 4 + 1);
    while gcd(stride, count) != 1 {
        stride += 1;
    }
    (hash % count + stride * index) % count
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
