//! A jigsaw's regions as a grid of labels, which stands before or after the givens.

use std::collections::VecDeque;

use pocketcade_sudoku_solver::Grid;
use pocketcade_words::{Message, message};

use crate::Puzzle;
use crate::cells::{is_cell, is_given};
use crate::error::AtLine;
use crate::shapes::{self, groups, patches};

/// Whether `labels` are meant as a map. In a puzzle no two neighbours are alike, but for its empty
/// cells, which are 0. In a map most are.
pub(crate) fn is_map(labels: &[u8]) -> bool {
    let size = labels.len().isqrt();
    let alike = |offset: usize| {
        let pairs = labels.iter().zip(&labels[offset..]);
        pairs.map(|(&a, &b)| u16::from((a == b) & (a != 0))).sum::<u16>()
    };
    size * size == labels.len()
        && (4..=16).contains(&size)
        && usize::from(labels.iter().map(|&label| u16::from(label == 0)).sum::<u16>()) <= 2 * size
        && usize::from(alike(1) + alike(size)) >= labels.len() / 2
        && groups(labels).iter().all(|cells| cells.len() <= 2 * size)
}

/// The map whose labels are these characters, as a grid.
pub(crate) fn written(text: &[u8]) -> Option<Grid> {
    let label = |&byte: &u8| if is_cell(byte) && !is_given(byte) { 0 } else { byte };
    of_labels(&Vec::from_iter(text.iter().map(label)))
}

/// The map that `labels` are, as a grid.
pub(crate) fn of_labels(labels: &[u8]) -> Option<Grid> {
    if !is_map(labels) {
        return None;
    }
    let mut map = Grid::new(labels.len().isqrt() as u8)?;
    for (shape, cells) in (1..).zip(groups(labels)) {
        // Labels that are too many stay empty, and the map is refused when it is used.
        cells.into_iter().for_each(|cell| map.set(cell, shape));
    }
    Some(map)
}

/// `givens` with the regions of `map` in place of boxes.
pub(crate) fn join(givens: &Grid, map: &Grid) -> Result<Grid, Message> {
    let size = map.size();
    let regions = groups(map.cells());
    if givens.size() != size || is_map(givens.cells()) {
        return Err(message!("puzzles-map-alone"));
    }
    if regions.iter().any(|cells| cells.len() != usize::from(size))
        || groups(&patches(size, map.cells())).len() != regions.len()
    {
        return Err(message!("puzzles-map", size = size));
    }
    let rules = givens.rules().clone().with_regions(map.cells()).map_err(shapes::fault)?;
    givens.clone().with_rules(rules).ok_or(message!("puzzles-map-alone"))
}

/// Whether more grids must be read before the first of `grids` can be taken.
pub(crate) fn lacks_givens(grids: &VecDeque<Puzzle>) -> bool {
    grids.is_empty() || grids.len() == 1 && is_map(grids[0].grid.cells())
}

/// Takes the first puzzle of `grids` together with its map.
pub(crate) fn take(grids: &mut VecDeque<Puzzle>) -> Result<Option<Puzzle>, Message> {
    let Some(first) = grids.pop_front() else { return Ok(None) };
    // The solution may stand between the givens and their map, and then it has that map too.
    if let (Some(solution), Some(map)) = (grids.front(), grids.get(1))
        && solution.grid.is_full()
        && solution.grid.extends(&first.grid)
        && is_map(map.grid.cells())
    {
        grids.push_front(map.clone());
    }
    let joined = match (grids.front(), is_map(first.grid.cells())) {
        (None, true) => Err(message!("puzzles-map-alone").at(first.line)),
        (Some(givens), true) => join(&givens.grid, &first.grid).map_err(|it| it.at(first.line)),
        (Some(map), false) if is_map(map.grid.cells()) => {
            let joined = join(&first.grid, &map.grid).map_err(|cause| cause.at(map.line));
            // Between two puzzles, a map belongs to the first unless it fits only the second.
            let fits = |grid: &Result<Grid, Message>| grid.as_ref().is_ok_and(|it| !it.has_clash());
            if !fits(&joined) && grids.get(1).is_some_and(|it| fits(&join(&it.grid, &map.grid))) {
                return Ok(Some(first));
            }
            joined
        }
        _ => return Ok(Some(first)),
    };
    let guess = grids.pop_front().and_then(|second| first.guess.or(second.guess));
    Ok(Some(Puzzle { grid: joined?, line: first.line, guess }))
}
