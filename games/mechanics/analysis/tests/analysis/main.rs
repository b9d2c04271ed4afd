//! Files and fits, through the crate's own interface.

mod archives;
mod files;
mod fits;
