//! The solvers that all the laws share.

use levenberg_marquardt::{LeastSquaresProblem, LevenbergMarquardt};
use nalgebra::{DMatrix, DVector, Dyn, Owned};

use super::Point;

/// A column of the Jacobian that has less than this share of its own is a blend of the others.
const INDEPENDENT: f64 = 1e-11;
const HUGE: f64 = 1e120;

/// Parameters, with the [`spread`](crate::Fit) of their errors.
pub(super) struct Solution {
    pub(super) values: DVector<f64>,
    pub(super) spread: DMatrix<f64>,
}

/// Ordinary least squares, by QR. `None` if the columns of `design` do not settle it.
pub(super) fn linear(design: DMatrix<f64>, mut y: DVector<f64>) -> Option<Solution> {
    let (rows, count) = design.shape();
    let sizes = Vec::from_iter(design.column_iter().map(|column| column.norm()));
    let qr = design.qr();
    let r = qr.r();
    if !(0..count).all(|i| r[(i, i)].abs() > INDEPENDENT * sizes[i]) {
        return None;
    }
    qr.q_tr_mul(&mut y);
    let deviation = y.rows(count, rows - count).norm() / libm::sqrt((rows - count) as f64);
    let values = r.solve_upper_triangular(&y.rows(0, count).into_owned())?;
    let spread = r.solve_upper_triangular(&DMatrix::identity(count, count))? * deviation;
    Some(Solution { values, spread })
}

/// Gives y for these parameters and an x, and writes its derivatives by the parameters.
pub(super) type Law = fn(&[f64], f64, &mut [f64]) -> f64;

/// A law that is not linear in its parameters, on its way to some points.
pub(super) struct Curve<'a> {
    pub(super) law: Law,
    pub(super) points: &'a [Point],
    pub(super) values: DVector<f64>,
}

impl Curve<'_> {
    /// The sum of the squares of the residuals.
    pub(super) fn cost(&self) -> f64 {
        self.residuals().map_or(f64::INFINITY, |it| it.norm_squared())
    }

    /// Goes down to the nearest minimum.
    pub(super) fn descend(self) -> Self {
        LevenbergMarquardt::new().with_tol(1e-13).with_patience(30).minimize(self).0
    }

    /// The minimum that it has reached. The cost is too flat there to show the last figures, so
    /// steps of Gauss and Newton find those. `None` if it is at no minimum.
    pub(super) fn solution(mut self) -> Option<Solution> {
        for _ in 0..3 {
            self.values -= self.step()?.values;
        }
        let Solution { values: step, spread } = self.step()?;
        let is_settled = (0..step.len())
            .all(|i| step[i].abs() <= 1e-2 * spread.row(i).norm() + 1e-9 * self.values.amax());
        is_settled.then_some(Solution { values: self.values, spread })
    }

    fn step(&self) -> Option<Solution> {
        linear(self.jacobian()?, self.residuals()?)
    }
}

impl LeastSquaresProblem<f64, Dyn, Dyn> for Curve<'_> {
    type ResidualStorage = Owned<f64, Dyn>;
    type JacobianStorage = Owned<f64, Dyn, Dyn>;
    type ParameterStorage = Owned<f64, Dyn>;

    fn set_params(&mut self, values: &DVector<f64>) {
        self.values.copy_from(values);
    }

    fn params(&self) -> DVector<f64> {
        self.values.clone()
    }

    fn residuals(&self) -> Option<DVector<f64>> {
        let mut gradient = vec![0.0; self.values.len()];
        // A step too far overflows. A finite cost lets the solver step back, and not give up.
        let residual = |&[x, y]: &Point| {
            let residual = (self.law)(self.values.as_slice(), x, &mut gradient) - y;
            if residual.abs() < HUGE { residual } else { HUGE }
        };
        Some(DVector::from_vec(self.points.iter().map(residual).collect()))
    }

    fn jacobian(&self) -> Option<DMatrix<f64>> {
        let mut gradient = vec![0.0; self.values.len()];
        let mut jacobian = DMatrix::zeros(self.points.len(), gradient.len());
        for (row, &[x, _]) in self.points.iter().enumerate() {
            (self.law)(self.values.as_slice(), x, &mut gradient);
            gradient.iter().enumerate().for_each(|(column, &it)| jacobian[(row, column)] = it);
        }
        jacobian.iter().all(|it| it.is_finite()).then_some(jacobian)
    }
}

/// The y of the points.
pub(super) fn heights(points: &[Point]) -> DVector<f64> {
    DVector::from_vec(points.iter().map(|it| it[1]).collect())
}
