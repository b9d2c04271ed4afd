//! Irregular regions that fit a solved grid.

use pocketcade_kernel::Chance;

use crate::sets::Cells;
use crate::{Candidates, Grid, Rules};

/// Trades that are tried, for each cell of the grid.
const TRIES: usize = 12;

/// `solution` with its boxes bent out of shape, unless too many of them stay as they were.
pub(super) fn bent(solution: &Grid, chance: &mut Chance) -> Option<Grid> {
    let (rules, size) = (solution.rules(), solution.size());
    let neighbours: Vec<_> = solution.indices().map(|cell| rules.neighbours(cell)).collect();
    let mut regions: Vec<_> = rules.tiles().iter().map(|tile| tile.cells).collect();
    let board = Candidates::new(solution);
    for _ in 0..TRIES * solution.area() {
        let holders = board.holders(1 + chance.below(size));
        trade(&mut regions, holders, &neighbours, chance);
    }
    let is_straight = |region: &&Cells| rules.groups().any(|house| house == **region);
    if regions.iter().filter(is_straight).count() > usize::from(size / 4) {
        return None;
    }
    let labels = solution.indices().map(|cell| Some(owner(&regions, cell)? as u8));
    let rules = Rules::clone(rules).with_regions(&labels.collect::<Option<Vec<_>>>()?).ok()?;
    solution.clone().with_rules(rules)
}

/// A region gives up its one of the `holders` of a shape and takes a neighbour's, which takes a
/// third's, and so on round a ring. Each then still has every shape.
fn trade(
    regions: &mut [Cells],
    holders: Cells,
    neighbours: &[Cells],
    chance: &mut Chance,
) -> Option<()> {
    let first = usize::from(chance.below(regions.len() as u8));
    let (mut taker, mut free, mut changes) = (first, holders, Vec::new());
    loop {
        let kept = regions[taker] - holders;
        let around: Cells = kept.iter().map(|cell| neighbours[usize::from(cell)]).collect();
        let offers = (around & free) - regions[taker];
        let cell = offers.iter().nth(chance.below(offers.len() as u8).into())?;
        let changed = Some(kept | Cells::of(cell)).filter(|&it| is_connected(it, neighbours))?;
        changes.push((taker, changed));
        free -= changed;
        taker = owner(regions, cell)?;
        if taker == first {
            changes.into_iter().for_each(|(region, cells)| regions[region] = cells);
            return Some(());
        }
    }
}

fn owner(regions: &[Cells], cell: u8) -> Option<usize> {
    regions.iter().position(|region| region.has(cell))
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
