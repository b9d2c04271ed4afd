//! Irregular regions that fit a solved grid.

use pocketcade_kernel::Chance;

use crate::sets::Cells;
use crate::{Grid, Rules};

/// Trades that are tried, for each cell of the grid.
const TRIES: usize = 24;

/// `solution` with its boxes bent out of shape, unless too many of them stay as they were.
///
/// Two regions trade cells that hold the same shape, so that each still has every shape.
pub(super) fn bent(solution: &Grid, chance: &mut Chance) -> Option<Grid> {
    let (rules, size) = (solution.rules(), solution.size());
    let neighbours: Vec<_> = solution.indices().map(|cell| rules.neighbours(cell)).collect();
    let mut regions: Vec<_> = rules.tiles().iter().map(|tile| tile.cells).collect();
    let label = |regions: &[Cells], cell| regions.iter().position(|region| region.has(cell));
    for _ in 0..TRIES * solution.area() {
        let cell = chance.below(size) * size + chance.below(size);
        let own = label(&regions, cell)?;
        let foreign = neighbours[usize::from(cell)] - regions[own];
        let Some(next) = foreign.iter().nth(chance.below(foreign.len() as u8).into()) else {
            continue;
        };
        let other = label(&regions, next)?;
        let twin = regions[other].iter().find(|&it| solution.get(it) == solution.get(cell))?;
        let traded = |region: Cells, lost, won| (region - Cells::of(lost)) | Cells::of(won);
        let (first, second) = (traded(regions[own], cell, twin), traded(regions[other], twin, cell));
        if neighbours[usize::from(twin)].meets(first)
            && is_connected(first, &neighbours)
            && is_connected(second, &neighbours)
        {
            (regions[own], regions[other]) = (first, second);
        }
    }
    let is_straight = |region: &&Cells| rules.groups().any(|house| house == **region);
    if regions.iter().filter(is_straight).count() > usize::from(size / 4) {
        return None;
    }
    let labels = solution.indices().map(|cell| Some(label(&regions, cell)? as u8));
    let rules = Rules::clone(rules).with_regions(&labels.collect::<Option<Vec<_>>>()?).ok()?;
    solution.clone().with_rules(rules)
}

fn is_connected(region: Cells, neighbours: &[Cells]) -> bool {
    let mut edge: Cells = region.first().into_iter().collect();
    let mut left = region;
    while !edge.is_empty() {
        left -= edge;
        edge = left & edge.iter().map(|cell| neighbours[usize::from(cell)]).collect();
    }
    left.is_empty()
}
