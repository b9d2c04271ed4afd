//! Seeded numbers.

use pocketcade_bodies::Vector;
use pocketcade_kernel::Chance;

use crate::heading;

/// Seeded numbers.
pub struct Dice(Chance);

/// Dice with the seeds from 0 up.
pub fn seeds(count: u32) -> impl Iterator<Item = Dice> {
    (0..count).map(Dice::new)
}

impl Dice {
    /// The same seed gives the same numbers.
    pub fn new(seed: u32) -> Dice {
        Dice(Chance::new(seed))
    }

    /// Evenly spread.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.bits()) / f64::from(u32::MAX)
    }

    /// Each factor of ten is as likely as the next.
    pub fn scale(&mut self, low: f64, high: f64) -> f64 {
        libm::exp(self.between(libm::log(low), libm::log(high))).clamp(low, high)
    }

    /// A whole number from 0 up to one less than `count`.
    pub fn below(&mut self, count: u8) -> u8 {
        self.0.below(count)
    }

    /// True once in `count` times.
    pub fn one_in(&mut self, count: u8) -> bool {
        self.below(count) == 0
    }

    /// One of the `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.below(choices.len() as u8))]
    }

    /// From ten grams to a tonne.
    pub fn mass(&mut self) -> f64 {
        self.scale(0.01, 1000.0)
    }

    /// In any direction.
    pub fn vector(&mut self, longest: f64) -> Vector {
        heading(self.between(0.0, 360.0)) * self.between(0.0, longest)
    }
}
