//! The page of techniques to practise.

use egui::Ui;
use pocketcade_console::Request;
use pocketcade_sudoku_solver::{Technique, Variant};
use pocketcade_ui::widgets::{Button, note, places};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

use crate::NAME;

/// The longest names take two lines in this.
const LEAST_WIDTH: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, intents: &mut Intents) {
    let (classic, others): (Vec<_>, _) =
        Technique::practised().partition(|it| it.variant() == Variant::CLASSIC);
    for (heading, techniques) in [
        (say!("sudoku-view-techniques"), classic),
        (say!("sudoku-view-variant-techniques"), others),
    ] {
        note(ui, heading);
        for (technique, place) in techniques.iter().zip(places(ui, techniques.len(), LEAST_WIDTH)) {
            let button = Button::new(technique.name(), text(&technique.heading())).text_size(14.0);
            if button.pressed(ui, place) {
                intents.push(Intent::Deal(Request::new(NAME).with("practice", technique.name())));
            }
        }
    }
}
