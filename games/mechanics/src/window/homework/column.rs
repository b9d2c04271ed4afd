//! A pupil's workbench as one column, for large text on a small screen.

use egui::{Ui, Vec2};
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Text, row};
use pocketcade_ui::words::text;

use super::{page, paragraph};
use crate::window::{Bench, Lab, Tab, controls};

impl Lab {
    pub(in crate::window) fn pupils_bench(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let Vec2 { x: width, y: height } = ui.max_rect().size();
        let is_roomy = width >= 300.0 && height >= 420.0 || width >= 500.0 && height >= 280.0;
        if is_roomy || self.tab == Tab::Notebook {
            return self.workbench(ui, bench);
        }
        let lesson = &bench.game.setup.lesson;
        page(ui, "column", &mut |ui| {
            paragraph(ui, Text::new(text(lesson.question.as_ref().unwrap_or(&lesson.title)), 16.0));
            // It leaves some of the screen to scroll by.
            let room = row(ui, (0.8 * width).min(0.7 * height));
            self.field(ui, room, bench, 11.0);
            let [start, timeline] = [row(ui, TARGET), row(ui, TARGET)];
            controls::start(ui, start, bench);
            controls::timeline(ui, timeline, bench);
            if !bench.is_embedded {
                let room = row(ui, if width < 280.0 { 2.0 * TARGET + GAP } else { TARGET });
                self.tabs(ui, room, bench);
            }
            self.tab_page(ui, height, bench);
        });
    }
}
