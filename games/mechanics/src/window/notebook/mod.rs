//! The Notebook tab: a table, a graph of its columns, and the law that fits them.

mod chart;
mod desk;
mod folds;
mod graph;
mod offers;
mod picture;
mod plotted;
mod range;
mod results;
mod rows;
mod scale;
mod sweep;
#[cfg(test)]
mod tests;
mod trials;

use egui::{Rect, Ui};
use pocketcade_ui::words::say;
use pocketcade_ui::{Platform, instruments};
use pocketcade_words::Message;

pub(super) use self::desk::Desk;
pub(super) use self::rows::Rows;
use self::trials::Trials;
pub(super) use self::trials::new_row;
use super::Bench;

#[derive(Default)]
pub(super) struct NotebookTab {
    pub(super) page: Page,
    trials: Trials,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(super) enum Page {
    #[default]
    Table,
    Graph,
}

impl NotebookTab {
    /// The tabs of its pages. Returns the open one.
    pub(super) fn pages(&mut self, ui: &mut Ui, room: Rect) -> Page {
        let pages = [(Page::Table, say!("notebook-table")), (Page::Graph, say!("notebook-graph"))];
        let pressed = instruments::tabs(ui, room, &say!("notebook-pages"), &pages, self.page, 14.0);
        self.page = pressed.unwrap_or(self.page);
        self.page
    }

    /// The open page of the trials.
    pub(super) fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        trials::remarks(ui, bench.game);
        self.trials.show(ui, self.page, bench);
    }

    /// Another scene has been opened.
    pub(super) fn turn_to_start(&mut self) {
        (self.page, self.trials) = Default::default();
    }

    pub(super) fn update(&mut self, platform: &mut dyn Platform) {
        self.trials.desk.update(platform);
    }

    /// What a screen reader is told as it changes.
    pub(super) fn spoken(&self) -> Vec<Message> {
        match self.page {
            Page::Table => vec![pocketcade_words::message!(
                "notebook-rows",
                rows = self.trials.desk.table.rows()
            )],
            Page::Graph => self.trials.desk.findings(),
        }
    }
}
