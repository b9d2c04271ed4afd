//! Speakers, voices and gamepads on the desktop and in a browser, for Pocketcade.
//!
//! Opening one prints nothing, and a game goes on without it. None takes any CPU time while it is unused.

mod gamepads;
#[cfg_attr(target_arch = "wasm32", path = "speaker/browser.rs")]
mod speaker;
mod voices;

pub use gamepads::Gamepads;
pub use speaker::Speaker;
pub use voices::Voices;
