//! Finds a teacher's or a pupil's own copy among the saved scenes.

use std::any::Any;

use pocketcade_console::Console;
use pocketcade_ui::Intent;

use crate::game::Mechanics;

/// What goes on with the first saved scene that `is_it`.
pub(super) fn resuming(
    console: &mut Console,
    is_it: impl Fn(&Mechanics) -> bool,
) -> Option<Intent> {
    let mut rounds = console.saved_rounds().into_iter();
    let own = rounds.find(|it| (&*it.program as &dyn Any).downcast_ref().is_some_and(&is_it))?;
    Some(Intent::Resume(own.slot))
}
