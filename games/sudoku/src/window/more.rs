//! The rarer buttons, which stand in place of the pad while they are wanted.

use egui::{Rect, Ui};
use pocketcade_console::Change;
use pocketcade_export::pdf::Paper;
use pocketcade_kernel::Key;
use pocketcade_ui::Intent;
use pocketcade_ui::theme::palette;
use pocketcade_ui::widgets::{Button, Cut};
use pocketcade_ui::words::say;

use super::scene::Scene;
use crate::game::LargeSudoku;
use crate::print::{PrintStyle, PrintedPuzzle, write_pdf};
use crate::switches::look_switches;
use crate::switches::{CLASHES, CLOCK, TIDY};
use crate::wording::grade_name;

const TEXT_SIZE: f32 = 14.0;

/// What is done once is in the first row, and closes the rest. The switches are in the second.
pub(super) fn show(ui: &mut Ui, room: Rect, scene: &mut Scene<'_>) {
    let Scene { game, console, shapes, ref mut state, ref mut intents } = *scene;
    let is_practice = game.practised().is_some();
    let columns = if is_practice || game.was_typed() { 4 } else { 3 };
    let mut places = (0..).map(|index| room.piece(columns, 2, index));
    let mut is_pressed = |button: Button| {
        let is_pressed =
            places.next().is_some_and(|rect| button.text_size(TEXT_SIZE).pressed(ui, rect));
        state.shows_more &= !is_pressed;
        is_pressed
    };
    let can_fill = !game.has_complete_notes() && !game.is_typing();
    if is_pressed(Button::new("fill", say!("sudoku-view-fill-notes")).enabled(can_fill)) {
        intents.input(Key::Char('a'));
    }
    let first = say!("sudoku-view-shape-first", digits = shapes.has_digits);
    if is_pressed(switch("first", first, state.held_shape.is_some())) {
        state.held_shape = state.held_shape.xor(Some(1));
    }
    if is_pressed(Button::new("print", say!("sudoku-view-print")).enabled(!game.is_typing()))
        && let Some(pdf) = pdf(game, shapes.has_digits, console.settings().language())
    {
        intents.push(Intent::SaveFile("sudoku.pdf".into(), pdf));
    }
    if game.was_typed() && is_pressed(Button::new("givens", say!("sudoku-view-edit-givens"))) {
        intents.input(Key::Char('g'));
    }
    if is_practice && is_pressed(Button::new("lesson", say!("sudoku-view-lesson"))) {
        state.dismissed_lesson = None;
    }

    let [colours, digits] = look_switches(game);
    let switches = [
        (digits, say!("sudoku-view-digits")),
        (colours, say!("sudoku-view-colours")),
        (TIDY, say!("sudoku-view-tidy")),
        (CLOCK, say!("sudoku-view-clock")),
        (CLASHES, say!("sudoku-view-clashes")),
    ];
    let count = switches.len();
    for (index, (key, label)) in switches.into_iter().enumerate() {
        let is_forced = key == TIDY && game.has_complete_notes();
        let button =
            switch(key, label, is_forced || console.settings().is_on(key)).enabled(!is_forced);
        if button.text_size(TEXT_SIZE).pressed(ui, room.piece(count, 2, count + index)) {
            intents.push(Intent::Change(Change::Toggle(key)));
        }
    }
}

/// A setting is lit more quietly than a mode, since it is on for good.
fn switch(id: &str, label: String, is_on: bool) -> Button {
    let button = Button::new(id, label).on(is_on);
    if is_on { button.fill(palette().teal) } else { button }
}

/// The givens on one page and the solution on a second.
fn pdf(game: &LargeSudoku, digits: bool, language: &'static str) -> Option<Vec<u8>> {
    let (givens, solution) = (game.board().givens().clone(), game.solution()?.clone());
    let note = game.level().is_none().then(|| grade_name(game.grade()));
    let style = PrintStyle { digits, paper: Paper::A4, per_page: 1, solutions: true, language };
    let mut pdf = Vec::new();
    write_pdf(&mut pdf, &[PrintedPuzzle { givens, solution, note }], &style).ok()?;
    Some(pdf)
}
