//! Whether a real key has been pressed. Until then, keys are not named on the screen.

use egui::{Context, Id};

/// Whether a key of a real keyboard has been pressed.
pub fn has_had_key(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(id())).unwrap_or(false)
}

/// The window calls it for each such key.
pub fn note_key(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(id(), true));
}

fn id() -> Id {
    Id::unique("has had a key")
}
