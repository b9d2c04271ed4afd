//! A track, with what contacts need to know of how its pieces join.

use alloc::vec::Vec;

use pocketcade_vector::Vector;

use crate::geometry::Aabb;
use crate::scene::{Piece, Track};

/// A join that turns by fewer radians is smooth.
const MAX_SMOOTH_TURN: f64 = 1e-3;
/// A track that has turned by more radians than this can only be crossing its own way.
const LOOP_TURN: f64 = 3.5;

/// A set of a track's pieces, with a bit for each.
pub(crate) type Pieces = u128;

#[derive(Debug)]
pub(crate) struct Course {
    pub(crate) pieces: Vec<Stretch>,
    pub(crate) aabb: Aabb,
    /// Whether any of its pieces cross.
    pub(crate) has_loop: bool,
}

#[derive(Debug)]
pub(crate) struct Stretch {
    pub(crate) piece: Piece,
    pub(crate) aabb: Aabb,
    /// The radians that the track turns at its start and at its end, or `None` at a free end.
    pub(crate) kinks: [Option<f64>; 2],
    /// Whether its start and its end lie in a seam with something else, where nothing feels them.
    pub(crate) is_buried: [bool; 2],
    /// Pieces that join smoothly have the same number, so that a contact lasts across them.
    pub(crate) run: usize,
    /// The pieces that a body on this one passes through.
    pub(crate) crossing: Pieces,
}

impl Course {
    pub(super) fn new(track: &Track) -> Course {
        let pieces = track.pieces();
        let (count, last) = (pieces.len(), pieces[pieces.len() - 1]);
        let is_closed = (last.to - track.start).length() < 1e-4;
        let kink = |next: usize| {
            let (before, after) = (pieces[(next + count - 1) % count], pieces[next % count]);
            let turn = after.tangent(after.from).unrotate(before.tangent(before.to));
            (is_closed || (1..count).contains(&next)).then(|| libm::atan2(turn.y, turn.x))
        };
        // The heading of each piece's middle, whole turns included.
        let (mut headings, mut total) = (Vec::new(), 0.0);
        for (index, piece) in pieces.iter().enumerate() {
            total += kink(index).unwrap_or_default() + piece.turn;
            headings.push(total - piece.turn / 2.0);
        }
        let laps = [0.0, total, -total].map(|lap| if is_closed { lap } else { 0.0 });
        let mut run = 0;
        let stretches = pieces.iter().enumerate().map(|(index, &piece)| {
            let kinks = [kink(index), kink(index + 1)];
            run += usize::from(is_corner(kinks[0]));
            let crosses = |other: &usize| {
                laps.iter().all(|lap| (headings[*other] - headings[index] + lap).abs() > LOOP_TURN)
            };
            let crossing = (0..count).filter(crosses).map(|other| 1 << other).sum();
            Stretch { piece, aabb: bounds(&piece), kinks, is_buried: [false; 2], run, crossing }
        });
        let pieces: Vec<_> = stretches.collect();
        let corners = pieces.iter().flat_map(|it| [it.aabb.low, it.aabb.high]);
        let aabb = corners.fold(pieces[0].aabb, Aabb::including);
        Course { has_loop: pieces.iter().any(|it| it.crossing != 0), pieces, aabb }
    }

    /// Its pieces with their indices, without those that are `left_out`.
    pub(crate) fn without(&self, left_out: Pieces) -> impl Iterator<Item = (usize, &Stretch)> {
        self.pieces.iter().enumerate().filter(move |(index, _)| left_out >> index & 1 == 0)
    }

    /// The index of the piece that is nearest to `point`, and its distance.
    pub(crate) fn nearest(&self, point: Vector, left_out: Pieces) -> Option<(usize, f64)> {
        let distances = self.without(left_out).map(|(index, it)| (index, it.distance(point)));
        distances.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

impl Stretch {
    pub(crate) fn distance(&self, point: Vector) -> f64 {
        (self.piece.nearest(point) - point).length()
    }

    /// Its start if the track stops there, and its end if the track stops or has a corner there.
    pub(crate) fn corners(&self) -> [Option<Vector>; 2] {
        let Stretch { piece, kinks: [start, end], is_buried, .. } = *self;
        let is_felt = [start.is_none() && !is_buried[0], is_corner(end) && !is_buried[1]];
        [is_felt[0].then_some(piece.from), is_felt[1].then_some(piece.to)]
    }
}

/// Whether a join with this kink, or a free end, is felt.
pub(crate) fn is_corner(kink: Option<f64>) -> bool {
    kink.is_none_or(|turn| turn.abs() > MAX_SMOOTH_TURN)
}

/// An arc bulges from its chord by less than its middle does.
fn bounds(piece: &Piece) -> Aabb {
    let bulge = (piece.at(0.5) - (piece.from + piece.to) * 0.5).length();
    Aabb::around(piece.from, Vector::ZERO).including(piece.to).grown(bulge)
}
