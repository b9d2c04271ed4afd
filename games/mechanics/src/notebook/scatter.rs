//! The errors of a real instrument.

use std::f64::consts::TAU;

use pocketcade_kernel::Chance;

/// The error of the reading with this `number`, in standard deviations. It is normal, by the
/// transform of Box and Muller.
pub(super) fn error(seed: u32, number: u32) -> f64 {
    let mut chance = Chance::new(Chance::new(seed).bits().wrapping_add(number));
    let mut uniform = || (f64::from(chance.bits()) + 0.5) / (f64::from(u32::MAX) + 1.0);
    libm::sqrt(-2.0 * libm::log(uniform())) * libm::cos(TAU * uniform())
}
