//! What every part of the view works with during one frame.

use pocketcade_console::Console;
use pocketcade_sudoku_solver::{Grid, Technique};
use pocketcade_ui::Intents;

use super::booklet::Booklet;
use super::pens::Pen;
use super::shapes::Shapes;
use super::zoom::Zoom;
use crate::game::LargeSudoku;
use crate::history::History;

pub(super) struct Scene<'a> {
    pub(super) game: &'a LargeSudoku,
    pub(super) history: &'a History,
    pub(super) console: &'a Console,
    pub(super) shapes: Shapes,
    pub(super) state: &'a mut ViewState,
    pub(super) intents: &'a mut Intents,
}

/// What the view remembers between frames.
#[derive(Default)]
pub(super) struct ViewState {
    /// With the shape first: the one that a cell gets when it is pressed, or 0 to clear it.
    pub(super) held_shape: Option<u8>,
    /// The puzzle that it was chosen for.
    pub(super) givens: Grid,
    /// What writes while Notes is on.
    pub(super) pen: Pen,
    /// The note that colours go on, or 0 for the whole cell.
    pub(super) coloured_note: u8,
    /// A press began on the grid and has not ended.
    pub(super) is_dragging: bool,
    pub(super) dismissed_lesson: Option<Technique>,
    pub(super) drawer: Option<Drawer>,
    pub(super) zoom: Zoom,
}

/// What stands in place of the pad while it is wanted.
pub(super) enum Drawer {
    More,
    /// With the booklet that is being made, once one has been chosen.
    Print(Option<Box<Booklet>>),
    /// The choice of the note that colours go on.
    NoteToColour,
}
