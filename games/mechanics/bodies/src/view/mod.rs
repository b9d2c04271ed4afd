//! Bodies and links as a screen or an instrument sees them, in metres and seconds.

mod body;
mod link;

pub use body::{BodyView, Patch};
pub use link::{LinkView, Strand};
