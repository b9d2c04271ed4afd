//! The places of the readings under a graph.

use egui::{Align2, Rect, Ui};
use pocketcade_ui::widgets::{Cut, Text};

use super::LINE;
use super::lines::Line;

/// About the width of a letter, and the letters of a value with its unit.
const LETTER: f32 = 6.0;
const VALUE: usize = 11;

/// It goes by the names alone, so that it holds still while the values change.
pub(super) struct Legend {
    columns: usize,
    rows: usize,
    /// Whether a reading is too long for one line.
    is_wrapped: bool,
}

impl Legend {
    pub(super) fn new(lines: &[Line], width: f32) -> Self {
        let longest = lines.iter().map(|line| line.name.chars().count()).max().unwrap_or(0);
        let fitting = (width / (LETTER * (longest + VALUE) as f32)) as usize;
        let columns = fitting.clamp(1, 3);
        Self { columns, rows: lines.len().div_ceil(columns), is_wrapped: fitting == 0 }
    }

    pub(super) fn height(&self) -> f32 {
        self.rows as f32 * (LINE + 1.0) * if self.is_wrapped { 2.0 } else { 1.0 }
    }

    pub(super) fn show(&self, ui: &mut Ui, room: Rect, index: usize, reading: Text) {
        let cell = room.piece(self.columns, self.rows, index);
        match self.is_wrapped {
            true => reading.fitting(ui.painter(), cell.expand(1.0)).wrapped(
                ui,
                cell,
                Align2::LEFT_CENTER,
            ),
            false => reading.line(ui, cell, Align2::LEFT_CENTER),
        };
    }
}
