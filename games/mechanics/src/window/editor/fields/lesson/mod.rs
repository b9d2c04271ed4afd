//! The page of the lesson: its sliders, its measurements and its question.

mod measurements;
mod sliders;
#[cfg(test)]
mod tests;

use egui::Align2;
use pocketcade_console::program::Value;
use pocketcade_ui::widgets::{Button, Icon, Text, places, row};
use pocketcade_ui::words::{say, text};

use super::sheet::Sheet;
use crate::edit::Edit;
use crate::trial::Trial;
use crate::window::form;

/// More questions than this would be a page to read.
const MOST_QUESTIONS: usize = 6;

/// What is unfolded.
#[derive(Default)]
pub(super) struct Folds {
    /// The pointer to a slider or a measurement.
    entry: String,
    /// The id of a list to choose from.
    list: &'static str,
    /// Whether what is unfolded is yet to be brought into view.
    is_new: bool,
    /// An unseen run, which shows what a measurement would read.
    pub(super) trial: Option<Trial>,
}

impl Sheet<'_, '_> {
    pub(super) fn lesson(&mut self) {
        self.sliders();
        self.measurements();
        self.question();
    }

    fn question(&mut self) {
        let lesson = &self.bench.game.setup.lesson;
        self.base.clear();
        self.heading(say!("mechanics-field", name = "question"));
        let (row, own) = (self.row(), lesson.question.as_ref().map(text).unwrap_or_default());
        let label = say!("mechanics-type", name = say!("mechanics-field", name = "question"));
        let typed = form::words(self.ui, "question", row, &label, &own);

        let mut ready = Vec::new();
        for (_, measured) in lesson.measurements() {
            let what = || measured.label.clone();
            ready.push(say!("mechanics-ask-value", what = what()));
            let labels = lesson.sliders.iter().map(|slider| slider.label.clone());
            ready.extend(labels.map(|it| say!("mechanics-ask-law", what = what(), slider = it)));
        }
        ready.truncate(MOST_QUESTIONS);
        let button = Button::new("questions", say!("mechanics-choose-question")).icon(Icon::Bulb);
        let chosen = self.choose("questions", button, &ready, f32::MAX);
        if let Some(question) = typed.or(chosen.map(|index| ready.swap_remove(index))) {
            self.put("question", Some(question.trim()).filter(|it| !it.is_empty()));
        }
    }

    fn heading(&mut self, words: String) {
        self.spare = None;
        let line = row(self.ui, 24.0);
        Text::new(words, 15.0).bold().line(self.ui, line, Align2::LEFT_BOTTOM);
    }

    /// Sets a field of the lesson, which moves nothing.
    fn put(&mut self, field: &str, value: impl Into<Value>) {
        self.bench.send(Edit::default().set(self.pointer(field), value));
    }

    /// A field for words that are kept as they are typed.
    fn wording(&mut self, field: &str, own: &str, place: egui::Rect) {
        if let Some(typed) = self.words(field, own, place) {
            self.put(field, typed.trim());
        }
    }

    /// The button of the entry that `base` points to. Returns whether that is unfolded.
    fn entry(&mut self, label: String) -> bool {
        let (row, is_open) = (self.row(), self.desk.lesson.entry == self.base);
        let button = Button::new(&self.base, label).on(is_open).text_size(14.0);
        let folds = &mut self.desk.lesson;
        if is_open && folds.list.is_empty() && std::mem::take(&mut folds.is_new) {
            self.ui.scroll_to_rect(row, Some(egui::Align::Min));
        }
        if button.pressed(self.ui, row) {
            self.unfold(if is_open { String::new() } else { self.base.clone() });
        }
        is_open
    }

    fn unfold(&mut self, entry: String) {
        let folds = &mut self.desk.lesson;
        (folds.entry, folds.list, folds.is_new) = (entry, "", true);
        self.desk.shows_all = false;
    }

    fn removes(&mut self) -> bool {
        let (cell, button) = (self.cell(), Button::new("remove", say!("mechanics-remove")));
        let is_pressed = button.icon(Icon::Close).text_size(14.0).pressed(self.ui, cell);
        if is_pressed {
            self.unfold(String::new());
        }
        is_pressed
    }

    /// A button that unfolds `options`, each at least so wide. Returns the one that is chosen.
    fn choose(
        &mut self,
        id: &'static str,
        button: Button,
        options: &[String],
        width: f32,
    ) -> Option<usize> {
        let (row, is_open) = (self.row(), self.desk.lesson.list == id && !options.is_empty());
        let button = button.text_size(14.0).enabled(!options.is_empty()).on(is_open);
        let button = button.at(self.ui, row);
        if button.clicked() {
            self.desk.lesson.list = if is_open { "" } else { id };
            self.desk.lesson.is_new = !is_open;
            self.desk.lesson.entry.retain(|_| !id.starts_with("add"));
            self.ui.ctx().request_repaint();
        }
        if !is_open {
            return None;
        }
        if std::mem::take(&mut self.desk.lesson.is_new) {
            self.ui.scroll_to_rect(row, Some(egui::Align::Min));
        }
        let mut chosen = None;
        for (index, place) in places(self.ui, options.len(), width).into_iter().enumerate() {
            let option = Button::new((id, index), &options[index]).blank().at(self.ui, place);
            Text::new(&options[index], 14.0).inscribe_lines(
                self.ui.painter(),
                place.shrink2(egui::vec2(8.0, 2.0)),
                egui::Align2::LEFT_CENTER,
            );
            if option.clicked() {
                (chosen, self.desk.lesson.list) = (Some(index), "");
                if option.has_focus() {
                    button.request_focus();
                }
            }
        }
        chosen
    }
}
