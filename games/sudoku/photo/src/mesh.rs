//! The lines of a 9×9 grid in a picture, on a page that may be curled.

use std::collections::BTreeMap;

use nalgebra::{SMatrix, SVector};

use crate::lattice::Lattice;
use crate::plane::{Plane, Point, quantile};
use crate::projection::Projection;

/// A picture is shrunk until a cell has about this many pixels along a side.
const CELL_PIXELS: f32 = 30.0;
/// A line is looked for in steps of this share of a cell.
const STEP: f32 = 0.025;
/// The paper is taken to be so many steps from the middle of a line.
const BESIDE: usize = 5;
/// How well a line outside the picture counts, so that a cut border does not move the grid.
const UNSEEN: f32 = 0.3;

/// The terms of a cubic polynomial in two variables.
type Terms = SVector<f32, 10>;

#[derive(Clone)]
pub(crate) struct Mesh {
    /// The picture, with dark lines.
    paper: Plane,
    /// How many pixels of the whole picture one of `paper` spans.
    factor: f32,
    projection: Projection,
    /// How far the lines stray from the projection, across and down.
    curl: [Terms; 2],
}

/// One side of one cell: the axis across it, and the corner at which it starts.
type Edge = (usize, [i32; 2]);

/// Where a line was found near an edge.
#[derive(Clone, Copy)]
struct Ridge {
    offset: f32,
    /// By what share it is darker than the paper on both sides.
    strength: f32,
}

impl Mesh {
    /// For the cells that `projection` takes to `picture`, near the place `around`.
    pub(crate) fn new(
        picture: &Plane,
        has_light_lines: bool,
        projection: Projection,
        around: Point,
    ) -> Self {
        // Corners that lie in a line give a cell of any size.
        let factor = (projection.side_at(around).min(picture.size().max()) / CELL_PIXELS).max(1.0);
        let paper =
            picture.shrunk(factor).map(|level| if has_light_lines { 1.0 - level } else { level });
        Self { paper, factor, projection, curl: [Terms::zeros(); 2] }
    }

    /// The place in the whole picture of one in the grid, which runs from 0 to 9.
    pub(crate) fn place(&self, at: Point) -> Point {
        let terms = terms(at);
        self.projection.of(at + Point::from(self.curl.map(|curl| curl.dot(&terms))))
    }

    pub(crate) fn level(&self, at: Point) -> f32 {
        self.paper.at(self.place(at) / self.factor)
    }

    /// Moves to the nine rows and columns of `lattice` that have the most lines.
    pub(crate) fn frame(&mut self, lattice: &Lattice) {
        let starts = [0, 1].map(|axis| {
            let places = || lattice.places.iter().map(|place| place[axis]);
            let [first, last] =
                [places().min(), places().max().map(|it| it - 8)].map(Option::unwrap_or_default);
            // A square that lies in line by chance, outside the grid, must not rule out any start.
            first.min(last) - 1..=first.max(last) + 1
        });
        let [columns, rows] = starts.clone().map(|it| *it.start()..=it.end() + 9);
        let corners = columns.flat_map(|column| rows.clone().map(move |row| [column, row]));
        let all = corners.flat_map(|corner| [(0, corner), (1, corner)]);
        let ridges = BTreeMap::from_iter(all.map(|edge| (edge, self.ridge(edge, 9))));
        let known = lattice.places.iter().flat_map(|&place| [(0, place), (1, place)]);
        let usual = quantile(known.filter_map(|edge| Some(ridges[&edge]?.strength)), 0.5);
        let lines =
            |start: [i32; 2]| edges(start).map(|edge| evidence(ridges[&edge], usual)).sum::<f32>();
        let [columns, rows] = starts;
        let starts = columns.flat_map(|column| rows.clone().map(move |row| [column, row]));
        let best = starts
            .map(|start| (lines(start), start))
            .max_by(|first, next| first.0.total_cmp(&next.0));
        self.projection =
            self.projection.after(1.0, Point::from(best.unwrap_or_default().1.map(|it| it as f32)));
    }

    /// Moves corners that were marked by hand, by up to half a cell, to where the most lines are.
    pub(crate) fn snap(&mut self, mut corners: [Point; 4]) {
        let steps = || (-3..=3).map(|step| step as f32 * 0.18);
        let outward = |index: usize| corners[index] / 4.5 - Point::repeat(1.0);
        let all_round =
            Vec::from_iter(steps().map(|step| [0, 1, 2, 3].map(|index| step * outward(index))));
        let one = |index: usize| {
            let shifts = steps().flat_map(|x| steps().map(move |y| Point::new(x, y)));
            Vec::from_iter(shifts.map(|shift| {
                [0, 1, 2, 3].map(|own| if own == index { shift } else { Point::zeros() })
            }))
        };
        let (marked, own) = (self.projection, corners);
        let mut moved = |corners: [Point; 4]| {
            self.projection = Projection::fit(&Vec::from_iter(
                own.into_iter().zip(corners.map(|it| marked.of(it))),
            ))
            .unwrap_or(marked);
            let strength = |edge| self.ridge(edge, 3).map_or(0.0, |it| it.strength.max(0.0).sqrt());
            edges([0, 0]).step_by(2).map(strength).sum::<f32>()
        };
        for shifts in [all_round].into_iter().chain((0..8).map(|turn| one(turn % 4))) {
            let tries =
                shifts.iter().map(|shift| [0, 1, 2, 3].map(|index| corners[index] + shift[index]));
            let best =
                tries.map(|it| (moved(it), it)).max_by(|first, next| first.0.total_cmp(&next.0));
            corners = best.map_or(corners, |(_, corners)| corners);
        }
        moved(corners);
    }

    /// Bends onto the lines that are near. Returns the share of its edges that then lie on one.
    pub(crate) fn fit(&mut self) -> f32 {
        /// What a bend costs, beside the misfit of one edge.
        const STIFFNESS: f32 = 0.3;
        for reach in [10, 7, 5, 4] {
            let ridges = Vec::from_iter(
                edges([0, 0]).filter_map(|edge| Some((edge, self.ridge(edge, reach)?))),
            );
            let usual = quantile(ridges.iter().map(|it| it.1.strength), 0.5);
            for (axis, curl) in self.curl.iter_mut().enumerate() {
                let (mut normal, mut right) =
                    (STIFFNESS * SMatrix::<f32, 10, 10>::identity(), Terms::zeros());
                for &(edge, ridge) in ridges.iter().filter(|((own, _), _)| *own == axis) {
                    let (terms, weight) =
                        (terms(along(edge, 0.5)), evidence(Some(ridge), usual).powi(2));
                    normal += weight * terms * terms.transpose();
                    right += weight * ridge.offset * terms;
                }
                *curl += normal.cholesky().map_or(Terms::zeros(), |it| it.solve(&right));
            }
        }
        let ridges = Vec::from_iter(edges([0, 0]).map(|edge| self.ridge(edge, 2)));
        let usual = quantile(ridges.iter().flatten().map(|it| it.strength), 0.6);
        ridges.iter().map(|&ridge| evidence(ridge, usual)).sum::<f32>() / ridges.len() as f32
    }

    /// The strongest line within `reach` steps of `edge`, if that is in the picture. It must run
    /// along all of the edge, which the stroke of a digit does not.
    fn ridge(&self, edge: Edge, reach: usize) -> Option<Ridge> {
        let across = Point::ith(edge.0, STEP);
        let profile = |shares: [f32; 3]| {
            let ends = shares.map(|share| {
                [0.0, 1.0].map(|step| self.place(along(edge, share) + step * across) / self.factor)
            });
            let level = |step: f32| {
                ends.iter().map(|[on, next]| self.paper.at(on + step * (next - on))).sum::<f32>()
                    / 3.0
            };
            Vec::from_iter(
                (0..=2 * (reach + BESIDE)).map(|step| level(step as f32 - (reach + BESIDE) as f32)),
            )
        };
        if !self.paper.contains(self.place(along(edge, 0.5)) / self.factor) {
            return None;
        }
        let halves = [profile([0.17, 0.3, 0.43]), profile([0.57, 0.7, 0.83])];
        let ridge = |step: usize| {
            let [first, second] = halves.each_ref().map(|half| {
                let paper = half[step].min(half[step + 2 * BESIDE]);
                (paper - half[step + BESIDE]) / (paper + 0.05)
            });
            Ridge { offset: (step as f32 - reach as f32) * STEP, strength: first.min(second) }
        };
        (0..=2 * reach).map(ridge).max_by(|first, next| first.strength.total_cmp(&next.strength))
    }
}

/// From 0 to 1, where lines have the `usual` strength.
fn evidence(ridge: Option<Ridge>, usual: f32) -> f32 {
    ridge.map_or(UNSEEN, |ridge| (ridge.strength / (0.6 * usual).max(0.004)).clamp(0.0, 1.0))
}

/// Those of the 9×9 grid from this corner.
fn edges(start: [i32; 2]) -> impl Iterator<Item = Edge> {
    let of_axis = move |axis: usize| {
        (0..90).map(move |index| {
            (axis, [0, 1].map(|own| start[own] + if own == axis { index / 9 } else { index % 9 }))
        })
    };
    of_axis(0).chain(of_axis(1))
}

fn along((axis, corner): Edge, share: f32) -> Point {
    Point::from(corner.map(|it| it as f32)) + Point::ith(1 - axis, share)
}

fn terms(at: Point) -> Terms {
    let [x, y] = [at.x, at.y].map(|it| it / 4.5 - 1.0);
    [1.0, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y].into()
}
