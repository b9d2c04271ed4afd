//! Groups of cells, and the rules that they make.

use pocketcade_sudoku_solver::{Diagonal, Grid, Rules, RulesError};
use pocketcade_words::{Message, message};

/// The rules of a grid that has only rows and columns so far.
pub(crate) fn lines(size: usize) -> Result<Rules, Message> {
    let rules = u8::try_from(size).ok().and_then(|size| Rules::new(size).ok());
    rules.ok_or_else(|| message!("puzzles-size", size = size))
}

/// The rows and columns of the boxes that are closest to square, and no higher than wide.
pub(crate) fn usual_box(size: u8) -> Option<(u8, u8)> {
    Grid::boxed(size)?.boxes()
}

pub(crate) fn with_usual_boxes(rules: Rules) -> Result<Rules, Message> {
    match usual_box(rules.size()) {
        Some((rows, columns)) => rules.with_boxes(rows, columns).map_err(fault),
        None => Ok(rules),
    }
}

pub(crate) fn with_diagonals(rules: Rules) -> Rules {
    Diagonal::BOTH.into_iter().fold(rules, Rules::with_diagonal)
}

pub(crate) fn fault(error: RulesError) -> Message {
    error.message()
}

/// A grid with these `rules` and `givens`, which have 0 for empty.
pub(crate) fn filled(rules: Rules, givens: &[u16]) -> Result<Grid, Message> {
    let mut grid = Grid::from(rules);
    for (cell, &shape) in (0..=u8::MAX).zip(givens) {
        if shape > grid.size().into() {
            return Err(message!("puzzles-shape", shape = shape, size = grid.size()));
        }
        grid.set(cell, shape as u8);
    }
    Ok(grid)
}

/// The cell in this row and column, which count from 1.
pub(crate) fn cell_at(row: u64, column: u64, size: u8) -> Option<u8> {
    let index = |number: u64| u8::try_from(number.checked_sub(1)?).ok().filter(|&it| it < size);
    Some(index(row)? * size + index(column)?)
}

/// Each cell with its right neighbour by rows, and then with its lower one by columns.
pub(crate) fn neighbours(size: u8) -> impl Iterator<Item = [u8; 2]> {
    let places = move || (0..size).flat_map(move |line| (1..size).map(move |at| (line, at)));
    let across = places().map(move |(row, at)| [row * size + at - 1, row * size + at]);
    across.chain(places().map(move |(column, at)| [at - 1, at].map(|row| row * size + column)))
}

/// A label for each cell, which it shares with all that `joined` pairs connect it to.
pub(crate) fn connect(size: u8, joined: impl Iterator<Item = [u8; 2]>) -> Vec<u8> {
    let mut labels = Vec::from_iter((0..=u8::MAX).take(usize::from(size).pow(2)));
    for pair in joined {
        let [kept, lost] = pair.map(|cell| labels[usize::from(cell)]);
        labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    }
    labels
}

/// The same, where neighbours of one colour are joined.
pub(crate) fn patches(size: u8, colours: &[u8]) -> Vec<u8> {
    let is_joined = |&[a, b]: &[u8; 2]| colours[usize::from(a)] == colours[usize::from(b)];
    connect(size, neighbours(size).filter(is_joined))
}

/// The cells of each label.
pub(crate) fn groups(labels: &[u8]) -> Vec<Vec<u8>> {
    let mut groups = vec![Vec::new(); 256];
    (0..=u8::MAX).zip(labels).for_each(|(cell, &label)| groups[usize::from(label)].push(cell));
    groups.retain(|cells| !cells.is_empty());
    groups
}

/// Adds a cage for each label. One of its cells has its sum in `sums`, where the others have 0.
pub(crate) fn with_cages(rules: Rules, labels: &[u8], sums: &[u16]) -> Result<Rules, Message> {
    groups(labels).iter().try_fold(rules, |rules, cells| {
        let mut written = cells.iter().map(|&cell| sums[usize::from(cell)]).filter(|&sum| sum > 0);
        match (written.next(), written.next()) {
            (sum, None) => rules.with_cage(cells, sum).map_err(fault),
            _ => Err(message!("puzzles-two-sums")),
        }
    })
}

/// Adds `groups` of cells that must differ, which a file lists without saying what each one is.
pub(crate) fn with_groups(mut rules: Rules, mut groups: Vec<Vec<u8>>) -> Result<Rules, Message> {
    let size = usize::from(rules.size());
    groups.iter_mut().for_each(|cells| cells.sort_unstable());
    let lacks = |rules: &Rules, cells: &[u8]| rules.houses().iter().all(|it| it.cells() != cells);
    for diagonal in Diagonal::BOTH {
        let crossed = rules.clone().with_diagonal(diagonal);
        if groups.iter().any(|cells| lacks(&rules, cells) && !lacks(&crossed, cells)) {
            rules = crossed;
        }
    }
    // A region may be a whole row, but the rows are no regions.
    let mut runs = groups.windows(size).filter(|run| run.iter().any(|cells| lacks(&rules, cells)));
    if let Some(labels) = runs.find_map(|run| cover(run, size))
        && rules.region_of(0).is_none()
    {
        rules = rules.with_regions(&labels).map_err(fault)?;
    }
    groups.iter().try_fold(rules, |rules, cells| {
        if lacks(&rules, cells) { with_extra(rules, cells) } else { Ok(rules) }
    })
}

/// Adds cells that must differ. If they are too few for a house, they are a cage with no sum.
pub(crate) fn with_extra(rules: Rules, cells: &[u8]) -> Result<Rules, Message> {
    let is_house = cells.len() >= rules.size().into();
    if is_house { rules.with_extra(cells) } else { rules.with_cage(cells, None) }.map_err(fault)
}

/// The region of each cell, if `regions` are houses that cover the grid.
fn cover(regions: &[Vec<u8>], size: usize) -> Option<Vec<u8>> {
    let region_of = |cell| regions.iter().position(|it| it.len() == size && it.contains(&cell));
    (0..=u8::MAX).take(size * size).map(|cell| Some(region_of(cell)? as u8)).collect()
}
