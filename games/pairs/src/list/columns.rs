//! Which two columns of a list are its cards.

use std::collections::BTreeMap;

use super::rows::Row;

/// The first two columns that hold words, or else numbers, apart from the `others`.
pub(super) fn choose(rows: &[Row], others: &[usize]) -> [usize; 2] {
    let rows = Vec::from_iter(rows.iter().filter(|row| filled(row) > 1));
    let mostly = |column: usize, test: fn(&str) -> bool| {
        let passing = rows.iter().filter(|row| row.cells.get(column).is_some_and(|it| test(it)));
        2 * passing.count() > rows.len()
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let free = || (0..).filter(|column| !others.contains(column));
    let mut used =
        Vec::from_iter(free().take(width).filter(|&it| mostly(it, |cell| !cell.is_empty())));
    if used.len() > 2 && counts(&rows, used[0]) {
        used.remove(0);
    }
    // Only bare numbers are no words, so that emoji and sums can be cards.
    let is_figures = |&column: &usize| {
        mostly(column, |cell| {
            !cell.contains(|it: char| !it.is_ascii_digit() && !".,)".contains(it))
        })
    };
    let shown = Vec::from_iter(used.iter().copied().filter(|column| !is_figures(column)));
    let any = Vec::from_iter(free().take(2));
    [shown, used, any].into_iter().find_map(|it| it.first_chunk().copied()).unwrap_or([0, 1])
}

/// Whether most of the numbers in `column` are one more than the one above.
fn counts(rows: &[&Row], column: usize) -> bool {
    let number =
        |row: &Row| row.cells.get(column)?.trim_end_matches(['.', ')']).parse::<u32>().ok();
    let follows = |two: &&[&Row]| {
        number(two[0]).and_then(|it| it.checked_add(1)).is_some_and(|it| Some(it) == number(two[1]))
    };
    2 * rows.windows(2).filter(follows).count() >= rows.len().max(2) - 1
}

/// Takes out the empty cells, if tabs were typed to line up two columns.
pub(super) fn close_gaps(rows: &mut [Row]) {
    let seconds = rows.iter().filter_map(|row| {
        row.cells.iter().rposition(|it| !it.is_empty()).filter(|_| filled(row) == 2)
    });
    let is_ragged = seconds.clone().min() != seconds.max();
    if is_ragged
        && most_common(rows.iter().map(filled)) == 2
        && rows.iter().all(|it| filled(it) <= 2)
    {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
    }
}

/// How many cells most rows have.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    most_common(rows.iter().filter(|row| filled(row) > 1).map(|row| row.cells.len()))
}

pub(super) fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// The least, of those that tie.
fn most_common(numbers: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    numbers.for_each(|number| *counts.entry(number).or_insert(0) += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(0, |(number, _)| number)
}
