//! Buttons that each fold out a list under their row. One list is open at a time.

use egui::{Id, Rect, Ui};
use pocketcade_ui::theme::TARGET;
use pocketcade_ui::widgets::{Button, Text, row};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use crate::window::form;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Fold {
    Columns,
    Across,
    Up,
    Model,
    Derived,
    Range,
}

/// The open list, and its button.
#[derive(Default)]
pub(super) struct Folds(Option<(Fold, Id)>);

impl Folds {
    pub(super) fn open(&self) -> Option<Fold> {
        self.0.map(|(fold, _)| fold)
    }

    /// `value` is what has been chosen from its list, unless the `label` says that.
    pub(super) fn button(
        &mut self,
        ui: &mut Ui,
        place: Rect,
        fold: Fold,
        label: String,
        value: &str,
    ) {
        let is_open = self.open() == Some(fold);
        let button = Button::new(fold, label).on(is_open).text_size(14.0);
        let response = if value.is_empty() { button } else { button.value(value) }.at(ui, place);
        if response.clicked() {
            self.0 = (!is_open).then_some((fold, response.id));
            ui.ctx().request_repaint();
        }
    }

    /// Shows a button for each label. A press closes the list, and gives the label's index.
    pub(super) fn list(
        &mut self,
        ui: &mut Ui,
        labels: &[String],
        chosen: Option<usize>,
    ) -> Option<usize> {
        let longest = labels.iter().map(|it| it.chars().count()).max()?;
        let places = form::places_for(ui, labels, (7.0 * longest as f32 + 12.0).clamp(76.0, 300.0));
        let mut pressed = None;
        for (index, (label, place)) in labels.iter().zip(places).enumerate() {
            let button = Button::new((self.open(), label, index), label).text_size(14.0);
            let response = chosen.map_or(button.clone(), |it| button.on(it == index)).at(ui, place);
            if response.clicked() {
                pressed = Some((index, response.has_focus()));
            }
        }
        let (index, has_focus) = pressed?;
        self.close(ui, has_focus);
        Some(index)
    }

    /// A field under a `caption`. A formula that has a `fault` stays in it, and any other closes
    /// the list.
    pub(super) fn formula(
        &mut self,
        ui: &mut Ui,
        caption: String,
        value: &str,
        fault: &dyn Fn(&str) -> Option<Message>,
    ) -> Option<String> {
        form::paragraph(ui, Text::new(caption, 13.0).dim());
        let fault = |typed: &str| {
            let cause = fault(typed).filter(|_| !typed.trim().is_empty())?;
            Some(text(&sentence(cause)))
        };
        let (place, name) = (row(ui, TARGET), say!("notebook-type-formula"));
        let typed = form::field(ui, self.open(), place, &name, value, &fault)?;
        // After a press elsewhere, what is under the pointer must stay there.
        if ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            self.close(ui, true);
        }
        Some(typed.trim().trim_start_matches('=').trim().into())
    }

    fn close(&mut self, ui: &Ui, has_focus: bool) {
        if let Some((_, button)) = self.0.take().filter(|_| has_focus) {
            ui.memory_mut(|memory| memory.request_focus(button));
        }
        ui.ctx().request_repaint();
    }
}

/// A cause, as a sentence of its own.
pub(super) fn sentence(cause: Message) -> Message {
    pocketcade_words::message!("mechanics-refused", cause = cause)
}
