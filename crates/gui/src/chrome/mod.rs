//! What surrounds every view. Each part cuts its place from the room that is left.

pub(crate) mod export_offer;
mod key_help;
mod notices;
mod toolbar;

pub(crate) use key_help::key_help;
pub(crate) use notices::{Notices, replay_banner};
pub(crate) use toolbar::Toolbar;
