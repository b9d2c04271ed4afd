//! Cuts a disc or a box into triangles.

use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

use pocketcade_vector::{Vector, within};

use super::SKIN;
use crate::scene::Shape;

/// Nodes, and indices into them. The boundary and each face run counter-clockwise.
#[derive(Default)]
pub(super) struct Mesh {
    pub(super) nodes: Vec<Vector>,
    pub(super) boundary: Vec<usize>,
    pub(super) faces: Vec<[usize; 3]>,
}

impl Mesh {
    pub(super) fn new(shape: &Shape) -> Mesh {
        match shape {
            Shape::Disc { radius } => rings(*radius),
            _ => grid(shape.size() - Vector::new(SKIN, SKIN) * 2.0),
        }
    }
}

/// About sixteen cells. Even counts and alternating diagonals keep both mirror symmetries.
fn grid(size: Vector) -> Mesh {
    let cells = |ratio: f64| 2 * within(libm::round(2.0 * libm::sqrt(ratio)), 1.0, 8.0) as usize;
    let (columns, rows) = (cells(size.x / size.y), cells(size.y / size.x));
    let index = |column: usize, row: usize| row * (columns + 1) + column;
    let offset = |step: usize, steps: usize| (step as f64 - steps as f64 / 2.0) / steps as f64;

    let mut mesh = Mesh::default();
    for row in 0..=rows {
        let y = size.y * offset(row, rows);
        mesh.nodes.extend((0..=columns).map(|at| Vector::new(size.x * offset(at, columns), y)));
    }
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| index(column + x, row + y));
        let rises = (column + row) % 2 == 0;
        mesh.faces.extend(if rises { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] });
    }
    mesh.boundary.extend((0..columns).map(|column| index(column, 0)));
    mesh.boundary.extend((0..rows).map(|row| index(columns, row)));
    mesh.boundary.extend((0..columns).map(|column| index(columns - column, rows)));
    mesh.boundary.extend((0..rows).map(|row| index(0, rows - row)));
    mesh
}

/// A centre, and rings of 6, 12 and 24 nodes that each start at the bottom.
fn rings(radius: f64) -> Mesh {
    let radius = radius - SKIN / libm::cos(PI / 24.0);
    let mut mesh = Mesh { nodes: alloc::vec![Vector::ZERO], ..Mesh::default() };
    for (count, fraction) in [(6, 0.38), (12, 0.72), (24, 1.0)] {
        let first = mesh.nodes.len();
        let rotation = |step: usize| Vector::from_angle(TAU * step as f64 / count as f64);
        mesh.nodes.extend((0..count).map(|step| -rotation(step).perp() * (radius * fraction)));
        let inner = core::mem::replace(&mut mesh.boundary, (first..first + count).collect());
        let outer = |step: usize| first + step % count;
        if inner.is_empty() {
            mesh.faces.extend((0..count).map(|step| [0, outer(step), outer(step + 1)]));
        }
        for (step, &a) in inner.iter().enumerate() {
            let b = inner[(step + 1) % inner.len()];
            let [c, d, e] = [0, 1, 2].map(|next| outer(2 * step + next));
            mesh.faces.extend([[a, c, d], [a, d, b], [b, d, e]]);
        }
    }
    mesh
}
