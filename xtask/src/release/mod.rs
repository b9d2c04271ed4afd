//! Packing a release, and checking that it keeps its promises, installs and builds elsewhere.

mod dist;
mod examples;
mod install;
mod notices;
mod platforms;
mod windows;

pub(crate) use dist::Dist;
pub(crate) use examples::CheckExamples;
pub(crate) use install::CheckInstall;
pub(crate) use notices::Notices;
pub(crate) use platforms::CheckPlatforms;
pub(crate) use windows::CheckWindows;

const VERSION: &str = env!("CARGO_PKG_VERSION");
