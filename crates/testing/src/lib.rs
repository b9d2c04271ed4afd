//! What the tests of the games and of the console share. It knows no game.

#![expect(missing_docs, reason = "an internal crate, whose plain names need no comment")]

mod console;
mod contrast;
mod reflow;
mod rig;
mod romanian;
mod screen_reader;
pub mod terminal;
mod visitor;
mod walks;

pub use console::{
    entries, finish_dealing, in_romanian, large, launch_round, launcher, live, open, open_with,
    play, record, replay, request, round_entries, stored,
};
pub use contrast::assert_all_text_reads;
pub use reflow::assert_large_text_reflows;
pub use rig::{DESKTOP, Rig, SIDEWAYS, UPRIGHT, key, pointer, typing};
pub use screen_reader::assert_all_text_has_a_node;
pub use visitor::Visitor;
pub use walks::{Walk, assert_every_button_is_reached_at_the_largest_text};
