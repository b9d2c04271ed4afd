//! A fit in the names and units of its columns.

use pocketcade_analysis::{Column, Estimate, Fit, Model};
use pocketcade_words::{Argument, Message, message};

use super::unit::Unit;
use super::{Points, compute};

/// A parameter, or what is worked out from the parameters.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) name: String,
    pub(crate) estimate: Estimate,
    pub(crate) unit: String,
}

impl Finding {
    /// Such as `slope = 4.02 ± 0.03 s²/m`.
    pub(crate) fn message(&self) -> Message {
        let estimate = Argument::Decimal(self.estimate.to_string());
        spaced(vec![self.name.as_str().into(), "=".into(), estimate, spelt(&self.unit)])
    }
}

impl Points {
    pub(crate) fn parameters(&self, fit: &Fit) -> Vec<Finding> {
        let (x, y) = (Unit::of(&self.x.unit), Unit::of(&self.y.unit));
        let unit = |name| match name {
            "slope" | "b" => y.over(&x),
            "a" => y.over(&x.power(2.0)),
            "factor" => y.over(&x.power(fit.values[1])),
            "exponent" => Unit::default(),
            "damping" => x.power(-1.0),
            "period" => x.clone(),
            "phase" => Unit::of("rad"),
            _ => y.clone(),
        };
        // In exact data, an intercept of zero comes out as a rounding error.
        let noise = 1e-8 * self.y.values.iter().fold(0.0, |most, it| it.abs().max(most));
        let is_noise = |name, it: Estimate| {
            matches!(name, "intercept" | "c" | "offset") && it.value.abs() + it.uncertainty < noise
        };
        let finding = |(name, estimate): (&'static str, _)| Finding {
            name: name.into(),
            estimate: if is_noise(name, estimate) { Estimate::default() } else { estimate },
            unit: unit(name).to_string(),
        };
        fit.parameters().into_iter().map(finding).collect()
    }

    /// Such as `T^2 = 4.02 s²/m · L + 0.01 s²`.
    pub(crate) fn equation(&self, fit: &Fit) -> Message {
        // A digit is a parameter, and after a plus it gives the sign.
        let pattern = match fit.model {
            Model::Proportional => "0 · x",
            Model::Line => "0 · x +1",
            Model::Parabola => "0 · x² +1 · x +2",
            Model::Power => "0 · x ^ 1",
            Model::Oscillation => "0 · exp( -1 · x ) · cos( 2π · x / 2 +3 ) +4",
        };
        let name = &self.x.name;
        let x = match fit.model {
            Model::Oscillation if fit.origin != 0.0 => format!("Δ{}", bracketed(name)),
            _ => bracketed(name),
        };
        let parameters = self.parameters(fit);
        let mut parts: Vec<Argument> = vec![self.y.name.as_str().into(), "=".into()];
        for word in pattern.split(' ') {
            let Ok(index) = word.trim_start_matches(['+', '-']).parse::<usize>() else {
                parts.push(
                    if word.starts_with('x') { word.replacen('x', &x, 1) } else { word.into() }
                        .into(),
                );
                continue;
            };
            let Finding { mut estimate, ref unit, .. } = parameters[index];
            estimate.value *= if word.starts_with('-') { -1.0 } else { 1.0 };
            let [value, _] = estimate.rounded();
            let value = match (word.starts_with('+'), value.strip_prefix('-')) {
                (true, Some(size)) => format!("− {size}"),
                (true, None) => format!("+ {value}"),
                (false, _) => value,
            };
            // `0.05 1/s` would be hard to read.
            let unit = unit.strip_prefix('1').filter(|it| it.starts_with('/')).unwrap_or(unit);
            parts.extend([Argument::Decimal(value), spelt(unit)]);
        }
        spaced(parts)
    }

    /// What a formula of the parameters gives, such as `4 * pi^2 / slope` or `g = 2 * a`.
    pub(crate) fn derived(&self, fit: &Fit, formula: &str) -> Result<Finding, Message> {
        // Row 0 has the parameters as they are, and each next pair has one moved up and down.
        let parameters = self.parameters(fit);
        let steps = Vec::from_iter(parameters.iter().map(|Finding { estimate: it, .. }| {
            (1e-4 * it.uncertainty).max(1e-8 * it.value.abs()).max(f64::MIN_POSITIVE)
        }));
        let moved = |(index, it): (usize, Finding)| {
            let mut values = vec![it.estimate.value; 1 + 2 * steps.len()];
            values[1 + 2 * index] += steps[index];
            values[2 + 2 * index] -= steps[index];
            Column { name: it.name, unit: it.unit, values }
        };
        let columns = Vec::from_iter(parameters.into_iter().enumerate().map(moved));
        let Column { name, unit, values } = compute::column(&columns, formula)?;
        let slope = |(pair, step): (&[f64], &f64)| (pair[0] - pair[1]) / (2.0 * step);
        let gradient = Vec::from_iter(values[1..].chunks(2).zip(&steps).map(slope));
        let estimate = Estimate { value: values[0], uncertainty: fit.uncertainty(&gradient) };
        if (estimate.value + estimate.uncertainty).is_finite() {
            return Ok(Finding { name, estimate, unit });
        }
        let cause = message!("study-no-value");
        Err(message!("study-formula", formula = Message::quoted(formula), cause = cause))
    }
}

/// A unit such as `s/m^0.49` has the language's decimal mark.
fn spelt(unit: &str) -> Argument {
    if unit.contains('^') { Argument::Decimal(unit.into()) } else { unit.into() }
}

fn bracketed(name: &str) -> String {
    if name.chars().all(char::is_alphanumeric) { name.into() } else { format!("({name})") }
}

fn spaced(mut parts: Vec<Argument>) -> Message {
    parts.retain(|part| *part != "".into());
    Message::sentences(parts)
}
