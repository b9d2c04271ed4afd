//! The thinning of a graph's points to those that can be told apart.

/// Up to `few` points are all kept. Of more, one is kept in each cell of a grid with so many
/// columns and rows, so a stray point stays.
pub fn thinned(mut points: Vec<[f64; 2]>, few: usize, cells: [usize; 2]) -> Vec<[f64; 2]> {
    if points.len() > few {
        let ends = [0, 1].map(|axis| bounds(points.iter().map(|point| point[axis])));
        let mut is_taken = vec![false; cells[0] * cells[1]];
        points.retain(|point| {
            let [column, row] = [0, 1].map(|axis| {
                let [low, high] = ends[axis];
                let cell = (point[axis] - low) / (high - low) * cells[axis] as f64;
                (cell as usize).min(cells[axis] - 1)
            });
            !std::mem::replace(&mut is_taken[row * cells[0] + column], true)
        });
        points.shrink_to_fit();
    }
    points
}

/// The least and the greatest of those that are finite.
pub(crate) fn bounds(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let start = [f64::INFINITY, f64::NEG_INFINITY];
    values.filter(|it| it.is_finite()).fold(start, |[low, high], it| [low.min(it), high.max(it)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_a_stray_point() {
        let mut points = Vec::from_iter((0..300_000).map(|at| [f64::from(at), f64::from(at % 7)]));
        points[123_456][1] = 50.0;
        let kept = thinned(points, 500, [150, 60]);
        assert!(kept.len() < 1100 && kept.contains(&[123_456.0, 50.0]), "{}", kept.len());
    }
}
