//! Reads the cells of a grid, whichever way up it lies.

use crate::mesh::Mesh;
use crate::network::{self, Network, SIDE, TURNED, contrast, softmax};
use crate::plane::{Plane, Point, quantile};

/// Photos are less like the drawn digits than those are like each other, so the network is taken
/// to be this many times less sure than it says.
const TEMPERATURE: f32 = 1.3;
/// So many cells with the most contrast decide which way up the grid is.
const WITNESSES: usize = 20;

/// For each cell, the chance that it is empty and that of each digit.
pub(crate) type Chances = Vec<[f32; 10]>;

/// `at` in a grid that has been given so many quarter turns.
pub(crate) fn turned(at: Point, turns: u8) -> Point {
    (0..turns).fold(at, |at, _| Point::new(9.0 - at.y, at.x))
}

/// Returns also the quarter turns that make the grid upright.
pub(crate) fn read(mesh: &Mesh, network: &Network) -> (Chances, u8) {
    let cells = |turns| {
        let cell = |index: usize| {
            let corner = Point::new((index % 9) as f32, (index / 9) as f32);
            Plane::from_fn(SIDE, SIDE, |at| mesh.level(turned(corner + at / SIDE as f32, turns)))
        };
        (turns, Vec::from_iter((0..81).map(cell)))
    };
    let ways = [0, 1, 2, 3].map(cells);
    let ranked = |rank: usize| quantile(ways[0].1.iter().map(contrast), 1.0 - rank as f32 / 81.0);
    let (usual, least) = (ranked(WITNESSES / 2), ranked(WITNESSES));
    let chances = |cell: &Plane| {
        softmax(&Vec::from_iter(
            network.logits(network::input(cell, usual)).iter().map(|it| it / TEMPERATURE),
        ))
    };
    let doubt = |cells: &[Plane]| {
        let witnesses = cells.iter().filter(|cell| contrast(cell) >= least).take(2 * WITNESSES);
        witnesses.map(|cell| chances(cell)[TURNED]).sum::<f32>()
    };
    let doubts = ways.each_ref().map(|(_, cells)| doubt(cells));
    let upright =
        (0..4).min_by(|&first, &next| doubts[first].total_cmp(&doubts[next])).unwrap_or_default();
    // What still looks turned could be any digit.
    let spread =
        |chances: Vec<f32>| std::array::from_fn(|class| chances[class] + chances[TURNED] / 10.0);
    (ways[upright].1.iter().map(|cell| spread(chances(cell))).collect(), ways[upright].0)
}
