//! The patches of paper that lines enclose, and that have the shape of a cell.

use std::collections::BTreeMap;

use nalgebra::{Matrix2, Vector2};

use crate::plane::{Plane, Point};

/// In pixels. A smaller cell could not be read.
const LEAST_SIDE: f32 = 9.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub(crate) centre: Point,
    pub(crate) side: f32,
}

/// For each pixel, whether it is ink, judged in two ways.
///
/// The mean of the surroundings shows the faintest line in a blurred photo. It breaks a pale line
/// where that meets a dark one, which the paper with all lines closed over does not.
pub(crate) fn inks(plane: &Plane) -> [Vec<bool>; 2] {
    let near = plane.blurred([0.8; 2]);
    let ink = |paper: Plane, share: f32| {
        near.levels
            .iter()
            .zip(paper.levels)
            .map(|(own, paper)| paper - own > share * (paper + 0.05))
            .collect()
    };
    [ink(plane.blurred([3.5; 2]), 0.004), ink(near.closed(4), 0.03)]
}

/// Those that lie between the ink, in rows of this `width`.
pub(crate) fn find(is_ink: Vec<bool>, width: usize) -> Vec<Square> {
    let mut is_open = Vec::from_iter(is_ink.into_iter().map(|it| !it));
    let mut squares = Vec::new();
    for start in 0..is_open.len() {
        if is_open[start] {
            squares.extend(square(&flood(&mut is_open, width, start)));
        }
    }
    squares
}

/// Closes the open pixels that can be reached from `start`. Returns the first and last in each row,
/// which takes in a digit that the patch surrounds.
fn flood(is_open: &mut [bool], width: usize, start: usize) -> BTreeMap<usize, [usize; 2]> {
    let (mut rows, mut seeds) = (BTreeMap::new(), vec![start]);
    while let Some(seed) = seeds.pop() {
        let (y, x) = (seed / width, seed % width);
        let row = &mut is_open[y * width..][..width];
        if !row[x] {
            continue;
        }
        let first = row[..x].iter().rposition(|&it| !it).map_or(0, |it| it + 1);
        let end = row[x..].iter().position(|&it| !it).map_or(width, |it| x + it);
        row[first..end].fill(false);
        let span = rows.entry(y).or_insert([first, end]);
        *span = [span[0].min(first), span[1].max(end)];
        for next in
            y.checked_sub(1).into_iter().chain([y + 1]).filter(|it| it * width < is_open.len())
        {
            let row = &is_open[next * width..];
            let starts = (first..end).filter(|&x| row[x] && (x == first || !row[x - 1]));
            seeds.extend(starts.map(|x| next * width + x));
        }
    }
    rows
}

fn square(rows: &BTreeMap<usize, [usize; 2]>) -> Option<Square> {
    let (mut area, mut sum, mut products) = (0.0, Vector2::zeros(), Matrix2::zeros());
    for (&y, &[first, end]) in rows {
        let (length, middle) =
            ((end - first) as f64, Vector2::new((first + end) as f64 / 2.0, y as f64 + 0.5));
        let own = Matrix2::new(length * length, 0.0, 0.0, 1.0) / 12.0;
        (area, sum, products) = (
            area + length,
            sum + length * middle,
            products + length * (middle * middle.transpose() + own),
        );
    }
    let centre = sum / area;
    let spread = products / area - centre * centre.transpose();
    // Every parallelogram has this area for its spread, and a ragged shape has less.
    let whole = 12.0 * spread.determinant().sqrt();
    let is_square = area > 0.9 * whole && 6.0 * spread.trace() < 1.25 * whole;
    Some(Square { centre: centre.cast(), side: area.sqrt() as f32 })
        .filter(|it| is_square && it.side >= LEAST_SIDE)
}
