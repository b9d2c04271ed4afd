//! Lines and parabolas.

use nalgebra::DMatrix;

use super::solve::{heights, linear};
use super::{Point, mean};
use crate::{Error, Fit, Model};

/// It is fitted about the middle of the points, where its terms are far from alike, and then moved.
pub(super) fn fit(model: Model, points: &[Point]) -> Result<Fit, Error> {
    let count = model.parameters().len();
    let (origin, degree) = match model {
        Model::Proportional => (0.0, 1),
        _ => (mean(points.iter().map(|it| it[0])), count - 1),
    };
    let term = |row: usize, column| (column..degree).map(|_| points[row][0] - origin).product();
    let design = DMatrix::from_fn(points.len(), count, term);
    let local = linear(design, heights(points)).ok_or(Error::Unsettled)?;
    // Its columns are (x − origin)², x − origin and 1, multiplied out.
    let powers = [1.0, -2.0 * origin, origin * origin, 0.0, 1.0, -origin, 0.0, 0.0, 1.0];
    let moved = DMatrix::from_fn(count, count, |row, column| {
        powers[3 * (3 - count + column) + 3 - count + row]
    });
    Ok(Fit {
        model,
        points: points.len() as u32,
        values: (&moved * &local.values).data.into(),
        origin,
        local: local.values.data.into(),
        spread: (moved * local.spread).data.into(),
    })
}
