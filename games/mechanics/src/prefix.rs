//! The multiple of a unit in which a value reads best.

/// Each multiple's symbol and size, after the least value that is given in it.
type Multiples = &'static [(f64, &'static str, f64)];

const TIME: Multiples = &[
    (0.0, "µs", 1e-6),
    (1e-4, "ms", 1e-3),
    (0.1, "s", 1.0),
    (1e3, "min", 60.0),
    (18e3, "h", 3600.0),
    (36e4, "d", 86400.0),
];
const MASS: Multiples = &[(0.0, "mg", 1e-6), (1e-4, "g", 1e-3), (0.1, "kg", 1.0)];
/// Nobody speaks of megametres.
const LENGTH: Multiples = &[(0.0, "µ", 1e-6), (1e-4, "m", 1e-3), (0.1, "", 1.0), (1e3, "k", 1e3)];
const METRIC: Multiples = &[
    (0.0, "µ", 1e-6),
    (1e-4, "m", 1e-3),
    (0.1, "", 1.0),
    (1e4, "k", 1e3),
    (1e6, "M", 1e6),
    (1e9, "G", 1e9),
];
/// Anything smaller is taken for zero.
const LEAST: f64 = 1e-6;
/// A figure this large gets a power of ten.
const MOST: f64 = 1e6;

/// A multiple of a unit, such as km/s or 10²⁴ kg.
pub(crate) struct Prefixed {
    /// How many of the plain unit it is.
    pub(crate) size: f64,
    /// What follows a number, with its space if it takes one.
    pub(crate) suffix: String,
}

impl Prefixed {
    /// The multiple of `unit` that suits values as large as `value`.
    pub(crate) fn new(value: f64, unit: &str) -> Self {
        let value = Some(value.abs()).filter(|it| it.is_finite() && *it >= LEAST).unwrap_or(1.0);
        let (multiples, stem): (Multiples, _) = match unit {
            "s" => (TIME, ""),
            "kg" => (MASS, ""),
            "m" | "m/s" | "m/s²" => (LENGTH, unit),
            "N" | "J" | "W" | "N·m" | "N/m" => (METRIC, unit),
            _ => (&[], unit),
        };
        // What rounds up to a bound is given as that bound would be.
        let multiple = multiples.iter().rfind(|(least, ..)| value >= least * (1.0 - 1e-6));
        let (_, prefix, size) = multiple.copied().unwrap_or((0.0, "", 1.0));
        let space = if matches!(unit, "" | "°") { "" } else { " " };
        if value / size < MOST {
            return Self { size, suffix: format!("{space}{prefix}{stem}") };
        }
        let power = libm::floor(libm::log10(value));
        let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        let exponent: String = (power as u16).to_string().bytes().filter_map(raised).collect();
        Self { size: libm::pow(10.0, power), suffix: format!("×10{exponent}{space}{unit}") }
    }
}

#[cfg(test)]
mod tests {
    use pocketcade_words::Message;

    use crate::words::{brief, figure, setting};

    fn english(message: Message) -> String {
        pocketcade_testing::launcher(crate::cartridge()).words().text(&message)
    }

    #[test]
    fn values_from_a_bullet_to_the_sun_have_sensible_units() {
        for (value, unit, words) in [
            (3.2567, "m/s²", "3.257 m/s²"),
            (0.0199, "s", "19.90 ms"),
            (-3e-9, "J", "0.000 J"),
            (7672.6, "m/s", "7.673 km/s"),
            (5545.0, "s", "92.42 min"),
            (3.156e7, "s", "365.3 d"),
            (-2.94e10, "J", "-29.40 GJ"),
            (1.496e11, "m", "1.496×10¹¹ m"),
            (2.5e-5, "s²/m³", "2.500e-5 s²/m³"),
            (f64::NAN, "m", "…"),
        ] {
            assert_eq!(english(figure(value, unit)), words);
        }
        assert_eq!(english(setting(5.972e24, "kg")), "5.972×10²⁴ kg");
        assert_eq!(english(setting(0.05, "m")), "0.05 m");
        assert_eq!(english(brief(0.01, "kg")), "10 g");
    }
}
