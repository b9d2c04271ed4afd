//! Forcing nets: like chains, but each forced shape may rest on several before it.

use super::supposition::{Refutation, Single, clash};
use crate::candidates::Need;
use crate::{Candidate, Candidates, Rating, Step};

pub(super) fn find(board: &Candidates, rating: Rating) -> Option<Step> {
    let candidates = board.among(board.empty(), board.rules().shapes());
    let nets = candidates.filter_map(|supposed| {
        let (trail, unmet) = follow(board, supposed)?;
        Some(Refutation { supposed, singles: essentials(board, supposed, &trail, unmet), unmet })
    });
    nets.min_by_key(|net| net.singles.len())?.step(board, rating, 2)
}

/// The singles that follow from `supposed`, nearest first, if they end in an unmet need.
fn follow(board: &Candidates, supposed: Candidate) -> Option<(Vec<Single>, Need)> {
    let mut board = board.clone();
    board.place(supposed);
    let (mut trail, mut pressing) = (Vec::new(), Vec::new());
    loop {
        pressing.extend(board.needs().filter(|&need| board.count_ways(need) <= 1));
        if pressing.is_empty() {
            return None;
        }
        if let Some(&unmet) = pressing.iter().find(|&&need| board.count_ways(need) == 0) {
            return Some((trail, unmet));
        }
        for need in pressing.drain(..) {
            let way = board.ways(need).next();
            if let Some(way) = way {
                board.place(way);
                trail.push((way, need));
            }
        }
    }
}

/// Those singles of `trail` that are needed to show `unmet`.
fn essentials(board: &Candidates, start: Candidate, trail: &[Single], unmet: Need) -> Vec<Single> {
    let mut is_needed = vec![false; trail.len()];
    let mut to_explain = vec![(unmet, trail.len())];
    while let Some((need, time)) = to_explain.pop() {
        for way in board.ways(need).filter(|&way| !clash(board, start, way)) {
            let mut causes = (0..time).filter(|&cause| clash(board, trail[cause].0, way));
            if !causes.clone().any(|cause| is_needed[cause])
                && let Some(cause) = causes.next()
            {
                is_needed[cause] = true;
                to_explain.push((trail[cause].1, cause));
            }
        }
    }
    trail.iter().zip(is_needed).filter_map(|(&single, needed)| needed.then_some(single)).collect()
}
