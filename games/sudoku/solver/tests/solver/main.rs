//! Tests of the solver, on puzzles that they make themselves.

mod counting;
mod dealing;
mod hints;
mod proofs;
mod puzzles;
mod romanian;
mod rules;
mod techniques;
mod words;
