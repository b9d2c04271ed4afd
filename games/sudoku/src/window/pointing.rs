//! What a mouse or a finger means on the grid and the pad.

use egui::{Pos2, Ui};
use pocketcade_console::program::Input;
use pocketcade_kernel::Cursor;
use pocketcade_ui::widgets::Touch;

use super::pens::Pen;
use super::scene::{Drawer, Scene};
use crate::action::Action;
use crate::switches::SHAPE_FIRST;

impl Scene<'_> {
    pub(super) fn is_shape_first(&self) -> bool {
        self.console.settings().is_on(SHAPE_FIRST) && self.pen() != Some(Pen::Colour)
    }

    /// With the shape first, the one that the next cell gets.
    pub(super) fn held_shape(&self) -> Option<u8> {
        self.state.held_shape.filter(|_| self.is_shape_first())
    }

    /// A key of the pad was pressed.
    pub(super) fn choose(&mut self, shape: u8) {
        if self.state.drawer.take_if(|it| matches!(it, Drawer::NoteToColour)).is_some() {
            self.state.coloured_note = shape;
        } else if self.is_shape_first() && !self.game.has_selection() {
            self.state.held_shape = Some(shape);
        } else {
            self.write(shape);
        }
    }

    pub(super) fn touch(&mut self, ui: &Ui, at: Cursor, touch: Touch) {
        match touch {
            Touch::Focus => self.intents.input(Input::Point(at)),
            _ if self.state.zoom.is_active() && ui.input(|it| it.pointer.primary_pressed()) => {
                self.state.zoom.pressed = Some(at);
            }
            Touch::Press => self.press(ui, at),
        }
    }

    pub(super) fn press(&mut self, ui: &Ui, at: Cursor) {
        self.state.is_dragging = self.held_shape().is_none();
        if ui.input(|input| input.modifiers.shift) {
            return self.intents.act(Action::SelectAlso(at));
        }
        self.intents.input(Input::Point(at));
        // A selection ends with this press, so it is no reason to write a note.
        let marks =
            !self.game.is_typing() && (self.game.is_noting() || self.game.is_to_remove_notes());
        let has = self.game.board().cells().get(at.index(self.shapes.count));
        match self.held_shape() {
            Some(shape) if marks => self.write(shape),
            Some(shape) => self.place(if has == shape { 0 } else { shape }),
            None => {}
        }
    }

    /// Selects each cell whose middle a drag comes to. A tap that slides over an edge selects none.
    pub(super) fn drag(&mut self, ui: &Ui, cell_at: impl Fn(Pos2) -> Option<u8>) {
        let (is_down, place) =
            ui.input(|input| (input.pointer.primary_down(), input.pointer.latest_pos()));
        self.state.is_dragging &= is_down && !self.game.is_typing();
        let cell = place.filter(|_| self.state.is_dragging).and_then(cell_at);
        if let Some(cell) = cell.filter(|&cell| !self.game.is_selected(cell)) {
            self.intents.act(Action::SelectAlso(Cursor::of(cell, self.shapes.count)));
        }
    }
}
