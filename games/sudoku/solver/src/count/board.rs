//! The 9×9 grid as one word for each shape in each band of three rows, and what follows on it.

use super::tables::{self, BAND, BOX, COLUMN, ROW};
use crate::Grid;

/// For each band and cell, how good a guess there has proved, in sixteenths of an open peer.
pub(super) type Promise = [[u8; 32]; 3];

#[derive(Clone)]
pub(super) struct Board {
    /// For each band and shape (from 0), the cells that hold it or can take it.
    places: [[u32; 9]; 3],
    /// For each band, the cells without a shape.
    open: [u32; 3],
    /// A bit for each word of `places` whose consequences are still to be drawn.
    changed: u32,
}

fn word(band: usize, shape: usize) -> u32 {
    1 << (9 * band + shape)
}

fn row_of(cell: u32) -> u32 {
    ROW << (cell / 9 * 9)
}

fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

impl Board {
    pub(super) fn new(puzzle: &Grid) -> Self {
        let mut board = Self { places: [[BAND; 9]; 3], open: [BAND; 3], changed: BAND };
        for (band, cells) in puzzle.cells().chunks_exact(27).enumerate().take(3) {
            let mut holders = [0; 16];
            for (cell, &shape) in cells.iter().enumerate() {
                holders[usize::from(shape % 16)] |= 1 << cell;
            }
            board.open[band] = holders[0];
            for (places, &held) in board.places[band].iter_mut().zip(&holders[1..]) {
                let rows =
                    [ROW, ROW << 9, ROW << 18].map(|row| if held & row == 0 { 0 } else { row });
                // Two in a row are dropped, which leaves that row no place for the shape.
                *places = holders[0] & !(rows[0] | rows[1] | rows[2]) | tables::alone(held);
            }
        }
        board
    }

    /// Leaves `shape` no other place in the row of `cell`.
    pub(super) fn confine(&mut self, band: usize, shape: usize, cell: u32) {
        self.places[band][shape] &= !row_of(cell) | 1 << cell;
        self.changed |= word(band, shape);
    }

    pub(super) fn first_shape(&self, band: usize, cell: u32) -> usize {
        let shapes =
            (0..9).fold(0, |all, shape| all | (self.places[band][shape] >> cell & 1) << shape);
        (shapes | 1 << 8).trailing_zeros() as usize
    }

    /// Applies singles and locked candidates until nothing changes. Returns the cells that have
    /// two shapes left, or `None` at a contradiction.
    pub(super) fn settle<const THOROUGH: bool>(&mut self) -> Option<[u32; 3]> {
        loop {
            while self.changed != 0 {
                self.update_band::<0, THOROUGH>()?;
                self.update_band::<1, THOROUGH>()?;
                self.update_band::<2, THOROUGH>()?;
            }
            let pairs = [self.naked_singles(0)?, self.naked_singles(1)?, self.naked_singles(2)?];
            if self.changed == 0 {
                return Some(pairs);
            }
        }
    }

    /// Draws the consequences of the changed words of band `B`.
    fn update_band<const B: usize, const THOROUGH: bool>(&mut self) -> Option<()> {
        for shape in bits(self.changed >> (9 * B) & ROW) {
            // The bound spares the index checks below.
            let shape = (shape as usize).min(8);
            let places = tables::usable(self.places[B][shape]);
            if places == 0 {
                return None;
            }
            let others = [(B + 1) % 3, (B + 2) % 3];
            let [a, b] = others.map(|other| self.places[other][shape]);
            let unusable = if THOROUGH {
                tables::unusable_columns(places, [b, a])
            } else {
                [tables::locked(places); 2]
            };
            self.remove(others[0], shape, unusable[0]);
            self.remove(others[1], shape, unusable[1]);
            let filled = tables::alone(places) & self.open[B];
            if filled != 0 {
                self.open[B] &= !filled;
                (0..9).for_each(|other| self.remove(B, other, filled));
            }
            self.places[B][shape] = places;
            self.changed &= !word(B, shape);
        }
        Some(())
    }

    pub(super) fn remove(&mut self, band: usize, shape: usize, cells: u32) {
        let places = &mut self.places[band][shape];
        self.changed |= u32::from(*places & cells != 0) * word(band, shape);
        *places &= !cells;
    }

    /// Fills the cells of `band` that have one shape left, and returns those that have two.
    fn naked_singles(&mut self, band: usize) -> Option<u32> {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for places in self.places[band] {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        if once != BAND {
            return None;
        }
        for cell in bits(self.open[band] & !twice) {
            self.confine(band, self.first_shape(band, cell), cell);
        }
        Some(twice & !thrice)
    }

    /// The band and cell to guess at: of those with two shapes, the one with most open peers
    /// and promise. There is none on a full board.
    pub(super) fn best_guess(&self, pairs: [u32; 3], promise: &Promise) -> Option<(usize, u32)> {
        let choices = if pairs == [0; 3] { self.open } else { pairs };
        let mut best = None;
        for (band, cells) in choices.into_iter().enumerate() {
            let [next, last] = [1, 2].map(|step| self.open[(band + step) % 3]);
            for cell in bits(cells) {
                let beside = self.open[band] & (row_of(cell) | BOX << (cell % 9 / 3 * 3));
                let column = COLUMN << (cell % 9);
                let beyond = next & column | (last & column) << 1;
                let open_peers = (u64::from(beyond) << 32 | u64::from(beside)).count_ones();
                let worth = 16 * open_peers + u32::from(promise[band][cell as usize]);
                best = best.max(Some(worth << 8 | (band as u32) << 5 | cell));
            }
        }
        best.map(|best| ((best >> 5 & 3) as usize, best & 31))
    }

    pub(super) fn to_grid(&self, puzzle: &Grid) -> Grid {
        let (mut grid, mut shapes) = (puzzle.clone(), [0; 96]);
        for (first_cell, band) in [0, 27, 54].into_iter().zip(&self.places) {
            for (shape, &places) in (1..).zip(band) {
                bits(places).for_each(|cell| shapes[first_cell + cell as usize] = shape);
            }
        }
        grid.fill(shapes.iter().copied());
        grid
    }
}
