//! Why some rules make no puzzle.

use pocketcade_words::{Message, message};

use super::{MOST_EXTRAS, Rule};

/// Why some rules make no puzzle, or none that is dealt. Each `at` is a row and a column, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum RulesError {
    /// The side of the grid is not from 4 to 16.
    Size(u8),
    /// Such boxes do not tile the grid.
    Boxes { rows: u8, columns: u8, size: u8 },
    /// A map of regions has `count` labels for `area` cells.
    Map { count: usize, area: usize },
    /// The region with the cell `at` has `count` cells.
    Region { at: (u8, u8), count: usize, size: u8 },
    /// The four windows are those of a 9×9.
    Windows,
    /// There are more extra regions than any puzzle needs.
    Extras,
    /// A cage or a region has no cells.
    NoCells,
    /// A cell is outside the grid.
    Outside,
    /// A cage or a region lists a cell twice.
    Repeated { at: (u8, u8) },
    /// A cell is in two cages.
    Overlap { at: (u8, u8) },
    /// A cage has more cells than there are digits.
    LargeCage { at: (u8, u8), count: usize, size: u8 },
    /// No `count` different digits have this sum.
    Sum { at: (u8, u8), count: usize, sum: u16 },
    /// No puzzles of this size are dealt, or none with this rule.
    NotDealt { size: u8, rule: Option<Rule> },
}

impl RulesError {
    /// The cause, as a sentence.
    pub fn message(self) -> Message {
        let name = |(row, column): (u8, u8)| message!("place-cell", row = row, column = column);
        match self {
            Self::Size(size) => message!("rules-size", size = size),
            Self::Boxes { rows, columns, size } => {
                message!("rules-boxes", rows = rows, columns = columns, size = size)
            }
            Self::Map { count, area } => message!("rules-map", count = count, area = area),
            Self::Region { at, count, size } => {
                message!("rules-region", cell = name(at), count = count, size = size)
            }
            Self::Windows => message!("rules-windows"),
            Self::Extras => message!("rules-extras", most = MOST_EXTRAS),
            Self::NoCells => message!("rules-no-cells"),
            Self::Outside => message!("rules-outside"),
            Self::Repeated { at } => message!("rules-repeated", cell = name(at)),
            Self::Overlap { at } => message!("rules-overlap", cell = name(at)),
            Self::LargeCage { at, count, size } => {
                message!("rules-large-cage", cell = name(at), count = count, size = size)
            }
            Self::Sum { at, count, sum } => {
                message!("rules-sum", cell = name(at), count = count, sum = sum)
            }
            Self::NotDealt { size, rule: None } => message!("rules-size-not-dealt", size = size),
            Self::NotDealt { size, rule: Some(rule) } => {
                message!("rules-not-dealt", size = size, rule = rule.name())
            }
        }
    }
}
