//! Making easy and medium puzzles on the plain grids up to 9×9, but for the classic one.

use pocketcade_kernel::Chance;

use crate::grading::rate_up_to;
use crate::{Grade, Grid, count};

/// After so many drafts that were too easy, the next is taken as it is.
const DRAFTS: u16 = 500;

#[derive(Clone, Debug)]
pub(super) struct AnySize {
    empty: Grid,
    grade: Grade,
    chance: Chance,
    rejected: u16,
}

impl AnySize {
    pub(super) fn new(empty: Grid, grade: Grade, seed: u32) -> Self {
        Self { empty, grade, chance: Chance::new(seed), rejected: 0 }
    }

    pub(super) fn work(&mut self) -> Option<Grid> {
        let mut puzzle = self.full_grid();
        let area = puzzle.area() as u8;
        // Newspapers leave about two cells in five of an easy puzzle filled.
        let fewest = if self.grade == Grade::Easy { usize::from(area) * 2 / 5 } else { 0 };
        let mut order: Vec<u8> = (0..area.div_ceil(2)).collect();
        self.chance.shuffle(&mut order);
        let mut grade = Grade::Easy;
        for cell in order {
            let mut sparser = puzzle.clone();
            sparser.set(cell, 0);
            sparser.set(area - 1 - cell, 0);
            // What these techniques finish has one solution, since none of them assumes it.
            if sparser.count_filled() >= fewest
                && let Some(rating) = rate_up_to(&sparser, self.grade.ceiling())
            {
                (puzzle, grade) = (sparser, rating.grade());
            }
        }
        let is_taken = grade == self.grade || self.rejected == DRAFTS;
        self.rejected = if is_taken { 0 } else { self.rejected + 1 };
        is_taken.then_some(puzzle)
    }

    /// Gives each cell of a random half a random shape that leaves a solution.
    fn full_grid(&mut self) -> Grid {
        let (mut fixed, size) = (self.empty.clone(), self.empty.size());
        let mut solution = count::any_solution(&fixed).unwrap_or_else(|| fixed.clone());
        let mut order: Vec<u8> = fixed.indices().collect();
        self.chance.shuffle(&mut order);
        for &cell in &order[..order.len() / 2] {
            fixed.set(cell, 1 + self.chance.below(size));
            match count::any_solution(&fixed) {
                Some(other) => solution = other,
                None => fixed.set(cell, 0),
            }
        }
        solution
    }
}
