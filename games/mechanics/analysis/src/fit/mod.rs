//! Least squares.

use crate::{Error, Fit, Model};

/// The `model` that comes closest to the points. A pair with an empty cell is left out.
pub fn fit(_model: Model, _x: &[f64], _y: &[f64]) -> Result<Fit, Error> {
    Err(Error::NoAnswer)
}
