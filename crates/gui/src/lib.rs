//! Pocketcade's views, for the desktop window and the web page.
//!
//! An [`App`] draws a [`Console`](pocketcade_runtime::Console), and turns keys, clicks, touches
//! and gamepads into its inputs. It holds no rule of any game, so whatever is played here can be
//! recorded and replayed. What differs between the desktop and the page is a [`Platform`].

mod app;
mod chooser;
mod chrome;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod dialog;
mod drawing;
mod fingers;
mod handheld;
mod instruments;
mod intent;
mod keyboard;
mod keyed_hand;
mod launcher;
mod photos;
mod platform;
mod pointer;
mod prompt;
mod scores;
mod screen;
mod settings;
mod theme;
mod views;
mod widgets;
mod words;

pub use app::App;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{NoWindow, Quit, run_window};
pub use photos::{PhotoNews, Photos};
pub use platform::Platform;
pub use words::text;
