//! The scenes that the tests and the benchmarks of Mechanics' engine share, and short ways to
//! write more.

mod classroom;
mod dice;
mod parts;
mod problems;

pub use classroom::classroom;
pub use dice::{Dice, seeds};
pub use parts::*;
pub use problems::{double_four_bar, tower};
