//! The laws that can be fitted, and what a fit finds.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::Estimate;

/// A law with parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Model {
    /// y = slope·x
    Proportional,
    /// y = slope·x + intercept
    Line,
    /// y = a·x² + b·x + c
    Parabola,
    /// y = factor·x^exponent
    Power,
    /// y = amplitude·e^(−damping·x)·cos(2πx/period + phase) + offset, with x from the first point
    Oscillation,
}

impl Model {
    /// From the simplest.
    pub const ALL: [Model; 5] =
        [Self::Proportional, Self::Line, Self::Parabola, Self::Power, Self::Oscillation];

    /// Its name in commands and saves.
    pub fn name(self) -> &'static str {
        ["proportional", "line", "parabola", "power", "oscillation"][self as usize]
    }

    /// The names of its parameters. A fit needs one point more than there are of them.
    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Proportional => &["slope"],
            Self::Line => &["slope", "intercept"],
            Self::Parabola => &["a", "b", "c"],
            Self::Power => &["factor", "exponent"],
            Self::Oscillation => &["amplitude", "damping", "period", "phase", "offset"],
        }
    }

    pub(crate) fn at(self, p: &[f64], x: f64) -> f64 {
        match self {
            Self::Proportional => p[0] * x,
            Self::Line | Self::Parabola => p.iter().fold(0.0, |sum, term| sum * x + term),
            Self::Power => p[0] * libm::pow(x, p[1]),
            Self::Oscillation => {
                p[0] * libm::exp(-p[1] * x) * libm::cos(TAU * x / p[2] + p[3]) + p[4]
            }
        }
    }
}

/// The law that comes closest to some points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// The law.
    pub model: Model,
    /// How many points were fitted.
    pub points: u32,
    /// The parameters, in the order of [`Model::parameters`].
    pub values: Vec<f64>,
    /// The x from which `local` measures. For an oscillation it is that of the first point.
    pub origin: f64,
    /// The parameters with x measured from `origin`, which lose no figures far from zero.
    pub(crate) local: Vec<f64>,
    /// The columns of a matrix S such that S·Sᵀ is the covariance of the parameters. Unlike the
    /// covariance itself, it stays precise when they are closely correlated.
    pub(crate) spread: Vec<f64>,
}

impl Fit {
    /// The law's y.
    pub fn at(&self, x: f64) -> f64 {
        self.model.at(&self.local, x - self.origin)
    }

    /// Each parameter with its name.
    pub fn parameters(&self) -> Vec<(&'static str, Estimate)> {
        let estimate = |index: usize| {
            let mut gradient = vec![0.0; self.values.len()];
            gradient[index] = 1.0;
            Estimate { value: self.values[index], uncertainty: self.uncertainty(&gradient) }
        };
        self.model.parameters().iter().enumerate().map(|(i, &name)| (name, estimate(i))).collect()
    }

    /// The uncertainty of a quantity with these derivatives by the parameters.
    pub fn uncertainty(&self, gradient: &[f64]) -> f64 {
        let along = |column: &[f64]| column.iter().zip(gradient).map(|(a, b)| a * b).sum();
        self.spread.chunks(self.values.len()).map(along).fold(0.0, libm::hypot)
    }
}
