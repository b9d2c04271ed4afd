//! Where to look for a hint that has not been shown yet.

use pocketcade_sudoku_solver::{Cage, Candidates, Grid, House, Step};

use super::{Hint, LargeSudoku, WHOLE_HINT};

/// Where to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    House(House),
    Cage(Cage),
    /// At the places that this shape has left.
    Shape(u8),
}

impl Focus {
    /// Whether `cell` is one to look at.
    pub(crate) fn has(&self, candidates: &Candidates, cell: u8) -> bool {
        match self {
            Self::House(house) => house.has(cell),
            Self::Cage(cage) => cage.has(cell),
            &Self::Shape(shape) => candidates.has(cell, shape),
        }
    }

    fn of_step(step: &Step, grid: &Grid, candidates: &Candidates) -> Option<Self> {
        match (&step.cages[..], &step.houses[..]) {
            ([cage], _) | ([cage, ..], []) => return Some(Self::Cage(*cage)),
            (_, [house, ..]) => return Some(Self::House(*house)),
            _ => {}
        }
        let proof: Vec<u8> = step.cells().collect();
        let count_in =
            |focus: &Self| proof.iter().filter(|&&cell| focus.has(candidates, cell)).count();
        if let Some(placed) = step.place {
            let is_the_proof = |house: &Self| count_in(house) == usize::from(grid.size());
            return houses(grid, placed.cell)
                .find(is_the_proof)
                .or(houses(grid, placed.cell).next());
        }
        let target = step.remove.first()?;
        let mut choices = houses(grid, *proof.first()?).chain([Self::Shape(target.shape)]);
        choices.find(|focus| count_in(focus) == proof.len()).or(houses(grid, target.cell).next())
    }
}

impl LargeSudoku {
    /// The hint of which only the first stages are shown, and where to look for it.
    pub(crate) fn nudged(&self) -> Option<(&Hint, Focus)> {
        let hint = (1..WHOLE_HINT).contains(&self.nudge()).then(|| self.next_hint())?;
        let grid = self.board().cells();
        let focus = match hint {
            Hint::Mistake(at) | Hint::LostNote(at, _) => houses(grid, at.index(grid.size())).next(),
            Hint::Step(step) => Focus::of_step(step, grid, &self.candidates()),
            Hint::Beyond => None,
        };
        Some((hint, focus?))
    }
}

/// The houses of `cell`, with its box or region first.
fn houses(grid: &Grid, cell: u8) -> impl Iterator<Item = Focus> {
    grid.rules().houses().iter().filter(move |house| house.has(cell)).copied().map(Focus::House)
}
