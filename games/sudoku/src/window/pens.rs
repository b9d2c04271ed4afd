//! The three ways to mark a cell, and the keys for the colours.

use egui::{Rect, Ui, vec2};
use pocketcade_kernel::Key;
use pocketcade_sudoku_solver::letter;
use pocketcade_ui::theme::PAPER;
use pocketcade_ui::widgets::{Button, Cut, Icon};
use pocketcade_ui::words::{say, text};

use super::buttons::{choose, switch};
use super::scene::{Drawer, Scene};
use super::swatch;
use crate::action::Action;
use crate::game::COLOURS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) enum Pen {
    #[default]
    Centre,
    Corner,
    Colour,
}

impl Pen {
    const ALL: [Self; 3] = [Self::Centre, Self::Corner, Self::Colour];

    fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    fn name(self) -> String {
        match self {
            Self::Centre => say!("sudoku-view-pen-centre"),
            Self::Corner => say!("sudoku-view-pen-corner"),
            Self::Colour => say!("sudoku-view-pen-colour"),
        }
    }
}

impl Scene<'_> {
    /// What a digit marks with, unless it is placed.
    pub(super) fn pen(&self) -> Option<Pen> {
        match self.game {
            game if game.is_typing() => None,
            game if game.is_noting() => Some(self.state.pen),
            game => (game.has_selection() || game.is_to_remove_notes()).then_some(Pen::Centre),
        }
    }

    /// Whether neither a drawer nor the colours stand in place of the pad.
    pub(super) fn has_plain_pad(&self) -> bool {
        self.state.drawer.is_none() && self.pen() != Some(Pen::Colour)
    }

    /// Does what the digit for `shape` means with the pen in hand.
    pub(super) fn write(&mut self, shape: u8) {
        match (self.pen(), shape) {
            (Some(Pen::Centre), 1..) => self.intents.act(Action::Note(shape)),
            (Some(Pen::Corner), _) => self.intents.act(Action::Corner(shape)),
            (Some(Pen::Colour), colour @ ..=COLOURS) => {
                self.intents.act(Action::Colour { colour, shape: self.state.coloured_note });
            }
            (Some(Pen::Colour), _) => {}
            (Some(Pen::Centre), 0) | (None, _) => self.place(shape),
        }
    }

    /// Sends the key that places `shape`, or clears for 0.
    pub(super) fn place(&mut self, shape: u8) {
        self.intents.input(Key::Char(if shape == 0 { '0' } else { letter(shape) }));
    }

    /// Goes on to the next pen, and switches Notes on for it.
    pub(super) fn next_pen(&mut self) {
        if !self.game.is_noting() {
            self.intents.input(Key::Char('m'));
            self.state.pen = Pen::Centre;
        }
        self.state.pen = self.state.pen.next();
    }
}

/// A button for each pen.
pub(super) fn all(ui: &mut Ui, strip: Option<Rect>, scene: &mut Scene<'_>) {
    let held = scene.state.pen;
    let button = |pen: Pen| (switch(("pen", pen), pen.name(), pen == held).text_size(14.0), pen);
    scene.state.pen = choose(ui, strip, Pen::ALL.map(button)).unwrap_or(held);
}

/// One button that steps through them, where room is short.
pub(super) fn stepper(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
    let (pen, count) = (scene.state.pen, Pen::ALL.len());
    let label = format!("{} {}/{count}", pen.name(), pen as usize + 1);
    let button = Button::new("pen", label).value(say!("sudoku-view-pen-next"));
    if button.icon(Icon::Forward).pressed(ui, rect) {
        scene.next_pen();
    }
}

/// The pad while the pen is Colour: two rows, with what gets the colour in the second.
pub(super) fn colours(ui: &mut Ui, room: Rect, scene: &mut Scene<'_>) {
    let place = |index: u8| room.piece(5, 2, index.into());
    for colour in 1..=COLOURS {
        let rect = place(colour - 1);
        if Button::new(("colour", colour), text(&swatch::name(colour)))
            .blank()
            .fill(PAPER)
            .pressed(ui, rect)
        {
            scene.write(colour);
        }
        swatch::paint(ui.painter(), rect.shrink(4.0).at_most(vec2(36.0, 32.0)), colour);
    }
    let clear = Button::new("clear", say!("sudoku-view-clear")).icon(Icon::Close);
    if clear.pressed(ui, place(6)) {
        scene.write(0);
    }
    let note = scene.state.coloured_note;
    let label = say!("sudoku-view-colour-on", is_cell = note == 0, note = letter(note).to_string());
    if Button::new("colour on", label).text_size(14.0).pressed(ui, place(7).union(place(9))) {
        scene.state.drawer = Some(Drawer::NoteToColour);
    }
}
