//! A square of cells, with its rules.

use std::fmt;

use pocketcade_kernel::Tape;
use pocketcade_sudoku_levels as levels;

use crate::rules::{SIZES, SharedRules};
use crate::sets::Digits;
use crate::{Cage, Rules, sums};

/// A square of cells, row by row, each 0 for empty or a shape from 1 to the size, and the
/// [`Rules`] that they obey.
///
/// `Display` gives a [`letter`] for each cell.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    pub(crate) rules: SharedRules,
    cells: [u8; Grid::MOST_CELLS],
}

/// A shape in text: `.` for none, then `1` to `9` and `A` to `G`.
pub fn letter(shape: u8) -> char {
    // A table would keep the compiler from doing many cells at once.
    let start = if shape > 9 { b'A' - 10 } else { b'0' };
    char::from(if shape == 0 { b'.' } else { start.wrapping_add(shape) })
}

impl Grid {
    /// The cells of a 16×16 grid, the largest.
    pub const MOST_CELLS: usize = 256;

    pub(crate) fn empty(rules: SharedRules) -> Self {
        Self { rules, cells: [0; Self::MOST_CELLS] }
    }

    /// An empty grid without boxes, if `size` is from 4 to 16.
    pub fn new(size: u8) -> Option<Self> {
        SIZES.contains(&size).then(|| Self::empty(SharedRules::plain(size, 0)))
    }

    /// An empty 9×9 grid with boxes.
    pub fn classic() -> Self {
        Self::empty(SharedRules::plain(9, 3))
    }

    /// An empty grid with the boxes that newspapers print, if its size has any.
    pub fn boxed(size: u8) -> Option<Self> {
        let rows = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows))?;
        SIZES.contains(&size).then(|| Self::empty(SharedRules::plain(size, rows)))
    }

    /// The same grid with boxes of `rows` × `columns` cells, if such boxes tile it.
    pub fn with_boxes(self, rows: u8, columns: u8) -> Option<Self> {
        let tiles = rows > 1 && columns > 1 && rows.checked_mul(columns) == Some(self.size());
        let rules = if tiles && self.rules.is_plain() {
            SharedRules::plain(self.size(), rows)
        } else {
            self.rules().clone().with_boxes(rows, columns).ok()?.into()
        };
        Some(Self { rules, ..self })
    }

    /// The same shapes, with neither boxes nor the regions of a jigsaw.
    pub fn without_boxes(&self) -> Self {
        let rules = if self.rules.is_plain() {
            SharedRules::plain(self.size(), 0)
        } else {
            self.rules().clone().without_boxes().into()
        };
        Self { rules, cells: self.cells }
    }

    /// The same shapes under other `rules`, if those have the same size.
    pub fn with_rules(self, rules: Rules) -> Option<Self> {
        (rules.size == self.size()).then_some(Self { rules: rules.into(), ..self })
    }

    /// The same rules, with no shapes.
    pub fn emptied(&self) -> Self {
        Self::empty(self.rules.clone())
    }

    /// Its houses and cages.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether it is a 9×9 with boxes and no other rule.
    pub fn is_classic(&self) -> bool {
        self.boxes() == Some((3, 3)) && self.rules.is_plain()
    }

    /// Cells along a side, which is also the number of shapes.
    pub fn size(&self) -> u8 {
        self.rules.size
    }

    /// The rows and columns of a box, if there are boxes.
    pub fn boxes(&self) -> Option<(u8, u8)> {
        self.rules.boxes()
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        usize::from(self.size()).pow(2)
    }

    /// The number of each cell, from 0.
    pub fn indices(&self) -> impl DoubleEndedIterator<Item = u8> + Clone + use<> {
        (0..self.area()).map(|cell| cell as u8)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.area()]
    }

    /// The shape in `cell`, or 0 if it is empty or outside the grid.
    pub fn get(&self, cell: u8) -> u8 {
        self.cells[usize::from(cell)]
    }

    /// Puts `shape` in `cell`, or empties it with 0. What does not fit the grid is ignored.
    #[inline]
    pub fn set(&mut self, cell: u8, shape: u8) {
        if usize::from(cell) < self.area() && shape <= self.size() {
            self.cells[usize::from(cell)] = shape;
        }
    }

    /// Sets the cells from the first on, much faster than one by one. A shape too high is empty.
    #[inline]
    pub fn fill(&mut self, shapes: impl IntoIterator<Item = u8>) {
        let (size, area) = (self.size(), self.area());
        for (cell, shape) in self.cells[..area].iter_mut().zip(shapes) {
            *cell = if shape <= size { shape } else { 0 };
        }
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        !self.cells().contains(&0)
    }

    /// The number of cells that hold a shape.
    pub fn count_filled(&self) -> usize {
        self.cells().iter().filter(|&&shape| shape != 0).count()
    }

    /// Whether this grid keeps every shape of `earlier`, as a solution does.
    pub fn extends(&self, earlier: &Self) -> bool {
        let kept = |(&now, &before): (&u8, &u8)| before == 0 || before == now;
        self.size() == earlier.size() && self.cells().iter().zip(earlier.cells()).all(kept)
    }

    /// Whether some cell has a [`clash`](Self::clash).
    pub fn has_clash(&self) -> bool {
        self.indices().any(|cell| self.clash(cell).is_some())
    }

    /// Whether `a` and `b` are two cells of one house or cage.
    pub fn are_peers(&self, a: u8, b: u8) -> bool {
        self.rules.cells.has(a) && self.rules.peers(a).has(b)
    }

    /// The first peer of `cell` that holds the same shape, or else `cell` itself if it is filled
    /// and its cage [breaks its sum](Self::breaks_sum).
    pub fn clash(&self, cell: u8) -> Option<u8> {
        let shape = Some(self.get(cell)).filter(|&shape| shape != 0)?;
        let twin = self.rules.peers(cell).iter().find(|&other| self.get(other) == shape);
        twin.or_else(|| self.breaks_sum(self.rules.cage_of(cell)?).then_some(cell))
    }

    /// Whether `cage` is full and has the wrong sum, or has reached its sum before it is full.
    pub fn breaks_sum(&self, cage: &Cage) -> bool {
        let shapes = || cage.cells().iter().map(|&cell| u16::from(self.get(cell)));
        let (total, is_full) = (shapes().sum::<u16>(), shapes().all(|shape| shape != 0));
        cage.sum.map(u16::from).is_some_and(|sum| if is_full { total != sum } else { total >= sum })
    }

    /// The sets of digits that make the sum of `cage` and include those that are in it, with bit 0
    /// for 1. A cage without a sum has none.
    pub fn combinations(&self, cage: &Cage) -> Vec<u16> {
        let entered = cage.cells().iter().map(|&cell| self.get(cell)).collect::<Digits>();
        let all = |sum: u8| sums::combinations(self.rules.shapes(), cage.cells().len(), sum.into());
        let ways = cage.sum.into_iter().flat_map(all);
        ways.filter(|&way| (entered.without(0) - way).is_empty()).map(Digits::notes).collect()
    }

    /// Saves or loads the rules and each cell. A plain grid has the bytes of one of the levels.
    pub fn transfer(&mut self, tape: &mut impl Tape) {
        self.rules.transfer(tape);
        let (size, area) = (self.size(), self.area());
        self.cells[area..].fill(0);
        self.cells[..area].iter_mut().for_each(|cell| tape.up_to(cell, size));
    }
}

/// An empty 4×4 grid without boxes.
impl Default for Grid {
    fn default() -> Self {
        Self::empty(SharedRules::plain(*SIZES.start(), 0))
    }
}

/// An empty grid.
impl From<Rules> for Grid {
    fn from(rules: Rules) -> Self {
        Self::empty(rules.into())
    }
}

impl<const CAPACITY: usize> From<&levels::Grid<CAPACITY>> for Grid {
    fn from(plain: &levels::Grid<CAPACITY>) -> Self {
        let box_rows = plain.boxes().map_or(0, |(rows, _)| rows);
        let mut grid = Self::empty(SharedRules::plain(plain.size(), box_rows));
        grid.cells[..plain.cells().len()].copy_from_slice(plain.cells());
        grid
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = [0; Self::MOST_CELLS];
        letters.iter_mut().zip(self.cells()).for_each(|(it, &shape)| *it = letter(shape) as u8);
        out.write_str(str::from_utf8(&letters[..self.area()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} {self}", self.rules)
    }
}
