//! A board, and what has been ruled out on it.

use crate::sets::{Cells, DIGITS, Digits};
use crate::{Cage, Grid, House, Rules};

/// A shape in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The cell, counted row by row from 0.
    pub cell: u8,
    /// The shape, from 1.
    pub shape: u8,
}

/// A board with the shapes that each empty cell can still take, like a full set of pencil notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    /// The shapes that have been placed.
    pub(crate) grid: Grid,
    /// For each shape, the empty cells that can take it.
    places: [Cells; DIGITS],
    /// The same facts by cell.
    options: [Digits; Grid::MOST_CELLS],
    /// For each shape, the cells that hold it.
    holders: [Cells; DIGITS],
    empty: Cells,
}

impl Candidates {
    /// `grid`, with only those shapes ruled out that a peer holds.
    pub fn new(grid: &Grid) -> Self {
        let rules = grid.rules();
        let mut board = Self {
            grid: grid.clone(),
            places: [Cells::NONE; DIGITS],
            options: [Digits::NONE; Grid::MOST_CELLS],
            holders: [Cells::NONE; DIGITS],
            empty: Cells::NONE,
        };
        let mut blocked = [Cells::NONE; DIGITS];
        for (cell, &shape) in grid.indices().zip(grid.cells()) {
            if shape == 0 {
                board.empty |= Cells::of(cell);
            } else {
                board.holders[usize::from(shape)] |= Cells::of(cell);
                blocked[usize::from(shape)] |= rules.peers(cell);
            }
        }
        for shape in rules.shapes().iter() {
            let places = board.empty - blocked[usize::from(shape)];
            board.places[usize::from(shape)] = places;
            for cell in places.iter() {
                board.options[usize::from(cell)] |= Digits::of(shape);
            }
        }
        board
    }

    /// The shapes that `cell` can take, with bit 0 for shape 1. A filled cell has none.
    pub fn of(&self, cell: u8) -> u16 {
        self.options(cell).notes()
    }

    /// Whether `cell` can take `shape`.
    pub fn has(&self, cell: u8, shape: u8) -> bool {
        (1..=self.rules().size).contains(&shape) && self.of(cell) >> (shape - 1) & 1 != 0
    }

    /// Rules out `shape` in `cell`. What does not fit the grid is ignored.
    pub fn remove(&mut self, cell: u8, shape: u8) {
        if self.has(cell, shape) {
            self.places[usize::from(shape)] -= Cells::of(cell);
            self.options[usize::from(cell)] -= Digits::of(shape);
        }
    }

    /// Whether every house holds every shape, and every cage has its sum.
    pub fn is_solved(&self) -> bool {
        self.empty.is_empty() && !self.is_broken()
    }

    pub(crate) fn place(&mut self, Candidate { cell, shape }: Candidate) {
        for option in self.options(cell).iter() {
            self.places[usize::from(option)] -= Cells::of(cell);
        }
        self.options[usize::from(cell)] = Digits::NONE;
        let peers = self.places(shape) & self.rules().peers(cell);
        for peer in peers.iter() {
            self.options[usize::from(peer)] -= Digits::of(shape);
        }
        self.places[usize::from(shape)] -= peers;
        self.holders[usize::from(shape)] |= Cells::of(cell);
        self.empty -= Cells::of(cell);
        self.grid.set(cell, shape);
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.grid.rules()
    }

    pub(crate) fn empty(&self) -> Cells {
        self.empty
    }

    pub(crate) fn options(&self, cell: u8) -> Digits {
        self.options[usize::from(cell)]
    }

    pub(crate) fn places(&self, shape: u8) -> Cells {
        self.places[usize::from(shape)]
    }

    pub(crate) fn holders(&self, shape: u8) -> Cells {
        self.holders[usize::from(shape)]
    }

    pub(crate) fn house(&self, number: u8) -> &House {
        &self.rules().houses()[usize::from(number)]
    }

    /// The sum of the shapes that `cells` hold.
    pub(crate) fn total(&self, cells: Cells) -> i32 {
        (cells - self.empty).iter().map(|cell| i32::from(self.grid.get(cell))).sum()
    }

    /// The shapes that `cells` hold.
    pub(crate) fn held(&self, cells: Cells) -> Digits {
        (cells - self.empty).iter().map(|cell| self.grid.get(cell)).collect()
    }

    /// The shapes that one of `cells` can take.
    pub(crate) fn options_of(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.options(cell)).collect()
    }

    /// The shapes that have a place left.
    pub(crate) fn shapes(&self) -> impl Iterator<Item = u8> {
        self.rules().shapes().iter().filter(|&shape| !self.places(shape).is_empty())
    }

    /// Each of `shapes` that is still possible in one of `cells`.
    pub(crate) fn among(&self, cells: Cells, shapes: Digits) -> impl Iterator<Item = Candidate> {
        shapes.iter().flat_map(move |shape| {
            (self.places(shape) & cells).iter().map(move |cell| Candidate { cell, shape })
        })
    }

    /// The options at each position of `house`.
    pub(crate) fn options_in(&self, house: &House) -> [Digits; DIGITS] {
        let mut options = [Digits::NONE; DIGITS];
        for (position, cell) in house.members() {
            options[usize::from(position)] = self.options(cell);
        }
        options
    }

    /// The positions in `house` that each shape can take.
    pub(crate) fn positions_in(&self, house: &House) -> [Digits; DIGITS] {
        let mut positions = [Digits::NONE; DIGITS];
        for (position, cell) in house.members() {
            for shape in self.options(cell).iter() {
                positions[usize::from(shape)] |= Digits::of(position);
            }
        }
        positions
    }

    /// Every need that is not yet met.
    pub(crate) fn needs(&self) -> impl Iterator<Item = Need> {
        let of_shape = move |shape| {
            (0..).zip(self.rules().houses()).filter_map(move |(index, house)| {
                (!house.cells.meets(self.holders(shape))).then_some(Need::Place(index, shape))
            })
        };
        self.empty.iter().map(Need::Shape).chain(self.rules().shapes().iter().flat_map(of_shape))
    }

    /// The ways to meet `need`.
    pub(crate) fn ways(&self, need: Need) -> impl Iterator<Item = Candidate> {
        match need {
            Need::Shape(cell) => self.among(Cells::of(cell), self.options(cell)),
            Need::Place(house, shape) => self.among(self.house(house).cells, Digits::of(shape)),
        }
    }

    pub(crate) fn count_ways(&self, need: Need) -> u8 {
        match need {
            Need::Shape(cell) => self.options(cell).len(),
            Need::Place(house, shape) => (self.places(shape) & self.house(house).cells).len() as u8,
        }
    }

    /// Whether a cell has no shape left, a shape no place left in some house, or a cage a
    /// repeated digit or the wrong sum.
    pub(crate) fn is_broken(&self) -> bool {
        let fillable: Cells = self.places.into_iter().collect();
        let is_wrong = |cage: &Cage| {
            let filled = cage.cells - self.empty;
            usize::from(self.held(filled).len()) < filled.len() || self.grid.breaks_sum(cage)
        };
        fillable != self.empty
            || self.rules().cages().iter().any(is_wrong)
            || self.rules().shapes().iter().any(|shape| {
                let possible = self.places(shape) | self.holders(shape);
                self.rules().houses().iter().any(|house| !house.cells.meets(possible))
            })
    }
}

/// One demand of the rules.
#[derive(Clone, Copy)]
pub(crate) enum Need {
    /// This cell needs a shape.
    Shape(u8),
    /// The house of this number needs a place for this shape.
    Place(u8, u8),
}
