//! A value with its uncertainty.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Exact data leave only rounding errors, which would ask for sixteen figures.
const MOST_FIGURES: i32 = 7;
/// A value whose uncertainty lies beyond those is written with so many, and ± 0.
const EXACT_FIGURES: i32 = 5;

/// What a measurement says of a quantity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// The best value.
    pub value: f64,
    /// One standard deviation.
    pub uncertainty: f64,
}

impl Estimate {
    /// The value and the uncertainty as a school writes them. The uncertainty keeps one figure, or
    /// two if the first is 1, and the value ends at the same place.
    pub fn rounded(self) -> [String; 2] {
        let order = |number: f64| libm::floor(libm::log10(number.abs())) as i32;
        let size = order(self.value).max(order(self.uncertainty));
        if size == i32::MIN {
            return ["0".into(), "0".into()];
        }
        let last = order(self.uncertainty / 1.95);
        let is_exact = last < size - MOST_FIGURES;
        let last =
            if is_exact { size + 1 - EXACT_FIGURES } else { last.max(size + 1 - MOST_FIGURES) };
        let power = if (-4..=6).contains(&size) { 0 } else { size };
        let [value, uncertainty] = [self.value, self.uncertainty].map(|number| {
            // Adding zero drops the sign of -0.
            let steps = libm::round(number / libm::exp10(last.into())) + 0.0;
            let shown = steps * libm::exp10((last - power).into());
            let places = (power - last).max(0) as usize;
            if power == 0 || steps == 0.0 {
                format!("{shown:.places$}")
            } else {
                format!("{shown:.places$}e{power}")
            }
        });
        [value, if is_exact { "0".into() } else { uncertainty }]
    }
}

/// Such as `9.81 ± 0.04`.
impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, uncertainty] = self.rounded();
        write!(out, "{value} ± {uncertainty}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_rounded_as_at_school() {
        for (value, uncertainty, written) in [
            (9.8123, 0.0432, "9.81 ± 0.04"),
            (9.8123, 0.0132, "9.812 ± 0.013"),
            (9.8123, 0.0196, "9.81 ± 0.02"),
            (9.8123, 0.096, "9.81 ± 0.10"),
            (1234.5, 47.0, "1230 ± 50"),
            (-0.001, 0.03, "0.00 ± 0.03"),
            (4.0, 1e-15, "4.0000 ± 0"),
            (6.674e-11, 2.1e-13, "6.67e-11 ± 0.02e-11"),
            (1e-7, 9e-6, "0 ± 9e-6"),
            (0.0, 0.0, "0 ± 0"),
        ] {
            assert_eq!(Estimate { value, uncertainty }.to_string(), written);
        }
    }
}
