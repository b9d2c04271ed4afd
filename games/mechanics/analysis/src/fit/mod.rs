//! Least squares, with no starting guess from the user.

mod oscillation;
mod polynomial;
mod power;
mod solve;
mod spectrum;

use crate::{Error, Fit, Model};

/// An x and its y.
type Point = [f64; 2];

/// The `model` that comes closest to the points. A pair with an empty cell is left out.
pub fn fit(model: Model, x: &[f64], y: &[f64]) -> Result<Fit, Error> {
    let pairs = x.iter().zip(y).map(|(&x, &y)| [x, y]);
    let mut points = Vec::from_iter(pairs.filter(|[x, y]| x.is_finite() && y.is_finite()));
    points.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let count = model.parameters().len();
    if points.len() <= count {
        return Err(Error::FewPoints(count as u32 + 1, points.len() as u32));
    }
    if points.chunk_by(|a, b| a[0] == b[0]).take(count).count() < count {
        return Err(Error::FewX(count as u32));
    }
    let fit = match model {
        Model::Proportional | Model::Line | Model::Parabola => polynomial::fit(model, &points),
        Model::Power => power::fit(&points),
        Model::Oscillation => oscillation::fit(&points),
    }?;
    let is_finite = fit.values.iter().chain(&fit.spread).all(|it| it.is_finite());
    if is_finite { Ok(fit) } else { Err(Error::Unsettled) }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / count
}
