//! A power law, by least squares in y and not in its logarithm.

use nalgebra::DMatrix;

use super::solve::Curve;
use super::{Point, mean};
use crate::{Error, Fit, Model};

pub(super) fn fit(points: &[Point]) -> Result<Fit, Error> {
    if points[0][0] < 0.0 {
        return Err(Error::NegativeX);
    }
    // With x in units of its geometric mean, the two parameters hardly depend on each other.
    let log_unit = mean(points.iter().filter(|it| it[0] > 0.0).map(|it| libm::log(it[0])));
    let logs = Vec::from_iter(points.iter().map(|&[x, y]| [libm::log(x) - log_unit, y]));
    let exponents = [logarithmic_slope(&logs), -4.0, -2.0, -1.0, -0.5, 0.5, 1.0, 2.0, 4.0];
    let starts = exponents.into_iter().map(|it| start(&logs, it)).map(|it| (it.cost(), it));
    let best = starts.min_by(|a, b| a.0.total_cmp(&b.0));
    let found = best.and_then(|it| it.1.descend().solution()).ok_or(Error::Unsettled)?;
    let (exponent, scale) = (found.values[1], libm::exp(-found.values[1] * log_unit));
    let factor = found.values[0] * scale;
    if !factor.is_normal() {
        return Err(Error::Unsettled);
    }
    let derivatives = DMatrix::from_row_slice(2, 2, &[scale, -factor * log_unit, 0.0, 1.0]);
    Ok(Fit {
        model: Model::Power,
        points: points.len() as u32,
        values: vec![factor, exponent],
        origin: 0.0,
        local: vec![factor, exponent],
        spread: (derivatives * found.spread).data.into(),
    })
}

fn law(p: &[f64], log_x: f64, gradient: &mut [f64]) -> f64 {
    let power = libm::exp(p[1] * log_x);
    gradient.copy_from_slice(&[power, if power == 0.0 { 0.0 } else { p[0] * power * log_x }]);
    p[0] * power
}

/// The best curve with this exponent.
fn start(logs: &[Point], exponent: f64) -> Curve<'_> {
    let powers = logs.iter().map(|&[log_x, y]| (libm::exp(exponent * log_x), y));
    let (above, below) =
        powers.fold((0.0, 0.0), |sums, (it, y)| (sums.0 + it * y, sums.1 + it * it));
    Curve { law, points: logs, values: vec![above / below, exponent].into() }
}

/// The slope of the points on logarithmic paper.
fn logarithmic_slope(logs: &[Point]) -> f64 {
    let usable = || logs.iter().filter(|[log_x, y]| log_x.is_finite() && *y != 0.0);
    let middle = mean(usable().map(|it| it[0]));
    let moment = mean(usable().map(|it| (it[0] - middle) * libm::log(it[1].abs())));
    moment / mean(usable().map(|it| (it[0] - middle) * (it[0] - middle)))
}
