//! The motion of Soft Square: four point masses between walls, as one rigid square or on springs.
//!
//! Lengths are in pixels with y down, and time is in frames. The same calls give the same bits on
//! every platform.

#![no_std]
#![expect(missing_docs, reason = "an internal crate, whose plain names need no comment")]

mod body;
mod collapse;
mod elastic;
mod energy;
mod hand;
mod motion;
mod particles;
mod pinch;
mod springs;
mod taylor;
mod walls;

pub use body::Body;
pub use energy::{ENERGY_LIMIT, Energy};
pub use hand::{Grip, Hand};
pub use pocketcade_vector::Vector;
pub use springs::Spring;
pub use walls::WALLS;

/// The physical constants. That of an effect which is off is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Constants {
    pub gravity: Vector,
    pub loss: f64,
    pub drag: f64,
    pub stiffness: f64,
}

/// Energy that has left or entered the body, summed as it happens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ledger {
    /// Taken by hits, drag and coming to rest.
    pub lost: f64,
    /// Given by a hand, a slider or a key.
    pub added: f64,
}
