//! What may be amiss with a puzzle that has no solution or several.

use crate::{Grid, Solutions, solve, solve_within};

/// More places than this are no help in finding a typo.
const MOST_SUSPECTS: usize = 6;
/// For all the searches for one typo together.
const MOST_GUESSES: u64 = 50_000;

/// The same 4×4 or 6×6 with the boxes that newspapers print, if it has several solutions without
/// them and one with them.
pub fn with_missing_boxes(puzzle: &Grid) -> Option<Grid> {
    if !matches!(puzzle.size(), 4 | 6) || !puzzle.rules.tiles().is_empty() {
        return None;
    }
    let boxed = puzzle.clone().with_boxes(2, puzzle.size() / 2)?;
    (matches!(solve(&boxed), Solutions::One(_)) && solve(puzzle) == Solutions::Multiple)
        .then_some(boxed)
}

/// The few givens of a puzzle with no solution among which its typo must be, if it can be narrowed
/// down that far with a bounded search.
pub fn likely_typos(puzzle: &Grid) -> Vec<u8> {
    let mut guesses = MOST_GUESSES;
    let mut solve_with = |cell: u8, shape: u8| {
        let mut changed = puzzle.clone();
        changed.set(cell, shape);
        solve_within(&changed, &mut guesses)
    };
    let givens = puzzle.indices().filter(|&cell| puzzle.get(cell) != 0);
    let clashing: Vec<u8> = givens.clone().filter(|&cell| puzzle.clash(cell).is_some()).collect();
    // If two givens clash, they are the only suspects.
    let suspects: Vec<u8> = givens
        .filter(|cell| clashing.is_empty() || clashing.contains(cell))
        .filter(|&cell| solve_with(cell, 0) != Some(Solutions::None))
        .collect();
    let is_mendable = |&cell: &u8| {
        (0..=puzzle.size()).any(|shape| matches!(solve_with(cell, shape), Some(Solutions::One(_))))
    };
    let mendable = suspects.iter().copied().filter(is_mendable).collect();
    // A search that was cut short may have missed the true typo.
    let choices = [if guesses > 0 { mendable } else { Vec::new() }, suspects, clashing];
    choices.into_iter().find(|cells| (1..=MOST_SUSPECTS).contains(&cells.len())).unwrap_or_default()
}
