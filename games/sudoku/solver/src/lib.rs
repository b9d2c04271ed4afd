//! Solves, grades, explains and generates Sudoku by human techniques.
//!
//! A [`Grid`] carries its [`Rules`], which are lists of houses and of cages.
//! [`solve`] counts solutions by search. All else reasons as a person would: [`Candidates`] gives
//! one [`Step`] at a time, [`rate`] names the hardest step that a puzzle needs, and [`Dealer`]
//! makes puzzles of a [`Grade`]. Every result is the same on every platform.
//!
//! ```
//! use pocketcade_sudoku_solver::{Candidates, Dealer, Grade, Solutions, rate, solve};
//!
//! let puzzle = Dealer::new(Grade::Hard, 7).finish();
//! assert!(matches!(solve(&puzzle), Solutions::One(_)));
//! assert_eq!(rate(&puzzle).grade(), Grade::Hard);
//!
//! let mut board = Candidates::new(&puzzle);
//! while let Some(step) = board.next_step() {
//!     println!("{}", step.rating);
//!     board.apply(&step);
//! }
//! assert!(board.is_solved());
//! ```

mod areas;
mod candidates;
mod count;
mod deal;
mod diagnosis;
mod exercise;
mod grading;
mod grid;
mod phrases;
mod rating;
mod rules;
mod sets;
mod step;
mod subsets;
mod sums;
mod technique;
mod techniques;
mod variant;
mod word;

pub use candidates::{Candidate, Candidates};
pub use count::{Solutions, solve, solve_within};
pub use deal::Dealer;
pub use diagnosis::{likely_typos, with_missing_boxes};
pub use exercise::Exercise;
pub use grading::{grade, rate};
pub use grid::{Grid, letter};
pub use rating::{Grade, Rating};
pub use rules::{Cage, Diagonal, House, HouseKind, Rule, Rules, RulesError};
pub use step::{Arrow, Step};
pub use technique::Technique;
pub use variant::Variant;
pub use word::{Word, as_digit, mark};
