//! Units as products of powers, such as `s²/m`. They are multiplied, and never converted.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Unit(Vec<(String, f64)>);

impl Unit {
    /// Reads `m/s^2`, `m s^-2`, `kg·m/s²` or `N/(m·s)`. What follows a stroke divides.
    pub(super) fn of(text: &str) -> Unit {
        let text = crate::formula::typed(text).replace(['(', ')'], "");
        let mut unit = Unit::default();
        for (index, part) in text.split('/').enumerate() {
            for factor in part.split(['*', ' ']).filter(|it| !["", "1"].contains(it)) {
                let power = factor.split_once('^').and_then(|(it, n)| Some((it, n.parse().ok()?)));
                let root = factor.strip_prefix('√').map(|symbol| (symbol, 0.5));
                let (symbol, power): (_, f64) = power.or(root).unwrap_or((factor, 1.0));
                unit.multiply(symbol, if index == 0 { power } else { -power });
            }
        }
        unit
    }

    pub(super) fn has(&self, symbol: &str) -> bool {
        self.0.iter().any(|it| it.0 == symbol)
    }

    pub(super) fn times(&self, other: &Unit) -> Unit {
        let mut product = self.clone();
        other.0.iter().for_each(|(symbol, power)| product.multiply(symbol, *power));
        product
    }

    pub(super) fn over(&self, other: &Unit) -> Unit {
        self.times(&other.power(-1.0))
    }

    pub(super) fn power(&self, exponent: f64) -> Unit {
        let mut raised = Unit::default();
        self.0.iter().for_each(|(symbol, power)| raised.multiply(symbol, power * exponent));
        raised
    }

    /// That of a sum. A bare number takes the other's unit, and unlike units leave none.
    pub(super) fn shared(self, other: Unit) -> Unit {
        if self.0.is_empty() {
            other
        } else if other.0.is_empty() || self.over(&other).0.is_empty() {
            self
        } else {
            Unit::default()
        }
    }

    fn multiply(&mut self, symbol: &str, power: f64) {
        match self.0.iter_mut().find(|it| it.0 == symbol) {
            Some(factor) => factor.1 += power,
            None => self.0.push((symbol.into(), power)),
        }
        self.0.retain(|it| it.1.abs() >= 0.005);
    }

    /// The factors above the stroke, or with a `sign` of -1 those below it.
    fn side(&self, sign: f64) -> Vec<String> {
        let written = |(symbol, power): &(String, f64)| match libm::round(power.abs() * 100.0) {
            50.0 => format!("√{symbol}"),
            100.0 => symbol.clone(),
            200.0 => format!("{symbol}²"),
            300.0 => format!("{symbol}³"),
            hundredths => format!("{symbol}^{}", hundredths / 100.0),
        };
        self.0.iter().filter(|it| it.1 * sign > 0.0).map(written).collect()
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (above, below) = (self.side(1.0).join("·"), self.side(-1.0));
        let above = if above.is_empty() && !below.is_empty() { "1" } else { &above };
        match &below[..] {
            [] => write!(out, "{above}"),
            [one] => write!(out, "{above}/{one}"),
            _ => write!(out, "{above}/({})", below.join("·")),
        }
    }
}
