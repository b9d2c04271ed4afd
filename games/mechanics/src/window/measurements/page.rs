//! The notebook while it shows real measurements.

use egui::Ui;
use pocketcade_export::file_stem;
use pocketcade_ui::Intent;
use pocketcade_ui::theme::{least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, places, row};
use pocketcade_ui::words::{say, text};

use super::{Measurements, Wish};
use crate::dataset::Dataset;
use crate::study::Study;
use crate::window::graphs::Overlay;
use crate::window::notebook::{NotebookTab, Page};
use crate::window::{Bench, form};

impl Measurements {
    /// The whole tab, with the trials or with these. Returns what was just laid over the run.
    pub(in crate::window) fn show(
        &mut self,
        ui: &mut Ui,
        notebook: &mut NotebookTab,
        bench: &mut Bench,
    ) -> Option<&Overlay> {
        let mut room = row(ui, least_target(ui.ctx()));
        let place = match form::is_narrow(ui) {
            true => row(ui, room.height()),
            false => room.cut_right(room.width() / 3.0),
        };
        let page = notebook.pages(ui, room);
        let switch = Button::new("measured", say!("measured-switch")).on(self.is_on);
        self.is_on ^= switch.text_size(14.0).pressed(ui, place);
        if !self.is_on {
            notebook.show(ui, bench);
            return None;
        }
        self.was_shown = true;
        let has_laid = self.page(ui, page, bench);
        if !self.is_fresh || self.wish.is_some() {
            ui.ctx().request_repaint();
        }
        self.overlay.as_ref().filter(|_| has_laid)
    }

    fn page(&mut self, ui: &mut Ui, page: Page, bench: &mut Bench) -> bool {
        if let Some(refusal) = &self.refusal {
            form::paragraph(ui, Text::new(text(refusal), 14.0).colour(palette().red));
        }
        if self.reading.is_some() {
            form::paragraph(ui, Text::new(say!("measured-reading"), 14.0).dim());
        }
        if page == Page::Table || self.library.table().is_none() {
            self.files(ui, bench);
        }
        let Some((open, table)) = self.library.open().cloned().zip(self.library.table()) else {
            let is_lost = self.library.open().is_some();
            let hint = if is_lost { say!("measured-lost") } else { say!("measured-none") };
            form::paragraph(ui, Text::new(hint, 15.0).dim());
            return false;
        };
        self.desk.follow(self.library.edition(), &open.study, &|| table.clone());
        let stem = format!("{} {}", file_stem(&open.name), say!("measured-file"));
        let (study, has_laid) = match page {
            Page::Table => (self.table(ui, &stem, bench), false),
            Page::Graph => {
                let has_laid = self.lay(ui, &open);
                (self.desk.graph(ui, [&open.name, &stem], bench), has_laid)
            }
        };
        if let Some(study) = study {
            let drawn = |it: &Study| (it.x.clone(), it.y.clone(), it.between);
            // Other points need lining up afresh.
            let is_other = drawn(&study) != drawn(&open.study);
            let alignment = if is_other { [0.0; 2] } else { open.alignment };
            self.overlay.take_if(|_| is_other);
            self.library.change(Dataset { study, alignment, ..open });
            ui.ctx().request_repaint();
        }
        has_laid
    }

    /// The open table's name, which folds out the others, and the ways to bring a new one.
    fn files(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let can_bring_back = self.library.can_bring_back();
        let has_third = can_bring_back || self.library.open().is_some();
        let buttons = places(ui, if has_third { 3 } else { 2 }, 76.0);
        if Button::new("open", say!("measured-choose")).text_size(14.0).pressed(ui, buttons[0]) {
            bench.intents.push(Intent::ChooseFile);
        }
        if Button::new("paste", say!("measured-paste")).text_size(14.0).pressed(ui, buttons[1]) {
            bench.intents.push(Intent::Paste);
        }
        // Undo takes the place of Remove, so a second tap does not remove the next table.
        let (label, wish) = match can_bring_back {
            true => (say!("measured-bring-back"), Wish::BringBack),
            false => (say!("measured-remove"), Wish::Remove),
        };
        if has_third && Button::new("remove", label).text_size(14.0).pressed(ui, buttons[2]) {
            self.wish = Some(wish);
        }
        let Some(open) = self.library.open() else { return };
        let chosen = self.library.open_index();
        if !self.is_listing {
            // It has the id of its own button in the list, so the focus stays as that opens.
            let button = Button::new(("dataset", chosen), &open.name).icon(Icon::Forward);
            let place = form::row_for(ui, &open.name);
            self.is_listing =
                button.value(say!("measured-others")).text_size(14.0).pressed(ui, place);
            return;
        }
        let names = Vec::from_iter(self.library.datasets().map(|it| it.name.clone()));
        let list = form::places_for(ui, &names, 200.0);
        for (index, (dataset, place)) in self.library.datasets().zip(list).enumerate() {
            let button = Button::new(("dataset", index), &dataset.name).lit(index == chosen);
            if button.text_size(14.0).pressed(ui, place) {
                (self.wish, self.is_listing) = (Some(Wish::Choose(index)), false);
            }
        }
    }

    fn table(&mut self, ui: &mut Ui, stem: &str, bench: &mut Bench) -> Option<Study> {
        let places = places(ui, 2, 76.0);
        let study = self.desk.table_tools(ui, &places, stem, bench);
        self.desk.rows(ui, false);
        study
    }

    fn lay(&mut self, ui: &mut Ui, open: &Dataset) -> bool {
        let points = self.desk.points().filter(|it| it.x.values.len() > 1);
        let button = Button::new("lay", say!("measured-lay")).on(self.overlay.is_some());
        let place = form::row_for(ui, &say!("measured-lay"));
        if !button.enabled(points.is_some()).text_size(14.0).pressed(ui, place) {
            return false;
        }
        let wanted = points.filter(|_| self.overlay.is_none());
        self.overlay = wanted.map(|points| Overlay::new(points, open.alignment));
        self.overlay.is_some()
    }
}
