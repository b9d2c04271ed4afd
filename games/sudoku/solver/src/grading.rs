//! Rating a puzzle, by following its hints to the end.

use crate::{Candidates, Grade, Grid, Rating, Technique, techniques};

/// The hardest step that hints take to finish `puzzle`, which should have one solution.
///
/// It is `expert 10.0 beyond-hints` if they cannot, and `easy 0.0 already-solved` for a full grid.
pub fn rate(puzzle: &Grid) -> Rating {
    rate_up_to(puzzle, u8::MAX).unwrap_or(Rating::of(Technique::BeyondHints))
}

/// The grade of [`rate`], found without the search for chains that an expert puzzle would take.
pub fn grade(puzzle: &Grid) -> Grade {
    rate_up_to(puzzle, Grade::Hard.ceiling()).map_or(Grade::Expert, Rating::grade)
}

/// The hardest step, if the techniques that start at `ceiling` tenths or below finish `puzzle`.
pub(crate) fn rate_up_to(puzzle: &Grid, ceiling: u8) -> Option<Rating> {
    let mut trial = Trial::new(puzzle);
    loop {
        match trial.advance(ceiling) {
            Progress::Going => {}
            Progress::Solved(rating) => return Some(rating),
            Progress::Stuck => return None,
        }
    }
}

/// A puzzle on its way to a rating.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    board: Candidates,
    hardest: Rating,
    /// The rating of the latest step, in tenths.
    latest: u8,
}

pub(crate) enum Progress {
    Going,
    Solved(Rating),
    Stuck,
}

impl Trial {
    pub(crate) fn new(puzzle: &Grid) -> Self {
        Self {
            board: Candidates::new(puzzle),
            hardest: Rating::of(Technique::AlreadySolved),
            latest: 0,
        }
    }

    /// Fills in the hidden singles, then takes one harder step of at most `ceiling` tenths.
    pub(crate) fn advance(&mut self, ceiling: u8) -> Progress {
        self.hardest.raise_to(techniques::fill_hidden_singles(&mut self.board));
        if self.hardest.tenths > ceiling {
            return Progress::Stuck;
        }
        if self.board.is_solved() {
            return Progress::Solved(self.hardest);
        }
        let Some(step) = techniques::easiest(&self.board, ceiling) else { return Progress::Stuck };
        self.hardest.raise_to(step.rating);
        self.latest = step.rating.tenths;
        self.board.apply(&step);
        Progress::Going
    }

    /// Roughly how many microseconds the advance that made `progress` took. It is a count and not a
    /// clock, so that a deal ends in the same frame everywhere.
    pub(crate) fn cost(&self, progress: &Progress, ceiling: u8) -> usize {
        let reached = match progress {
            Progress::Going => self.latest,
            Progress::Solved(_) => 0,
            Progress::Stuck => ceiling,
        };
        let (plain, with_cages) = match reached {
            ..16 => (10, 10),
            16..30 => (15, 40),
            30..50 => (50, 150),
            _ => (300, 600),
        };
        let cost = if self.board.rules().cages().is_empty() { plain } else { with_cages };
        cost * self.board.grid.area().max(81) / 81
    }
}
