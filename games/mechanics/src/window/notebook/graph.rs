//! The page of a desk that draws one column against another, and fits them.

use egui::Ui;
use pocketcade_analysis::Model;
use pocketcade_ui::theme::{GAP, TARGET};
use pocketcade_ui::widgets::{Text, places};
use pocketcade_ui::words::{say, text};
use pocketcade_words::Message;

use super::desk::Desk;
use super::folds::{Fold, sentence};
use super::offers;
use super::results::charts;
use crate::study::{self, Study};
use crate::window::{Bench, form};

impl Desk {
    /// The picture has a `title`, and its file is named `stem`.
    pub(in crate::window) fn graph(
        &mut self,
        ui: &mut Ui,
        [title, stem]: [&str; 2],
        bench: &mut Bench,
    ) -> Option<Study> {
        let mut study = self.choose_axes(ui);
        let plotted = match self.plotted.as_ref()? {
            Ok(plotted) if !plotted.all.is_empty() => plotted,
            other => {
                let why = other.as_ref().err().map(|cause| text(&sentence(cause.clone())));
                form::paragraph(
                    ui,
                    Text::new(why.unwrap_or_else(|| say!("notebook-no-points")), 15.0),
                );
                return study;
            }
        };
        if plotted.wanted().is_some() && self.fitter.is_idle() {
            // The fit is asked for as the next frame begins.
            ui.ctx().request_repaint();
        }
        let is_ranging = self.folds.open() == Some(Fold::Range);
        let height = (ui.clip_rect().height() - 8.0 * (TARGET + GAP)).clamp(200.0, 340.0);
        let (axes, extent) = (charts(plotted, is_ranging)[0].show(ui, height), plotted.extent);

        self.buttons(ui);
        study = study.or(match self.folds.open() {
            Some(Fold::Model) => self.choose_model(ui),
            Some(Fold::Derived) => self.choose_derived(ui),
            Some(Fold::Range) if is_ranging => {
                let between = self.range.show(ui, axes, extent, self.study.between);
                (between != self.study.between).then(|| Study { between, ..self.study.clone() })
            }
            _ => None,
        });
        self.results(ui);
        self.download(ui, title, stem, bench);
        study
    }

    fn choose_axes(&mut self, ui: &mut Ui) -> Option<Study> {
        let headings = Vec::from_iter(self.table.columns.iter().map(|it| it.heading()));
        let labels = [1, 0].map(|axis| {
            let heading = self.plotted().map(|it| [&it.points.x, &it.points.y][axis].heading());
            say!("notebook-axis", up = axis == 1, column = heading.unwrap_or("…".into()))
        });
        let places = form::places_for(ui, &labels, 120.0);
        for ((fold, label), place) in [Fold::Up, Fold::Across].into_iter().zip(labels).zip(places) {
            self.folds.button(ui, place, fold, label, "");
        }
        let axis = [Fold::Across, Fold::Up].iter().position(|&it| Some(it) == self.folds.open())?;
        let labels = [&headings[..], &self.offers(axis)].concat();
        let (study, name) = match self.folds.list(ui, &labels, self.column_on(axis)) {
            Some(index) if index >= headings.len() => self.with_column(labels[index].clone()),
            Some(index) if Some(index) == self.column_on(axis) => return None,
            Some(index) => (self.study.clone(), self.name_of(index)),
            None => self.typed_column(ui).map(|formula| self.with_column(formula))?,
        };
        Some(self.with_axis(study, axis, name))
    }

    /// A column's heading, which holds while others come and go, or else its number.
    fn name_of(&self, index: usize) -> String {
        let heading = self.table.columns[index].heading();
        let is_found = study::column(&self.table, &heading).is_ok_and(|it| it.heading() == heading);
        if is_found { heading } else { (index + 1).to_string() }
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let Study { model, between, derived, .. } = &self.study;
        let range = say!("notebook-range", whole = between.is_none());
        let buttons = [
            Some((Fold::Model, say!("notebook-fit"), model_name(*model))),
            model.map(|_| (Fold::Derived, say!("notebook-work-out"), derived.clone())),
            Some((Fold::Range, range, String::new())),
        ];
        let places = places(ui, buttons.iter().flatten().count(), 76.0);
        for ((fold, label, value), place) in buttons.into_iter().flatten().zip(places) {
            self.folds.button(ui, place, fold, label, &value);
        }
    }

    fn choose_model(&mut self, ui: &mut Ui) -> Option<Study> {
        let models = Vec::from_iter(Model::ALL.map(Some).into_iter().chain([None]));
        let labels = Vec::from_iter(models.iter().copied().map(model_name));
        let chosen = models.iter().position(|&it| it == self.study.model);
        let mut study =
            Study { model: models[self.folds.list(ui, &labels, chosen)?], ..self.study.clone() };
        // A fit that could not be started is tried again.
        if let Some(Ok(plotted)) = &mut self.plotted {
            plotted.forget_fit();
        }
        // A line and a proportion both have a slope.
        let [old, new] = [&self.study, &study].map(|it| it.model.map(|it| it.parameters()[0]));
        if old != new {
            study.derived.clear();
        }
        Some(study)
    }

    fn choose_derived(&mut self, ui: &mut Ui) -> Option<Study> {
        let model = self.study.model?;
        let offers = Vec::from_iter(offers::derived(model).iter().map(|&it| String::from(it)));
        let chosen = offers.iter().position(|it| *it == self.study.derived);
        let plotted = self.plotted.as_ref()?.as_ref().ok()?;
        let fault = |typed: &str| plotted.points.derived(&plotted.fitted()?.fit, typed).err();
        let names = Message::all_of(model.parameters().iter().copied());
        let derived = match self.folds.list(ui, &offers, chosen) {
            Some(index) => offers[index].clone(),
            None => {
                let caption = say!("notebook-derived-formula", names = names);
                self.folds.formula(ui, caption, &self.study.derived, &fault)?
            }
        };
        Some(Study { derived, ..self.study.clone() })
    }
}

fn model_name(model: Option<Model>) -> String {
    say!("notebook-model", model = model.map_or("none", Model::name))
}
