//! The puzzles that were left for another, so that nobody takes them for lost.

use egui::Ui;
use pocketcade_console::Console;
use pocketcade_ui::widgets::{Button, note};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};
use pocketcade_words::Message;

/// The launcher lists them all.
const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub(in crate::window) struct Unfinished {
    /// The number of the open game for which they were read.
    read_for: Option<u64>,
    /// The slot of each, and how far it has got.
    rounds: Vec<(String, Message)>,
}

impl Unfinished {
    /// Reading them loads every save, so it is done once for each game that is opened.
    pub(in crate::window) fn update(&mut self, console: &mut Console) {
        let open = console.game().map(|game| game.number());
        if std::mem::replace(&mut self.read_for, open) != open {
            let others = console.saved_rounds().into_iter().filter(|round| !round.is_open);
            self.rounds = others.filter_map(|it| Some((it.slot, it.program.progress()?))).collect();
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, intents: &mut Intents) {
        if self.rounds.is_empty() {
            return;
        }
        note(ui, say!("sudoku-view-unfinished", more = self.rounds.len() > MOST_SHOWN));
        for (slot, progress) in self.rounds.iter().take(MOST_SHOWN) {
            if Button::new(slot, text(progress)).text_size(14.0).in_row(ui).clicked() {
                intents.push(Intent::Resume(slot.clone()));
            }
        }
    }
}
