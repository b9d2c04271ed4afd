//! Squares that lie in rows and columns. A few are enough, so most lines may be faint or broken.

use std::collections::BTreeMap;

use crate::plane::Point;
use crate::projection::Projection;
use crate::squares::Square;

/// Of more squares only the largest are looked at, which bounds the time on a patterned picture.
const MOST_SQUARES: usize = 600;
const FEWEST_SQUARES: usize = 5;
/// How far a square may lie from its place, in cells.
const TOLERANCE: f32 = 0.2;

#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    /// Takes columns and rows to the picture. Its lines are at the whole numbers.
    pub(crate) projection: Projection,
    /// The column and the row of each square.
    pub(crate) places: Vec<[i32; 2]>,
}

pub(crate) fn find(mut squares: Vec<Square>) -> Vec<Lattice> {
    squares.sort_by(|first, next| next.side.total_cmp(&first.side));
    squares.truncate(MOST_SQUARES);
    let (mut lattices, mut is_taken) = (Vec::new(), vec![false; squares.len()]);
    for seed in 0..squares.len() {
        let corner = (!is_taken[seed]).then(|| corner(&squares, seed)).flatten();
        let Some((projection, members)) = corner.and_then(|corner| grow(&squares, corner)) else {
            continue;
        };
        if members.len() >= FEWEST_SQUARES {
            members.values().for_each(|&member| is_taken[member] = true);
            lattices.push(Lattice { projection, places: members.into_keys().collect() });
        }
    }
    lattices
}

/// The square at `seed`, with a neighbour beside it and one below it, by their places.
fn corner(squares: &[Square], seed: usize) -> Option<BTreeMap<[i32; 2], usize>> {
    let Square { centre, side } = squares[seed];
    let way = |index: usize| squares[index].centre - centre;
    let is_neighbour = |&index: &usize| {
        (0.8..1.25).contains(&(squares[index].side / side))
            && (0.8..1.6).contains(&(way(index).norm() / side))
    };
    let mut neighbours = Vec::from_iter((0..squares.len()).filter(is_neighbour));
    neighbours.sort_by(|&first, &next| way(first).norm().total_cmp(&way(next).norm()));
    // A diagonal neighbour is nearly a half further away.
    let nearest = way(*neighbours.first()?).norm();
    neighbours.retain(|&index| way(index).norm() < 1.3 * nearest);
    let mut twos =
        neighbours.iter().flat_map(|&beside| neighbours.iter().map(move |&below| (beside, below)));
    let (beside, below) =
        twos.find(|&(beside, below)| way(beside).normalize().perp(&way(below).normalize()) > 0.92)?;
    Some([([0, 0], seed), ([1, 0], beside), ([0, 1], below)].into())
}

/// Adds the squares that lie where the `members` so far say, a ring at a time.
fn grow(
    squares: &[Square],
    mut members: BTreeMap<[i32; 2], usize>,
) -> Option<(Projection, BTreeMap<[i32; 2], usize>)> {
    let centre = |place: [i32; 2]| Point::from(place.map(|it| it as f32 + 0.5));
    let mut reach = 1;
    loop {
        let pairs =
            Vec::from_iter(members.iter().map(|(&place, &it)| (centre(place), squares[it].centre)));
        let (projection, count) = (Projection::fit(&pairs)?, members.len());
        let (back, known) = (projection.inverse()?, Vec::from_iter(members.keys().copied()));
        for (index, square) in squares.iter().enumerate() {
            let at = back.of(square.centre);
            let place = [at.x, at.y].map(|it| it.floor().clamp(-99.0, 99.0) as i32);
            let is_near =
                |own: &[i32; 2]| (0..2).all(|axis| (own[axis] - place[axis]).abs() <= reach);
            if (at - centre(place)).norm() < TOLERANCE
                && (0.6..1.05).contains(&(square.side / projection.side_at(at)))
                && known.iter().any(is_near)
            {
                members.entry(place).or_insert(index);
            }
        }
        reach = if members.len() > count { 1 } else { reach + 1 };
        if reach > 3 {
            return Some((projection, members));
        }
    }
}
