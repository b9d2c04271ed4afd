//! The page of the lesson: its sliders, its measurements and its question.

mod measurements;
mod sliders;
#[cfg(test)]
mod tests;

use egui::Align2;
use pocketcade_console::program::{Message, Value};
use pocketcade_ui::widgets::{Button, Icon, Text, row};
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

/// The button of a list to choose from.
struct Opener {
    id: &'static str,
    label: String,
    icon: Option<Icon>,
}

impl Opener {
    fn new(id: &'static str, label: String) -> Self {
        Self { id, label, icon: None }
    }

    fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }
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
        let own = lesson.question.as_ref().map(text).unwrap_or_default();
        let row = form::row_to_type(self.ui, &own, 0.0);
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
        let opener = Opener::new("questions", say!("mechanics-choose-question")).icon(Icon::Bulb);
        let chosen = self.choose(opener, &ready, f32::MAX);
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

    /// Keeps words as they are typed.
    fn put_words(&mut self, field: &str, typed: Option<String>) {
        if let Some(typed) = typed {
            self.put(field, typed.trim());
        }
    }

    /// The field for what an entry is called on screen.
    fn label(&mut self, own: &Message) {
        let typed = self.words("label", &text(own));
        self.put_words("label", typed);
    }

    fn unit(&mut self, own: &str) {
        let typed = self.word("unit", own);
        self.put_words("unit", typed);
    }

    /// The button of the entry that `base` points to. Returns whether that is unfolded.
    fn entry(&mut self, label: String) -> bool {
        let (row, is_open) = (self.row_for(&label), self.memory.lesson.entry == self.base);
        let button = Button::new(&self.base, label).on(is_open).text_size(14.0);
        let folds = &mut self.memory.lesson;
        if is_open && folds.list.is_empty() && std::mem::take(&mut folds.is_new) {
            self.ui.scroll_to_rect(row, Some(egui::Align::Min));
        }
        if button.pressed(self.ui, row) {
            self.unfold(if is_open { String::new() } else { self.base.clone() });
        }
        is_open
    }

    fn unfold(&mut self, entry: String) {
        let folds = &mut self.memory.lesson;
        (folds.entry, folds.list, folds.is_new) = (entry, "", true);
        self.memory.shows_all = false;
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
        Opener { id, label, icon }: Opener,
        options: &[String],
        width: f32,
    ) -> Option<usize> {
        let (row, is_open) =
            (self.row_for(&label), self.memory.lesson.list == id && !options.is_empty());
        let button = icon.into_iter().fold(Button::new(id, label), Button::icon);
        let button = button.text_size(14.0).enabled(!options.is_empty()).on(is_open);
        let button = button.at(self.ui, row);
        if button.clicked() {
            self.memory.lesson.list = if is_open { "" } else { id };
            self.memory.lesson.is_new = !is_open;
            self.memory.lesson.entry.retain(|_| !id.starts_with("add"));
            self.ui.ctx().request_repaint();
        }
        if !is_open {
            return None;
        }
        if std::mem::take(&mut self.memory.lesson.is_new) {
            self.ui.scroll_to_rect(row, Some(egui::Align::Min));
        }
        let mut chosen = None;
        for (index, place) in form::places_for(self.ui, options, width).into_iter().enumerate() {
            let option = Button::new((id, index), &options[index]).blank().at(self.ui, place);
            Text::new(&options[index], 14.0).inscribe_lines(
                self.ui.painter(),
                place.shrink2(egui::vec2(6.0, 2.0)),
                egui::Align2::LEFT_CENTER,
            );
            if option.clicked() {
                (chosen, self.memory.lesson.list) = (Some(index), "");
                if option.has_focus() {
                    button.request_focus();
                }
            }
        }
        chosen
    }
}
