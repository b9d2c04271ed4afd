//! The rules of a puzzle, as a list of houses and a list of cages.

mod build;
mod error;
mod house;
mod saving;
mod shared;

use std::ops::RangeInclusive;

pub use self::error::RulesError;
pub use self::house::{Cage, Diagonal, House, HouseKind};
pub(crate) use self::shared::SharedRules;
use crate::sets::{Cells, Digits};

pub(crate) const SIZES: RangeInclusive<u8> = 4..=16;
const MOST_EXTRAS: usize = 32;

/// A rule beyond rows, columns and boxes. `Display` and `FromStr` use the names in lower case.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Rule {
    /// Irregular regions take the place of the boxes.
    Jigsaw,
    /// The long diagonals are houses.
    X,
    /// There are extra regions.
    Windoku,
    /// There are cages.
    Killer,
}

impl Rule {
    /// In the order in which they are listed.
    pub const ALL: [Self; 4] = [Self::Jigsaw, Self::X, Self::Windoku, Self::Killer];

    /// In lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The houses and the cages of a grid. Equal rules are `==`, in whatever order they were added.
///
/// ```
/// # use pocketcade_sudoku_solver::{Diagonal, Rule, Rules, RulesError};
/// let rules = Rules::new(6)?.with_boxes(2, 3)?.with_diagonal(Diagonal::Rising);
/// let rules = rules.with_cage(&[0, 1], Some(3))?;
/// assert_eq!(rules.names(), [Rule::X, Rule::Killer]);
/// # Ok::<(), RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) size: u8,
    /// 0 without boxes.
    box_rows: u8,
    pub(crate) cells: Cells,
    /// By kind, and then by index.
    houses: Vec<House>,
    /// By their first cells.
    cages: Vec<Cage>,
    peers: Vec<Cells>,
}

impl Rules {
    /// Cells along a side, which is also the number of shapes.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The rows and columns of a box, if there are boxes.
    pub fn boxes(&self) -> Option<(u8, u8)> {
        self.size.checked_div(self.box_rows).map(|columns| (self.box_rows, columns))
    }

    /// Every house. Boxes and regions come first, since people spot things there most easily.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses of one kind.
    pub fn houses_of(&self, kind: HouseKind) -> &[House] {
        let from = &self.houses[self.houses.partition_point(|house| house.kind < kind)..];
        &from[..from.partition_point(|house| house.kind == kind)]
    }

    /// The box of `cell`, or its region in a jigsaw.
    pub fn region_of(&self, cell: u8) -> Option<&House> {
        self.tiles().iter().find(|house| house.has(cell))
    }

    /// Whether `diagonal` is a house.
    pub fn has_diagonal(&self, diagonal: Diagonal) -> bool {
        self.houses_of(HouseKind::Diagonal).iter().any(|house| house.index == diagonal as u8)
    }

    /// Every cage, in the reading order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The cage of `cell`.
    pub fn cage_of(&self, cell: u8) -> Option<&Cage> {
        self.cages.iter().find(|cage| cage.has(cell))
    }

    /// The rules that it has. One diagonal is enough for `X`, and any extra region for `Windoku`.
    pub fn names(&self) -> Vec<Rule> {
        let has = |kind| !self.houses_of(kind).is_empty();
        let applies = |rule: &Rule| match rule {
            Rule::Jigsaw => has(HouseKind::Region),
            Rule::X => has(HouseKind::Diagonal),
            Rule::Windoku => has(HouseKind::Extra),
            Rule::Killer => !self.cages.is_empty(),
        };
        Rule::ALL.into_iter().filter(applies).collect()
    }

    /// Whether there are only rows, columns and perhaps boxes.
    pub fn is_plain(&self) -> bool {
        let kinds = if self.box_rows == 0 { 2 } else { 3 };
        self.cages.is_empty() && self.houses.len() == kinds * usize::from(self.size)
    }

    pub(crate) fn shapes(&self) -> Digits {
        Digits(((1 << self.size) - 1) << 1)
    }

    /// The boxes, or the regions of a jigsaw.
    pub(crate) fn tiles(&self) -> &[House] {
        self.houses_of(if self.box_rows == 0 { HouseKind::Region } else { HouseKind::Box })
    }

    /// The houses that are no lines.
    pub(crate) fn blocks(&self) -> &[House] {
        &self.houses[..self.houses.partition_point(|house| !house.kind.is_line())]
    }

    /// Rows, columns and diagonals.
    pub(crate) fn lines(&self) -> &[House] {
        &self.houses[self.blocks().len()..]
    }

    /// The cells of each house and of each cage.
    pub(crate) fn groups(&self) -> impl Iterator<Item = Cells> {
        self.houses.iter().map(|house| house.cells).chain(self.cages.iter().map(|cage| cage.cells))
    }

    /// The other cells in the houses and the cage of `cell`.
    pub(crate) fn peers(&self, cell: u8) -> Cells {
        self.peers[usize::from(cell)]
    }

    /// The cells that are peers of all of `cells`.
    pub(crate) fn common_peers(&self, cells: Cells) -> Cells {
        cells.iter().fold(self.cells, |common, cell| common & self.peers(cell))
    }

    /// Whether each two of `cells` are peers.
    pub(crate) fn are_distinct(&self, cells: Cells) -> bool {
        cells.iter().all(|cell| cells - self.peers(cell) == Cells::of(cell))
    }

    /// The cells that share a side with `cell`.
    pub(crate) fn neighbours(&self, cell: u8) -> Cells {
        let (size, row, column) = (self.size, cell / self.size, cell % self.size);
        let sides = [
            (row > 0).then(|| cell - size),
            (column > 0).then(|| cell - 1),
            (column + 1 < size).then(|| cell + 1),
            (row + 1 < size).then(|| cell + size),
        ];
        sides.into_iter().flatten().collect()
    }
}
