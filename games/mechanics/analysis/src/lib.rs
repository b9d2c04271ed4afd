//! Reads tables of measurements, and fits laws to them with uncertainties. It knows no scene.
//!
//! The page loads [`read`] and [`fit`] only when they are needed, so a view never calls them. It
//! hands a [`Job`] to a worker that runs [`work`], and gets an [`Answer`] back.

mod error;
mod estimate;
mod fit;
mod job;
mod model;
mod read;
mod table;

pub use error::Error;
pub use estimate::Estimate;
pub use fit::fit;
pub use job::{Answer, Job, work};
pub use model::{Fit, Model};
pub use read::read;
pub use table::{Column, Table};

/// The size of the largest file that is read, in MiB.
pub const LARGEST_MIB: u64 = 64;
