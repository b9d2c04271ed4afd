//! The rarer buttons, which stand in place of the pad while they are wanted.

use egui::{Rect, Ui};
use pocketcade_console::Change;
use pocketcade_kernel::Key;
use pocketcade_ui::Intent;
use pocketcade_ui::widgets::Button;
use pocketcade_ui::words::say;

use super::buttons::{choose, switch};
use super::scene::{Drawer, Scene};
use crate::switches::{CLASHES, CLOCK, SHAPE_FIRST, TIDY, look_switches};

const TEXT_SIZE: f32 = 14.0;

type Deed = fn(&mut Scene<'_>);

pub(super) fn show(ui: &mut Ui, [first, second]: [Option<Rect>; 2], scene: &mut Scene<'_>) {
    deeds(ui, first, scene);
    switches(ui, second, scene);
}

/// What is done once, and closes the rest.
fn deeds(ui: &mut Ui, strip: Option<Rect>, scene: &mut Scene<'_>) {
    let (game, state) = (scene.game, &*scene.state);
    let can_fill = !game.has_complete_notes() && !game.is_typing();
    let first = say!("sudoku-view-shape-first", digits = scene.shapes.has_digits);
    let mut deeds: Vec<(Button, Deed)> = vec![
        (Button::new("fill", say!("sudoku-view-fill-notes")).enabled(can_fill), |it| {
            it.intents.input(Key::Char('a'))
        }),
        (switch("first", first, scene.console.settings().is_on(SHAPE_FIRST)), |it| {
            it.intents.push(Intent::Change(Change::Toggle(SHAPE_FIRST)))
        }),
        (Button::new("print", say!("sudoku-view-print")).enabled(!game.is_typing()), |it| {
            it.state.drawer = Some(Drawer::Print(None))
        }),
    ];
    if state.zoom.is_offered {
        deeds.push((switch("zoom", say!("sudoku-view-zoom"), state.zoom.is_on), |it| {
            it.state.zoom.is_on ^= true
        }));
    }
    if game.was_typed() {
        deeds.push((Button::new("givens", say!("sudoku-view-edit-givens")), |it| {
            it.intents.input(Key::Char('g'))
        }));
    }
    if game.practised().is_some() {
        deeds.push((Button::new("lesson", say!("sudoku-view-lesson")), |it| {
            it.state.dismissed_lesson = None
        }));
    }
    let deeds = deeds.into_iter().map(|(button, deed)| (button.text_size(TEXT_SIZE), deed));
    if let Some(deed) = choose(ui, strip, deeds) {
        scene.state.drawer = None;
        deed(scene);
    }
}

fn switches(ui: &mut Ui, strip: Option<Rect>, scene: &mut Scene<'_>) {
    let [colours, digits] = look_switches(scene.game);
    let switches = [
        (digits, say!("sudoku-view-digits")),
        (colours, say!("sudoku-view-tint", digits = scene.shapes.has_digits)),
        (TIDY, say!("sudoku-view-tidy")),
        (CLOCK, say!("sudoku-view-clock")),
        (CLASHES, say!("sudoku-view-clashes")),
    ];
    let switches = switches.map(|(key, label)| {
        let forced = match key {
            TIDY => scene.game.has_complete_notes().then_some(true),
            _ if scene.shapes.count > 9 && [colours, digits].contains(&key) => Some(key == digits),
            _ => None,
        };
        let button = switch(key, label, forced.unwrap_or(scene.console.settings().is_on(key)));
        (button.enabled(forced.is_none()).text_size(TEXT_SIZE), key)
    });
    if let Some(key) = choose(ui, strip, switches) {
        scene.intents.push(Intent::Change(Change::Toggle(key)));
    }
}
