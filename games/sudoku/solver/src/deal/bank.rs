//! Puzzles that were found ahead of time, by `cargo run --release --example bank`.

use crate::{Grid, Technique};

/// On each line, a technique and a puzzle whose hardest step it is.
const BANK: &str = include_str!("bank.txt");

pub(super) fn puzzles(technique: Technique) -> impl Iterator<Item = Grid> {
    let lines = BANK.lines().filter_map(|line| line.split_once(' '));
    lines.filter(move |&(name, _)| name == technique.name()).map(|(_, cells)| {
        let mut grid = Grid::classic();
        for (cell, letter) in (0..).zip(cells.bytes()) {
            grid.set(cell, letter.saturating_sub(b'0'));
        }
        grid
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Exercise, Solutions, Variant, rate, solve};

    /// A dealer's last resort is a puzzle of the bank as it stands.
    #[test]
    fn every_technique_has_puzzles_that_need_it() {
        for technique in Technique::all().filter(|it| it.variant() == Variant::CLASSIC) {
            assert!(puzzles(technique).next().is_some(), "{technique}");
            for puzzle in puzzles(technique) {
                assert!(matches!(solve(&puzzle), Solutions::One(_)), "{puzzle}");
                assert!(rate(&puzzle).technique == technique, "{puzzle}");
                let is_practised = technique.is_practised();
                assert!(!is_practised || Exercise::find(&puzzle, technique).is_some(), "{puzzle}");
            }
        }
    }
}
