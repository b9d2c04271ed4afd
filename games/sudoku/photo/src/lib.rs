//! Reads a classic 9×9 Sudoku from a photo or a screenshot.
//!
//! Patches of paper that look like cells are joined into a lattice, which is then bent onto the
//! grid's lines. A small network reads each cell, and the rules settle those that it doubts.

#![expect(missing_docs, reason = "an internal crate, whose plain names need no comment")]

mod digits;
mod finding;
mod lattice;
mod mesh;
pub mod network;
mod plane;
mod projection;
mod search;
mod settle;
mod squares;
mod verdict;

use serde::{Deserialize, Serialize};

pub use self::finding::Finding;
use self::mesh::Mesh;
use self::network::Network;
use self::plane::quantile;
pub use self::plane::{Plane, Point};
pub use self::projection::Projection;
pub use self::verdict::Verdict;

/// A picture needs no more pixels than these along its longer side.
pub const LONGEST_SIDE: u32 = 1600;
/// So many ways of framing the grid are read.
const MOST_GRIDS: usize = 3;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Row by row, with 0 for an empty one.
    pub cells: Vec<u8>,
    /// For each cell, the chance that it has been read rightly.
    pub confidence: Vec<f32>,
    pub has_one_solution: bool,
    /// Where the grid's corners are, clockwise from its top left, as shares of the picture's size.
    pub corners: [[f32; 2]; 4],
    /// The grid, upright and square, as [`STRAIGHTENED`](Self::STRAIGHTENED) rows of as many levels.
    pub straightened: Vec<u8>,
}

impl Reading {
    pub const STRAIGHTENED: usize = 9 * 48;
    /// A cell of less confidence is doubtful.
    const SURE: f32 = 0.9;

    /// The cells on one line, with a full stop for an empty one.
    pub fn line(&self) -> String {
        self.cells
            .iter()
            .map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) })
            .collect()
    }

    pub fn doubtful(&self) -> impl Iterator<Item = u8> {
        (0..).zip(&self.confidence).filter(|(_, it)| **it < Self::SURE).map(|(cell, _)| cell)
    }

    pub fn is_sure(&self) -> bool {
        self.has_one_solution && self.doubtful().next().is_none()
    }
}

/// Reads the grid in `picture`, if it has one.
pub fn read(picture: &Plane) -> Option<Reading> {
    let (grids, network) = (search::grids(picture), Network::trained());
    // The best may be a row out of place. Another puzzle on the page must not stand in for it.
    let is_same = |mesh: &&Mesh| {
        let [best, own] = [&grids[0], mesh].map(|it| it.place(Point::repeat(4.5)));
        (best - own).norm() < (best - grids[0].place(Point::zeros())).norm() / 2.0
    };
    let mut readings = grids
        .iter()
        .filter(is_same)
        .take(MOST_GRIDS)
        .map(|mesh| read_mesh(picture, mesh, &network));
    let first = readings.next()?;
    Some(if first.has_one_solution {
        first
    } else {
        readings.find(Reading::is_sure).unwrap_or(first)
    })
}

/// Reads the grid whose `corners` a person has marked, in any order.
pub fn read_within(picture: &Plane, corners: [[f32; 2]; 4]) -> Option<Reading> {
    let mut corners = corners.map(|corner| Point::from(corner).component_mul(&picture.size()));
    let centre = corners.iter().sum::<Point>() / 4.0;
    let angle = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
    corners.sort_by(|first, next| angle(first).total_cmp(&angle(next)));
    let projection = Projection::fit(&Vec::from_iter((0..4).map(corner).zip(corners)))?;
    let [dark, light] = [false, true].map(|has_light_lines| {
        let mut mesh = Mesh::new(picture, has_light_lines, projection, Point::repeat(4.5));
        mesh.snap([0, 1, 2, 3].map(corner));
        (mesh.fit(), mesh)
    });
    Some(read_mesh(picture, if light.0 > dark.0 { &light.1 } else { &dark.1 }, &Network::trained()))
}

fn read_mesh(picture: &Plane, mesh: &Mesh, network: &Network) -> Reading {
    let (chances, turns) = digits::read(mesh, network);
    let (cells, confidence, has_one_solution) = settle::settle(&chances);
    let place = |at| mesh.place(digits::turned(at, turns));
    let side = Reading::STRAIGHTENED;
    let levels = Plane::from_fn(side, side, |at| picture.at(place(at * 9.0 / side as f32))).levels;
    let [black, white] = [0.002, 0.98].map(|share| quantile(levels.clone(), share));
    let straightened =
        levels.iter().map(|level| (255.0 * (level - black) / (white - black)) as u8).collect();
    Reading {
        cells,
        confidence,
        has_one_solution,
        corners: [0, 1, 2, 3].map(|it| place(corner(it)).component_div(&picture.size()).into()),
        straightened,
    }
}

/// That of the grid, so many turns clockwise from its top left.
fn corner(turns: u8) -> Point {
    digits::turned(Point::zeros(), turns)
}
