//! A flat page as a camera sees it.

use nalgebra::{Matrix3, SMatrix, SVector};

use crate::plane::Point;

/// A homography.
#[derive(Clone, Copy, Debug)]
pub struct Projection(Matrix3<f64>);

impl Projection {
    /// The one that takes the first of each pair nearest to its second. Where the pairs are too few
    /// or too close to tell the perspective, it has little.
    pub fn fit(pairs: &[(Point, Point)]) -> Option<Self> {
        /// What perspective costs, as a share of what the same misfit in one pair does.
        const FLATNESS: f64 = 1e-4;
        let (from, to) =
            (scaling(pairs.iter().map(|it| it.0)), scaling(pairs.iter().map(|it| it.1)));
        let (mut normal, mut right) = (SMatrix::<f64, 8, 8>::zeros(), SVector::<f64, 8>::zeros());
        for (source, target) in pairs {
            let (source, target) = (from * source.cast().push(1.0), to * target.cast().push(1.0));
            for axis in 0..2 {
                let mut row = SVector::<f64, 8>::zeros();
                row.rows_mut(3 * axis, 3).copy_from(&source);
                row.rows_mut(6, 2).copy_from(&(-target[axis] * source.xy()));
                (normal, right) = (normal + row * row.transpose(), right + row * target[axis]);
            }
        }
        (6..8).for_each(|term| normal[(term, term)] += FLATNESS);
        let terms = normal.cholesky()?.solve(&right);
        Some(Self(
            to.try_inverse()?
                * Matrix3::from_row_iterator(terms.iter().copied().chain([1.0]))
                * from,
        ))
    }

    pub fn of(&self, point: Point) -> Point {
        let image = self.0 * point.cast().push(1.0);
        (image.xy() / image.z).cast()
    }

    pub fn inverse(&self) -> Option<Self> {
        self.0.try_inverse().map(Self)
    }

    /// This one, of points that have first been scaled and then moved.
    pub(crate) fn after(&self, scale: f32, shift: Point) -> Self {
        Self(self.0 * Matrix3::new_scaling(scale.into()).append_translation(&shift.cast()))
    }

    /// The side of the square as large as the image of the unit square around `point`.
    pub(crate) fn side_at(&self, point: Point) -> f32 {
        let [across, down] = [Point::x(), Point::y()]
            .map(|way| self.of(point + way / 2.0) - self.of(point - way / 2.0));
        across.perp(&down).abs().sqrt()
    }
}

/// Takes `points` to about 1 from the origin, which keeps the equations well conditioned.
fn scaling(points: impl ExactSizeIterator<Item = Point> + Clone) -> Matrix3<f64> {
    let count = points.len() as f32;
    let centre = points.clone().sum::<Point>() / count;
    let spread = points.map(|point| (point - centre).norm()).sum::<f32>() / count;
    Matrix3::new_translation(&-centre.cast()).append_scaling(1.0 / f64::from(spread))
}
