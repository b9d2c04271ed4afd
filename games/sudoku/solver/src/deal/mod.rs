//! Making puzzles.

mod any_size;
mod bank;
mod draft;
mod for_technique;
mod graded;
mod pared;
mod regions;
mod sketch;
mod symmetry;

use pocketcade_kernel::Chance;

use self::any_size::AnySize;
use self::for_technique::ForTechnique;
use self::graded::Graded;
use self::pared::{Goal, Pared};
use crate::{Grade, Grid, Technique, Variant};

/// Makes puzzles, in slices of work short enough to run between two frames.
///
/// Each puzzle has one solution, and hints finish it.
///
/// ```
/// # use pocketcade_sudoku_solver::{Dealer, Grade, rate};
/// let mut dealer = Dealer::new(Grade::Medium, 42);
/// let puzzle = loop {
///     if let Some(puzzle) = dealer.work() {
///         break puzzle;
///     }
///     // Draw a frame here.
/// };
/// assert_eq!(rate(&puzzle).grade(), Grade::Medium);
/// ```
#[derive(Clone, Debug)]
pub struct Dealer(Kind);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one dealer at a time")]
enum Kind {
    Graded(Graded),
    AnySize(AnySize),
    ForTechnique(ForTechnique),
    Pared(Pared),
}

impl Dealer {
    /// A dealer of 9×9 puzzles that depend only on `grade` and `seed`. Their givens are symmetric
    /// about the centre.
    pub fn new(grade: Grade, seed: u32) -> Self {
        Self(Kind::Graded(Graded::new(grade, seed)))
    }

    /// The dealer of the puzzle of a `day`, counted with 1 January of the year 1 as day 1.
    pub fn daily(day: i32, variant: Variant, grade: Grade) -> Self {
        // Everyone's puzzle of every day depends on this, so it can never change.
        let key = (4 * day as u32 + grade as u32) ^ variant.key() << 23;
        Self::like(variant, grade, Chance::new(key).bits())
    }

    /// A dealer of puzzles of `variant`.
    ///
    /// A `grade` above [`Grade::hardest_for`] counts as that one.
    pub fn like(variant: impl Into<Variant>, grade: Grade, seed: u32) -> Self {
        let variant = variant.into();
        let grade = grade.min(Grade::hardest_for(variant));
        Self(if variant == Variant::CLASSIC {
            Kind::Graded(Graded::new(grade, seed))
        } else if variant.size() <= 9 && variant.rules().is_empty() {
            Kind::AnySize(AnySize::new(variant.model(), grade, seed))
        } else {
            Kind::Pared(Pared::new(variant, Goal::Grade(grade), seed))
        })
    }

    /// A dealer of 9×9 puzzles whose hardest step is `technique`, with the rules that it needs.
    pub fn needing(technique: Technique, seed: u32) -> Self {
        Self(match technique.variant() {
            Variant::CLASSIC => Kind::ForTechnique(ForTechnique::new(technique, false, seed)),
            variant => Kind::Pared(Pared::new(variant, Goal::Needing(technique), seed)),
        })
    }

    /// A dealer of 9×9 puzzles that have an [`Exercise`](crate::Exercise) in `technique`, if that
    /// is a practised one. Hints may not finish these.
    pub fn practising(technique: Technique, seed: u32) -> Self {
        Self(match technique.variant() {
            Variant::CLASSIC => {
                Kind::ForTechnique(ForTechnique::new(technique, technique.is_practised(), seed))
            }
            _ => Kind::Pared(Pared::practising(technique, seed)),
        })
    }

    /// Does one slice of the work, and returns the puzzle once it is ready. Further calls start
    /// on another.
    pub fn work(&mut self) -> Option<Grid> {
        match &mut self.0 {
            Kind::Graded(dealer) => dealer.work(),
            Kind::AnySize(dealer) => dealer.work(),
            Kind::ForTechnique(dealer) => dealer.work(),
            Kind::Pared(dealer) => dealer.work(),
        }
    }

    /// Works until the next puzzle is ready.
    pub fn finish(&mut self) -> Grid {
        loop {
            if let Some(puzzle) = self.work() {
                return puzzle;
            }
        }
    }
}
