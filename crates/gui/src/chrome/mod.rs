//! What surrounds every view. Each part cuts its place from the room that is left.

mod banner;
pub(crate) mod export_offer;
mod flash;
mod key_help;
mod notices;
mod toolbar;

pub(crate) use flash::Flash;
pub(crate) use key_help::key_help;
pub(crate) use notices::Notices;
pub(crate) use toolbar::Toolbar;
